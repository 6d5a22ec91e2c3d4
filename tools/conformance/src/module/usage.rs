//! What an entry point does with the module's variables.

use super::{EntryPoint, Id, Instruction, Module, Type, Variable};
use spirv::{BuiltIn, Decoration, Op, StorageClass};
use std::collections::{HashMap, HashSet};

/// Each set holds every id that such an operand may come from, variables among them.
#[derive(Clone, Debug, Default)]
pub struct Uses {
    /// Used in any way.
    pub mentioned: HashSet<Id>,
    /// Sampled or gathered with a depth comparison.
    pub compared: HashSet<Id>,
    /// Sampled without one, and so subject to the sampler's filter. A gather is not.
    pub filtered: HashSet<Id>,
    /// Sampled or gathered as integers. Vulkan forbids a sampler that filters those.
    pub sampled_integers: HashSet<Id>,
    /// Stored to.
    pub written: HashSet<Id>,
    /// Accessed with `SignExtend` or `ZeroExtend`: whether the texels are signed.
    pub extended: HashMap<Id, bool>,
    /// Constants that size an array or a workgroup.
    pub sizes: HashSet<Id>,
    /// Constants that few values suit: the length of an array that the host lays out, a texel offset,
    /// a gathered component, the size of a cluster, a scope.
    pub constrained: HashSet<Id>,
}

/// For a pointer, handle or constant, the ids that it is made from.
#[derive(Default)]
struct Sources(HashMap<Id, Vec<Id>>);

impl Sources {
    fn add(&mut self, id: Id, sources: impl IntoIterator<Item = Id>) {
        self.0.entry(id).or_default().extend(sources);
    }

    fn close(&self, ids: &mut HashSet<Id>) {
        let mut pending: Vec<Id> = ids.iter().copied().collect();
        while let Some(id) = pending.pop() {
            pending.extend(self.0.get(&id).into_iter().flatten().filter(|&&source| ids.insert(source)));
        }
    }
}

impl Module<'_> {
    pub fn uses(&self, entry_point: &EntryPoint) -> Uses {
        let (mut uses, mut sources) = (Uses::default(), Sources::default());
        self.find_sizes(&mut uses, &mut sources);

        let bodies = self.instructions.split_inclusive(|i| i.op == Op::FunctionEnd);
        let functions: HashMap<Id, &[Instruction]> = bodies
            .filter_map(|body| body.iter().position(|i| i.op == Op::Function).map(|start| &body[start..]))
            .map(|body| (body[0].operands[1], body))
            .collect();
        let mut pending = vec![entry_point.function];
        while let Some(function) = pending.pop() {
            for &instruction in functions[&function] {
                note_use(instruction, &mut uses);
                uses.constrained.extend(constrained_operands(instruction));
                if let &[_, result, image, ..] = instruction.operands
                    && (instruction.op == Op::ImageGather
                        || (Op::ImageSampleImplicitLod..Op::ImageFetch).contains(&instruction.op))
                {
                    uses.sampled_integers.extend((!self.is_float(result)).then_some(image));
                }
                note_sources(instruction, function, &mut sources);
                if let (Op::FunctionCall, &[_, _, callee, ref arguments @ ..]) = (instruction.op, instruction.operands)
                {
                    let parameters = functions[&callee].iter().filter(|i| i.op == Op::FunctionParameter);
                    parameters.zip(arguments).for_each(|(parameter, &id)| sources.add(parameter.operands[1], [id]));
                    uses.mentioned.extend(arguments);
                    pending.extend(uses.mentioned.insert(callee).then_some(callee));
                }
            }
        }

        let Uses { mentioned, compared, filtered, sampled_integers, written, sizes, constrained, .. } = &mut uses;
        for ids in [mentioned, compared, filtered, sampled_integers, written, sizes, constrained] {
            sources.close(ids);
        }
        for (image, signed) in uses.extended.clone() {
            let mut ids = HashSet::from([image]);
            sources.close(&mut ids);
            uses.extended.extend(ids.into_iter().map(|id| (id, signed)));
        }
        uses
    }

    fn find_sizes(&self, uses: &mut Uses, sources: &mut Sources) {
        for instruction in &self.instructions {
            match (instruction.op, instruction.operands) {
                (Op::TypeArray, [_, _, sizes @ ..]) | (Op::ExecutionModeId, [_, _, sizes @ ..]) => {
                    uses.sizes.extend(sizes);
                }
                (Op::Decorate, &[id, kind, builtin]) => {
                    let is_size = kind == Decoration::BuiltIn as u32 && builtin == BuiltIn::WorkgroupSize as u32;
                    uses.sizes.extend(is_size.then_some(id));
                }
                (Op::SpecConstantOp, [_, id, _, parts @ ..]) | (Op::SpecConstantComposite, [_, id, parts @ ..]) => {
                    sources.add(*id, parts.iter().copied());
                }
                _ => {}
            }
        }
        let hosted =
            self.variables.iter().filter(|v| !matches!(v.class, StorageClass::Private | StorageClass::Workgroup));
        let mut pending: Vec<Id> = hosted.map(|variable| variable.ty).collect();
        while let Some(ty) = pending.pop() {
            match self.ty(ty) {
                Type::Array { element, length } => {
                    uses.constrained.extend(length);
                    pending.push(element);
                }
                Type::Struct(members) => pending.extend(members),
                _ => {}
            }
        }
    }

    /// The variables that an entry point uses.
    pub fn used_variables(&self, uses: &Uses) -> impl Iterator<Item = Variable> {
        self.variables.iter().copied().filter(|variable| uses.mentioned.contains(&variable.id))
    }

    pub fn uses_builtin(&self, uses: &Uses, builtin: BuiltIn) -> bool {
        self.used_variables(uses).any(|v| self.decoration(v.id, None, Decoration::BuiltIn) == Some(builtin as u32))
    }
}

