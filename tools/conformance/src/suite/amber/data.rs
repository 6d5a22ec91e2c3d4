//! Typed values in a script, and their std430 layout.

use crate::compare::Tolerance;
use crate::number::{Class, Number};
use anyhow::{Context, Result, bail};

/// A scalar, vector or matrix type.
#[derive(Clone, Copy)]
pub struct DataType {
    number: Number,
    rows: usize,
    columns: usize,
}

impl DataType {
    /// Takes the names of both dialects: `uint8`, `vec2<float16>`, `mat3x3<float>`; `uint8_t`, `uvec4`.
    pub fn parse(name: &str) -> Result<Self> {
        let (shape, scalar) = match name.trim_end_matches('>').split_once('<') {
            Some(parts) => parts,
            None if name.starts_with("vec") => (name, "float"),
            None if name.starts_with("uvec") => (&name[1..], "uint"),
            None => ("vec1", name.trim_end_matches("_t")),
        };
        let (columns, rows) = match shape.strip_prefix("mat") {
            Some(size) => size.split_once('x').context("a matrix has no size")?,
            None => ("1", shape.trim_start_matches("vec")),
        };
        let (class, bits) = scalar.split_at(scalar.find(char::is_numeric).unwrap_or(scalar.len()));
        let class = match class {
            "float" => Class::Float,
            "int" => Class::Signed,
            "uint" => Class::Unsigned,
            _ => bail!("{name:?} is not a type"),
        };
        let number = Number { class, bytes: if bits.is_empty() { 4 } else { bits.parse::<usize>()? / 8 } };
        Ok(Self { number, rows: rows.parse()?, columns: columns.parse()? })
    }

    pub fn components(self) -> usize {
        self.rows * self.columns
    }

    pub fn values(self, words: &[impl AsRef<str>]) -> Result<Values> {
        let bits = words.iter().map(|word| self.literal(word.as_ref()));
        Ok(Values { ty: self, bits: bits.collect::<Result<_>>()? })
    }

    fn literal(self, word: &str) -> Result<u64> {
        Ok(match (word.strip_prefix("0x"), word.parse()) {
            (Some(digits), _) => self.number.wrap(i128::from_str_radix(digits, 16)?),
            (None, Ok(integer)) if self.number.class != Class::Float => self.number.wrap(integer),
            _ => self.number.bits_of(word.parse().with_context(|| format!("{word:?} is not a number"))?),
        })
    }

    /// Where component `index` of an array of this type lies.
    fn offset(self, index: usize) -> usize {
        (index / self.rows * self.rows.next_power_of_two() + index % self.rows) * self.number.bytes
    }
}

#[derive(Clone)]
pub struct Values {
    ty: DataType,
    bits: Vec<u64>,
}

impl Values {
    /// Grows `buffer` if need be.
    pub fn write(&self, buffer: &mut Vec<u8>, start: usize) {
        buffer.resize(buffer.len().max(start + self.ty.offset(self.bits.len())), 0);
        for (index, &bits) in self.bits.iter().enumerate() {
            self.ty.number.store(&mut buffer[start + self.ty.offset(index)..], bits);
        }
    }

    pub fn differences(&self, buffer: &[u8], start: usize, tolerance: f64) -> Vec<String> {
        let number = self.ty.number;
        // Amber's own margin for floats is a millionth.
        let tolerance = Tolerance { relative: if tolerance == 0.0 { 1e-6 } else { 0.0 }, absolute: tolerance };
        let difference = |(index, &expected): (usize, &u64)| {
            let offset = start + self.ty.offset(index);
            let Some(found) = buffer.get(offset..offset + number.bytes).map(|bytes| number.load(bytes)) else {
                return Some(format!("byte {offset} is past the end"));
            };
            let (a, b) = (number.value_of(expected), number.value_of(found));
            let same = found == expected || (number.class == Class::Float && tolerance.admits(a, b));
            (!same).then(|| format!("byte {offset} is {b}, not {a}"))
        };
        self.bits.iter().enumerate().filter_map(difference).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_component_columns_are_padded() {
        let values = DataType::parse("mat2x3<int8>").unwrap().values(&["1", "2", "3", "-1", "0x10", "6"]).unwrap();
        let mut buffer = Vec::new();
        values.write(&mut buffer, 1);
        assert_eq!(buffer, [0, 1, 2, 3, 0, 255, 16, 6, 0]);
        assert!(values.differences(&buffer, 1, 0.0).is_empty());
        assert_eq!(values.differences(&buffer, 0, 0.0)[0], "byte 0 is 0, not 1");
    }
}
