//! Puts texel buffers in storage buffers, and likewise the images that no WebGPU texture can stand for.
//!
//! ```text
//! spirv.image_atomic %t, coords: %c, texel: %v, atomicAdd          call %t_add, %c, %v
//! ```
//!
//! WebGPU has no texel buffers and no atomics on textures, and can both read and write only a few formats. An access
//! tests its bounds and converts its texel, so it goes into a function, which all of one form on one buffer share.

mod buffer;
mod formats;

use crate::Context;
use crate::common::channels::{narrow, widen};
use crate::common::coordinates::some_lanes;
use buffer::Buffer;
use spv2wgsl_ir::{
    BarrierFlags, Builder, Edit, Function, Global, ImageOperands, Immediate, Inst, Module, Op, OpSet, Result, Scalar,
    Table, Type, Value, Values, rewrite, rewrite_with, rule,
};

/// All that the code of a function depends on, besides its buffer.
#[derive(Clone, Copy, PartialEq)]
struct Form {
    /// `Load`, `Store` or an atomic.
    op: Op,
    coords: Type,
    result: Type,
}

#[derive(Default)]
struct Pass {
    /// By the texture that each replaces, like `functions`.
    buffers: Table<Global, Option<Buffer>>,
    functions: Table<Global, Vec<(Form, Function)>>,
    in_order: Vec<Function>,
    writes: bool,
}

pub fn run(b: &mut Builder, _: Context<'_>) -> Result {
    if b.resources.iter().all(|resource| resource.texels.is_none()) {
        return Ok(());
    }
    let mut pass = Pass::default();
    for texture in b.globals.handles() {
        pass.buffers[texture] = Buffer::declare(b, texture);
    }
    let is_texture = |module: &Module, ty: Type| module.types.as_texture(ty).is_some();
    let wants = |module: &Module, inst: &Inst| OpSet::IMAGE.has(inst.op) || is_texture(module, inst.ty);
    let outcome = rewrite_with(b, &mut rule(wants, |b, value| pass.edit(b, value)));
    b.call_order.splice(0..0, pass.in_order);
    outcome?;
    if pass.writes { order_buffers_as_images(b) } else { Ok(()) }
}

/// To SPIR-V's barriers all texels are image memory.
fn order_buffers_as_images(b: &mut Builder) -> Result {
    rewrite(b, &OpSet::of(&[Op::Barrier]), |b, barrier| {
        let flags = b[barrier].barrier_flags();
        if flags.contains(BarrierFlags::IMAGE_MEMORY) {
            b[barrier].immediate = Immediate::Barrier(flags | BarrierFlags::BUFFER_MEMORY);
        }
        Ok(Edit::Keep)
    })
}

impl Pass {
    fn edit(&mut self, b: &mut Builder, value: Value) -> Result<Edit> {
        let inst @ Inst { op, ty, .. } = b[value];
        let texture = b.handle_variable(if op == Op::Load { value } else { inst.first() });
        let Some((texture, ref buffer)) = texture.zip(texture.and_then(|texture| self.buffers[texture])) else {
            return Ok(Edit::Keep);
        };
        let operands = ImageOperands::from_args(b.args(value));
        let (op, result, values) = match (op, inst.immediate) {
            (Op::Load, _) => return Ok(Edit::Remove),
            (Op::ImageSize, _) => {
                let size = buffer.size(b);
                return Ok(Edit::Replace(narrow(b, size, ty)));
            }
            (Op::ImageLevels, _) => return Ok(Edit::Replace(b.splat(ty, 1))),
            (_, Immediate::Atomic(op)) => (op, ty, operands.of_atomic()),
            (Op::ImageWrite, _) => (Op::Store, ty, Values::from_slice(&[widen(b, operands.texel, buffer.channel())])),
            _ => (Op::Load, Type::vector(buffer.channel(), 4), Values::new()),
        };
        let mut args = Values::from_slice(&[location(b, buffer, &operands)]);
        args.extend(values);
        let form = Form { op, coords: b.ty(args[0]), result };
        let function = match self.functions[texture].iter().find(|&&(known, _)| known == form) {
            Some(&(_, function)) => function,
            None => {
                let function = define(b, buffer, form, &args)?;
                self.functions[texture].push((form, function));
                self.in_order.push(function);
                function
            }
        };
        self.writes |= inst.writes_texel();
        let call = b.call(function, &args);
        Ok(if ty == Type::VOID { Edit::Remove } else { Edit::Replace(narrow(b, call, ty)) })
    }
}

/// The coordinates of an access, without spare lanes and with any offset.
fn location(b: &mut Builder, buffer: &Buffer, operands: &ImageOperands) -> Value {
    let coords = some_lanes(b, operands.coords, 0, buffer.axes());
    let Some(offset) = operands.offset.get() else { return coords };
    let ty = b.ty(coords);
    let offset = widen(b, offset, ty.scalar().unwrap_or(Scalar::I32));
    let offset = b.lanes(offset, 0, ty.lanes());
    b.binary(Op::Add, coords, offset)
}

/// A function that takes values like `args`. Out of bounds it writes nothing and reads a texel of zero bits, as Vulkan
/// does at its most robust.
fn define(b: &mut Builder, buffer: &Buffer, form: Form, args: &[Value]) -> Result<Function> {
    b.check_budget()?;
    let names: &[&str] = if args.len() > 2 { &["coords", "expected", "value"] } else { &["coords", "value"] };
    let params: Values = args.iter().zip(names).map(|(&arg, name)| b.add_parameter_for(arg, name)).collect();
    let verb = form.op.name().trim_start_matches("spirv.").replace("atomic", "atomic_").replace("__", "_");
    let base = b[buffer.variable].name;
    let name = b.derive_name(base, "texel", format_args!("_{}", verb.to_ascii_lowercase()));
    b.define(name, form.result, &params, &mut |b| {
        let (coords, is_outside) = buffer.test_bounds(b, params[0]);
        b.if_then(is_outside, |b, _| {
            let nothing = match form.op {
                Op::Load => Some(formats::of_zero_bits(b, buffer.format(), buffer.channel())),
                _ => (form.result != Type::VOID).then(|| b.zero(form.result)),
            };
            b.emit(Op::Return, Type::VOID, nothing.as_slice());
        });
        let mut operands = params.clone();
        operands[0] = buffer.pointer(b, coords);
        Ok(match form.op {
            Op::Load => {
                let stored = b.load(operands[0]);
                formats::decode(b, buffer.format(), stored)
            }
            Op::Store => {
                let stored = formats::encode(b, buffer.format(), operands[1]);
                b.store(operands[0], stored)
            }
            atomic => b.emit(atomic, form.result, &operands),
        })
    })
}
