//! The header that is checked in is the one that cbindgen writes.

use spv2wgsl_support::BLESS_VARIABLE;
use std::{env, fs};

const HEADER: &str = "include/spv2wgsl.h";

#[test]
fn the_header_is_current() {
    let config = cbindgen::Config::from_file("cbindgen.toml").unwrap();
    let mut generated = Vec::new();
    cbindgen::Builder::new().with_config(config).with_src("src/lib.rs").generate().unwrap().write(&mut generated);
    if env::var_os(BLESS_VARIABLE).is_some() {
        fs::write(HEADER, &generated).unwrap();
    }
    assert!(fs::read(HEADER).unwrap() == generated, "{HEADER} is stale; run this test with {BLESS_VARIABLE}=1");
}
