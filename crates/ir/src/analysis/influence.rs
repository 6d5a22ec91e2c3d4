//! What depends on a value: the values that are computed from it, and the instructions whose running it decides.

use crate::{Control, Effect, Function, Inst, Module, Op, Region, Space, Table, Value};
use Fact::{Contents, ResultOf, Runs};
use rustc_hash::FxHashSet;

/// The flow through some functions: through operands, branches, jumps, calls and memory.
///
/// It tells apart neither the calls of a function nor the parts of a variable, except for the members of a buffer's
/// block, so it errs towards finding a flow.
pub struct Influence {
    /// Sorted pairs of a fact and another that depends directly on it.
    edges: Vec<(Fact, Fact)>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fact {
    ResultOf(Value),
    /// Whether, or how often, an instruction runs.
    Runs(Value),
    /// What a storage image or buffer holds, or one member of the buffer.
    Contents(Value, Option<u32>),
}

/// All that depends on some values.
#[derive(Default)]
pub struct Influenced {
    pub results: Table<Value, bool>,
    /// The instructions that run or not, or more or less often, depending on those values.
    pub runs: Table<Value, bool>,
}

/// A construct around an instruction.
struct Enclosing {
    control: Control,
    /// The instruction after the construct.
    follower: Value,
}

impl Influence {
    pub fn of(module: &Module, functions: &[Function]) -> Self {
        let mut influence = Self { edges: Vec::new() };
        for &function in functions {
            module.visit(module[function].body, &mut |value, inst| influence.add_data(module, function, value, inst));
            influence.add_control(module, module[function].body, &mut Vec::new());
        }
        influence.edges.sort_unstable();
        influence
    }

    fn add_data(&mut self, module: &Module, function: Function, value: Value, inst: &Inst) {
        let args = module.operands(inst);
        // The last instruction of a function stands for what the function returns.
        let result_of = |function: Function| module.terminator(module[function].body);
        // What an instruction puts in a place also depends on whether it runs.
        let mut put = |source: Value, place: Value| {
            self.edges.extend([(ResultOf(source), ResultOf(place)), (Runs(value), ResultOf(place))]);
        };
        match inst.op {
            Op::Return => args.iter().for_each(|&arg| put(arg, result_of(function))),
            op if op == Op::Loop || op.is_jump() => module.passed_by(inst).for_each(|(arg, phi)| put(arg, phi)),
            Op::Call => {
                self.edges.push((ResultOf(result_of(inst.callee())), ResultOf(value)));
                for (&arg, &param) in args.iter().zip(module.params(inst.callee())) {
                    self.edges.push((ResultOf(arg), ResultOf(param)));
                    self.edges.extend(module.space(arg).map(|_| (ResultOf(param), ResultOf(module.root_of(arg)))));
                }
            }
            op => {
                let writes = op.effect() == Effect::Write;
                match contents_accessed(module, inst) {
                    Some(contents) => {
                        self.edges.push((contents, ResultOf(value)));
                        if writes {
                            self.edges.extend([(ResultOf(value), contents), (Runs(value), contents)]);
                        }
                    }
                    None if writes && module.space(inst.first()).is_some() => put(value, module.root_of(inst.first())),
                    None => {}
                }
                self.edges.extend(args.iter().map(|&arg| (ResultOf(arg), ResultOf(value))));
            }
        }
    }

    fn add_control(&mut self, module: &Module, region: Region, around: &mut Vec<Enclosing>) {
        for (&value, &follower) in module[region].insts.iter().zip(module[region].insts.iter().skip(1)) {
            let inst = &module[value];
            self.edges.push((Runs(value), Runs(follower)));
            if inst.op == Op::Call {
                self.decides(module, Runs(value), module[inst.callee()].body);
            } else if inst.op.is_construct() {
                around.push(Enclosing { control: inst.control(), follower });
                for inner in module[inst.control()].regions() {
                    self.decides(module, Runs(value), inner);
                    self.decides(module, ResultOf(value), inner);
                    self.add_control(module, inner, around);
                }
                around.pop();
            }
        }
        self.add_terminator(module, module.terminator(region), around);
    }

    /// A terminator decides whether the code that it skips runs, and the further rounds of each loop that it leaves.
    fn add_terminator(&mut self, module: &Module, value: Value, around: &[Enclosing]) {
        let inst = &module[value];
        if inst.op == Op::BreakIf {
            self.edges.push((ResultOf(inst.first()), Runs(value)));
        }
        for &Enclosing { control, follower } in around.iter().rev() {
            let is_target = inst.op.is_jump() && inst.control() == control;
            if module[control].op == Op::Loop && (!is_target || matches!(inst.op, Op::Exit | Op::BreakIf)) {
                module[control].regions().for_each(|inner| self.decides(module, Runs(value), inner));
            }
            if is_target {
                break;
            }
            self.edges.push((Runs(value), Runs(follower)));
        }
    }

    fn decides(&mut self, module: &Module, fact: Fact, region: Region) {
        self.edges.extend(module[region].insts.first().map(|&first| (fact, Runs(first))));
    }

    /// What depends on any of `sources`, those included.
    pub fn reach(&self, sources: impl IntoIterator<Item = Value>) -> Influenced {
        let (mut reached, mut seen_contents) = (Influenced::default(), FxHashSet::default());
        let mut pending: Vec<Fact> = sources.into_iter().map(ResultOf).collect();
        while let Some(fact) = pending.pop() {
            let is_new = match fact {
                ResultOf(value) => !std::mem::replace(&mut reached.results[value], true),
                Runs(value) => !std::mem::replace(&mut reached.runs[value], true),
                Contents(variable, member) => seen_contents.insert((variable, member)),
            };
            if is_new {
                let onward = &self.edges[self.edges.partition_point(|&(source, _)| source < fact)..];
                pending.extend(onward.iter().take_while(|&&(source, _)| source == fact).map(|&(_, next)| next));
            }
        }
        reached
    }
}

fn contents_accessed(module: &Module, inst: &Inst) -> Option<Fact> {
    let first = inst.first();
    if matches!(inst.op, Op::ImageRead | Op::ImageWrite | Op::ImageAtomic) {
        return Some(Contents(module.root_of(module.arg(first, 0)), None));
    }
    (inst.op.effect() != Effect::Pure && module.space(first) == Some(Space::Storage)).then(|| {
        let (root, path) = module.path_of(first);
        let member = path.first().filter(|_| module.op(root) == Op::Global).and_then(|&index| module.index(index));
        Contents(module.root_of(first), member)
    })
}
