//! Turns textures and samplers that are chosen at run time into numbers, and each use of one into a `switch` over the
//! descriptors that can reach it.
//!
//! ```text
//! %t = select (load %day), (load %night), %c          %t = select 1u, 2u, %c
//! image_fetch %t, ...                                 switch %t { 1: image_fetch (load %day), ...   2: ... }
//! ```
//!
//! WGSL cannot select, store or return a handle, or keep one in a struct or an array. Where only one descriptor can reach
//! a use, nothing reads the number, and the optimizer drops it.

mod numbering;

use crate::Context;
use crate::common::implicit_level::Choice;
use numbering::Numbering;
use spv2wgsl_ir::analysis::Constancy;
use spv2wgsl_ir::traits::is_chosen_handle;
use spv2wgsl_ir::{
    Array, Builder, Contains, Edit, ImageFlags, ImageOperands, Immediate, Inst, Module, Op, OpSet, Result, Space,
    Table, Type, TypeKind, Value, rewrite,
};
use spv2wgsl_types::Feature;

/// What an image instruction or the start of a ray query took, and the numbers that can now arrive in its place.
#[derive(Clone, Default)]
struct Site {
    handle_type: Type,
    candidates: Vec<u32>,
}

impl Site {
    fn is_undefined(&self) -> bool {
        self.handle_type != Type::VOID && self.candidates.is_empty()
    }
}

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    let (mut is_needed, mut uses) = (false, Vec::new());
    b.visit_functions(|value, inst| {
        let mut values = b.operands(inst).iter().chain([&value]);
        is_needed |= values.any(|&value| is_chosen_handle(b, &b[value]));
        let handle = if inst.op == Op::RayQueryInitialize { inst.second() } else { inst.first() };
        uses.extend((OpSet::IMAGE.has(inst.op) || inst.op == Op::RayQueryInitialize).then_some((value, handle)));
    });
    if !is_needed {
        return Ok(());
    }
    let (constancy, mut numbering, mut sites) =
        (Constancy::of(b), Numbering::new(context), Table::<Value, Site>::default());
    for (value, handle) in uses {
        let candidates = numbering.candidates(b, &constancy, handle).map_err(|error| error.at(b[value].origin))?;
        sites[value] = Site { handle_type: b.ty(handle), candidates };
    }
    let mut types = Retyper::default();
    types.retype(b);
    rewrite(b, &OpSet::ALL, |b, value| {
        for index in 0..b.args(value).len() {
            let arg = b.arg(value, index);
            let number = match b.op(arg) {
                Op::ConstantSampler => numbering.of_pointer(b, arg, Type::U32)?,
                Op::Zero => types.zero(b, arg),
                _ => continue,
            };
            b.set_arg(value, index, number);
        }
        let (inst, first) = (b[value], b.arg(value, 0));
        Ok(Edit::Replace(match inst.op {
            Op::Load if b.space(first) == Some(Space::Handle) => numbering.of_pointer(b, first, inst.ty)?,
            Op::SampledImage => numbering::combine(b, first, inst.second()),
            Op::ImageOf => numbering::image_half(b, first),
            // Its handle is undefined, so it must never run.
            _ if sites[value].is_undefined() && inst.ty == Type::VOID => return Ok(Edit::Remove),
            _ if sites[value].is_undefined() => b.zero(inst.ty),
            op if OpSet::IMAGE.has(op) => return dispatch(b, value, &sites[value], &numbering),
            Op::RayQueryInitialize if context.options.target.has(Feature::RayQuery) => {
                return start_in_each(b, value, &sites[value], &numbering);
            }
            _ => return Ok(Edit::Keep),
        }))
    })
}

/// Repeats an image instruction for each descriptor that its number can stand for.
fn dispatch(b: &mut Builder, value: Value, site: &Site, numbering: &Numbering<'_>) -> Result<Edit> {
    let (inst @ Inst { op, ty, mut immediate, .. }, mut operands) = (b[value], ImageOperands::from_args(b.args(value)));
    if let Immediate::Image(flags) = &mut immediate {
        flags.set(ImageFlags::CHOSEN, site.candidates.len() > 1);
    }
    let splits_quads = op == Op::ImageSample && operands.has_implicit_level() && site.candidates.len() > 1;
    let choice = match b.types.kind(site.handle_type) {
        TypeKind::SampledImage(image) if splits_quads => {
            Choice::keeping_level(b, image, &mut operands, inst.image_flags())
        }
        _ => Choice::Branch,
    };
    let result = choice.among(b, operands.image, &site.candidates, ty, &mut |b, number| {
        let image = numbering.handle(b, number, site.handle_type);
        Ok(b.emit_with(op, ty, &ImageOperands { image, ..operands }.to_args(), immediate))
    })?;
    Ok(if ty == Type::VOID { Edit::Remove } else { Edit::Replace(result) })
}

/// Repeats the start of a ray query for each acceleration structure that its number can stand for.
fn start_in_each(b: &mut Builder, value: Value, site: &Site, numbering: &Numbering<'_>) -> Result<Edit> {
    let mut args = b.copy_args(value);
    b.dispatch_among(args[1], &site.candidates, Type::VOID, &mut |b, number| {
        args[1] = numbering.handle(b, number, site.handle_type);
        Ok(b.emit(Op::RayQueryInitialize, Type::VOID, &args))
    })?;
    Ok(Edit::Remove)
}

/// For each type that holds a handle, the one that holds a `u32` in its place.
#[derive(Default)]
struct Retyper(Table<Type, Option<Type>>);

impl Retyper {
    fn retype(&mut self, module: &mut Module) {
        for function in module.functions.handles() {
            module[function].result = self.numbered(module, module[function].result);
        }
        // Constants are interned by their type, so their uses get new ones.
        for value in module.values.handles() {
            if !matches!(module.op(value), Op::Zero | Op::ConstantSampler) {
                module[value].ty = self.numbered(module, module.ty(value));
            }
        }
        for global in module.globals.handles() {
            if module.op(module[global].initializer) == Op::Zero {
                module[global].initializer = self.zero(module, module[global].initializer);
            }
        }
    }

    fn zero(&mut self, module: &mut Module, old: Value) -> Value {
        let ty = self.numbered(module, module.ty(old));
        module.zero(ty)
    }

    /// The depth of the type bounds the recursion.
    fn numbered(&mut self, module: &mut Module, ty: Type) -> Type {
        if let Some((space, pointee)) = ty.as_pointer() {
            return if space == Space::Handle { ty } else { self.numbered(module, pointee).pointer(space) };
        } else if !module.types.contains(ty, Contains::HANDLE) {
            return ty;
        } else if let Some(made) = self.0[ty] {
            return made;
        }
        let made = if let Some(array) = module.types.as_array(ty) {
            let element = self.numbered(module, array.element);
            module.types.intern(TypeKind::Array(Array { element, ..array }))
        } else if let Some(mut declaration) = module.types.as_struct(ty).cloned() {
            declaration.members.iter_mut().for_each(|member| member.ty = self.numbered(module, member.ty));
            module.types.new_struct(declaration)
        } else {
            Type::U32
        };
        self.0[ty] = Some(made);
        made
    }
}
