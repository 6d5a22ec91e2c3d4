//! A module to check, with whatever its suite fixes of its inputs and results.

use crate::compare::FloatSpan;
use crate::job::Bytes;
use spv2wgsl::Options;
use std::collections::BTreeMap;
use std::fmt;

/// One element of a Vulkan descriptor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub set: u32,
    pub binding: u32,
    pub element: u32,
}

impl Place {
    pub fn in_set_0(binding: u32) -> Self {
        Self { set: 0, binding, element: 0 }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}[{}]", self.set, self.binding, self.element)
    }
}

pub type Buffers = BTreeMap<Place, Bytes>;

/// Given the storage buffers after a run, lists what is wrong with them.
pub type Expectation<'a> = &'a dyn Fn(&Buffers) -> Vec<String>;

#[derive(Default)]
pub struct Test<'a> {
    pub name: &'a str,
    pub spirv: Bytes,
    pub options: Options,
    /// Buffers that are given, not seeded.
    pub buffers: Buffers,
    pub push_constants: Option<Bytes>,
    /// Where buffers hold floats, if their types are not to say.
    pub floats: Option<BTreeMap<Place, Vec<FloatSpan>>>,
    /// If given, every other specialization constant keeps its default.
    pub constants: Option<BTreeMap<String, f64>>,
    /// The workgroups to dispatch, if not one.
    pub workgroups: Option<[u32; 3]>,
    pub expectation: Option<Expectation<'a>>,
    /// Results that meet the expectation need not match Vulkan's: it has tolerances of its own, or Vulkan is wrong.
    pub expectation_suffices: bool,
}
