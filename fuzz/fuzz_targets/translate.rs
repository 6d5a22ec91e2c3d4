//! For any bytes, the translator gives an error or WGSL that naga accepts.
#![no_main]

use spv2wgsl::{Options, Target};

libfuzzer_sys::fuzz_target!(|module: &[u8]| {
    let mut options = Options::default();
    options.target = Target::Wgpu;
    if let Ok(translation) = spv2wgsl::translate(module, &options) {
        spv2wgsl::validate(&translation.wgsl).unwrap_or_else(|error| panic!("naga: {error}"));
    }
});
