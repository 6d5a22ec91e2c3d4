//! The shader's inputs, and the pixels that they should give.

pub const SIZE: u32 = 128;
pub const TILE: [[[u8; 4]; 2]; 2] =
    [[[240, 80, 40, 255], [40, 200, 120, 255]], [[60, 120, 240, 255], [240, 240, 240, 255]]];
pub const TINT: [f32; 4] = [1.0, 0.75, 0.5, 1.0];
/// How often the tile repeats on each axis.
pub const ZOOM: u32 = 4;

/// A pixel as the shader's source has it.
pub fn expected(x: u32, y: u32) -> [u8; 4] {
    let cell = |coordinate: u32| (coordinate * ZOOM * 2 / SIZE % 2) as usize;
    let texel = TILE[cell(y)][cell(x)];
    std::array::from_fn(|channel| (f32::from(texel[channel]) * TINT[channel]) as u8)
}
