//! Scalar, vector and matrix types, and their constants.

use std::fmt;

/// A component type, with its width in bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Bool,
    Unsigned(u32),
    Signed(u32),
    Float(u32),
}

pub const U32: Scalar = Scalar::Unsigned(32);
pub const I32: Scalar = Scalar::Signed(32);
pub const F32: Scalar = Scalar::Float(32);

/// The value of one component: an integer's bits, or the bits of an `f32` for a float of any width.
pub type Bits = u64;

pub fn float_bits(value: f32) -> Bits {
    value.to_bits().into()
}

pub fn float_value(bits: Bits) -> f32 {
    f32::from_bits(bits as u32)
}

impl Scalar {
    pub fn width(self) -> u32 {
        match self {
            Self::Bool => 1,
            Self::Unsigned(width) | Self::Signed(width) | Self::Float(width) => width,
        }
    }

    /// The scalar for one lane, else a vector.
    pub fn lanes(self, lanes: u32) -> Type {
        Type { scalar: self, lanes, columns: 1 }
    }

    pub fn matrix(self, columns: u32, rows: u32) -> Type {
        Type { scalar: self, lanes: rows, columns }
    }

    pub fn unsigned_value(self, bits: Bits) -> u64 {
        bits & (u64::MAX >> (64 - self.width()))
    }

    pub fn signed_value(self, bits: Bits) -> i64 {
        let spare = 64 - self.width();
        (bits << spare) as i64 >> spare
    }

    fn spell(self, bits: Bits) -> String {
        let decimal = match self {
            Self::Bool | Self::Unsigned(_) => self.unsigned_value(bits).to_string(),
            Self::Signed(_) => self.signed_value(bits).to_string(),
            Self::Float(_) => float_value(bits).to_string(),
        };
        decimal.replace('-', "m").replace('.', "p")
    }
}

/// Displays as its id: `%u32`, `%v3f32`, `%m2v3f32`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    pub scalar: Scalar,
    pub lanes: u32,
    pub columns: u32,
}

impl Type {
    pub fn parse(name: &str) -> Option<Self> {
        let count = |name: &str, prefix| name.strip_prefix(prefix)?.chars().next()?.to_digit(10);
        if let Some(columns) = count(name, 'm') {
            return Some(Self { columns, ..Self::parse(&name[2..])? });
        }
        if let Some(lanes) = count(name, 'v') {
            return Some(Self { lanes, ..Self::parse(&name[2..])? });
        }
        let scalar = match name.split_at_checked(1)? {
            ("b", "ool") => Scalar::Bool,
            ("u", width) => Scalar::Unsigned(width.parse().ok()?),
            ("i", width) => Scalar::Signed(width.parse().ok()?),
            ("f", width) => Scalar::Float(width.parse().ok()?),
            _ => return None,
        };
        Some(scalar.lanes(1))
    }

    pub fn with(self, scalar: Scalar) -> Self {
        Self { scalar, ..self }
    }

    pub fn components(self) -> usize {
        (self.lanes * self.columns) as usize
    }

    /// The type and number of a matrix's columns or a vector's lanes.
    pub fn parts(self) -> Option<(Self, u32)> {
        match (self.lanes, self.columns) {
            (1, _) => None,
            (lanes, 1) => Some((self.scalar.lanes(1), lanes)),
            (lanes, columns) => Some((self.scalar.lanes(lanes), columns)),
        }
    }

    /// The id of the constant with these components, column by column.
    pub fn constant(self, components: &[Bits]) -> String {
        components.iter().fold(self.to_string(), |name, &bits| name + "_" + &self.scalar.spell(bits))
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("%")?;
        if self.columns > 1 {
            write!(f, "m{}", self.columns)?;
        }
        if self.lanes > 1 {
            write!(f, "v{}", self.lanes)?;
        }
        match self.scalar {
            Scalar::Bool => write!(f, "bool"),
            Scalar::Unsigned(width) => write!(f, "u{width}"),
            Scalar::Signed(width) => write!(f, "i{width}"),
            Scalar::Float(width) => write!(f, "f{width}"),
        }
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lanes(1).fmt(f)
    }
}
