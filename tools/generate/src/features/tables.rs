//! A constant table of 72 KiB, which is more than a variable may hold.

use super::INVOCATIONS;
use crate::Program;

const ROWS: u32 = 36;
const COLUMNS: u32 = 32;
/// The rows repeat, which keeps the module small.
const DISTINCT_ROWS: u32 = 5;

/// Each invocation reads a matrix that holds its own row and column. The last reads from the last row.
pub fn program() -> Program {
    let matrices = |row: u32| (0..COLUMNS).map(|column| format!(" %m4v4f32_{row}_{column}_7")).collect::<String>();
    let distinct = (0..DISTINCT_ROWS).map(|row| format!("%row{row} = OpConstantComposite %Row{}\n", matrices(row)));
    let distinct: String = distinct.collect();
    let rows: String = (0..ROWS).map(|row| format!(" %row{}", row % DISTINCT_ROWS)).collect();
    let step = (ROWS - 1) / (INVOCATIONS - 1);
    let source = format!(
        "%Row = OpTypeArray %m4v4f32 %u32_{COLUMNS}
%Table = OpTypeArray %Row %u32_{ROWS}
{distinct}%table = OpConstantComposite %Table{rows}

%copy = OpVariable %ptr_Function_Table Function
OpStore %copy %table
%row = OpIMul %u32 %invocation %u32_{step}
%column = OpIMul %u32 %invocation %u32_4
%pointer = OpAccessChain %ptr_Function_v4f32 %copy %row %column %u32_0
%lanes = OpLoad %v4f32 %pointer
%sum = OpDot %f32 %lanes %v4f32_1_100_0_0
%result = OpConvertFToU %u32 %sum"
    );
    super::program("large-table", &[], &source)
}
