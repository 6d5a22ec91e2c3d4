//! Cooperative matrices, in the shapes that wgpu has.

use crate::Scalar;
use std::fmt;

/// A square matrix of floats that the invocations of a subgroup hold together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CooperativeMatrix {
    pub scalar: Scalar,
    /// The number of rows, and of columns.
    pub size: u8,
    pub role: MatrixRole,
}

named_enum! {
    /// The place of a matrix in `A * B + C`, in the order of SPIR-V's numbers.
    pub enum MatrixRole {
        A = "A",
        B = "B",
        C = "C",
    }
}

impl CooperativeMatrix {
    /// Each size, and the name of its type in WGSL and in the IR text.
    pub const SHAPES: [(u8, &str); 2] = [(8, "coop_mat8x8"), (16, "coop_mat16x16")];
}

impl fmt::Display for CooperativeMatrix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "coop_mat{0}x{0}<{1}, {2}>", self.size, self.scalar.name(), self.role.name())
    }
}
