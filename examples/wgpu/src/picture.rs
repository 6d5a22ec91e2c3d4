//! The shader's inputs, and the PNG file that they should give.

use anyhow::{Result, ensure};
use std::{fs::File, io::BufReader, path::Path};

pub const SIZE: u32 = 128;
pub const TILE: [[[u8; 4]; 2]; 2] =
    [[[240, 80, 40, 255], [40, 200, 120, 255]], [[60, 120, 240, 255], [240, 240, 240, 255]]];
pub const TINT: [f32; 4] = [1.0, 0.75, 0.5, 1.0];
/// How often the tile repeats on each axis.
pub const ZOOM: u32 = 4;

pub fn save(path: &Path, pixels: &[u8]) -> Result<()> {
    let mut encoder = png::Encoder::new(File::create(path)?, SIZE, SIZE);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    Ok(writer.finish()?)
}

/// Reads the file back, and compares it with what the shader's source says.
pub fn check(path: &Path) -> Result<()> {
    let mut pixels = vec![0; (SIZE * SIZE * 4) as usize];
    png::Decoder::new(BufReader::new(File::open(path)?)).read_info()?.next_frame(&mut pixels)?;
    let cell = |coordinate: u32| (coordinate * ZOOM * 2 / SIZE % 2) as usize;
    for (index, pixel) in (0..).zip(pixels.chunks(4)) {
        let (x, y) = (index % SIZE, index / SIZE);
        let texel = TILE[cell(y)][cell(x)];
        let expected: [u8; 4] = std::array::from_fn(|channel| (f32::from(texel[channel]) * TINT[channel]) as u8);
        ensure!(pixel == expected, "pixel ({x}, {y}) is {pixel:?}, not {expected:?}");
    }
    Ok(())
}
