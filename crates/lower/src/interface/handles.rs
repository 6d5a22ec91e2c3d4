//! Traces each image and sampler to its variable, and declares the WGSL textures and samplers that
//! its uses need.
//!
//! ```text
//! %c: sampled_image = load %shadow           %t: texture_depth_2d = load %shadow
//! image_sample %c, dref: ...                 %s: sampler_comparison = load %shadow_sampler
//!                                            image_sample %t, sampler: %s, dref: ...
//! ```
//!
//! In WGSL depth, comparison, format and access are part of the type, nothing combines a texture
//! with a sampler, and only wgpu has arrays of either.

mod arrays;
mod atomics;
mod declare;
mod in_buffer;
mod queries;
mod structures;
mod usage;

use crate::Context;
use crate::common::descriptors::{self, Element};
use crate::common::implicit_level::Choice;
use crate::common::outlining::Outliner;
use crate::common::without_recombining;
use rustc_hash::{FxHashMap, FxHashSet};
use spv2wgsl_ir::{
    Builder, Contains, Dim, Edit, Global, Image, ImageFlags, ImageOperands, Immediate, Inst, Module, Op, OpSet, Result,
    Scalar, Table, Type, TypeKind, Value, Values, internal, rewrite, rewrite_with, rule,
};
use spv2wgsl_types::{Error, Feature, ResourceKey, SetBinding, Slot};
use usage::{Usage, count_users};

/// A variable and one of its elements. `None` stands for every element, as a dynamic index can reach any.
type Part = (Value, Option<u32>);

/// One of the WGSL variables that an element can become.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum View {
    Texture,
    DepthTexture,
    Sampler,
    ComparisonSampler,
    /// For the depth and integer textures that WebGPU does not filter.
    NonFilteringSampler,
}

/// Where a handle comes from: a variable and the indices into it, or a constant sampler.
struct Source {
    root: Value,
    indices: Values,
}

/// Whether a type, or what it points to, is or holds a handle.
fn is_handle(module: &Module, ty: Type) -> bool {
    !ty.pointee().is_numeric() && module.types.contains(ty.pointee(), Contains::HANDLE)
}

/// Whether an instruction may have a handle as an operand or result.
fn may_handle(module: &Module, inst: &Inst) -> bool {
    inst.op.is_control_flow() && inst.has_args()
        || is_handle(module, inst.ty)
        || is_handle(module, module.ty(inst.first()))
}

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    structures::connect(b, context)?;
    let images = b.globals.iter().filter(|global| image_of(b, global.value).is_some());
    let image_slots = images.filter_map(|global| global.descriptor).collect();
    let mut pass = Handles {
        context,
        image_slots,
        usage: FxHashMap::default(),
        array_lengths: Table::default(),
        beyond_textures: Vec::new(),
        users: count_users(b),
        plain_pairs: Vec::new(),
        made: FxHashMap::default(),
        constant_samplers: FxHashMap::default(),
        outliner: Outliner::default(),
    };
    rewrite_with(b, &mut rule(may_handle, |b, value| pass.survey(b, value)))?;
    if context.options.target.has(Feature::TextureAtomic) && pass.usage.values().any(|usage| usage.atomic) {
        pass.beyond_textures = atomics::beyond_textures(b)?;
    }
    if context.options.target.has(Feature::TextureBindingArray) {
        pass.find_binding_arrays(b)?;
    }
    pass.find_filtering(b)?;
    let mut outliner = std::mem::take(&mut pass.outliner);
    let outcome = rewrite(b, &OpSet::IMAGE, |b, value| pass.connect(b, &mut outliner, value));
    outliner.finish(b);
    outcome
}

/// The `handle-choices` pass leaves no such handle.
fn untraceable() -> Error {
    internal("a texture or sampler leads to no variable")
}

