//! The source line of an instruction, from `OpLine` or `NonSemantic.Shader.DebugInfo`.

use super::{Location, printable};
use crate::asm::Instruction;
use spirv::{NonsemanticShaderDebuginfo100Op as Debug, Op};
use std::collections::{HashMap, HashSet};

pub(super) struct SourceLine<'a> {
    pub location: Location,
    /// The whole file, if the module embeds it.
    pub text: Option<&'a str>,
}

#[derive(Default)]
pub(super) struct LineInfo<'a> {
    instructions: &'a [Instruction<'a>],
    strings: HashMap<u32, String>,
    constants: HashMap<u32, u32>,
    debug_sets: HashSet<u32>,
    /// The id of the file name of each `DebugSource`.
    sources: HashMap<u32, u32>,
    /// The text of each file, by the id of its name.
    texts: HashMap<u32, String>,
    /// The id of the name of the file that a continuation adds to.
    last_file: u32,
}

impl<'a> LineInfo<'a> {
    pub fn new(instructions: &'a [Instruction<'a>]) -> Self {
        let mut info = Self { instructions, ..Self::default() };
        for &instruction in instructions {
            info.record(instruction);
        }
        info
    }

    fn record(&mut self, instruction: Instruction<'_>) -> Option<()> {
        match (instruction.op()?, instruction.operands()) {
            (Op::String, &[id, ..]) => _ = self.strings.insert(id, instruction.string(1)?),
            (Op::Constant, &[_, id, value]) => _ = self.constants.insert(id, value),
            (Op::ExtInstImport, &[id, ..]) if instruction.string(1)?.starts_with("NonSemantic.Shader.DebugInfo.") => {
                self.debug_sets.insert(id);
            }
            (Op::Source, &[_, _, file, ..]) => self.start_text(file, instruction.string(3)?),
            (Op::SourceContinued, _) => *self.texts.get_mut(&self.last_file)? += &instruction.string(0)?,
            // A text is moved, not copied, so that naming it many times costs no memory.
            (_, &[_, id, ..]) => match self.debug(instruction)? {
                (Debug::DebugSource, &[file, ref text @ ..]) => {
                    self.sources.insert(id, file);
                    let text = self.strings.remove(text.first()?)?;
                    self.start_text(file, text);
                }
                (Debug::DebugSourceContinued, [text]) => {
                    *self.texts.get_mut(&self.last_file)? += &self.strings.remove(text)?;
                }
                _ => {}
            },
            _ => {}
        }
        Some(())
    }

    fn start_text(&mut self, file: u32, text: String) {
        self.texts.insert(file, text);
        self.last_file = file;
    }

    fn debug<'i>(&self, instruction: Instruction<'i>) -> Option<(Debug, &'i [u32])> {
        match (instruction.op()?, instruction.operands()) {
            (Op::ExtInst, [_, _, set, number, operands @ ..]) if self.debug_sets.contains(set) => {
                Some((Debug::from_u32(*number)?, operands))
            }
            _ => None,
        }
    }

    /// The line of the instruction at this index.
    pub fn line_of(&self, index: usize) -> Option<SourceLine<'_>> {
        let own = self.global_variable(self.instructions[index]).or_else(|| self.line_in_effect(index));
        own.or_else(|| self.line_in_effect(self.first_value_of_type(self.instructions[index])?))
    }

    /// Compilers give types no line, so the first code that computes a value of one stands in.
    fn first_value_of_type(&self, declaration: Instruction<'_>) -> Option<usize> {
        let id = declaration.operands().first().filter(|_| declaration.op().is_some_and(Op::is_type))?;
        let mut code = self.instructions.iter().enumerate().skip_while(|(_, each)| each.op() != Some(Op::Function));
        code.find(|(_, each)| each.operands().first() == Some(id)).map(|(index, _)| index)
    }

    fn global_variable(&self, instruction: Instruction<'_>) -> Option<SourceLine<'_>> {
        let (Op::Variable, &[_, id, ..]) = (instruction.op()?, instruction.operands()) else { return None };
        self.instructions.iter().find_map(|&other| match self.debug(other)? {
            (Debug::DebugGlobalVariable, &[_, _, source, line, column, _, _, variable, ..]) if variable == id => {
                self.debug_line(source, line, column)
            }
            _ => None,
        })
    }

    /// A line holds until the next, or the end of its block.
    fn line_in_effect(&self, index: usize) -> Option<SourceLine<'_>> {
        for &earlier in self.instructions[..index].iter().rev() {
            match (earlier.op()?, earlier.operands(), self.debug(earlier)) {
                (Op::Line, &[file, line, column], _) => return self.line(file, line, column),
                (.., Some((Debug::DebugLine, &[source, line, _, column, _]))) => {
                    return self.debug_line(source, line, column);
                }
                (Op::NoLine, ..) | (.., Some((Debug::DebugNoLine, _))) => break,
                (op, ..) if ends_block(op) => break,
                _ => {}
            }
        }
        None
    }

    /// From ids: of a `DebugSource`, and of two constants.
    fn debug_line(&self, source: u32, line: u32, column: u32) -> Option<SourceLine<'_>> {
        self.line(*self.sources.get(&source)?, *self.constants.get(&line)?, *self.constants.get(&column)?)
    }

    /// Compilers write 0 for a line or column that they do not know.
    fn line(&self, file: u32, line: u32, column: u32) -> Option<SourceLine<'_>> {
        let known = |number: u32| (number != 0).then_some(number as usize);
        let location =
            Location { file: printable(self.strings.get(&file)?), line: known(line)?, column: known(column) };
        Some(SourceLine { location, text: self.texts.get(&file).map(String::as_str) })
    }
}

fn ends_block(op: Op) -> bool {
    use Op::{Branch, BranchConditional, Kill, Return, ReturnValue, Switch, TerminateInvocation, Unreachable};
    matches!(op, Branch | BranchConditional | Switch | Return | ReturnValue | Kill | TerminateInvocation | Unreachable)
}
