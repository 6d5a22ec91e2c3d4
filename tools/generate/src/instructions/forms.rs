//! Turns checks into programs, once for each form that operands can take.

use super::check::{CASES, Check, Outcome};
use crate::Program;
use crate::module::Id;
use crate::names::pointer;
use crate::results::Recorder;
use crate::ty::{Bits, F32, Scalar, Type, U32, float_bits};

#[derive(Clone, Copy, PartialEq)]
enum Form {
    /// Loaded from binding 1. Invocation `n` takes case `n`.
    RunTime,
    Constant,
    /// One operand is loaded and the others are constants.
    Mixed,
    /// The instruction is an `OpSpecConstantOp`.
    Specialized,
}

pub fn programs(family: &str, checks: &[Check]) -> Vec<Program> {
    let forms = [
        (Form::RunTime, "run-time", 100),
        (Form::Constant, "constant", 150),
        (Form::Mixed, "mixed", 150),
        (Form::Specialized, "specialized", 150),
    ];
    let mut programs = Vec::new();
    for (form, form_name, most) in forms {
        let checks: Vec<_> = checks.iter().filter(|check| form.suits(check)).collect();
        let share = checks.len().div_ceil(checks.len().div_ceil(most).max(1)).max(1);
        for (number, checks) in checks.chunks(share).enumerate() {
            programs.push(program(format!("{family}-{form_name}-{number}"), form, checks));
        }
    }
    programs
}

impl Form {
    fn suits(self, check: &Check) -> bool {
        const SPECIALIZABLE: &str = "SConvert UConvert FConvert SNegate Not IAdd ISub IMul UDiv SDiv UMod SRem SMod \
            ShiftRightLogical ShiftRightArithmetic ShiftLeftLogical BitwiseOr BitwiseXor BitwiseAnd VectorShuffle \
            CompositeExtract CompositeInsert LogicalOr LogicalAnd LogicalNot LogicalEqual LogicalNotEqual Select IEqual \
            INotEqual ULessThan SLessThan UGreaterThan SGreaterThan ULessThanEqual SLessThanEqual UGreaterThanEqual \
            SGreaterThanEqual QuantizeToF16";
        match self {
            Self::RunTime | Self::Constant => true,
            Self::Mixed => check.operands.len() > 1,
            // Where one specialized condition selects a whole composite, Mesa crashes on matrices,
            // and takes the false operand for all but the first lane of vectors.
            Self::Specialized if check.name == "OpSelect" && check.operands[0].lanes < check.operands[1].lanes => false,
            Self::Specialized => SPECIALIZABLE.split(' ').any(|name| check.name.strip_prefix("Op") == Some(name)),
        }
    }
}

/// Mesa folds the conversion of -128.5 to 8 bits to 0. It is -128, as Mesa finds at run time.
fn is_misfolded(check: &Check, case: usize) -> bool {
    check.name == "OpConvertFToS"
        && matches!(check.result, Outcome::Value(ty) if ty.scalar.width() == 8)
        && check.cases[case][0].contains(&float_bits(-128.5))
}

fn program(name: String, form: Form, checks: &[&Check]) -> Program {
    let invocations = if form == Form::RunTime { CASES as u32 } else { 1 };
    let mut recorder = Recorder::new(4, invocations);
    let loads = matches!(form, Form::RunTime | Form::Mixed);
    if loads {
        recorder.module.array_buffer("%operands", 1, "%v4u32", 16);
        recorder.module.decorate_member("%operandsBlock", 0, "NonWritable");
    }
    recorder.module.begin_main();
    let mut writer = Writer { recorder, form, words: Vec::new(), spec_ids: 0 };
    for check in checks {
        for case in 0..if form == Form::RunTime { 1 } else { 2 } {
            writer.evaluate(check, case);
        }
    }
    writer.recorder.finish(name, if loads { vec![(1, writer.words)] } else { Vec::new() })
}

struct Writer {
    recorder: Recorder,
    form: Form,
    /// The contents of binding 1.
    words: Vec<u32>,
    spec_ids: u32,
}

impl Writer {
    fn evaluate(&mut self, check: &Check, round: usize) {
        // Each form takes other cases.
        let case = 2 * self.form as usize + round;
        if self.form == Form::Constant && is_misfolded(check, case) {
            return;
        }
        let mut operands = String::new();
        for (index, &ty) in check.operands.iter().enumerate() {
            let components = &check.cases[case][index];
            let id = match self.form {
                Form::RunTime => self.load(ty, &check.cases.iter().map(|case| &case[index][..]).collect::<Vec<_>>()),
                Form::Mixed if index == round => self.load(ty, &[components]),
                Form::Constant | Form::Mixed => ty.constant(components),
                // A host may set a constant that has an id. No first operand can make these instructions undefined.
                Form::Specialized => self.specialize(ty, components, index == 0 && round == 0),
            };
            operands += &format!(" {id}");
        }
        let signature: Vec<_> = check.operands.iter().map(|ty| ty.to_string().replace('%', "")).collect();
        let what = format!("{}({}) {}", check.name, signature.join(", "), check.literals);
        for (ty, value) in self.instruction(check, &format!("{operands} {}", check.literals)) {
            self.recorder.record(what.trim_end(), ty, &value, check.tolerance);
        }
    }

