//! Every way to use a texture, and to take derivatives. The runner supplies the textures and samplers, of any size and contents.

mod choices;
mod derivatives;
mod emulated;
mod fetch;
mod fragments;
mod handles;
mod image;
mod interpolation;
mod sample;
mod sampler_state;
mod storage;
mod texels;

use crate::Program;

/// The programs that check image instructions.
pub fn textures() -> Vec<Program> {
    [
        storage::programs(),
        fetch::programs(),
        sample::programs(),
        sampler_state::programs(),
        emulated::programs(),
        choices::programs(),
        derivatives::programs(),
        interpolation::programs(),
        fragments::programs(),
        handles::programs(),
        texels::programs(),
    ]
    .concat()
}
