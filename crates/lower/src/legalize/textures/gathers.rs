//! Gathers, with any offset, and the sample of integers that is made of them.

use super::Access;
use crate::common::coordinates::{Location, gather_corner, moved, with_floats};
use crate::common::naming::called;
use spv2wgsl_ir::{ImageOperands, Op, Result, Value, Values, malformed};

impl Access<'_> {
    pub(super) fn gather(&mut self) -> Result<Value> {
        let location = self.sample_location();
        let Some(offsets) = self.operands.offsets.get() else { return self.gather_at(location, self.operands.offset) };
        // Each offset selects the texel that its own gather returns last.
        let ty = self.texel_type().with_lanes(4);
        self.b.check_budget()?;
        let mut texels = Values::new();
        for index in 0..4 {
            let offset = self.b.part(offsets, index);
            let gathered = self.gather_at(location, offset)?;
            texels.push(self.b.part(gathered, 3));
        }
        Ok(self.b.construct(ty, &texels))
    }

    fn gather_at(&mut self, Location { mut position, layer, dref }: Location, offset: Value) -> Result<Value> {
        let ImageOperands { image, sampler, component, .. } = self.operands;
        let literal = self.literal_offset(offset);
        if offset.is_some() && literal.is_none() {
            position = self.shifted(position, offset);
        }
        let (ty, offset) = (self.texel_type().with_lanes(4), literal.unwrap_or_default());
        if dref.is_some() {
            return Ok(self.call(Op::TextureGatherCompare, ty, &[image, sampler, position, layer, dref, offset]));
        }
        let component = match self.b.index(component) {
            Some(0) if self.is_depth() => Value::NONE,
            Some(channel @ 1..=3) if self.holds_depth => return Ok(self.b.float(ty, (channel == 3).into())),
            Some(0..=3) => component,
            _ => return Err(malformed("the component to gather must be a constant from 0 to 3")),
        };
        Ok(self.call(Op::TextureGather, ty, &[component, image, sampler, position, layer, offset]))
    }

    /// The texel of level 0 that the nearest filter takes. Of WGSL's functions for integers, only a gather wraps its
    /// coordinates as the sampler says, and it takes one channel at a time.
    pub(super) fn nearest_texel(&mut self) -> Value {
        let ImageOperands { image, sampler, offset, .. } = self.operands;
        let (Location { position, layer, .. }, extent) = (self.sample_location(), self.extent());
        let b = &mut *self.b;
        let extent = called(b, "size", extent);
        let in_texels = b.binary(Op::Mul, position, extent);
        let start = b.unary(Op::Floor, in_texels);
        let start = moved(b, start, offset);
        // At the texel's far corner it is the last of the four, and no rounding can miss it.
        let corner = with_floats(b, Op::Add, start, &[1.0]);
        let position = b.binary(Op::Div, corner, extent);
        let position = self.lift(position, 1.0);
        let (position, ty) = (called(self.b, "corner", position), self.texel_type());
        let channels = [0, 1, 2, 3].map(|channel| {
            let channel = self.b.i32(channel);
            let gathered = self.call(Op::TextureGather, ty, &[channel, image, sampler, position, layer]);
            self.b.part(gathered, 3)
        });
        self.b.construct(ty, &channels)
    }

    /// Moves a gather by whole texels.
    fn shifted(&mut self, position: Value, offset: Value) -> Value {
        let (extent, b) = (self.extent(), &mut *self.b);
        let in_texels = b.binary(Op::Mul, position, extent);
        let moved = gather_corner(b, in_texels, offset);
        b.binary(Op::Div, moved, extent)
    }
}
