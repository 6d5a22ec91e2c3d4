//! Square pictures of four bytes a pixel, as PNG files.

use anyhow::{Result, ensure};
use std::{fs::File, io::BufReader, path::Path};

pub fn save(path: &Path, size: u32, pixels: &[u8]) -> Result<()> {
    let mut encoder = png::Encoder::new(File::create(path)?, size, size);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(pixels)?;
    Ok(writer.finish()?)
}

/// Reads the file back, and compares each pixel with what `expected` gives for its X and Y.
pub fn check(path: &Path, size: u32, expected: impl Fn(u32, u32) -> [u8; 4]) -> Result<()> {
    let mut pixels = vec![0; (size * size * 4) as usize];
    png::Decoder::new(BufReader::new(File::open(path)?)).read_info()?.next_frame(&mut pixels)?;
    for (index, pixel) in (0..).zip(pixels.chunks(4)) {
        let (x, y) = (index % size, index / size);
        ensure!(pixel == expected(x, y), "pixel ({x}, {y}) is {pixel:?}, not {:?}", expected(x, y));
    }
    println!("wrote {}, and every pixel is as expected", path.display());
    Ok(())
}
