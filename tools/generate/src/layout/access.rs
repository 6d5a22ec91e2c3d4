//! Writes the operations of a layout program.

use super::place::{Placed, Placer, Shape};
use super::route::{Buffer, Route};
use super::{Action, Operation, Program, Rules, Step, Tree, Type, U32};
use crate::module::{Id, Module, Stage};
use crate::names::pointer;
use crate::ty::Scalar;

/// Binding 0 starts with this many words that hold their own index. Any addresses, and then the results, follow.
const INDEX_WORDS: u32 = 4;

pub fn program(tree: &Tree) -> Program {
    let mut module = Module::new(5, Stage::Compute { invocations: 1 });
    module.array_buffer("%log", 0, "%u32", 4);
    let [source, target] = [0, 1].map(|side| Buffer::declare(&mut module, tree, side));
    let plain = Placer { module: &mut module, side: None, rules: Rules::Scalar }.structure(&tree.members, false);

    emit!(module, "; The source is {:?} and the target {:?}.", tree.rules[0], tree.rules[1]);
    let variables_line = module.begin_main();
    [&source, &target].into_iter().for_each(|buffer| buffer.open(&mut module));
    let given: Vec<u32> = (0..INDEX_WORDS).chain(tree.route.addresses()).collect();
    let mut writer = Writer { module, variables_line, words: given.len() as u32, written: 0 };
    for operation in &tree.operations {
        writer.operation(operation, &source, &target, &plain);
    }
    for buffer in [&source, &target] {
        if let Some(length) = buffer.close(&mut writer.module) {
            writer.log(&length);
        }
    }
    writer.module.end_main();

    let rng = &mut fastrand::Rng::with_seed(tree.seed);
    let log = given.iter().copied().chain(given.len() as u32..writer.words).collect();
    let buffers = vec![(0, log), source.contents(rng), target.contents(rng)];
    let assembly = tree.route.flags().to_owned() + &writer.module.assembly();
    // Lavapipe forgets a matrix's stride and majorness at an untyped pointer, so it gets the program with typed ones.
    let needs_types = tree.route == Route::Untyped && assembly.contains("MatrixStride");
    Program {
        name: format!("layout-{}", tree.seed),
        assembly,
        buffers,
        floats: Vec::new(),
        expected: None,
        equivalent: needs_types.then(|| program(&Tree { route: Route::Typed, ..tree.clone() }).assembly),
    }
}

/// Fits a path to a type: drops the steps past a scalar, and adds some until the part has a size.
fn resolve(mut placed: &Placed, path: &[Step]) -> Vec<Step> {
    let mut steps = Vec::new();
    while !placed.parts.is_empty() && (steps.len() < path.len() || !placed.is_sized()) {
        let step = path.get(steps.len()).copied().unwrap_or(Step { choice: 59, dynamic: true });
        let choice = step.choice % placed.parts.len() as u32;
        steps.push(Step { choice, dynamic: step.dynamic && placed.shape != Shape::Struct });
        placed = &placed.parts[choice as usize].1;
    }
    steps
}

struct Writer {
    module: Module,
    variables_line: usize,
    /// The length of binding 0 so far.
    words: u32,
    /// How many scalars have been made up, so that each differs.
    written: u32,
}

impl Writer {
    fn operation(&mut self, operation: &Operation, source: &Buffer, target: &Buffer, plain: &Placed) {
        let path = resolve(&target.placed, &operation.path);
        let (to, to_type) = self.chain(if operation.action == Action::ReadSource { source } else { target }, &path, 0);
        let operands = target.operands(to_type);
        match operation.action {
            Action::ReadSource | Action::ReadTarget => {
                let value = value!(self.module, to_type.id, "OpLoad {to} {operands}");
                let hash = self.hash("%u32_0".into(), &value, to_type);
                self.log(&hash);
            }
            Action::Atomic if matches!(to_type.id.as_str(), "%u32" | "%i32") => {
                let ty = &to_type.id;
                let old = value!(self.module, ty, "OpAtomicIAdd {to} %u32_1 %u32_0 {ty}_77");
                let hash = self.hash("%u32_0".into(), &old, to_type);
                self.log(&hash);
            }
            Action::Write | Action::Atomic => emit!(self.module, "OpStore {to} {} {operands}", self.make_up(to_type)),
            Action::Shift => {
                let (from, _) = self.chain(target, &path, 1);
                target.copy(&mut self.module, &to, &from, to_type);
            }
            Action::Copy | Action::CopyMemory => {
                let (from, from_type) = self.chain(source, &path, 1);
                if operation.action == Action::CopyMemory && from_type.id == to_type.id {
                    return target.copy(&mut self.module, &to, &from, to_type);
                }
                let mut value = value!(self.module, from_type.id, "OpLoad {from} {operands}");
                if operation.action == Action::CopyMemory {
                    let plain = path.iter().fold(plain, |placed, step| &placed.parts[step.choice as usize].1);
                    value = self.through_variables(&value, &plain.id);
                }
                if from_type.id != to_type.id {
                    value = value!(self.module, to_type.id, "OpCopyLogical {value}");
                }
                emit!(self.module, "OpStore {to} {value} {operands}");
            }
        }
    }

