//! Names and decorations. They come before what they describe, so each id keeps a list of them.

use crate::Parser;
use crate::binary::{self, Instruction, known};
use rustc_hash::FxHashMap;
use spirv::{BuiltIn, Decoration, Op as Spv};
use spv2wgsl_ir::{
    Decorations, MemoryFlags, Name, Result, Table, Type, limit, limits, malformed, unsupported, untranslated,
};
use spv2wgsl_types::{Allowance, Feature, Interpolation, Sampling};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Note {
    MemberName(Name),
    /// A decoration and its first operand, or 0 if it has none.
    Decoration(Decoration, u32),
}

#[derive(Clone, Copy)]
pub(crate) struct Annotation {
    pub note: Note,
    pub member: Option<u32>,
    /// One more than the index of the id's previous annotation, or 0.
    previous: u32,
}

pub(crate) struct Annotations {
    all: Vec<Annotation>,
    /// The `BufferBlock` structs and the arrays of them: storage buffers in the `Uniform` class.
    pub buffer_blocks: Table<Type, bool>,
    /// The `Block` structs, if they matter.
    pub blocks: Table<Type, bool>,
    /// The `ArrayStride` of each pointer type that has one, and of each pointer of such a type, by id.
    pub pointer_strides: FxHashMap<u32, u32>,
    /// Whether anything is `NonUniform`. Compilers differ in which of the steps from an index to an image they mark, so
    /// in such a module every image instruction counts as non-uniform.
    pub has_non_uniform: bool,
    pub has_no_contraction: bool,
    /// Whether a `Block` in workgroup memory has an explicit layout. Without the capability it means nothing there.
    pub has_workgroup_blocks: bool,
    /// Whether `FPFastMathMode` forbids each liberty that it does not name.
    pub has_float_controls: bool,
    /// Holds a string while it is decoded.
    pub scratch: Vec<u8>,
}

impl Default for Annotations {
    fn default() -> Self {
        Self {
            all: Vec::with_capacity(48),
            buffer_blocks: Table::default(),
            blocks: Table::default(),
            pointer_strides: FxHashMap::default(),
            has_non_uniform: false,
            has_no_contraction: false,
            has_workgroup_blocks: false,
            has_float_controls: false,
            scratch: Vec::with_capacity(64),
        }
    }
}

