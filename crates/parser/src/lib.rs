//! Lifts SPIR-V words into the IR, faithfully: nothing is lowered here.
//!
//! The parser checks every id, operand count and type, so that later stages need not. It reads
//! only the functions that a chosen entry point reaches.

mod annotations;
mod binary;
mod capabilities;
mod cfg;
mod chains;
mod constants;
mod cooperative;
mod entry_points;
mod functions;
mod glsl;
mod ids;
mod images;
mod instructions;
mod memory;
mod meshes;
mod opcodes;
mod pointers;
mod rays;
mod sizes;
mod small_floats;
mod structurize;
mod subgroups;
mod switches;
mod types;

pub use binary::{is_spirv, to_words};

use binary::Instruction;
use ids::Definition;
use rustc_hash::FxHashMap;
use spirv::{Decoration, Op as Spv, StorageClass};
use spv2wgsl_ir::analysis::undominated_use;
use spv2wgsl_ir::{Builder, Result, malformed, untranslated};
use spv2wgsl_types::{Allowance, Error, ErrorKind, Options};

/// Parses a module in the machine's byte order, as [`to_words`] gives it.
///
/// What WebGPU lacks goes into [`Builder::refusals`] where parsing can go on without it.
pub fn parse(words: &[u32], options: &Options) -> Result<Builder> {
    let bound = binary::check_header(words)?;
    let mut parser = Parser {
        b: Builder::new(words.len()),
        words,
        options,
        ids: ids::Ids::new(bound, words.len()),
        annotations: Default::default(),
        entries: Default::default(),
        specialization: Default::default(),
        code: Default::default(),
        scope: Default::default(),
        untraced: Default::default(),
        pointers: Default::default(),
        encodings: Default::default(),
        refused_declarations: Vec::new(),
        foreign_capability: None,
        has_gaps: false,
        declares_doubles: false,
        declares_cooperative: false,
    };
    let outcome = parser.module().map_err(|error| match parser.foreign_capability {
        // It may permit just what looks wrong to us, such as a bias on a gather.
        Some((capability, offset)) if error.kind() == ErrorKind::Malformed && parser.b.refusals.is_none() => {
            untranslated(format_args!("capability {capability:?}")).at(offset)
        }
        _ => error,
    });
    let usable = outcome.is_ok() && !parser.has_gaps;
    match (outcome, parser.b.refusals.take_if(|_| !usable)) {
        (Ok(()), None) => Ok(parser.b),
        (Err(error), Some(refusals)) if error.kind() == ErrorKind::Unsupported => Err(refusals.and(error)),
        // After a refusal, any other error may only follow from what was left out.
        (_, Some(error)) | (Err(error), None) => Err(error),
    }
}

struct Parser<'a> {
    b: Builder,
    words: &'a [u32],
    options: &'a Options,
    ids: ids::Ids,
    annotations: annotations::Annotations,
    entries: entry_points::Entries<'a>,
    specialization: constants::Specialization,
    code: functions::Code,
    scope: structurize::Scope,
    untraced: memory::Untraced,
    pointers: pointers::Pointers,
    /// For the id of each scalar or vector type of small floats, and of each value of one, the index of its encoding.
    encodings: FxHashMap<u32, u32>,
    /// The reason for each [`Definition::Refused`].
    refused_declarations: Vec<Error>,
    /// The first capability of which we translate nothing, and its offset.
    foreign_capability: Option<(spirv::Capability, u32)>,
    /// Whether a refused instruction left an id undefined, so that the module is of no further use.
    has_gaps: bool,
    declares_doubles: bool,
    declares_cooperative: bool,
}

impl<'a> Parser<'a> {
    fn module(&mut self) -> Result {
        let mut offset = binary::HEADER_WORDS;
        let instructions = Instruction::each_in(self.words, offset..self.words.len());
        for inst in instructions.take_while(|inst| !inst.is(Spv::Function)) {
            self.b.origin = inst.offset;
            if let Err(error) = self.declaration(inst).or_else(|error| self.refuse_if_used(inst, error)) {
                self.tolerate(inst.offset, error)?;
            }
            offset = inst.end();
        }
        let root = self.b.root;
        self.b[root].insts = std::mem::take(self.b.emitted());

        self.index_functions(offset)?;
        self.entry_points()?;
        self.check_mesh_parts()?;
        self.mark_untraced();
        self.note_doubles();
        if self.has_cooperative() {
            self.check_cooperative_memory()?;
        }
        self.check_dominance()
    }

    /// Looking up an id only shows that its definition was parsed earlier, not that every path to the use passes it.
    fn check_dominance(&self) -> Result {
        let has_paths = !self.b.controls.is_empty() && self.b.refusals.is_none();
        match has_paths.then(|| undominated_use(&self.b)).flatten() {
            Some(user) => {
                Err(malformed("an operand is not defined on every path to this instruction").at(self.b[user].origin))
            }
            None => Ok(()),
        }
    }

