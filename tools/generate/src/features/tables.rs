//! A constant table of 66 KiB, which is more than a variable may hold.
//!
//! Half of each element is padding, since SwiftShader takes long to compile many numbers.

use super::INVOCATIONS;
use crate::Program;

const ROWS: u32 = 66;
const COLUMNS: u32 = 32;
/// The rows repeat, which keeps the module small.
const DISTINCT_ROWS: u32 = 5;

fn distinct_row(row: u32) -> String {
    let id = |column| format!("%cell{row}x{column}");
    let cell = |column| format!("{} = OpConstantComposite %Cell %u32_{row} %v3u32_{column}\n", id(column));
    let (cells, ids): (String, Vec<_>) = (0..COLUMNS).map(|column| (cell(column), id(column))).unzip();
    format!("{cells}%row{row} = OpConstantComposite %Row {}\n", ids.join(" "))
}

/// Each invocation reads an element that tells its row and column, in either part of the table.
pub fn program() -> Program {
    let distinct: String = (0..DISTINCT_ROWS).map(distinct_row).collect();
    let rows: String = (0..ROWS).map(|row| format!(" %row{}", row % DISTINCT_ROWS)).collect();
    let step = (ROWS - 1) / (INVOCATIONS - 1);
    let source = format!(
        "%Cell = OpTypeStruct %u32 %v3u32
%Row = OpTypeArray %Cell %u32_{COLUMNS}
%Table = OpTypeArray %Row %u32_{ROWS}
{distinct}%table = OpConstantComposite %Table{rows}

%copy = OpVariable %ptr_Function_Table Function
OpStore %copy %table
%row = OpIMul %u32 %invocation %u32_{step}
%column = OpIMul %u32 %invocation %u32_4
%pointer = OpAccessChain %ptr_Function_Cell %copy %row %column
%cell = OpLoad %Cell %pointer
%foundRow = OpCompositeExtract %u32 %cell 0
%foundColumn = OpCompositeExtract %u32 %cell 1 2
%hundreds = OpIMul %u32 %foundRow %u32_100
%result = OpIAdd %u32 %hundreds %foundColumn"
    );
    super::program("large-table", &[], &source)
}
