//! The number of each descriptor, from 1 on. An image that is combined with a separate sampler has its own number in the
//! low half of a word, and the sampler's in the high half.

use crate::Context;
use crate::common::descriptors::{self, Element};
use spv2wgsl_ir::analysis::Constancy;
use spv2wgsl_ir::{Builder, Module, Op, Result, Space, Type, TypeKind, Value, Values, limit, limits, malformed};

const HALF_BITS: u32 = 16;
const LOW_HALF: u32 = (1 << HALF_BITS) - 1;

/// A descriptor variable, or a constant sampler.
struct Source {
    root: Value,
    /// The length of each level of array, outermost first.
    dimensions: Vec<u32>,
    /// The number of its first element.
    first: u32,
}

impl Source {
    fn count(&self) -> u32 {
        self.dimensions.iter().product()
    }

    /// The index at each level of array that leads to an element.
    fn indices(&self, number: u32) -> impl Iterator<Item = u32> {
        let mut stride = self.count();
        self.dimensions.iter().map(move |&length| {
            stride /= length;
            (number - self.first) / stride % length
        })
    }
}

pub(super) struct Numbering<'a> {
    context: Context<'a>,
    sources: Vec<Source>,
}

pub(super) fn combine(b: &mut Builder, image: Value, sampler: Value) -> Value {
    let high = b.binary_with(Op::ShiftLeft, sampler, HALF_BITS.into());
    b.binary(Op::Or, image, high)
}

pub(super) fn image_half(b: &mut Builder, combined: Value) -> Value {
    b.binary_with(Op::And, combined, LOW_HALF.into())
}

impl<'a> Numbering<'a> {
    pub fn new(context: Context<'a>) -> Self {
        Self { context, sources: Vec::new() }
    }

    fn source(&mut self, module: &Module, root: Value) -> Result<&Source> {
        if let Some(index) = self.sources.iter().position(|source| source.root == root) {
            return Ok(&self.sources[index]);
        }
        let global = module.as_global(root);
        let dimensions =
            global.map_or(Ok(Vec::new()), |global| descriptors::dimensions(module, self.context, global))?;
        let first = self.sources.last().map_or(1, |last| last.first + last.count());
        let source = Source { root, dimensions, first };
        if first + source.count() - 1 > LOW_HALF {
            return Err(limit("the number of descriptors in a module that chooses between them", LOW_HALF as usize));
        }
        self.sources.push(source);
        Ok(&self.sources[self.sources.len() - 1])
    }

    /// The numbers that a handle can have, in order. An undefined one has none.
    pub fn candidates(&mut self, module: &Module, constancy: &Constancy<'_>, handle: Value) -> Result<Vec<u32>> {
        let too_many =
            || limit("the number of ways for a texture or sampler to reach one use", limits::DESCRIPTOR_ELEMENTS);
        let (mut origins, mut numbers) = (Vec::new(), Vec::new());
        if !constancy.all_origins(handle, &mut |origin, path| {
            origins.push((origin, path.clone()));
            true
        }) {
            return Err(too_many());
        }
        for (origin, path) in origins {
            let pointer = if module.op(origin) == Op::Load { module.arg(origin, 0) } else { origin };
            match module.op(origin) {
                // It is undefined, so any other will do.
                Op::Zero => {}
                // Neither half can have such an origin in turn.
                Op::SampledImage => {
                    let images = self.candidates(module, constancy, module.arg(origin, 0))?;
                    for sampler in self.candidates(module, constancy, module.arg(origin, 1))? {
                        numbers.extend(images.iter().map(|image| image | sampler << HALF_BITS));
                    }
                }
                op if op == Op::ConstantSampler || module.space(pointer) == Some(Space::Handle) => {
                    let (root, indices) = module.path_of(pointer);
                    let known = indices.iter().map(|&index| module.index(index)).chain(path.into_iter().rev());
                    let source = self.source(module, root)?;
                    // As elsewhere, an index past the end picks the last element.
                    let known = known.zip(&source.dimensions).map(|(index, length)| Some(index?.min(length - 1)));
                    numbers.extend((source.first..source.first + source.count()).filter(|&number| {
                        source
                            .indices(number)
                            .zip(known.clone())
                            .all(|(own, known)| known.is_none_or(|known| known == own))
                    }));
                }
                _ => return Err(malformed("a texture or sampler comes from no descriptor")),
            }
            numbers.sort_unstable();
            numbers.dedup();
            if numbers.len() > limits::DESCRIPTOR_ELEMENTS {
                return Err(too_many());
            }
        }
        Ok(numbers)
    }

    /// The number of a constant sampler or of what a pointer leads to. `ty` is `u32`, or arrays of that.
    pub fn of_pointer(&mut self, b: &mut Builder, pointer: Value, ty: Type) -> Result<Value> {
        if ty != Type::U32 {
            return b.list_parts(ty, |b, index| {
                let element = b.access(pointer, index);
                self.of_pointer(b, element, b.types.part(ty, None).unwrap_or_default())
            });
        }
        let (root, indices) = b.path_of(pointer);
        let source = self.source(b, root)?;
        Ok(match descriptors::element(b, &source.dimensions, &indices) {
            Element::Known(element) => b.u32(source.first + element),
            Element::Dynamic(element, _) => b.binary_with(Op::Add, element, source.first.into()),
        })
    }

    /// The handle of type `ty` that a number stands for.
    pub fn handle(&self, b: &mut Builder, number: u32, ty: Type) -> Value {
        if let (sampler @ 1.., TypeKind::SampledImage(image)) = (number >> HALF_BITS, b.types.kind(ty)) {
            let image_type = b.types.intern(TypeKind::Image(image));
            let halves = [self.handle(b, number & LOW_HALF, image_type), self.load(b, sampler)];
            return b.emit(Op::SampledImage, ty, &halves);
        }
        let loaded = self.load(b, number);
        if b.ty(loaded) == ty { loaded } else { b.emit(Op::ImageOf, ty, &[loaded]) }
    }

    fn load(&self, b: &mut Builder, number: u32) -> Value {
        let source = &self.sources[self.sources.partition_point(|source| source.first <= number) - 1];
        if b.op(source.root) == Op::ConstantSampler {
            return source.root;
        }
        let indices: Values = source.indices(number).map(|index| b.u32(index)).collect();
        let pointer = b.access_path(source.root, &indices);
        b.load(pointer)
    }
}
