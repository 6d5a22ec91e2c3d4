//! Aligned tables.

use anyhow::Result;
use std::io::{self, Write};
use tabwriter::{Alignment, TabWriter};

/// Prints `heading` and `rows`, whose cells are separated by tabs.
pub fn print(heading: &str, rows: &[String]) -> Result<()> {
    let mut table = TabWriter::new(io::stdout()).alignment(Alignment::Right);
    writeln!(table, "{heading}\t")?;
    for row in rows {
        writeln!(table, "{row}\t")?;
    }
    Ok(table.flush()?)
}
