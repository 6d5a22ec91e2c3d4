//! Prints shaders that `build.rs` translated. The program itself does not contain the translator.

const VERTEX: &str = include_str!(concat!(env!("OUT_DIR"), "/quad.vert.wgsl"));
const FRAGMENT: &str = include_str!(concat!(env!("OUT_DIR"), "/quad.frag.wgsl"));

fn main() {
    print!("{VERTEX}\n{FRAGMENT}");
}

#[test]
fn each_shader_became_wgsl() {
    assert!(VERTEX.contains("@vertex"));
    assert!(FRAGMENT.contains("@fragment"));
}