impl Parser<'_> {
    pub(crate) fn annotation(&mut self, op: Spv, inst: Instruction<'_>) -> Result {
        let ([target], rest) = inst.split()?;
        match op {
            Spv::Name => self.ids.entry_mut(target)?.name = self.name(rest, limits::NAME_BYTES)?.0,
            Spv::MemberName => {
                let ([member], text) = binary::split(rest)?;
                let (name, _) = self.name(text, limits::NAME_BYTES)?;
                self.annotate(target, Some(member), Note::MemberName(name))?;
            }
            Spv::MemberDecorate | Spv::MemberDecorateString => {
                let ([member], decoration) = binary::split(rest)?;
                self.decorate(target, Some(member), decoration)?;
            }
            Spv::GroupDecorate => rest.iter().try_for_each(|&id| self.copy_group(target, id, None))?,
            Spv::GroupMemberDecorate => {
                rest.as_chunks().0.iter().try_for_each(|&[id, member]| self.copy_group(target, id, Some(member)))?;
            }
            _ => self.decorate(target, None, rest)?,
        }
        Ok(())
    }

    /// Reads a string of which at most `most` bytes are kept. Returns it and the words after it.
    pub(crate) fn name<'w>(&mut self, words: &'w [u32], most: usize) -> Result<(Name, &'w [u32])> {
        let bytes = &mut self.annotations.scratch;
        let rest = binary::string(words, bytes)?;
        bytes.truncate(most);
        Ok((self.b.add_name(&String::from_utf8_lossy(bytes)), rest))
    }

    fn decorate(&mut self, target: u32, member: Option<u32>, words: &[u32]) -> Result {
        use Decoration::*;
        let ([decoration], operands) = binary::split(words)?;
        let decoration = known(Decoration::from_u32, decoration, "decoration")?;
        match decoration {
            SpecId | ArrayStride | MatrixStride | BuiltIn | Location | Component | Index | Binding | DescriptorSet
            | Offset => {
                let ([operand], _) = binary::split(operands)?;
                if decoration == SpecId {
                    self.note_spec_id(target, operand);
                }
                return self.annotate(target, member, Note::Decoration(decoration, operand));
            }
            BufferBlock
            | RowMajor
            | NoPerspective
            | Flat
            | Centroid
            | Sample
            | Invariant
            | Volatile
            | Coherent
            | NonWritable
            | NonReadable
            | SaturatedToLargestFloat8NormalConversionEXT => {
                return self.annotate(target, member, Note::Decoration(decoration, 0));
            }
            PerPrimitiveEXT if self.allows_meshes() => {
                return self.annotate(target, member, Note::Decoration(decoration, 0));
            }
            PerPrimitiveEXT => return Err(unsupported("an input or output for each primitive")),
            PerVertexKHR if !self.options.target.has(Feature::ShaderPerVertex) => {
                return Err(unsupported("inputs with a value for each vertex (decoration PerVertexKHR)"));
            }
            PerVertexKHR => return self.annotate(target, member, Note::Decoration(decoration, 0)),
            Block | Aliased if self.annotations.has_workgroup_blocks => {
                return self.annotate(target, member, Note::Decoration(decoration, 0));
            }
            FPFastMathMode if self.annotations.has_float_controls => {
                self.require_allowance(Allowance::FloatControls, "decoration FPFastMathMode");
            }
            // Defaults, promises that we need not use, and notes for other tools.
            Block | ColMajor | GLSLShared | GLSLPacked | RelaxedPrecision | Restrict | Aliased | RestrictPointer
            | AliasedPointer | Alignment | Uniform | UniformId | NoSignedWrap | NoUnsignedWrap | FPFastMathMode
            | InputAttachmentIndex | UserSemantic | UserTypeGOOGLE | CounterBuffer => {}
            NonUniform => self.annotations.has_non_uniform = true,
            // Only tessellation shaders use it, and those are refused as a whole or are not the chosen entry point.
            Patch => {}
            // Whether it matters depends on the type of the instruction.
            NoContraction => {
                self.annotations.has_no_contraction = true;
                return self.annotate(target, member, Note::Decoration(decoration, 0));
            }
            FPRoundingMode => self.require_allowance(Allowance::FloatControls, "decoration FPRoundingMode"),
            _ => return Err(untranslated(format_args!("decoration {decoration:?}"))),
        }
        Ok(())
    }

    /// Integer arithmetic is exact however it is fused.
    pub(crate) fn check_contraction(&mut self, id: u32, result: Type) {
        let is_float = !result.is_int() || self.encodings.contains_key(&id);
        if is_float && self.decoration(id, Decoration::NoContraction).is_some() {
            self.require_allowance(
                Allowance::Contraction,
                "decoration NoContraction (from `precise`, or HLSL's `mad()`)",
            );
        }
    }

    fn annotate(&mut self, target: u32, member: Option<u32>, note: Note) -> Result {
        let last = &mut self.ids.entry_mut(target)?.last_annotation;
        self.annotations.all.push(Annotation { note, member, previous: *last });
        *last = self.annotations.all.len() as u32;
        Ok(())
    }

    fn copy_group(&mut self, group: u32, target: u32, member: Option<u32>) -> Result {
        let most = limits::expanded_values(self.words.len());
        if self.annotations.all.len() > most {
            return Err(limit("the number of decorations after expanding their groups", most));
        }
        let notes: Vec<Note> = self.annotations_of(group).map(|annotation| annotation.note).collect();
        notes.into_iter().try_for_each(|note| self.annotate(target, member, note))
    }

    /// The annotations of an id and of its members, latest first.
    pub(crate) fn annotations_of(&self, id: u32) -> impl Iterator<Item = Annotation> + '_ {
        let at = |number: u32| self.annotations.all.get((number as usize).wrapping_sub(1)).copied();
        std::iter::successors(at(self.ids.entry(id).last_annotation), move |annotation| at(annotation.previous))
    }

    /// The operand of a decoration, if the id itself has it.
    pub(crate) fn decoration(&self, id: u32, wanted: Decoration) -> Option<u32> {
        self.annotations_of(id).find_map(|annotation| match annotation.note {
            Note::Decoration(decoration, operand) if decoration == wanted && annotation.member.is_none() => {
                Some(operand)
            }
            _ => None,
        })
    }
}

/// Records a decoration that variables and members have in common; ignores any other.
pub(crate) fn apply(decorations: &mut Decorations, decoration: Decoration, operand: u32) -> Result {
    match decoration {
        Decoration::BuiltIn => decorations.builtin = Some(known(BuiltIn::from_u32, operand, "built-in")?),
        Decoration::Location => decorations.location = Some(operand),
        Decoration::Component if operand < 4 => decorations.component = Some(operand as u8),
        Decoration::Index if operand < 2 => decorations.index = Some(operand as u8),
        Decoration::Component | Decoration::Index => {
            return Err(malformed(format!("{decoration:?} {operand} is out of range")));
        }
        Decoration::PerVertexKHR => decorations.interpolation = Some(Interpolation::PerVertex),
        Decoration::Flat if decorations.interpolation == Some(Interpolation::PerVertex) => {}
        Decoration::Flat => decorations.interpolation = Some(Interpolation::Flat),
        Decoration::NoPerspective => _ = decorations.interpolation.get_or_insert(Interpolation::Linear),
        Decoration::Sample => decorations.sampling = Some(Sampling::Sample),
        Decoration::Centroid => _ = decorations.sampling.get_or_insert(Sampling::Centroid),
        Decoration::Invariant => decorations.invariant = true,
        Decoration::PerPrimitiveEXT => {
            (decorations.per_primitive, decorations.interpolation) = (true, Some(Interpolation::Flat));
        }
        Decoration::NonReadable => decorations.memory |= MemoryFlags::NON_READABLE,
        Decoration::NonWritable => decorations.memory |= MemoryFlags::NON_WRITABLE,
        Decoration::Coherent => decorations.memory |= MemoryFlags::COHERENT,
        Decoration::Volatile => decorations.memory |= MemoryFlags::VOLATILE,
        _ => {}
    }
    Ok(())
}
