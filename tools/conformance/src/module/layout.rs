//! Where the numbers of a buffer lie.

use super::{Id, Module, Type};
use crate::number::Number;
use anyhow::{Context, Result, bail};
use spirv::Decoration;

/// One number in a buffer.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub offset: usize,
    pub number: Number,
    /// Of a matrix element, whether it is on the diagonal.
    pub diagonal: Option<bool>,
}

/// The decorations that a struct member gives to the matrices in it.
#[derive(Clone, Copy, Default)]
struct MatrixLayout {
    stride: usize,
    row_major: bool,
}

impl Module<'_> {
    /// Every number of `block`. Given the offset and stride of a runtime array, `runtime_length`
    /// says how many elements it has.
    pub fn fields(&self, block: Id, runtime_length: &dyn Fn(usize, usize) -> usize) -> Result<Vec<Field>> {
        let mut fields = Vec::new();
        let mut pending = vec![(block, 0, MatrixLayout::default())];
        while let Some((ty, offset, matrix)) = pending.pop() {
            let mut vector = |number: Number, offset, width, diagonal: &dyn Fn(usize) -> Option<bool>| {
                let lanes = 0..width as usize;
                fields.extend(lanes.map(|i| Field {
                    offset: offset + i * number.bytes,
                    number,
                    diagonal: diagonal(i),
                }));
            };
            match self.ty(ty) {
                Type::Number(number) => vector(number, offset, 1, &|_| None),
                Type::Vector(number, width) => vector(number, offset, width, &|_| None),
                Type::Matrix { number, rows, columns } => {
                    let (count, width) = if matrix.row_major { (rows, columns) } else { (columns, rows) };
                    for i in 0..count as usize {
                        vector(number, offset + i * matrix.stride, width, &|lane| Some(lane == i));
                    }
                }
                Type::Array { element, length } => {
                    let stride = self.decoration(ty, None, Decoration::ArrayStride).context("no ArrayStride")? as usize;
                    let length = match length {
                        Some(length) => self.constant(length)? as usize,
                        None => runtime_length(offset, stride),
                    };
                    match self.ty(element) {
                        // Some compilers spell a matrix this way.
                        Type::Vector(number, 4) if length == 4 => {
                            (0..4).for_each(|i| vector(number, offset + i * stride, 4, &|lane| Some(lane == i)));
                        }
                        _ => pending.extend((0..length).map(|i| (element, offset + i * stride, matrix))),
                    }
                }
                Type::Struct(members) => {
                    for (index, &member) in (0..).zip(members) {
                        let decoration = |decoration| self.decoration(ty, Some(index), decoration);
                        let stride = decoration(Decoration::MatrixStride).unwrap_or(0) as usize;
                        let matrix = MatrixLayout { stride, row_major: decoration(Decoration::RowMajor).is_some() };
                        let start = decoration(Decoration::Offset).context("no Offset")? as usize;
                        pending.push((member, offset + start, matrix));
                    }
                }
                // Not allowed in a buffer, but drivers take it as a word.
                Type::Bool => vector(Number::U32, offset, 1, &|_| None),
                other => bail!("a buffer holds {other:?}"),
            }
        }
        Ok(fields)
    }
}