    fn through_variables(&mut self, value: &str, plain: &str) -> Id {
        let [first, second] = [(); 2].map(|()| {
            let (id, line) = self.module.define(&pointer("Function", plain), "OpVariable Function");
            self.module.code[self.variables_line] += &format!("\n{line}");
            id
        });
        emit!(self.module, "OpStore {first} {}", value!(self.module, plain, "OpCopyLogical {value}"));
        emit!(self.module, "OpCopyMemory {second} {first}");
        value!(self.module, plain, "OpLoad {second}")
    }

    /// A pointer to the end of `path`, with `shift` added to every index but those of members.
    fn chain<'a>(&mut self, buffer: &'a Buffer, path: &[Step], shift: u32) -> (Id, &'a Placed) {
        let (mut base, mut placed) = (buffer.id.to_string(), &buffer.placed);
        let (mut indices, mut whole, mut offset) = (String::new(), placed, 0);
        for (depth, step) in path.iter().enumerate() {
            let shift = if placed.shape == Shape::Struct { 0 } else { shift };
            let choice = (step.choice + shift) % placed.parts.len() as u32;
            let sign = if self.module.code.len().is_multiple_of(2) { "%u32" } else { "%i32" };
            let index = if step.dynamic { self.run_time(choice, sign) } else { format!("{sign}_{choice}") };
            indices += &format!(" {index}");
            offset += placed.parts[choice as usize].0;
            placed = &placed.parts[choice as usize].1;
            // Some paths are split over several chains.
            if depth + 1 == path.len() || self.module.code.len().is_multiple_of(5) && buffer.can_start_at(placed) {
                base = buffer.chain(&mut self.module, &base, whole, &indices, placed);
                if self.module.code.len().is_multiple_of(3) {
                    base = buffer.disguise(&mut self.module, base, placed, offset);
                }
                whole = placed;
                indices.clear();
            }
        }
        (base, placed)
    }

    fn run_time(&mut self, number: u32, ty: &str) -> Id {
        let word = value!(self.module, "%ptr_StorageBuffer_u32", "OpAccessChain %log %u32_0 %u32_{number}");
        let value = value!(self.module, "%u32", "OpLoad {word}");
        if ty == "%u32" { value } else { value!(self.module, ty, "OpBitcast {value}") }
    }

    fn log(&mut self, value: &str) {
        let word = value!(self.module, "%ptr_StorageBuffer_u32", "OpAccessChain %log %u32_0 %u32_{}", self.words);
        emit!(self.module, "OpStore {word} {value} ; word {}", self.words);
        self.words += 1;
    }

    /// Folds every bit of `value` into `hash`.
    fn hash(&mut self, mut hash: Id, value: &str, placed: &Placed) -> Id {
        let Shape::Numbers(Type { scalar, lanes: 1, .. }) = placed.shape else {
            for (index, (_, part)) in placed.parts.iter().enumerate() {
                let inner = value!(self.module, part.id, "OpCompositeExtract {value} {index}");
                hash = self.hash(hash, &inner, part);
            }
            return hash;
        };
        let module = &mut self.module;
        let word = match scalar {
            U32 => value.into(),
            Scalar::Float(16) => value!(module, "%u32", "OpBitcast {}", value!(module, "%f32", "OpFConvert {value}")),
            _ if scalar.width() == 32 => value!(module, "%u32", "OpBitcast {value}"),
            _ if scalar.width() == 64 => {
                let halves = value!(module, "%v2u32", "OpBitcast {value}");
                let [low, high] = [0, 1].map(|half| value!(module, "%u32", "OpCompositeExtract {halves} {half}"));
                value!(module, "%u32", "OpISub {low} {high}")
            }
            Scalar::Signed(_) => value!(module, "%u32", "OpSConvert {value}"),
            _ => value!(module, "%u32", "OpUConvert {value}"),
        };
        value!(module, "%u32", "OpIAdd {} {word}", value!(module, "%u32", "OpIMul {hash} %u32_31"))
    }

    fn make_up(&mut self, placed: &Placed) -> Id {
        if let Shape::Numbers(ty @ Type { lanes: 1, .. }) = placed.shape {
            self.written += 1;
            return ty.constant(&[match ty.scalar {
                Scalar::Float(_) => crate::ty::float_bits(self.written as f32 + 0.5),
                _ => u64::from(self.written).wrapping_mul(0x9e37_79b9_7f4a_7c15),
            }]);
        }
        let parts: Vec<_> = placed.parts.iter().map(|(_, part)| self.make_up(part)).collect();
        value!(self.module, placed.id, "OpCompositeConstruct {}", parts.join(" "))
    }
}
