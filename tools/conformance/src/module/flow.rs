//! Follows data back to the variables and constants that it comes from, whatever the order of loads and stores.

use super::{Id, Instruction, Module};
use spirv::Op;
use std::collections::{HashMap, HashSet};

/// The indices that lead into a variable. `None` is one that is known only at run time.
pub type Path = Vec<Option<u32>>;

/// The parts of each variable or constant that some operands come from.
pub type Origins = HashMap<Id, HashSet<Path>>;

/// The operands whose bits `instruction` passes on unchanged.
pub fn copied_operands(Instruction { op, operands }: Instruction<'_>) -> &[Id] {
    match op {
        Op::CopyObject | Op::CopyLogical | Op::Bitcast | Op::CompositeExtract | Op::VectorExtractDynamic => {
            &operands[2..3]
        }
        Op::CompositeInsert | Op::VectorShuffle | Op::VectorInsertDynamic => &operands[2..4],
        Op::CompositeConstruct | Op::SpecConstantComposite | Op::Phi => &operands[2..],
        Op::Select => &operands[3..],
        _ => &[],
    }
}

/// How values pass through calls and memory.
pub struct Flow<'a> {
    module: &'a Module<'a>,
    /// The arguments of each parameter, and the values that each function returns.
    passed: HashMap<Id, Vec<Id>>,
    /// The values stored anywhere in each variable.
    stored: HashMap<Id, Vec<Id>>,
}

impl<'a> Flow<'a> {
    pub fn new(module: &'a Module<'a>) -> Self {
        let mut flow = Self { module, passed: HashMap::new(), stored: HashMap::new() };
        let (mut parameters, mut function) = (HashMap::<Id, Vec<Id>>::new(), 0);
        for instruction in &module.instructions {
            match (instruction.op, instruction.operands) {
                (Op::Function, &[_, id, ..]) => function = id,
                (Op::FunctionParameter, &[_, id]) => parameters.entry(function).or_default().push(id),
                (Op::ReturnValue, &[value]) => flow.passed.entry(function).or_default().push(value),
                _ => {}
            }
        }
        for call in module.instructions.iter().filter(|instruction| instruction.op == Op::FunctionCall) {
            let [_, _, callee, arguments @ ..] = call.operands else { continue };
            for (&parameter, &argument) in parameters.get(callee).into_iter().flatten().zip(arguments) {
                flow.passed.entry(parameter).or_default().push(argument);
            }
        }
        for store in module.instructions.iter().filter(|instruction| instruction.op == Op::Store) {
            for (variable, _) in flow.targets(store.operands[0]) {
                flow.stored.entry(variable).or_default().push(store.operands[1]);
            }
        }
        flow
    }

    /// Where the values `pending` come from. `sources` says which operands of an instruction to follow.
    pub fn origins(&self, mut pending: Vec<Id>, sources: impl Fn(Instruction<'a>) -> &'a [Id]) -> Origins {
        let (mut origins, mut seen) = (Origins::new(), HashSet::new());
        while let Some(value) = pending.pop() {
            let Some(instruction) = self.module.definition(value).filter(|_| seen.insert(value)) else { continue };
            if let Some((pointer, part)) = self.loaded_part(instruction) {
                for (variable, mut path) in self.targets(pointer) {
                    path.extend(part.iter().copied().map(Some));
                    if origins.entry(variable).or_default().insert(path) {
                        pending.extend(self.stored.get(&variable).into_iter().flatten());
                    }
                }
                continue;
            }
            match instruction.op {
                Op::SpecConstant => drop(origins.entry(value).or_default().insert(Path::new())),
                Op::FunctionCall => pending.push(instruction.operands[2]),
                Op::Function | Op::FunctionParameter => pending.extend(self.passed.get(&value).into_iter().flatten()),
                _ => pending.extend(sources(instruction)),
            }
        }
        origins
    }

    /// If `instruction` gives a loaded value or a part of one, the pointer and the indices of that part.
    fn loaded_part(&self, instruction: Instruction<'a>) -> Option<(Id, &'a [u32])> {
        match (instruction.op, instruction.operands) {
            (Op::Load | Op::AtomicLoad, &[_, _, pointer, ..]) => Some((pointer, &[])),
            (Op::CompositeExtract, [_, _, whole, indices @ ..]) => {
                let load = self.module.definition(*whole).filter(|whole| whole.op == Op::Load)?;
                Some((load.operands[2], indices))
            }
            _ => None,
        }
    }

    /// The parts of variables that `pointer` may point to.
    fn targets(&self, pointer: Id) -> Vec<(Id, Path)> {
        let (mut targets, mut seen) = (Vec::new(), HashSet::new());
        // There is no path once pointer arithmetic has moved a pointer to any part of its variable.
        let mut pending = vec![(pointer, Some(Path::new()))];
        while let Some((id, path)) = pending.pop() {
            let Some(instruction) = self.module.definition(id).filter(|_| seen.insert(id)) else { continue };
            match (instruction.op, &instruction.operands[2..]) {
                (Op::Variable, _) => targets.push((id, path.unwrap_or_default())),
                (Op::AccessChain | Op::InBoundsAccessChain, [base, indices @ ..]) => {
                    let known = |&index: &Id| self.module.literal_lanes(index).map(|lanes| lanes[0] as u32);
                    pending.push((*base, path.map(|path| indices.iter().map(known).chain(path).collect())));
                }
                (Op::PtrAccessChain | Op::InBoundsPtrAccessChain, [base, ..]) => pending.push((*base, None)),
                _ => {
                    let sources = self.passed.get(&id).map_or(copied_operands(instruction), Vec::as_slice);
                    pending.extend(sources.iter().map(|&source| (source, path.clone())));
                }
            }
        }
        targets
    }
}
