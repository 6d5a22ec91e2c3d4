//! Where the numbers of a buffer lie.

use super::{Id, Module, Type};
use crate::number::Number;
use anyhow::{Context, Result, bail};
use spirv::Decoration;

/// One number in a buffer.
#[derive(Clone, Debug)]
pub struct Field {
    /// The indices that lead to it from the block. In a matrix they stop at the matrix.
    pub path: Vec<u32>,
    pub offset: usize,
    pub number: Number,
    /// Of a matrix element, whether it is on the diagonal.
    pub diagonal: Option<bool>,
    /// The id of its type, or of the vector or matrix that it is a part of.
    pub ty: Id,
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
        let mut pending = vec![(block, Vec::new(), 0, MatrixLayout::default())];
        while let Some((ty, path, offset, matrix)) = pending.pop() {
            let step = |indices: &[usize]| path.iter().copied().chain(indices.iter().map(|&i| i as u32)).collect();
            let mut add = |indices: &[usize], number: Number, start: usize, lane: usize, diagonal| {
                fields.push(Field { path: step(indices), offset: start + lane * number.bytes, number, diagonal, ty });
            };
            match self.ty(ty) {
                Type::Number(number) => add(&[], number, offset, 0, None),
                Type::Vector(number, width) => (0..width as usize).for_each(|i| add(&[i], number, offset, i, None)),
                Type::Matrix { number, rows, columns } => {
                    let (count, width) = if matrix.row_major { (rows, columns) } else { (columns, rows) };
                    for (i, lane) in grid(count as usize, width as usize) {
                        add(&[], number, offset + i * matrix.stride, lane, Some(lane == i));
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
                            for (i, lane) in grid(4, 4) {
                                add(&[i, lane], number, offset + i * stride, lane, Some(lane == i));
                            }
                        }
                        _ => pending.extend((0..length).map(|i| (element, step(&[i]), offset + i * stride, matrix))),
                    }
                }
                Type::Struct(members) => {
                    for (index, &member) in (0..).zip(members) {
                        let decoration = |decoration| self.decoration(ty, Some(index), decoration);
                        let stride = decoration(Decoration::MatrixStride).unwrap_or(0) as usize;
                        let matrix = MatrixLayout { stride, row_major: decoration(Decoration::RowMajor).is_some() };
                        let start = decoration(Decoration::Offset).context("no Offset")? as usize;
                        pending.push((member, step(&[index as usize]), offset + start, matrix));
                    }
                }
                Type::Pointer(..) => add(&[], Number::U64, offset, 0, None),
                // Not allowed in a buffer, but drivers take it as a word.
                Type::Bool(_) => add(&[], Number::U32, offset, 0, None),
                other => bail!("a buffer holds {other:?}"),
            }
        }
        Ok(fields)
    }
}

fn grid(rows: usize, columns: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
}
