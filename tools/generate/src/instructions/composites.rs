//! Instructions that build vectors and matrices and take them apart.

use super::check::Check;
use super::values;
use crate::ty::{F32, I32, Scalar, Type, U32};

pub fn checks() -> Vec<Check> {
    let mut checks = Vec::new();
    for scalar in
        [Scalar::Bool, I32, F32, Scalar::Float(16), Scalar::Signed(8), Scalar::Unsigned(16), Scalar::Signed(64)]
    {
        let pool = &values::any(scalar)[..];
        let [one, two, three, four] = [1, 2, 3, 4].map(|lanes| scalar.lanes(lanes));
        checks.extend([
            check("OpCompositeConstruct", four, &[one, two, one]),
            check("OpCompositeConstruct", three, &[one, one, one]),
            check("OpCompositeExtract", one, &[three]).literals(2),
            check("OpCompositeInsert", four, &[one, four]).literals(1),
            check("OpCopyObject", two, &[two]),
            check("OpVectorShuffle", four, &[two, three]).literals("4 0 2 1"),
            check("OpVectorShuffle", three, &[four, two]).literals("3 3 0"),
            check("OpVectorShuffle", two, &[three, four]).literals("6 3"),
        ]);
        for index in
            [U32, I32, Scalar::Unsigned(16), Scalar::Signed(64)].into_iter().take(if scalar == F32 { 4 } else { 1 })
        {
            let index = (index.lanes(1), &[0, 1, 2][..]);
            checks.push(Check::sampled("OpVectorExtractDynamic", one, &[(three, pool), index], |_| true));
            checks.push(Check::sampled("OpVectorInsertDynamic", three, &[(three, pool), (one, pool), index], |_| true));
        }
    }
    let (matrix, column, element) = (F32.matrix(2, 3), F32.lanes(3), F32.lanes(1));
    checks.extend([
        check("OpCompositeConstruct", matrix, &[column, column]),
        check("OpCompositeExtract", column, &[matrix]).literals(1),
        check("OpCompositeExtract", element, &[matrix]).literals("1 2"),
        check("OpCompositeInsert", matrix, &[column, matrix]).literals(0),
        check("OpCompositeInsert", matrix, &[element, matrix]).literals("0 2"),
        check("OpSelect", matrix, &[Scalar::Bool.lanes(1), matrix, matrix]),
    ]);
    checks
}

fn check(name: &'static str, result: Type, operands: &[Type]) -> Check {
    let pools: Vec<_> = operands.iter().map(|ty| values::any(ty.scalar)).collect();
    let operands: Vec<_> = operands.iter().zip(&pools).map(|(&ty, pool)| (ty, &pool[..])).collect();
    Check::sampled(name, result, &operands, |_| true)
}
