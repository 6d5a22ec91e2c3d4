//! Every atomic instruction, on words of either declared sign, in a buffer and in workgroup memory.

use super::values;
use crate::Program;
use crate::module::Id;
use crate::names::pointer;
use crate::results::Recorder;
use crate::ty::{I32, Scalar, U32};

const INVOCATIONS: u32 = 64;
/// Those whose order among invocations does not change what they leave behind.
const COMMUTATIVE: [&str; 11] =
    ["IAdd", "ISub", "IIncrement", "IDecrement", "SMin", "UMin", "SMax", "UMax", "And", "Or", "Xor"];
const BARRIER: &str = "OpControlBarrier %u32_2 %u32_2 %u32_328";

pub fn programs() -> Vec<Program> {
    let classes = ["StorageBuffer", "Workgroup"];
    classes.into_iter().flat_map(|class| [U32, I32].map(|scalar| program(class, scalar))).collect()
}

fn program(class: &str, scalar: Scalar) -> Program {
    let mut recorder = Recorder::new(3, INVOCATIONS);
    let module = &mut recorder.module;
    module.array_buffer("%operands", 1, scalar, 4);
    let mut buffers = vec![(1, operands())];
    let (root, scope) = if class == "Workgroup" {
        module.variable("%cells", class, format!("%array_{INVOCATIONS}_{}", &scalar.to_string()[1..]), "");
        ("%cells", "%u32_2")
    } else {
        module.array_buffer("%cells", 2, scalar, 4);
        buffers.push((2, vec![0; INVOCATIONS as usize]));
        ("%cells %u32_0", "%u32_1")
    };
    module.begin_main();
    let [initial, operand] = [0, INVOCATIONS].map(|first| {
        let index = value!(module, U32, "OpIAdd %invocation %u32_{first}");
        value!(
            module,
            scalar,
            "OpLoad {}",
            value!(module, pointer("StorageBuffer", scalar), "OpAccessChain %operands %u32_0 {index}")
        )
    });
    let own = value!(module, pointer(class, scalar), "OpAccessChain {root} %invocation");
    let group = value!(module, U32, "OpUMod %invocation %u32_23");
    let shared = value!(module, pointer(class, scalar), "OpAccessChain {root} {group}");

    let atomic = |recorder: &mut Recorder, name: &str, cell: &Id| {
        let rest = match name {
            "IIncrement" | "IDecrement" | "Load" => String::new(),
            "CompareExchange" => format!("%u32_0 {scalar}_99 {operand}"),
            _ => operand.clone(),
        };
        value!(recorder.module, scalar, "OpAtomic{name} {cell} {scope} %u32_0 {rest}")
    };
    for name in COMMUTATIVE.into_iter().chain(["Exchange", "CompareExchange"]) {
        emit!(recorder.module, "OpAtomicStore {own} {scope} %u32_0 {initial}");
        let values = [atomic(&mut recorder, name, &own), atomic(&mut recorder, "Load", &own)];
        let pair = value!(recorder.module, scalar.lanes(2), "OpCompositeConstruct {}", values.join(" "));
        recorder.record(&format!("OpAtomic{name} alone: its result, and the word after"), scalar.lanes(2), &pair, 0.0);
    }
    for name in COMMUTATIVE {
        emit!(recorder.module, "OpStore {own} {initial}\n{BARRIER}");
        atomic(&mut recorder, name, &shared);
        emit!(recorder.module, "{BARRIER}");
        let left = value!(recorder.module, scalar, "OpLoad {own}");
        recorder.record(&format!("OpAtomic{name} contended: the word after"), scalar.lanes(1), &left, 0.0);
    }
    recorder.finish(format!("atomic-{}-{}", class.to_lowercase(), &scalar.to_string()[1..]), buffers)
}

/// Each invocation's initial word, then each one's operand: all pairs of eight edge values.
fn operands() -> Vec<u32> {
    let pool = values::integers(32);
    let edges = [0, 1, 5, 7, 8, 10, 14, 15].map(|index| pool[index] as u32);
    (0..64).map(|index| edges[index / 8]).chain((0..64).map(|index| edges[index % 8])).collect()
}
