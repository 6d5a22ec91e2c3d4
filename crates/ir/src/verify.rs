//! Checks the invariants that passes rely on. The pipeline runs it after every pass in debug builds.

mod traits;

use crate::analysis::undominated_use;
use crate::{Control, Effect, Function, Inst, List, Module, Op, Region, RegionData, Table, Traits, Value, check, text};

/// A result whose error says how the module breaks the rules.
type Checked = std::result::Result<(), String>;

/// Checks that a module is well formed, and has no traits but the `allowed` ones.
pub fn verify(module: &Module, allowed: Traits) -> Checked {
    let mut walk = Structure {
        module,
        state: Table::of(&module.values),
        open: Vec::new(),
        function: None,
        earlier: Table::default(),
    };
    module[module.root].insts.iter().try_for_each(|&value| walk.instruction(value))?;
    for &function in &module.call_order {
        walk.function = Some(function);
        walk.region(module[function].body)?;
        walk.earlier[function] = true;
    }
    if let Some(user) = undominated_use(module).filter(|_| !allowed.contains(Traits::FLAGGED_PATHS)) {
        return Err(broken(module, user, "can run before the definition of an operand"));
    }
    traits::check_absent(module, allowed.complement())
}

/// How a message names an instruction.
fn describe(module: &Module, value: Value) -> String {
    let operands: Vec<String> = module.args(value).iter().map(|&arg| text::type_text(module, module.ty(arg))).collect();
    let Inst { op, ty, origin, .. } = module[value];
    let place = if origin == 0 { String::new() } else { format!(" from word {origin}") };
    format!("`{}({}): {}`{place}", op.name(), operands.join(", "), text::type_text(module, ty))
}

fn broken(module: &Module, value: Value, problem: &str) -> String {
    format!("{} {problem}", describe(module, value))
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Unseen,
    /// A checked leaf or an instruction of the root, which every function can use.
    Shared,
    DefinedIn(Function),
}

/// The walk that checks types, terminators, jumps and the order of definitions.
struct Structure<'m> {
    module: &'m Module,
    state: Table<Value, State>,
    /// The constructs around the current instruction.
    open: Vec<Control>,
    /// The function being checked, or `None` in the root.
    function: Option<Function>,
    /// The functions that have been checked, which are those that this one may call.
    earlier: Table<Function, bool>,
}

impl Structure<'_> {
    fn here(&self) -> State {
        self.function.map_or(State::Shared, State::DefinedIn)
    }

    fn define_all(&mut self, values: List, op: Op) -> Checked {
        for &value in self.module.list(values) {
            if self.module.op(value) != op || self.state[value] != State::Unseen {
                return Err(broken(self.module, value, &format!("is listed as a new {}", op.name())));
            }
            self.state[value] = self.here();
        }
        Ok(())
    }

    fn region(&mut self, region: Region) -> Checked {
        let RegionData { params, insts, .. } = &self.module[region];
        self.define_all(*params, if self.open.is_empty() { Op::Parameter } else { Op::Phi })?;
        let first_terminator = insts.iter().position(|&value| self.module.op(value).effect() == Effect::Terminator);
        if first_terminator.map(|index| index + 1) != Some(insts.len()) {
            let last = self.module.terminator(region);
            return Err(broken(self.module, last, "ends a region, but is not its only terminator"));
        }
        insts.iter().try_for_each(|&value| self.instruction(value))
    }

    /// Whether an operand has been defined. A leaf is checked when it is first used.
    fn is_available(&mut self, operand: Value) -> bool {
        let (module, inst) = (self.module, &self.module[operand]);
        let is_leaf = inst.op.effect() == Effect::Leaf && !matches!(inst.op, Op::Parameter | Op::Phi);
        if is_leaf && self.state[operand] == State::Unseen && inst.immediate.fits(inst.op) && check(module, inst) {
            self.state[operand] = State::Shared;
        }
        self.state[operand] == State::Shared || self.state[operand] == self.here()
    }

    fn instruction(&mut self, value: Value) -> Checked {
        let (module, inst) = (self.module, &self.module[value]);
        let returns = self.function.map(|function| module[function].result);
        let problem = if inst.op.effect() == Effect::Leaf || self.state[value] != State::Unseen {
            "is listed twice, or is no instruction"
        } else if !module.args(value).iter().all(|&arg| self.is_available(arg)) {
            "has an operand that is not defined before it in its function"
        } else if !inst.immediate.fits(inst.op) {
            "has the wrong kind of immediate"
        } else if inst.op.is_jump() && !self.open.contains(&inst.control()) {
            "jumps to a construct that it is not in"
        } else if inst.op == Op::Call && !self.earlier[inst.callee()] {
            "calls a function that does not come before its caller"
        } else if !check(module, inst) || inst.op == Op::Return && Some(module.ty(inst.first())) != returns {
            "has the wrong types"
        } else {
            self.state[value] = self.here();
            return if inst.op.is_construct() { self.construct(inst.control()) } else { Ok(()) };
        };
        Err(broken(module, value, problem))
    }

    fn construct(&mut self, control: Control) -> Checked {
        self.open.push(control);
        self.module[control].regions().try_for_each(|region| self.region(region))?;
        self.open.pop();
        self.define_all(self.module[control].results, Op::Phi)
    }
}