/// The operands among which are those that have to be constants with particular values.
fn constrained_operands<'a>(Instruction { op, operands }: Instruction<'a>) -> &'a [Id] {
    use Op::*;
    let first = match op {
        ControlBarrier | MemoryBarrier => 0,
        _ if (ImageSampleImplicitLod..=ImageRead).contains(&op) => 4,
        _ if (GroupNonUniformIAdd..=GroupNonUniformLogicalXor).contains(&op) => 5,
        GroupNonUniformRotateKHR => 5,
        GroupNonUniformQuadSwap => 4,
        _ => operands.len(),
    };
    operands.get(first..).unwrap_or_default()
}

fn note_use(Instruction { op, operands }: Instruction, uses: &mut Uses) {
    use Op::*;
    let mut note_extension = |image: Id, mask: Option<&u32>| {
        let mask = spirv::ImageOperands::from_bits_truncate(mask.copied().unwrap_or(0));
        if mask.intersects(spirv::ImageOperands::SIGN_EXTEND | spirv::ImageOperands::ZERO_EXTEND) {
            uses.extended.insert(image, mask.contains(spirv::ImageOperands::SIGN_EXTEND));
        }
    };
    match (op, operands) {
        (ImageWrite, &[image, ..]) => {
            note_extension(image, operands.get(3));
            uses.written.insert(image);
        }
        (ImageRead | ImageFetch, &[_, _, image, ..]) => note_extension(image, operands.get(4)),
        (
            ImageSampleDrefImplicitLod
            | ImageSampleDrefExplicitLod
            | ImageSampleProjDrefImplicitLod
            | ImageSampleProjDrefExplicitLod
            | ImageDrefGather,
            &[_, _, image, ..],
        ) => drop(uses.compared.insert(image)),
        (
            ImageSampleImplicitLod | ImageSampleExplicitLod | ImageSampleProjImplicitLod | ImageSampleProjExplicitLod,
            &[_, _, image, ..],
        ) => drop(uses.filtered.insert(image)),
        (Store | CopyMemory | CopyMemorySized, &[pointer, value, ..]) => {
            uses.mentioned.extend([pointer, value]);
            uses.written.insert(pointer);
        }
        (AtomicStore, &[pointer, ..]) => {
            uses.mentioned.insert(pointer);
            uses.written.insert(pointer);
        }
        (_, &[_, _, pointer, ..]) if (AtomicExchange..=AtomicXor).contains(&op) => {
            uses.mentioned.insert(pointer);
            uses.written.insert(pointer);
        }
        (
            Load | AtomicLoad | ArrayLength | AccessChain | InBoundsAccessChain | PtrAccessChain | ImageTexelPointer,
            &[_, _, pointer, ..],
        ) => drop(uses.mentioned.insert(pointer)),
        (UntypedAccessChainKHR | UntypedPtrAccessChainKHR | UntypedArrayLengthKHR, &[_, _, _, pointer, ..]) => {
            uses.mentioned.insert(pointer);
        }
        // `Modf`, `Frexp` and the interpolation functions take pointers.
        (ExtInst, [_, _, _, _, ids @ ..]) | (PtrEqual | PtrNotEqual | PtrDiff, [_, _, ids @ ..]) => {
            uses.mentioned.extend(ids);
        }
        _ => {}
    }
}

fn note_sources(Instruction { op, operands }: Instruction, function: Id, sources: &mut Sources) {
    use Op::*;
    match (op, operands) {
        (
            Load | AccessChain | InBoundsAccessChain | PtrAccessChain | CopyObject | Image | CompositeExtract | Bitcast
            | ImageTexelPointer | FunctionCall,
            &[_, id, source, ..],
        ) => sources.add(id, [source]),
        (SampledImage | Phi | CompositeConstruct, [_, id, ids @ ..]) | (Select, [_, id, _, ids @ ..]) => {
            sources.add(*id, ids.iter().copied());
        }
        (UntypedAccessChainKHR | UntypedPtrAccessChainKHR, &[_, id, _, base, ..]) => sources.add(id, [base]),
        (ReturnValue, &[value]) => sources.add(function, [value]),
        _ => {}
    }
}
