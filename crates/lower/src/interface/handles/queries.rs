//! Asks for the size of an image that may hold colours or depth, and so has a binding for each. One of those has the
//! image, and the other has it too or a stand-in of one texel. So the larger one answers.

use spv2wgsl_ir::{Builder, ImageFlags, ImageOperands, Immediate, Op, Type, Value};

/// `views` are the two textures.
pub(super) fn of_larger(b: &mut Builder, op: Op, ty: Type, operands: ImageOperands, views: [Value; 2]) -> Value {
    let ask = |b: &mut Builder, lod: Value| {
        let args = views.map(|image| ImageOperands { image, lod, ..operands }.to_args());
        args.map(|args| b.emit_with(op, ty, &args, Immediate::Image(ImageFlags::empty())))
    };
    let [first, second] = ask(b, Value::NONE);
    if !operands.lod.is_some() || b.is_zero(operands.lod) {
        return b.binary(Op::UMax, first, second);
    }
    // The stand-in lacks that level, so it could give any size.
    let exceeds = b.compare(Op::UGreater, second, first);
    let is_second = b.emit(Op::Any, Type::BOOL, &[exceeds]);
    let [first, second] = ask(b, operands.lod);
    b.select(is_second, second, first)
}
