//! Keeps the implicit level of detail right where neighbouring invocations use different descriptors.
//!
//! The level comes from derivatives across a quad. Inside our own `switch` over the elements of an array, the
//! invocations of a quad would diverge, and the derivatives would be undefined.

use super::{Handles, image_of};
use crate::common::descriptors::Element;
use spv2wgsl_ir::{Builder, ImageFlags, ImageOperands, Op, Result, Scalar, Type, Value};

/// How an instruction is repeated for the elements that a dynamic index can pick.
#[derive(Clone, Copy)]
pub(super) enum Choice {
    /// A `switch` runs the instruction only for the element that is picked.
    Branch,
    /// It runs for every element, and a `select` keeps one result.
    Select,
}

impl Choice {
    pub fn among(
        self,
        b: &mut Builder,
        element: Element,
        ty: Type,
        mut each: impl FnMut(&mut Builder, u32) -> Result<Value>,
    ) -> Result<Value> {
        let (Self::Select, Element::Dynamic(index, count)) = (self, element) else {
            return element.dispatch(b, ty, each);
        };
        let first = each(b, 0)?;
        (1..count).try_fold(first, |found, number| {
            b.check_budget()?;
            let (result, is_picked) = (each(b, number)?, b.compare_with(Op::Equal, index, number.into()));
            Ok(b.select(is_picked, result, found))
        })
    }
}

impl Handles<'_> {
    /// Takes the derivatives ahead of the `switch`, and makes the instruction sample by those gradients. WGSL cannot
    /// sample a depth texture by gradients, so there every invocation must sample every element.
    pub(super) fn keep_level(
        &self,
        b: &mut Builder,
        root: Value,
        element: Element,
        operands: &mut ImageOperands,
        flags: ImageFlags,
    ) -> Choice {
        let mut elements = match element {
            Element::Known(only) => only..only + 1,
            Element::Dynamic(_, count) => 0..count,
        };
        let is_depth = operands.dref.is_some() || elements.any(|element| self.is_declared_depth(b, root, element));
        let Some(image) = image_of(b, root).filter(|_| !is_depth) else {
            return Choice::Select;
        };
        let coords = b.convert(operands.coords, Scalar::F32);
        let mut position = b.lanes(coords, 0, image.axes());
        let ty = b.ty(position);
        if flags.contains(ImageFlags::PROJ) {
            let q = b.lanes(coords, image.axes(), 1);
            let divisor = b.construct(ty, &[q]);
            position = b.binary(Op::Div, position, divisor);
        }
        // Adding to the level is the same as scaling the gradients by that power of two.
        let scale = std::mem::take(&mut operands.bias).get().map(|bias| {
            let bias = b.convert(bias, Scalar::F32);
            b.unary(Op::Exp2, bias)
        });
        [operands.ddx, operands.ddy] = [Op::DpdxCoarse, Op::DpdyCoarse].map(|op| {
            let gradient = b.emit(op, ty, &[position]);
            scale.map_or(gradient, |scale| b.emit(Op::Product, ty, &[gradient, scale]))
        });
        Choice::Branch
    }
}
