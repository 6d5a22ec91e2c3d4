//! Checks that a block is laid out in full, and measures it.

use crate::{
    Contains, Layout, MatrixLayout, Result, Scalar, Space, Type, TypeKind, Types, limit, limits, malformed,
    untranslated,
};

impl Types {
    /// The bytes from the start of a block to the end of its last scalar. A runtime array counts one element.
    pub fn extent(&self, block: Type, space: Space) -> Result<u32> {
        if space != Space::Storage && self.contains(block, Contains::RUNTIME_ARRAY) {
            return Err(untranslated("a runtime array outside a storage buffer"));
        }
        Ok(measure(self, block, MatrixLayout::default())?.size)
    }
}

/// The size of a type by its SPIR-V decorations. The alignment is that of its widest scalar, up to a word.
fn measure(types: &Types, ty: Type, matrix: MatrixLayout) -> Result<Layout> {
    let span = |count: u32, stride: u32, part: Layout, decoration: &str| {
        if stride == 0 {
            Err(malformed(format!("a type in a buffer has no {decoration}")))
        } else if stride < part.size || !stride.is_multiple_of(part.align) {
            Err(malformed(format!("{decoration} {stride} does not fit what it separates")))
        } else {
            Ok(Layout { size: (count.max(1) - 1).saturating_mul(stride).saturating_add(part.size), ..part })
        }
    };
    let lanes = |scalar: Scalar, lanes: u32| Layout { size: scalar.bytes() * lanes, align: scalar.bytes().min(4) };
    let layout = match types.kind(ty) {
        TypeKind::Scalar(scalar) => lanes(scalar, 1),
        TypeKind::Vector(scalar, count) => lanes(scalar, count),
        TypeKind::Matrix { scalar, columns, rows } => {
            let (vectors, length) = if matrix.row_major { (rows, columns) } else { (columns, rows) };
            span(vectors, matrix.stride, lanes(scalar, length), "MatrixStride")?
        }
        TypeKind::Array(array) => {
            span(array.count, array.stride, measure(types, array.element, matrix)?, "ArrayStride")?
        }
        _ => {
            let mut whole = Layout { size: 0, align: 1 };
            for member in types.members(ty) {
                let part = measure(types, member.ty, member.matrix)?;
                let offset = member.offset.ok_or_else(|| malformed("a member of a buffer has no Offset"))?;
                if !offset.is_multiple_of(part.align) {
                    return Err(malformed(format!("Offset {offset} is not aligned for its member")));
                }
                whole = Layout {
                    size: whole.size.max(offset.saturating_add(part.size)),
                    align: whole.align.max(part.align),
                };
            }
            whole
        }
    };
    if layout.size as usize > limits::TYPE_BYTES {
        Err(limit("the size of a type in bytes", limits::TYPE_BYTES))
    } else {
        Ok(layout)
    }
}
