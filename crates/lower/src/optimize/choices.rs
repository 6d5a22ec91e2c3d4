//! Makes the value of a `?:` the result of its `if`, where unoptimized code passes it through a variable.
//!
//! ```text
//! if %c { store %t, %a } else { store %t, %b }          %1 = if %c { exit %a } else { exit %b }
//! %1 = load %t
//! ```
//!
//! The stores stay, until the variable is dropped for not being read.

use crate::common::naming::is_anonymous;
use spv2wgsl_ir::{Module, Name, Op, Region, Value};

/// An `if`, and the load just after it of a variable that both arms store last.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    branch: Value,
    pub load: Value,
}

impl Choice {
    /// Only the ends of its arms may exit `branch`.
    pub fn of(module: &Module, branch: Value, load: Value) -> Option<Self> {
        let (control, variable) = (module[branch].control(), module[load].first());
        let stores_last = |arm: Region| match module[arm].insts[..] {
            [.., store, exit] => {
                (module.op(store), module[store].first()) == (Op::Store, variable)
                    && (module.op(exit), module[exit].control()) == (Op::Exit, control)
            }
            _ => false,
        };
        let is_choice = module.op(variable) == Op::Var
            && module[control].results.is_empty()
            && module[control].regions().all(stores_last)
            && module.types.is_data(module.ty(load))
            && is_anonymous(module, variable);
        is_choice.then_some(Self { branch, load })
    }

    pub fn bypass_variable(self, module: &mut Module) {
        let (control, result) = (module[self.branch].control(), module.add_phi(module.ty(self.load), Name::NONE));
        module[control].results = module.new_list(&[result]);
        for arm in module[control].regions() {
            if let [.., store, exit] = module[arm].insts[..] {
                module.set_args(exit, &[module[store].second()]);
            }
        }
        module.redefine(self.load, Op::Let, &[result]);
    }
}
