//! A folder tree of compiled shaders, run on seeded inputs.

use super::{Item, Suite};
use crate::job::Bytes;
use crate::test::Test;
use crate::verdict::{Outcome, Verdict};
use anyhow::Result;
use spv2wgsl_support::{ModuleFile, OutOfScope, find_modules, set_name};
use std::path::Path;

pub fn suite(folder: &Path, scope: &OutOfScope) -> Result<Suite> {
    let set = set_name(folder);
    let item = |module: ModuleFile| {
        let reason = scope.reason(&set, &module.name).map(str::to_owned);
        Item::new(format!("{set}/{}", module.name), move |name, checker| match &reason {
            Some(reason) => Ok(Verdict::new(Outcome::OutOfScope, reason)),
            None => {
                let workgroups = Some([2, 1, 1]);
                checker.check(&Test { name, spirv: Bytes(module.bytes()?), workgroups, ..Test::default() })
            }
        })
    };
    let items = find_modules(folder)?.into_iter().map(item).collect();
    Ok(Suite { name: set, items, own: false, least_compared: 0.9 })
}
