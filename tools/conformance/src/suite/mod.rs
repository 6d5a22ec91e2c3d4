//! The sets of modules to check.

pub mod amber;
pub mod applications;
pub mod cases;
pub mod generated;

use crate::check::Checker;
use crate::verdict::Verdict;
use anyhow::Result;

pub struct Suite {
    pub name: String,
    pub items: Vec<Item>,
    /// The modules are the project's own, so each has to translate.
    pub own: bool,
    /// The share of in-scope modules that has to be executed and compared.
    pub least_compared: f64,
}

/// Checks a module, given its name.
type Run = dyn Fn(&str, &mut Checker) -> Result<Verdict> + Sync;

pub struct Item {
    /// A relative path that starts with the suite's name.
    pub name: String,
    pub run: Box<Run>,
}

impl Item {
    fn new(name: String, run: impl Fn(&str, &mut Checker) -> Result<Verdict> + Sync + 'static) -> Self {
        Self { name, run: Box::new(run) }
    }
}
