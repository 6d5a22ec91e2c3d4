//! Readable names for ids: from `OpName`, else from what the id is.

use crate::{Instruction, declarations::Declarations, enumerants};
use rspirv::grammar::OperandKind;
use spirv::{Decoration, Op};
use std::collections::{HashMap, hash_map::Entry};

/// A type's name holds those of its parts, so without a bound names could grow exponentially.
const LONGEST: usize = 120;

#[derive(Default)]
pub(crate) struct Names {
    by_id: HashMap<u32, String>,
    /// Each name in use, and the next suffix to try for another id that wants it.
    taken: HashMap<String, u32>,
}

impl Names {
    /// The name of an id, without its `%`.
    pub fn get(&self, id: u32) -> String {
        self.by_id.get(&id).cloned().unwrap_or_else(|| id.to_string())
    }

    pub fn record(&mut self, instruction: Instruction<'_>, declarations: &Declarations) {
        let Some((id, wanted)) = self.suggest(instruction, declarations) else { return };
        if wanted.is_empty() || wanted.len() > LONGEST || self.by_id.contains_key(&id) {
            return;
        }
        let mut base = wanted.replace(|c: char| !c.is_ascii_alphanumeric(), "_");
        if base.bytes().all(|byte| byte.is_ascii_digit()) {
            // Plain numbers belong to the ids that have no name.
            base.insert(0, '_');
        }
        let name = self.claim(base);
        self.by_id.insert(id, name);
    }

    fn claim(&mut self, base: String) -> String {
        let mut name = base.clone();
        loop {
            if let Entry::Vacant(free) = self.taken.entry(name.clone()) {
                free.insert(0);
                return name;
            }
            let suffix = self.taken.entry(base.clone()).or_default();
            name = format!("{base}_{suffix}");
            *suffix += 1;
        }
    }

    fn suggest(&self, instruction: Instruction<'_>, declarations: &Declarations) -> Option<(u32, String)> {
        let enumerant = |kind, word| enumerants::describe(kind, word).map(|(name, _)| name);
        Some(match (instruction.op()?, instruction.operands()) {
            (Op::Name, &[id, ..]) => (id, instruction.string(1)?),
            (Op::Decorate, &[id, decoration, builtin]) if decoration == Decoration::BuiltIn as u32 => {
                (id, format!("gl_{}", enumerant(OperandKind::BuiltIn, builtin)?))
            }
            (Op::TypeVoid, &[id]) => (id, "void".into()),
            (Op::TypeBool, &[id]) => (id, "bool".into()),
            (Op::TypeInt, &[id, width, signed]) => {
                let name = [(8, "char"), (16, "short"), (32, "int"), (64, "long")].iter().find(|n| n.0 == width)?.1;
                (id, format!("{}{name}", if signed == 0 { "u" } else { "" }))
            }
            (Op::TypeFloat, &[id, 16]) => (id, "half".into()),
            (Op::TypeFloat, &[id, 32]) => (id, "float".into()),
            (Op::TypeFloat, &[id, 64]) => (id, "double".into()),
            (Op::TypeVector, &[id, component, count]) => (id, format!("v{count}{}", self.get(component))),
            (Op::TypeMatrix, &[id, column, count]) => (id, format!("mat{count}{}", self.get(column))),
            (Op::TypeArray, &[id, element, length]) => (id, format!("_arr_{}_{}", self.get(element), self.get(length))),
            (Op::TypeRuntimeArray, &[id, element]) => (id, format!("_runtimearr_{}", self.get(element))),
            (Op::TypeStruct, &[id, ..]) => (id, format!("_struct_{id}")),
            (Op::TypePointer, &[id, class, pointee]) => {
                (id, format!("_ptr_{}_{}", enumerant(OperandKind::StorageClass, class)?, self.get(pointee)))
            }
            (Op::ConstantTrue, &[_, id]) => (id, "true".into()),
            (Op::ConstantFalse, &[_, id]) => (id, "false".into()),
            (Op::Constant, &[ty, id, ref value @ ..]) => {
                (id, format!("{}_{}", self.get(ty), declarations.number(ty)?.print(value)?.replace('-', "n")))
            }
            _ => return None,
        })
    }
}
