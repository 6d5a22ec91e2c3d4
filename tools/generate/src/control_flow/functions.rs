//! Writes the module around the statements: its variables, each function's start and end, and the log.

use super::barriers::{self, GIVEN_WORDS};
use super::blocks::Writer;
use super::constructs::Exits;
use super::{Barriers, Expression, PAIR, Place, Program, Tree};
use crate::module::{Id, Module, Stage};

pub const INVOCATIONS: u32 = 16;
/// Each invocation's part of the buffer: its inputs, then the log, which wraps around.
const INPUT_WORDS: u32 = 2;
const LOG_WORDS: u32 = 16;
const WORDS: u32 = INPUT_WORDS + LOG_WORDS;

pub fn program(tree: &Tree) -> Program {
    let mut module = Module::new(3, Stage::Compute { invocations: INVOCATIONS });
    module.array_buffer("%data", 0, "%u32", 4);
    module.built_in("%u32", "LocalInvocationIndex");
    for (index, id) in ["%logged", "%hash", "%private0", "%private1"].into_iter().enumerate() {
        module.variable(id, "Private", "%u32", &format!("%u32_{}", 7 * index));
    }
    module.variable("%lanes", "Private", "%v4u32", "%v4u32_3_14_15_92");
    if tree.barriers != Barriers::None {
        barriers::declare(&mut module);
    }
    module.global("%Callee = OpTypeFunction %u32 %u32 %ptr_Function_u32 %ptr_Function_u32".into());
    emit!(module, "; Each invocation has {WORDS} words: {INPUT_WORDS} of data, then its log.");
    for (index, function) in tree.functions.iter().enumerate() {
        let mut writer = Writer::begin(&mut module, index, tree);
        writer.sequence(&function.body, &Exits::default());
        if writer.block.is_some() {
            writer.finish(&function.result);
        }
        emit!(module, "OpFunctionEnd");
    }

    let mut rng = fastrand::Rng::with_seed(tree.seed);
    let words = (0..INVOCATIONS * WORDS).map(|word| if word % WORDS < INPUT_WORDS { rng.u32(..) } else { 0 });
    let mut buffers = vec![(0, words.collect::<Vec<_>>())];
    if tree.barriers == Barriers::Reached {
        buffers[0].1 = buffers[0].1[..WORDS as usize].repeat(INVOCATIONS as usize);
    }
    if tree.barriers != Barriers::None {
        buffers.push((1, (0..GIVEN_WORDS).map(|word| if word == 0 { 0 } else { rng.u32(..) }).collect()));
    }
    Program {
        name: format!("control-flow-{}", tree.seed),
        assembly: module.assembly(),
        buffers,
        floats: Vec::new(),
        expected: None,
        equivalent: None,
    }
}

impl<'a> Writer<'a> {
    fn begin(module: &'a mut Module, index: usize, tree: &Tree) -> Self {
        let mut argument = None;
        let mut pointers = Vec::new();
        if index == 0 {
            emit!(module, "%main = OpFunction %void None %fn_void");
        } else {
            emit!(module, "%function{index} = OpFunction %u32 None %Callee");
            argument = Some(value!(module, "%u32", "OpFunctionParameter"));
            for _ in 0..2 {
                let pointer = value!(module, "%ptr_Function_u32", "OpFunctionParameter");
                module.decorate(&pointer, "Aliased");
                pointers.push(pointer);
            }
        }
        let entry = module.fresh("entry");
        emit!(module, "{entry} = OpLabel");
        let variables_line = module.code.len() - 1;
        let invocation = value!(module, "%u32", "OpLoad %LocalInvocationIndex");
        let base = value!(module, "%u32", "OpIMul {invocation} %u32_{WORDS}");
        let mut writer = Self {
            module,
            function_count: tree.functions.len(),
            barriers: tree.barriers,
            is_entry_point: index == 0,
            variables_line,
            variables: pointers,
            array: Id::new(),
            tally: Id::new(),
            base,
            block: Some(entry),
            registers: Default::default(),
            edges: Default::default(),
            iteration: None,
            kept: None,
            single_block: false,
        };
        writer.initialize(argument);
        writer
    }

    fn initialize(&mut self, argument: Option<Id>) {
        let a = argument.unwrap_or_else(|| self.expression(&Expression::Load(Place::Buffer(0))));
        let b = self.expression(&Expression::Load(Place::Buffer(1)));
        let c = value!(self.module, "%u32", "OpShiftRightLogical {a} %u32_7");
        let d = value!(self.module, "%u32", "OpShiftRightLogical {b} %u32_11");
        let vector = value!(self.module, "%v2u32", "OpCompositeConstruct {c} {b}");
        let pair = value!(self.module, PAIR, "OpCompositeConstruct {d} {vector}");
        let flag = value!(self.module, "%bool", "OpULessThan {a} {b}");

        let locals = [self.local("%ptr_Function_u32", ""), self.local("%ptr_Function_u32", "%u32_5")];
        emit!(self.module, "OpStore {} {d}", locals[0]);
        self.variables.splice(..0, locals);
        self.array = self.local("%ptr_Function_array_4_u32", "%null_array_4_u32");
        self.tally = self.local("%ptr_Function_u32", "%u32_2");
        self.registers = [a, b, c, d, vector, "%v2u32_6_19".into(), pair, "%null_struct_u32_v2u32".into(), flag];
    }

    /// Returns. The entry point first logs its result and its variables.
    pub fn finish(&mut self, result: &Expression) {
        let result = self.expression(result);
        if !self.is_entry_point {
            return self.terminate(format!("OpReturnValue {result}"), &[]);
        }
        for place in [Place::Variable(0), Place::Variable(1), Place::Private(0), Place::Private(1)] {
            let value = self.expression(&Expression::Load(place));
            self.mix(&value);
        }
        self.log(&result);
        self.terminate("OpReturn".into(), &[]);
    }

    /// A pointer into this invocation's part of the buffer.
    pub fn word(&mut self, offset: &str) -> Id {
        let index = value!(self.module, "%u32", "OpIAdd {} {offset}", self.base);
        value!(self.module, "%ptr_StorageBuffer_u32", "OpAccessChain %data %u32_0 {index}")
    }

    /// Folds a value into the hash, and gives the new hash.
    pub fn mix(&mut self, value: &str) -> Id {
        let old = value!(self.module, "%u32", "OpLoad %hash");
        let scaled = value!(self.module, "%u32", "OpIMul {old} %u32_31");
        let new = value!(self.module, "%u32", "OpIAdd {scaled} {value}");
        emit!(self.module, "OpStore %hash {new}");
        new
    }

    pub fn log(&mut self, value: &str) {
        let hash = self.mix(value);
        let count = value!(self.module, "%u32", "OpLoad %logged");
        let slot = value!(self.module, "%u32", "OpBitwiseAnd {count} %u32_{}", LOG_WORDS - 1);
        let offset = value!(self.module, "%u32", "OpIAdd {slot} %u32_{INPUT_WORDS}");
        emit!(self.module, "OpStore {} {hash}", self.word(&offset));
        emit!(self.module, "OpStore %logged {}", value!(self.module, "%u32", "OpIAdd {count} %u32_1"));
    }
}
