//! The older ballot and vote extensions, and subgroup ids in a workgroup of several rows.

use crate::Program;
use crate::results::Recorder;
use crate::ty::{F32, Scalar, U32};

const INVOCATIONS: u32 = 64;
const SIZES: [[u32; 3]; 3] = [[32, 2, 1], [8, 4, 2], [16, 1, 4]];

pub fn programs() -> impl Iterator<Item = Program> {
    SIZES.map(ids).into_iter().chain([older_extensions()])
}

/// For wgpu the workgroup becomes one row, from which the other ids are computed.
fn ids([x, y, z]: [u32; 3]) -> Program {
    let mut recorder = Recorder::new(3, INVOCATIONS);
    recorder.module.require("GroupNonUniform");
    recorder.module.modes = vec![format!("LocalSize {x} {y} {z}")];
    recorder.module.begin_main();
    for name in ["SubgroupId", "NumSubgroups", "SubgroupLocalInvocationId"] {
        record_built_in(&mut recorder, name, 1);
    }
    for name in ["LocalInvocationId", "GlobalInvocationId"] {
        record_built_in(&mut recorder, name, 3);
    }
    recorder.finish(format!("subgroup-id-{x}x{y}x{z}"), Vec::new())
}

fn older_extensions() -> Program {
    let mut recorder = Recorder::new(3, INVOCATIONS);
    recorder.module.require("SubgroupBallotKHR");
    recorder.module.require("SubgroupVoteKHR");
    recorder.module.begin_main();
    record_built_in(&mut recorder, "SubgroupEqMask", 4);
    record_built_in(&mut recorder, "SubgroupLtMask", 4);

    // It holds in all lanes of the first subgroups, in some lanes of one, and in no lane of the last.
    let early = value!(recorder.module, "%bool", "OpULessThan %invocation %u32_21");
    let number = value!(recorder.module, F32, "OpConvertUToF %invocation");
    for (opcode, ty, operands) in [
        ("OpSubgroupAllKHR", Scalar::Bool.lanes(1), early.clone()),
        ("OpSubgroupAnyKHR", Scalar::Bool.lanes(1), early.clone()),
        ("OpSubgroupAllEqualKHR", Scalar::Bool.lanes(1), early.clone()),
        ("OpSubgroupBallotKHR", U32.lanes(4), early),
        ("OpSubgroupFirstInvocationKHR", F32.lanes(1), number.clone()),
        ("OpSubgroupReadInvocationKHR", F32.lanes(1), format!("{number} %u32_3")),
    ] {
        let result = value!(recorder.module, ty, "{opcode} {operands}");
        recorder.record(opcode, ty, &result, 0.0);
    }
    recorder.finish("older-ballots-and-votes".into(), Vec::new())
}

fn record_built_in(recorder: &mut Recorder, name: &str, lanes: u32) {
    let ty = U32.lanes(lanes);
    recorder.module.built_in(&ty.to_string(), name);
    let loaded = value!(recorder.module, ty, "OpLoad %{name}");
    recorder.record(name, ty, &loaded, 0.0);
}
