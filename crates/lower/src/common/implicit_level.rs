//! Keeps the implicit level of detail right where WGSL's sample could not take derivatives itself.
//!
//! The level comes from derivatives across a quad. Inside our own `switch` over textures, the invocations of a quad would
//! diverge, and the derivatives would be undefined.

use crate::common::coordinates::{Location, scaled};
use crate::common::descriptors::Element;
use spv2wgsl_ir::{Builder, Image, ImageFlags, ImageOperands, Op, Result, Scalar, Type, Value};

/// How an instruction is repeated for the textures that a number can pick.
#[derive(Clone, Copy)]
pub(crate) enum Choice {
    /// A `switch` runs the instruction only for the one that is picked.
    Branch,
    /// It runs for every one, and a `select` keeps one result.
    Select,
}

impl Choice {
    /// Readies a sample at the implicit level for neighbours that pick differently: it takes the derivatives ahead of
    /// the `switch`. WGSL cannot compare by gradients, so there every invocation must sample every texture.
    pub fn keeping_level(b: &mut Builder, image: Image, operands: &mut ImageOperands, flags: ImageFlags) -> Self {
        if operands.dref.is_some() {
            return Self::Select;
        }
        let position = Location::of(b, image, operands, flags).position;
        let gradients = [Op::DpdxCoarse, Op::DpdyCoarse].map(|op| b.emit(op, b.ty(position), &[position]));
        sample_by(b, gradients, operands);
        Self::Branch
    }

    /// Runs `each` for whichever of `numbers` the selector is. Its result has type `ty`.
    pub fn among(
        self,
        b: &mut Builder,
        selector: Value,
        numbers: &[u32],
        ty: Type,
        each: &mut dyn FnMut(&mut Builder, u32) -> Result<Value>,
    ) -> Result<Value> {
        let (Self::Select, [first, others @ ..]) = (self, numbers) else {
            return b.dispatch_among(selector, numbers, ty, each);
        };
        let first = each(b, *first)?;
        others.iter().try_fold(first, |found, &number| {
            b.check_budget()?;
            let (result, is_picked) = (each(b, number)?, b.compare_with(Op::Equal, selector, number.into()));
            Ok(b.select(is_picked, result, found))
        })
    }

    pub fn among_elements(
        self,
        b: &mut Builder,
        element: Element,
        ty: Type,
        mut each: impl FnMut(&mut Builder, u32) -> Result<Value>,
    ) -> Result<Value> {
        match element {
            Element::Known(only) => each(b, only),
            Element::Dynamic(index, count) => self.among(b, index, &Vec::from_iter(0..count), ty, &mut each),
        }
    }
}

/// Makes a sample at the implicit level one by these gradients of its position.
pub(crate) fn sample_by(b: &mut Builder, gradients: [Value; 2], operands: &mut ImageOperands) {
    let bias = std::mem::take(&mut operands.bias).get();
    [operands.ddx, operands.ddy] = bias.map_or(gradients, |bias| biased(b, gradients, bias));
}

/// The gradients that give a level higher by `bias`: those scaled by that power of two.
pub(crate) fn biased(b: &mut Builder, gradients: [Value; 2], bias: Value) -> [Value; 2] {
    let bias = b.convert(bias, Scalar::F32);
    let scale = b.unary(Op::Exp2, bias);
    gradients.map(|gradient| scaled(b, gradient, scale))
}