/// Follows a handle back to its variable. At a combined image and sampler, `half` is 0 to follow the image and 1 to
/// follow the sampler.
fn trace(module: &Module, mut value: Value, half: usize) -> Result<Source> {
    let mut indices = Values::new();
    loop {
        value = match module.op(value) {
            Op::Global | Op::ConstantSampler => break,
            Op::SampledImage => module.arg(value, half),
            Op::Load | Op::ImageOf => module.arg(value, 0),
            Op::Access => {
                indices.push(module.arg(value, 1));
                module.arg(value, 0)
            }
            _ => return Err(untraceable()),
        };
    }
    indices.reverse();
    Ok(Source { root: value, indices })
}

fn image_of(module: &Module, variable: Value) -> Option<Image> {
    match module.types.kind(module.types.innermost(module.pointee(variable))) {
        TypeKind::Image(image) | TypeKind::SampledImage(image) => Some(image),
        _ => None,
    }
}

struct Handles<'a> {
    context: Context<'a>,
    /// The bindings that an image has. A sampler on the same binding needs another number.
    image_slots: FxHashSet<Slot>,

    usage: FxHashMap<Part, Usage>,
    /// Of each variable that becomes a binding array, the length. Its element 0 then stands for all.
    array_lengths: Table<Global, Option<u32>>,
    /// The variables whose atomics only a buffer has, where the target has some for textures.
    beyond_textures: Vec<Value>,
    /// See [`count_users`].
    users: Table<Global, u32>,
    /// Each image that is sampled without comparison, and the separate sampler that it is sampled with.
    plain_pairs: Vec<[Part; 2]>,
    /// The new variables, by the old variable, its element and the view.
    made: FxHashMap<(Value, u32, View), Value>,
    /// The new variables for constant samplers. Those with equal settings share one.
    constant_samplers: FxHashMap<ResourceKey, Value>,
    /// Counts the samples, gathers and fetches that choose among the elements of each array of images.
    outliner: Outliner,
}

