//! `--emit pipeline`.

use crate::sandbox::Sandbox;
use spv2wgsl::Pipeline;

fn quad() -> Sandbox {
    Sandbox::new()
        .with("quad.vert.spv", include_bytes!("../../../../examples/shaders/quad.vert.spv"))
        .with("quad.frag.spv", include_bytes!("../../../../examples/shaders/quad.frag.spv"))
}

fn visibilities(json: &str) -> Vec<u32> {
    let pipeline: Pipeline = serde_json::from_str(json).unwrap();
    pipeline.groups[0].entries.iter().map(|entry| entry.visibility).collect()
}

#[test]
fn a_module_has_its_own_pipeline() {
    let sandbox = quad();
    sandbox.run("quad.frag.spv -o a.wgsl --emit wgsl,reflect,pipeline").exits(0);
    assert_eq!(visibilities(&sandbox.read("a.pipeline.json")), [2, 2, 2]);
}

#[test]
fn a_pair_has_one_pipeline() {
    let sandbox = quad();
    let printed = sandbox.run("--pair quad.vert.spv quad.frag.spv --emit pipeline").exits(0).stdout;
    assert_eq!(visibilities(&printed), [3, 3, 2]);

    sandbox.run("--pair quad.vert.spv quad.frag.spv --emit pipeline -o quad.json").exits(0);
    assert_eq!(sandbox.read("quad.json"), printed);

    sandbox.run("--pair quad.vert.spv quad.frag.spv --emit wgsl,pipeline -o out").exits(0);
    assert_eq!(sandbox.files("out"), ["quad.frag.pipeline.json", "quad.frag.wgsl", "quad.vert.wgsl"]);
    assert_eq!(sandbox.read("out/quad.frag.pipeline.json"), printed);
}
