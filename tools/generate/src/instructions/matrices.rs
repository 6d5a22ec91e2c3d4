//! Matrix and geometric instructions.

use super::check::Check;
use super::values;
use crate::ty::{Bits, Scalar, Type, float_value};

pub fn checks(width: u32) -> Vec<Check> {
    let (float, pool) = (Scalar::Float(width), &values::small_floats()[..]);
    let check = |name, result, operands: &[Type], defined: &dyn Fn(&[Vec<f32>]) -> bool| {
        let operands: Vec<_> = operands.iter().map(|&ty| (ty, pool)).collect();
        let decode = |operand: &Vec<Bits>| operand.iter().copied().map(float_value).collect();
        Check::sampled(name, result, &operands, |case| defined(&case.iter().map(decode).collect::<Vec<_>>()))
            .inexact(width)
    };
    let total = |name, result, operands: &[Type]| check(name, result, operands, &|_| true);
    let scalar = float.lanes(1);

    let mut checks = vec![total("Cross", float.lanes(3), &[float.lanes(3); 2])];
    for lanes in 1..=4 {
        let v = float.lanes(lanes);
        checks.extend([
            check("Length", scalar, &[v], &|c| dot(&c[0], &c[0]) > 0.0),
            check("Distance", scalar, &[v, v], &|c| c[0] != c[1]),
            check("Normalize", v, &[v], &|c| dot(&c[0], &c[0]) > 0.0),
            total("FaceForward", v, &[v, v, v]),
            total("Reflect", v, &[v, v]),
            check("Refract", v, &[v, v, scalar], &|c| {
                let cosine = dot(&c[0], &c[1]);
                cosine.abs() <= 1.0 && (1.0 - c[2][0].powi(2) * (1.0 - cosine * cosine)).abs() > 0.1
            }),
        ]);
    }
    for size in 2..=4 {
        let (v, square) = (float.lanes(size), float.matrix(size, size));
        checks.extend([
            total("OpDot", scalar, &[v, v]),
            total("OpVectorTimesScalar", v, &[v, scalar]),
            total("Determinant", scalar, &[square]),
            check("MatrixInverse", square, &[square], &|c| determinant(&c[0], size as usize).abs() >= 2.0),
        ]);
    }
    for (columns, rows, other) in [(2, 2, 3), (3, 2, 4), (2, 4, 2), (4, 3, 2), (3, 3, 3)] {
        let (matrix, column, row) = (float.matrix(columns, rows), float.lanes(rows), float.lanes(columns));
        checks.extend([
            total("OpTranspose", float.matrix(rows, columns), &[matrix]),
            total("OpMatrixTimesScalar", matrix, &[matrix, scalar]),
            total("OpMatrixTimesVector", column, &[matrix, row]),
            total("OpVectorTimesMatrix", row, &[column, matrix]),
            total("OpMatrixTimesMatrix", float.matrix(other, rows), &[matrix, float.matrix(other, columns)]),
            total("OpOuterProduct", matrix, &[column, row]),
        ]);
    }
    checks
}

fn dot(left: &[f32], right: &[f32]) -> f32 {
    left.iter().zip(right).map(|(a, b)| a * b).sum()
}

fn determinant(matrix: &[f32], size: usize) -> f32 {
    if size == 1 {
        return matrix[0];
    }
    let term = |row: usize| {
        let minor: Vec<_> =
            (size..matrix.len()).filter(|index| index % size != row).map(|index| matrix[index]).collect();
        (-1f32).powi(row as i32) * matrix[row] * determinant(&minor, size - 1)
    };
    (0..size).map(term).sum()
}
