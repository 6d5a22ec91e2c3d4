//! For any bytes, the translator gives an error or WGSL that naga accepts.
#![no_main]

use spv2wgsl::{ErrorKind, Options, Target};

libfuzzer_sys::fuzz_target!(|module: &[u8]| {
    let mut options = Options::default();
    options.target = Target::Wgpu;
    match spv2wgsl::translate(module, &options) {
        Ok(translation) => spv2wgsl::validate_with(&translation.wgsl, &translation.reflection.features)
            .unwrap_or_else(|error| panic!("naga: {error}")),
        Err(error) => assert_ne!(error.kind(), ErrorKind::Internal, "{error}"),
    }
});
