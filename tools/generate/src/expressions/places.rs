//! Loads and stores. As in glslang, a place's indices are evaluated first, and its pointer is made at each access.

use super::writer::{INVOCATIONS, Writer, state_member};
use super::{Expression, Form, Type, Variable, source};
use crate::module::Id;
use crate::names::pointer;

pub struct Place {
    class: &'static str,
    variable: Id,
    indices: Vec<Id>,
    /// The type that the indices lead to.
    ty: Type,
    /// The lanes of that which count, if not all of it does.
    swizzle: Option<Vec<u32>>,
}

impl Place {
    fn whole(class: &'static str, variable: Id, ty: Type) -> Self {
        Self { class, variable, indices: Vec::new(), ty, swizzle: None }
    }

    pub fn in_buffer(buffer: &str, element: Id, ty: Type) -> Self {
        let indices = vec!["%i32_0".into(), element, format!("%i32_{}", state_member(ty))];
        Self { indices, ..Self::whole("StorageBuffer", buffer.into(), ty) }
    }

    /// Its id, if it is a whole variable of a function.
    pub fn as_local(&self) -> Option<&Id> {
        (self.class == "Function" && self.indices.is_empty() && self.swizzle.is_none()).then_some(&self.variable)
    }

    fn stored_type(&self) -> Id {
        if self.class == "StorageBuffer" { self.ty.laid_out() } else { self.ty.to_string() }
    }
}

impl Writer {
    pub fn place(&mut self, expression: &Expression) -> Place {
        if let Form::Variable(variable) = expression.form {
            return self.variable(variable, expression.ty);
        }
        let mut place = self.place(&expression.operands[0]);
        match &expression.form {
            Form::Swizzle(lanes) => return Place { swizzle: Some(lanes.clone()), ..place },
            Form::Part(index) => place.indices.push(format!("%i32_{index}")),
            _ => place.indices.push(self.index(expression)),
        }
        Place { ty: expression.ty, ..place }
    }

    /// The index of an indexing expression, brought into range.
    pub fn index(&mut self, indexing: &Expression) -> Id {
        let (count, index) = (indexing.operands[0].ty.parts().len(), self.value(&indexing.operands[1]));
        value!(self.module, "%u32", "OpUMod {index} %u32_{count}")
    }

    fn variable(&mut self, variable: Variable, ty: Type) -> Place {
        let id = format!("%{}", source::variable_name(variable, ty));
        let known = if matches!(variable, Variable::Local(_)) { &mut self.function.locals } else { &mut self.globals };
        let is_new = !matches!(variable, Variable::Parameter(_) | Variable::Buffer) && !known.contains(&(variable, ty));
        known.extend(is_new.then_some((variable, ty)));
        match variable {
            Variable::Local(_) => {
                let id = format!("{id}_in{}", self.function.number);
                if is_new {
                    self.declare_local(&id, ty);
                }
                Place::whole("Function", id, ty)
            }
            Variable::Parameter(index) => Place::whole("Function", self.function.parameters[index].1.clone(), ty),
            Variable::Global(_) => {
                if is_new {
                    self.module.variable(&id, "Private", ty, "");
                }
                Place::whole("Private", id, ty)
            }
            Variable::Shared => {
                if is_new {
                    self.module.variable(
                        &id,
                        "Workgroup",
                        format!("%array_{INVOCATIONS}_{}", &ty.to_string()[1..]),
                        "",
                    );
                }
                Place { indices: vec![self.invocation()], ..Place::whole("Workgroup", id, ty) }
            }
            Variable::Buffer => Place::in_buffer("%state", self.invocation(), ty),
        }
    }

    pub fn pointer(&mut self, place: &Place) -> Id {
        if place.indices.is_empty() {
            return place.variable.clone();
        }
        let ty = pointer(place.class, place.stored_type());
        value!(self.module, ty, "OpAccessChain {} {}", place.variable, place.indices.join(" "))
    }

    pub fn load(&mut self, place: &Place) -> Id {
        let stored = value!(self.module, place.stored_type(), "OpLoad {}", self.pointer(place));
        match &place.swizzle {
            Some(lanes) => self.swizzle(&stored, lanes),
            None if place.stored_type() == place.ty.to_string() => stored,
            None => value!(self.module, place.ty, "OpCopyLogical {stored}"),
        }
    }

    pub fn store(&mut self, place: &Place, value: &str) {
        if let Some(lanes) = &place.swizzle {
            for (index, lane) in lanes.iter().enumerate() {
                let (variable, indices) =
                    (place.variable.clone(), [&place.indices[..], &[format!("%u32_{lane}")]].concat());
                let pointer = self.pointer(&Place { indices, ..Place::whole(place.class, variable, Type::Uint) });
                emit!(
                    self.module,
                    "OpStore {pointer} {}",
                    value!(self.module, "%u32", "OpCompositeExtract {value} {index}")
                );
            }
        } else if place.stored_type() == place.ty.to_string() {
            emit!(self.module, "OpStore {} {value}", self.pointer(place));
        } else {
            let pointer = self.pointer(place);
            emit!(
                self.module,
                "OpStore {pointer} {}",
                value!(self.module, place.stored_type(), "OpCopyLogical {value}")
            );
        }
    }

    pub fn swizzle(&mut self, vector: &str, lanes: &[u32]) -> Id {
        let list: Vec<_> = lanes.iter().map(u32::to_string).collect();
        value!(self.module, Type::Vector(lanes.len() as u32), "OpVectorShuffle {vector} {vector} {}", list.join(" "))
    }
}