impl Handles<'_> {
    /// Records how images and samplers are used, and removes the instructions that yield handles. Those stay in the
    /// arena, where `trace` can still follow them.
    fn survey(&mut self, b: &mut Builder, value: Value) -> Result<Edit> {
        let Inst { op, ty, .. } = b[value];
        if is_handle(b, ty) {
            return match op {
                Op::Load | Op::Access | Op::SampledImage | Op::ImageOf => {
                    Ok(without_recombining(b, value).map_or(Edit::Remove, Edit::Replace))
                }
                _ => Err(untraceable()),
            };
        }
        if !OpSet::IMAGE.has(op) {
            let passes_handle = op != Op::Access && b.args(value).iter().any(|&arg| is_handle(b, b.ty(arg)));
            return if passes_handle { Err(untraceable()) } else { Ok(Edit::Keep) };
        }
        self.record_uses(b, value).map(|()| Edit::Keep)
    }

    fn record_uses(&mut self, b: &Module, value: Value) -> Result {
        let (op, operands, flags) = (b.op(value), ImageOperands::from_args(b.args(value)), b[value].image_flags());
        let (samples, compared) = (matches!(op, Op::ImageSample | Op::ImageGather), operands.dref.is_some());
        let source = trace(b, operands.image, 0)?;
        let is_named = !flags.contains(ImageFlags::CHOSEN) && source.indices.iter().all(|&index| b.is_constant(index));

        let usage = Usage {
            read: samples && !compared || matches!(op, Op::ImageFetch | Op::ImageRead | Op::ImageAtomic),
            written: b[value].writes_texel(),
            atomic: op == Op::ImageAtomic,
            plain: matches!(op, Op::ImageRead | Op::ImageWrite),
            compared,
            holds_depth: compared && is_named,
            needs_2d: samples
                || matches!(op, Op::ImageLevels | Op::ImageLod)
                || operands.lod.is_some() && !b.is_zero(operands.lod),
            signed: flags
                .intersects(ImageFlags::SIGN_EXTEND | ImageFlags::ZERO_EXTEND)
                .then(|| flags.contains(ImageFlags::SIGN_EXTEND)),
            ..Usage::default()
        };
        let image = self.record(b, source, usage)?;
        if image.1.is_none() && (samples || op == Op::ImageFetch) {
            self.outliner.count(b, value, &[image.0]);
        }
        if samples {
            let usage = Usage { sampler_plain: !compared, sampler_compares: compared, ..Usage::default() };
            let sampler = self.record(b, trace(b, operands.image, 1)?, usage)?;
            self.plain_pairs.extend((!compared && sampler.0 != image.0).then_some([image, sampler]));
        }
        Ok(())
    }

    /// Marks the samplers that some texture is filtered with. That depends on every use of the texture.
    fn find_filtering(&mut self, module: &Module) -> Result {
        let mut pairs = std::mem::take(&mut self.plain_pairs);
        pairs.sort_unstable();
        pairs.dedup();
        for [(image, element), sampler] in pairs {
            let element = self.array_length(module, image).map_or(element, |_| Some(0));
            let sampler = self.array_length(module, sampler.0).map_or(sampler, |_| (sampler.0, None));
            let count = self.dimensions(module, image)?.iter().product();
            let mut elements = element.map_or(0..count, |only| only..only + 1);
            let filters = elements.any(|element| self.is_filterable(module, image, element));
            self.usage.entry(sampler).or_default().sampler_filters |= filters;
        }
        Ok(())
    }

    fn dimensions(&self, module: &Module, root: Value) -> Result<Vec<u32>> {
        module.as_global(root).map_or(Ok(Vec::new()), |global| descriptors::dimensions(module, self.context, global))
    }

    fn record(&mut self, module: &Module, source: Source, usage: Usage) -> Result<Part> {
        let element = descriptors::known_element(module, &self.dimensions(module, source.root)?, &source.indices);
        self.usage.entry((source.root, element)).or_default().merge(usage);
        Ok((source.root, element))
    }

    /// What the host's layout says of an element.
    fn in_layout(&self, module: &Module, root: Value, element: u32) -> Option<&SetBinding> {
        self.context.options.layout.as_ref()?;
        descriptors::in_layout(
            module,
            self.context,
            descriptors::descriptor(module, module.as_global(root)?, element).ok()?,
        )
    }

    /// What this module does with an element, and what the others that share its layout do.
    fn usage_of(&self, module: &Module, root: Value, element: u32) -> Usage {
        let mut usage = Usage::default();
        [Some(element), None]
            .iter()
            .filter_map(|&element| self.usage.get(&(root, element)))
            .for_each(|&part| usage.merge(part));
        if let Some(binding) = self.in_layout(module, root, element) {
            usage.share_with(binding);
        }
        usage
    }

    /// The element that has a variable of its own, and the index into that if it is a binding array.
    fn element(&self, b: &mut Builder, source: &Source) -> Result<(Element, Value)> {
        let dimensions = self.dimensions(b, source.root)?;
        let element = descriptors::element(b, &dimensions, &source.indices);
        Ok(self.within_array(b, source.root, element))
    }

    /// Points an image instruction at the new variables.
    fn connect(&mut self, b: &mut Builder, outliner: &mut Outliner, value: Value) -> Result<Edit> {
        let (Inst { op, ty, .. }, mut flags) = (b[value], b[value].image_flags());
        let mut operands = ImageOperands::from_args(b.args(value));
        let image = trace(b, operands.image, 0)?;
        let sampler =
            matches!(op, Op::ImageSample | Op::ImageGather).then(|| trace(b, operands.image, 1)).transpose()?;
        if op == Op::ImageRead && image_of(b, image.root).is_some_and(|image| image.dim == Dim::Subpass) {
            operands.coords = at_fragment(b, operands.coords);
        }
        if let Some(Immediate::Sampler(constant)) = sampler.as_ref().map(|sampler| b[sampler.root].immediate) {
            flags.set(ImageFlags::TEXEL_COORDS, !constant.normalized);
            flags.set(ImageFlags::BORDER, constant.address.is_none());
        }
        let compares = operands.dref.is_some();
        let (image_element, image_index) = self.element(b, &image)?;
        let (sampler_element, sampler_index) = match &sampler {
            Some(sampler) if sampler.indices != image.indices || sampler.root != image.root => {
                self.element(b, sampler).map(|(element, index)| (Some(element), index))?
            }
            _ => (None, image_index),
        };

        let is_dynamic = |element: Element| matches!(element, Element::Dynamic(_, 2..));
        let splits_quads = op == Op::ImageSample
            && operands.has_implicit_level()
            && flags.contains(ImageFlags::NON_UNIFORM)
            && (is_dynamic(image_element) || sampler_element.is_some_and(is_dynamic));
        let mut choice = Choice::Branch;
        if let Some(image) = image_of(b, image.root).filter(|_| splits_quads) {
            choice = Choice::keeping_level(b, image, &mut operands, flags);
        }
        flags -= ImageFlags::NON_UNIFORM | ImageFlags::CHOSEN;
        let immediate = if op == Op::ImageAtomic { b[value].immediate } else { Immediate::Image(flags) };
        let mut choose = |b: &mut Builder,
                          image_element,
                          sampler_element: Option<Element>,
                          mut operands: ImageOperands| {
            choice.among_elements(b, image_element, ty, |b, image_element| {
                let texture = self.texture(b, image.root, image_element, compares)?;
                choice.among_elements(b, sampler_element.unwrap_or(Element::Known(image_element)), ty, |b, element| {
                    let texture = b.element(texture, image_index);
                    operands.image = b.load(texture);
                    if let Some(shape) = image_of(b, image.root).filter(|_| queries::QUERIES.has(op))
                        && self.is_in_either_view(b, image.root, image_element)
                    {
                        let depth = self.texture(b, image.root, image_element, true)?;
                        let depth = b.element(depth, image_index);
                        let views = [operands.image, b.load(depth)];
                        return Ok(queries::of_larger(b, (op, ty), operands, shape, views));
                    }
                    if let Some(sampler) = &sampler {
                        let view = match compares {
                            true => View::ComparisonSampler,
                            false if self.is_filterable(b, image.root, image_element) => View::Sampler,
                            false => View::NonFilteringSampler,
                        };
                        let sampler = self.sampler(b, sampler.root, element, view, op)?;
                        let sampler = b.element(sampler, sampler_index);
                        operands.sampler = b.load(sampler);
                    }
                    Ok(b.emit_with(op, ty, &operands.to_args(), immediate))
                })
            })
        };
        let result =
            if is_dynamic(image_element) && !sampler_index.is_some() && outliner.is_repeated(b, value, &[image.root]) {
                let roots = [image.root, sampler.as_ref().map_or(Value::NONE, |sampler| sampler.root)];
                let indices = [image_element.index(b), sampler_element.map_or(Value::NONE, |element| element.index(b))];
                let inputs =
                    [&roots[..], &indices, &ImageOperands { image: Value::NONE, ..operands }.to_args()].concat();
                let names = [&["", "", "index", "sampler_index"], ImageOperands::NAMES].concat();
                outliner.call(b, value, &inputs, &names, &mut |b, inputs| {
                    let sampler_element = sampler_element.map(|element| element.at(inputs[3]));
                    choose(b, image_element.at(inputs[2]), sampler_element, ImageOperands::from_args(&inputs[4..]))
                })?
            } else {
                choose(b, image_element, sampler_element, operands)?
            };
        Ok(if ty == Type::VOID { Edit::Remove } else { Edit::Replace(result) })
    }
}

/// The texel of an input attachment, whose coordinate is relative to the fragment.
fn at_fragment(b: &mut Builder, relative: Value) -> Value {
    let position = b.builtin_input(spirv::BuiltIn::FragCoord, Type::VEC4F);
    let xy = b.lanes(position, 0, 2);
    let texel = b.convert(xy, Scalar::I32);
    if b.is_zero(relative) {
        return texel;
    }
    let relative = b.lanes(relative, 0, 2);
    let relative = b.convert(relative, Scalar::I32);
    b.binary(Op::Add, texel, relative)
}