    fn instruction(&mut self, check: &Check, operands: &str) -> Vec<(Type, Id)> {
        let module = &mut self.recorder.module;
        let opcode =
            if check.name.starts_with("Op") { check.name.into() } else { format!("OpExtInst %glsl {}", check.name) };
        match check.result {
            Outcome::Value(ty) if self.form == Form::Specialized => {
                let (id, line) = module.define(&ty, &format!("OpSpecConstantOp {}{operands}", &opcode[2..]));
                module.global(line);
                vec![(ty, id)]
            }
            Outcome::Value(ty) => vec![(ty, value!(module, ty, "{opcode}{operands}"))],
            Outcome::Struct(first, second) => {
                let pair = value!(module, format!("%struct_{first}_{second}").replace("_%", "_"), "{opcode}{operands}");
                let members = [first, second].into_iter().zip(0..);
                members.map(|(ty, index)| (ty, value!(module, ty, "OpCompositeExtract {pair} {index}"))).collect()
            }
            Outcome::ValueAndPointer(first, second) => {
                let variable = module.fresh("out");
                module.variable(&variable, "Private", second, "");
                let value = value!(module, first, "{opcode}{operands} {variable}");
                vec![(first, value), (second, value!(module, second, "OpLoad {variable}"))]
            }
        }
    }

    fn specialize(&mut self, ty: Type, components: &[Bits], settable: bool) -> Id {
        let instruction = match (ty.parts(), ty.scalar) {
            (Some((part, _)), _) => {
                let chunks = components.chunks(part.components()).enumerate();
                let parts: Vec<_> =
                    chunks.map(|(index, chunk)| self.specialize(part, chunk, settable && index == 0)).collect();
                format!("OpSpecConstantComposite {}", parts.join(" "))
            }
            (None, Scalar::Bool) => {
                if components[0] == 0 { "OpSpecConstantFalse" } else { "OpSpecConstantTrue" }.into()
            }
            (None, _) => {
                let definition = crate::names::definition(&ty.constant(components)).unwrap_or_default();
                definition.replace(&format!("OpConstant {ty}"), "OpSpecConstant")
            }
        };
        let module = &mut self.recorder.module;
        let (id, line) = module.define(&ty, &instruction);
        module.global(line);
        if settable && ty.lanes == 1 && matches!(ty.scalar, Scalar::Bool | Scalar::Signed(32) | U32) {
            module.decorate(&id, format!("SpecId {}", self.spec_ids));
            self.spec_ids += 1;
        }
        id
    }

    /// Puts one value for each invocation in the buffer, and loads it.
    fn load(&mut self, ty: Type, values: &[&[Bits]]) -> Id {
        if let Some((column, _)) = ty.parts().filter(|_| ty.columns > 1) {
            let starts = (0..ty.components()).step_by(column.components());
            let columns: Vec<_> = starts
                .map(|start| {
                    self.load(column, &values.iter().map(|v| &v[start..][..column.components()]).collect::<Vec<_>>())
                })
                .collect();
            return value!(self.recorder.module, ty, "OpCompositeConstruct {}", columns.join(" "));
        }
        let low = self.load_words(ty, values, 0);
        let high =
            matches!(ty.scalar, Scalar::Signed(64) | Scalar::Unsigned(64)).then(|| self.load_words(ty, values, 32));
        let module = &mut self.recorder.module;
        let unsigned = ty.with(Scalar::Unsigned(ty.scalar.width()));
        let bits = match (ty.scalar, high) {
            (Scalar::Bool, _) => return value!(module, ty, "OpINotEqual {low} {}_0", ty.with(U32)),
            (Scalar::Float(16 | 64), _) => {
                return value!(module, ty, "OpFConvert {}", value!(module, ty.with(F32), "OpBitcast {low}"));
            }
            (_, Some(high)) => {
                let [low, high] = [low, high].map(|half| value!(module, unsigned, "OpUConvert {half}"));
                let shifted = value!(module, unsigned, "OpShiftLeftLogical {high} {}_32", ty.with(U32));
                value!(module, unsigned, "OpBitwiseOr {shifted} {low}")
            }
            _ if ty.scalar.width() < 32 => value!(module, unsigned, "OpUConvert {low}"),
            _ => low,
        };
        if ty == unsigned { bits } else { value!(module, ty, "OpBitcast {bits}") }
    }

    fn load_words(&mut self, ty: Type, values: &[&[Bits]], shift: u32) -> Id {
        let row = self.recorder.row("%operands", self.words.len() as u32 / 4);
        for value in values {
            self.words.extend((0..4).map(|lane| value.get(lane).map_or(0, |bits| (bits >> shift) as u32)));
        }
        let module = &mut self.recorder.module;
        match ty.lanes {
            1 => value!(
                module,
                U32,
                "OpLoad {}",
                value!(module, pointer("StorageBuffer", U32), "OpAccessChain {row} %u32_0")
            ),
            4 => value!(module, "%v4u32", "OpLoad {row}"),
            lanes => {
                let all = value!(module, "%v4u32", "OpLoad {row}");
                value!(module, ty.with(U32), "OpVectorShuffle {all} {all}{}", &" 0 1 2"[..2 * lanes as usize])
            }
        }
    }
}
