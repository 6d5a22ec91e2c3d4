//! Asks about an image that may hold colours or depth, and so has a binding for each. One of those has the image, and
//! the other has it too or a stand-in of one texel. So the larger one answers.

use spv2wgsl_ir::{Builder, Dim, Image, ImageFlags, ImageOperands, Immediate, Op, OpSet, Scalar, Type, Value};

pub(super) const QUERIES: OpSet = OpSet::of(&[Op::ImageSize, Op::ImageLevels, Op::ImageLod]);

/// The result of a query, whose operation and type are given. `views` are the two textures.
pub(super) fn of_larger(
    b: &mut Builder,
    query: (Op, Type),
    operands: ImageOperands,
    image: Image,
    views: [Value; 2],
) -> Value {
    let ask = |b: &mut Builder, (op, ty): (Op, Type), operands: ImageOperands| {
        let args = views.map(|image| ImageOperands { image, ..operands }.to_args());
        args.map(|args| b.emit_with(op, ty, &args, Immediate::Image(ImageFlags::empty())))
    };
    let [first, second] = ask(b, query, operands);
    if query.1.is_int() && (!operands.lod.is_some() || b.is_zero(operands.lod)) {
        return b.binary(Op::UMax, first, second);
    }
    // The stand-in lacks any other level, so there it could give any size.
    let lanes = if image.dim == Dim::Cube { 2 } else { image.axes() } + u32::from(image.arrayed);
    let sizes = ask(b, (Op::ImageSize, Type::vector(Scalar::U32, lanes)), ImageOperands::default());
    let exceeds = b.compare(Op::UGreater, sizes[1], sizes[0]);
    let is_second = b.emit(Op::Any, Type::BOOL, &[exceeds]);
    b.select(is_second, second, first)
}