    fn declaration(&mut self, inst: Instruction<'a>) -> Result {
        use Spv::*;
        let op = inst.op()?;
        match op {
            Capability => self.capability(inst),
            MemoryModel => capabilities::memory_model(inst),
            ExtInstImport => self.import(inst),
            EntryPoint | ExecutionMode | ExecutionModeId => {
                self.entries.defer(inst);
                Ok(())
            }
            Name | MemberName | Decorate | DecorateId | DecorateString | MemberDecorate | MemberDecorateString
            | GroupDecorate | GroupMemberDecorate => self.annotation(op, inst),
            TypeVoid
            | TypeBool
            | TypeInt
            | TypeFloat
            | TypeVector
            | TypeMatrix
            | TypeArray
            | TypeRuntimeArray
            | TypeStruct
            | TypeImage
            | TypeSampler
            | TypeSampledImage
            | TypeRayQueryKHR
            | TypeAccelerationStructureKHR => self.type_declaration(op, inst),
            TypePointer | TypeUntypedPointerKHR => self.pointer_declaration(op, inst),
            TypeCooperativeMatrixKHR => self.cooperative_type(inst),
            TypeForwardPointer => self.forward_pointer(inst),
            UntypedVariableKHR => self.untyped_variable(inst),
            Constant
            | ConstantTrue
            | ConstantFalse
            | ConstantNull
            | Undef
            | ConstantSampler
            | ConstantComposite
            | ConstantCompositeReplicateEXT
            | SpecConstant
            | SpecConstantTrue
            | SpecConstantFalse
            | SpecConstantComposite
            | SpecConstantCompositeReplicateEXT
            | SpecConstantOp => self.constant(op, inst),
            Variable => self.global_variable(inst),
            // An extension changes nothing but through capabilities, decorations and instructions.
            Extension | TypeFunction | DecorationGroup | String | Source | SourceContinued | SourceExtension
            | ModuleProcessed => Ok(()),
            _ if self.is_debug(inst) => Ok(()),
            _ if opcodes::simple(inst.opcode).is_some()
                || matches!(op, Label | Load | Store | Return | FunctionEnd) =>
            {
                Err(malformed("this instruction is outside any function"))
            }
            _ => Err(untranslated(format_args!("Op{op:?}"))),
        }
    }

    /// Puts off the refusal of a declaration until something uses it. Shared headers declare much that a shader never
    /// uses.
    #[cold]
    fn refuse_if_used(&mut self, inst: Instruction<'_>, error: Error) -> Result {
        let Some(id) = self.passive_result(inst).filter(|_| error.kind() == ErrorKind::Unsupported) else {
            return Err(error);
        };
        let reason = Definition::Refused(self.refused_declarations.len() as u32);
        self.refused_declarations.push(error.at(inst.offset));
        self.ids.define(id, reason)
    }

    /// The id that an instruction declares, if nothing but a use of that id gives it an effect.
    fn passive_result(&self, inst: Instruction<'_>) -> Option<u32> {
        const INTERFACE: [u32; 2] = [StorageClass::Input as u32, StorageClass::Output as u32];
        let name = format!("{:?}", inst.op().ok()?);
        match *inst.operands {
            _ if inst.is(Spv::TypeForwardPointer) => None,
            [id, ..] if name.starts_with("Type") || inst.is(Spv::ExtInstImport) => Some(id),
            [_, id, class, ..] if name.contains("Variable") => (!INTERFACE.contains(&class)).then_some(id),
            [_, id, ..] if name.contains("Constant") || inst.is(Spv::Undef) => {
                self.decoration(id, Decoration::BuiltIn).is_none().then_some(id)
            }
            _ => None,
        }
    }

    /// Whether an instruction only carries debug information, or does nothing.
    fn is_debug(&self, inst: Instruction<'_>) -> bool {
        let extended = inst.is(Spv::ExtInst) || inst.is(Spv::ExtInstWithForwardRefsKHR);
        if extended {
            return inst.operands.get(2).is_some_and(|&set| self.ids.get(set) == Definition::DebugSet);
        }
        inst.is(Spv::Line) || inst.is(Spv::NoLine) || inst.is(Spv::Nop)
    }

    /// Records an unsupported instruction and goes on, so that one run reports them all.
    fn tolerate(&mut self, offset: u32, error: Error) -> Result {
        let (inst, error) = (Instruction::at(self.words, offset as usize)?, error.at(offset));
        if error.kind() == ErrorKind::Unsupported {
            self.b.refuse(error);
        } else if self.b.refusals.is_none() {
            return Err(error);
        } else {
            self.has_gaps = true;
        }
        // Most instructions start with a result type and id. Defining that id as zero lets its users be parsed too.
        if let [ty, id, ..] = *inst.operands
            && let Definition::Type(ty) = self.ids.get(ty)
            && ty.is_numeric()
            && self.ids.get(id) == Definition::None
        {
            let zero = self.b.zero(ty);
            self.has_gaps |= self.ids.define(id, Definition::Value(zero)).is_err();
        }
        Ok(())
    }

    /// Refuses `feature`, unless the options allow translating without it.
    fn require_allowance(&mut self, allowance: Allowance, feature: impl std::fmt::Display) {
        if !self.options.allow.contains(&allowance) {
            let error = spv2wgsl_ir::lossy(feature, allowance).at(self.b.origin);
            self.b.refuse(error);
        }
    }
}
