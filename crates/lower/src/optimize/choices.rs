//! Makes a value the result of its construct, where code passes it out through a variable. Unoptimized `?:` does, and so
//! does a function with several returns once it is inlined.
//!
//! ```text
//! if %c { store %t, %a } else { store %t, %b }          %1 = if %c { exit %a } else { exit %b }
//! %1 = load %t
//! ```
//!
//! The stores stay, until the variable is dropped for not being read.

use crate::common::naming::is_anonymous;
use spv2wgsl_ir::{Control, Module, Name, Op, Table, Value};

/// What the exits of a construct have in common.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Exits {
    #[default]
    NoneYet,
    /// Each comes right after a store to this variable.
    Store(Value),
    Nothing,
    /// Each is to pass on what it stores.
    Bypass,
}

#[derive(Default)]
pub(super) struct Choices {
    constructs: Table<Control, Exits>,
    /// Each exit that follows a store to a variable, with what that stores.
    exits: Vec<(Value, Value)>,
    /// Each construct whose exits store a variable, with the load of that variable just after it.
    loads: Vec<(Control, Value)>,
}

impl Choices {
    pub fn note_exit(&mut self, module: &Module, previous: Value, exit: Value) {
        let (store, known) = (&module[previous], &mut self.constructs[module[exit].control()]);
        let own = Exits::Store(store.first());
        if store.op == Op::Store && module.op(store.first()) == Op::Var && [Exits::NoneYet, own].contains(known) {
            *known = own;
            self.exits.push((exit, store.second()));
        } else {
            *known = Exits::Nothing;
        }
    }

    /// Returns whether an instruction only fetches what the construct before it has chosen.
    pub fn note_load(&mut self, module: &Module, previous: Value, load: Value) -> bool {
        if !matches!(module.op(previous), Op::If | Op::Switch | Op::Block) || module.op(load) != Op::Load {
            return false;
        }
        let (control, variable) = (module[previous].control(), module[load].first());
        let is_choice = self.constructs[control] == Exits::Store(variable)
            && module[control].results.is_empty()
            && module.types.is_data(module.ty(load))
            && is_anonymous(module, variable);
        self.loads.extend(is_choice.then_some((control, load)));
        is_choice
    }

    /// Bypasses each variable that has no other load.
    pub fn bypass(mut self, module: &mut Module, is_read: impl Fn(Value) -> bool) {
        for (control, load) in self.loads {
            if !is_read(module[load].first()) {
                let result = module.add_phi(module.ty(load), Name::NONE);
                module[control].results = module.new_list(&[result]);
                module.redefine(load, Op::Let, &[result]);
                self.constructs[control] = Exits::Bypass;
            }
        }
        for (exit, stored) in self.exits {
            if self.constructs[module[exit].control()] == Exits::Bypass {
                module.set_args(exit, &[stored]);
            }
        }
    }
}
