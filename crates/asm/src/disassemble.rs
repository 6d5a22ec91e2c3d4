//! Words to text. What the grammar cannot explain is printed raw, so any words have a text.

use crate::{
    HEADER_WORDS, Instruction, Version,
    declarations::Declarations,
    enumerants,
    grammar::{self, Expected, Syntax},
    instruction::read_string,
    instructions,
    names::Names,
    number::Number,
};
use rspirv::grammar::OperandKind;

/// Disassembles a whole module, given in the machine's byte order.
pub fn disassemble(words: &[u32]) -> String {
    let mut text = match words.first_chunk::<HEADER_WORDS>() {
        Some(&[_, version, _, bound, _]) => {
            format!("; SPIR-V\n; Version: {}\n; Bound: {bound}\n", Version::from_word(version))
        }
        None => "; not SPIR-V: too short for a header\n".to_owned(),
    };
    let disassembler = Disassembler::new(words);
    for instruction in instructions(words) {
        let (result, rest) = disassembler.result_and_rest(instruction);
        text += &format!("{result:>15}{rest}\n");
    }
    text
}

/// Prints single [`instructions`] of a module, with the names and types that the module declares.
///
/// Strings are printed as they are, control characters included.
pub struct Disassembler {
    declarations: Declarations,
    names: Names,
}

impl Disassembler {
    /// Reads the declarations of a module, given in the machine's byte order.
    pub fn new(words: &[u32]) -> Self {
        let (mut declarations, mut names) = (Declarations::default(), Names::default());
        for instruction in instructions(words) {
            declarations.record(instruction);
            names.record(instruction, &declarations);
        }
        Self { declarations, names }
    }

    /// How an id is written, such as `%float` or `%12`.
    pub fn id(&self, id: u32) -> String {
        format!("%{}", self.names.get(id))
    }

    /// The text of one instruction.
    pub fn instruction(&self, instruction: Instruction<'_>) -> String {
        let (result, rest) = self.result_and_rest(instruction);
        result + &rest
    }

    /// `%name = ` or nothing, and the text after it.
    fn result_and_rest(&self, instruction: Instruction<'_>) -> (String, String) {
        let (opcode, words) = (instruction.opcode(), instruction.words());
        let (mut result, mut parts) = (String::new(), Vec::new());
        let unexplained = match grammar::by_opcode(opcode) {
            _ if !instruction.is_whole() => words,
            Some(syntax) => {
                parts.push(format!("Op{}", syntax.opname));
                if let Some(&id) = grammar::result_position(syntax).and_then(|position| words.get(position)) {
                    result = format!("{} = ", self.id(id));
                }
                self.operands(syntax, words, &mut parts)
            }
            None => {
                parts.push(format!("OpUnknown({opcode}, {})", words.len()));
                instruction.operands()
            }
        };
        parts.extend(unexplained.iter().map(|word| format!("!{word:#x}")));
        (result, parts.join(" "))
    }

    /// Prints operands while they follow the grammar, and returns the words after them.
    fn operands<'a>(&self, syntax: Syntax, words: &'a [u32], parts: &mut Vec<String>) -> &'a [u32] {
        let mut expected = Expected::new(syntax);
        let mut position = 1;
        while let Some((kind, _)) = expected.next() {
            let Some((text, count)) = self.operand(kind, words, position, &mut expected) else { break };
            if kind != OperandKind::IdResult {
                parts.push(text);
            }
            position += count;
        }
        &words[position..]
    }

    /// The text of the operand at `position`, and the number of words that it takes.
    fn operand(
        &self,
        kind: OperandKind,
        words: &[u32],
        position: usize,
        expected: &mut Expected,
    ) -> Option<(String, usize)> {
        let word = *words.get(position)?;
        let literal = |number: Number| Some((number.print(&words[position..])?, number.word_count()));
        let text = match kind {
            _ if grammar::is_id(kind) => self.id(word),
            OperandKind::LiteralInteger => word.to_string(),
            OperandKind::LiteralFloat => return literal(Number::F32),
            OperandKind::LiteralContextDependentNumber => return literal(self.declarations.number(words[1])?),
            OperandKind::LiteralString => {
                let (string, count) = read_string(&words[position..])?;
                return Some((format!("\"{}\"", string.replace('\\', r"\\").replace('"', "\\\"")), count));
            }
            OperandKind::LiteralExtInstInteger => {
                let set = self.declarations.set(words[position - 1])?;
                let syntax = set.by_number(word);
                expected.extend_with(set, syntax);
                match syntax {
                    Some(syntax) => syntax.opname.to_owned(),
                    None => set.non_semantic.then(|| word.to_string())?,
                }
            }
            OperandKind::LiteralSpecConstantOpInteger => {
                let operation = grammar::by_opcode(word)?;
                expected.insert_operation(operation);
                operation.opname.to_owned()
            }
            _ => {
                let (text, parameters) = enumerants::describe(kind, word)?;
                expected.insert(&parameters);
                text
            }
        };
        Some((text, 1))
    }
}
