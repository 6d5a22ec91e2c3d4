//! Writes the module around the statements: its buffers, and each function's start and end.

use super::types::{STATE, STATE_BYTES};
use super::{Expression, Form, Function, Mode, Program, Tree, Type, Variable, places, source};
use crate::module::{Id, Module, Stage};
use crate::names::pointer;

pub const INVOCATIONS: u32 = 8;
/// Each invocation's part of the log.
pub const LOG_WORDS: u32 = 64;
/// How many different inputs an invocation's variables start from.
const INPUTS: u32 = 8;

/// The state of writing a module.
pub struct Writer {
    pub module: Module,
    /// The globals and workgroup arrays so far.
    pub globals: Vec<(Variable, Type)>,
    /// Whether local variables have debug names, which change what the translator inlines.
    has_names: bool,
    /// How many statements write to the log.
    pub observations: u32,
    pub function: Frame,
}

/// The state of writing a function.
#[derive(Default)]
pub struct Frame {
    pub number: usize,
    pub is_entry_point: bool,
    pub parameters: Vec<(Mode, Id)>,
    pub locals: Vec<(Variable, Type)>,
    /// The `OpVariable` lines.
    pub declarations: Vec<String>,
    /// The label of the open block.
    pub block: Id,
}

pub fn program(tree: &Tree) -> Program {
    let mut module = Module::new(4, Stage::Compute { invocations: INVOCATIONS });
    Type::declare_all(&mut module);
    module.array_buffer("%log", 0, "%u32", 4);
    module.array_buffer("%state", 1, "%State", STATE_BYTES);
    module.array_buffer("%inputs", 2, "%State", STATE_BYTES);
    module.decorate_member("%inputsBlock", 0, "NonWritable");
    module.built_in("%u32", "LocalInvocationIndex");
    emit!(
        module,
        "; Each invocation has {LOG_WORDS} words of the log, at binding 0, and {STATE_BYTES} bytes of binding 1."
    );

    let mut writer = Writer {
        module,
        globals: Vec::new(),
        has_names: tree.seed % 2 == 1,
        observations: 0,
        function: Frame::default(),
    };
    for (number, function) in tree.used_functions() {
        writer.function = Frame { number, is_entry_point: number + 1 == tree.functions.len(), ..Frame::default() };
        writer.write_function(function);
    }

    let mut rng = fastrand::Rng::with_seed(tree.seed);
    let mut states = |count: u32| (0..count * STATE_BYTES / 4).map(|_| rng.u32(..)).collect();
    let log = vec![0; (INVOCATIONS * LOG_WORDS) as usize];
    Program {
        name: format!("expressions-{}", tree.seed),
        assembly: writer.module.assembly(),
        buffers: vec![(0, log), (1, states(INVOCATIONS)), (2, states(INVOCATIONS + INPUTS))],
        floats: Vec::new(),
        expected: None,
        equivalent: None,
    }
}

impl Writer {
    fn write_function(&mut self, function: &Function) {
        let text = source::function(self.function.number, function);
        self.module.code.extend(text.lines().map(|line| format!("; {line}")));
        self.write_signature(function);
        let entry = self.module.fresh("entry");
        self.begin_block(&entry);

        // Only the body tells which variables there are, so what goes before it is written after it.
        let start = self.module.code.len();
        self.block(&function.body, &Default::default());
        let result = self.value(&function.result);
        let mut variables = self.function.locals.clone();
        if self.function.is_entry_point {
            variables.extend(&self.globals);
            self.observe(function.result.ty, &result);
            for &(variable, ty) in &variables {
                let value = self.value(&Expression::new(ty, Form::Variable(variable), []));
                self.observe(ty, &value);
            }
            self.module.end_main();
        } else {
            emit!(self.module, "OpReturnValue {result}\nOpFunctionEnd");
        }
        let body = self.module.code.split_off(start);

        let outputs = function.parameters.iter().enumerate().filter(|(_, (mode, _))| *mode == Mode::Out);
        variables.extend(outputs.map(|(index, &(_, ty))| (Variable::Parameter(index), ty)));
        for (&(variable, ty), salt) in variables.iter().zip(self.function.number as u32..) {
            self.initialize(variable, ty, salt);
        }
        self.module.code.splice(start..start, self.function.declarations.drain(..));
        self.module.code.extend(body);
    }

    fn write_signature(&mut self, function: &Function) {
        if self.function.is_entry_point {
            return emit!(self.module, "%main = OpFunction %void None %fn_void");
        }
        let passed =
            |&(mode, ty): &(Mode, Type)| if mode == Mode::Const { ty.to_string() } else { pointer("Function", ty) };
        let types: Vec<_> = function.parameters.iter().map(passed).collect();
        // SPIR-V allows one declaration of each function type, so its id is made of its parts.
        let result = function.result.ty;
        let signature = format!("%Signature{result}{}", types.concat()).replace('%', "_").replacen('_', "%", 1);
        self.module.global(format!("{signature} = OpTypeFunction {result} {}", types.join(" ")));
        emit!(self.module, "%function{} = OpFunction {result} None {signature}", self.function.number);
        for (&(mode, _), ty) in function.parameters.iter().zip(types) {
            let id = value!(self.module, ty, "OpFunctionParameter");
            if mode.writes_back() {
                self.module.decorate(&id, "Aliased");
            }
            self.function.parameters.push((mode, id));
        }
    }

    /// Most variables differ between invocations, and a few start with a constant, which invites folding.
    fn initialize(&mut self, variable: Variable, ty: Type, salt: u32) {
        let value = if salt % 4 == 3 {
            self.constant(ty, salt / 4)
        } else if ty == Type::Bool {
            value!(self.module, ty, "OpULessThan {} %u32_{}", self.invocation(), 2 + salt % 5)
        } else {
            let index = value!(self.module, "%u32", "OpIAdd {} %u32_{}", self.invocation(), salt % INPUTS);
            self.load(&places::Place::in_buffer("%inputs", index, ty))
        };
        let place = self.place(&Expression::new(ty, Form::Variable(variable), []));
        self.store(&place, &value);
    }

    /// A new variable of the function, which has no value yet.
    pub fn temporary(&mut self, prefix: &str, ty: Type) -> Id {
        let id = self.module.fresh(prefix);
        self.declare_local(&id, ty);
        id
    }

    pub fn declare_local(&mut self, id: &str, ty: Type) {
        if self.has_names {
            self.module.name(id, &id[1..]);
        }
        self.function.declarations.push(format!("{id} = OpVariable {} Function", pointer("Function", ty)));
    }

    pub fn invocation(&mut self) -> Id {
        value!(self.module, "%u32", "OpLoad %LocalInvocationIndex")
    }

    pub fn begin_block(&mut self, label: &str) {
        emit!(self.module, "{label} = OpLabel");
        self.function.block = label.into();
    }

    /// Ends the open block with a branch to `label`, and opens that.
    pub fn go_on_to(&mut self, label: &str) {
        emit!(self.module, "OpBranch {label}");
        self.begin_block(label);
    }
}

/// The index of the member of a buffer's element that has this type.
pub fn state_member(ty: Type) -> usize {
    STATE.iter().position(|&(member, _)| member == ty).expect("no `bool` is kept in a buffer")
}
