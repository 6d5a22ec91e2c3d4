//! The dense table of what each id stands for.

use crate::Parser;
use spv2wgsl_ir::{Contains, Name, Result, Scalar, Type, Value, Values, limit, limits, malformed};
use spv2wgsl_types::Error;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Definition {
    #[default]
    None,
    Type(Type),
    Value(Value),
    /// The word offset of an `OpImageTexelPointer`. Each atomic that uses it takes over its operands.
    TexelPointer(u32),
    /// An index into the module's blocks.
    Label(u32),
    /// An index into the module's functions.
    Function(u32),
    /// A declaration that is an error only if something uses it. It is an index into the reasons.
    Refused(u32),
    GlslSet,
    /// A set of extended instructions that only carry debug information, and are skipped.
    DebugSet,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Entry {
    definition: Definition,
    pub name: Name,
    /// One more than the index of its latest annotation, or 0.
    pub last_annotation: u32,
}

pub(crate) struct Ids {
    entries: Vec<Entry>,
    bound: u32,
}

impl Ids {
    pub fn new(bound: u32, words: usize) -> Self {
        // The header may claim a huge bound, so the table starts no larger than the input, and grows on demand.
        Self { entries: vec![Entry::default(); words.min(bound as usize)], bound }
    }

    pub fn entry(&self, id: u32) -> Entry {
        self.entries.get(id as usize).copied().unwrap_or_default()
    }

    #[inline]
    pub fn entry_mut(&mut self, id: u32) -> Result<&mut Entry> {
        if (id as usize) < self.entries.len() { Ok(&mut self.entries[id as usize]) } else { self.grow_to(id) }
    }

    #[cold]
    fn grow_to(&mut self, id: u32) -> Result<&mut Entry> {
        if id >= self.bound {
            return Err(malformed(format!("id %{id} is past the header's bound of {}", self.bound)));
        }
        self.entries.resize(id as usize + 1, Entry::default());
        Ok(&mut self.entries[id as usize])
    }

    pub fn get(&self, id: u32) -> Definition {
        self.entries.get(id as usize).map_or(Definition::None, |entry| entry.definition)
    }

    pub fn define(&mut self, id: u32, definition: Definition) -> Result {
        match self.redefine(id, definition)? {
            Definition::None => Ok(()),
            _ => Err(defined_twice(id)),
        }
    }

    /// Returns the earlier definition.
    pub fn redefine(&mut self, id: u32, definition: Definition) -> Result<Definition> {
        Ok(std::mem::replace(&mut self.entry_mut(id)?.definition, definition))
    }
}

#[cold]
fn defined_twice(id: u32) -> Error {
    malformed(format!("id %{id} is defined twice"))
}

#[cold]
pub(crate) fn is_not(id: u32, expected: &str) -> Error {
    malformed(format!("%{id} is not {expected}"))
}

impl Parser<'_> {
    #[cold]
    pub(crate) fn unusable(&self, id: u32, expected: &str) -> Error {
        match self.ids.get(id) {
            Definition::Refused(reason) => self.refused_declarations[reason as usize].clone(),
            _ => is_not(id, expected),
        }
    }

    pub(crate) fn ty(&self, id: u32) -> Result<Type> {
        match self.ids.get(id) {
            Definition::Type(ty) => Ok(ty),
            _ => Err(self.unusable(id, "a type")),
        }
    }

    /// A type that a value can have, or void.
    #[inline]
    pub(crate) fn result_type(&self, id: u32) -> Result<Type> {
        let ty = self.ty(id)?;
        if !ty.is_numeric() {
            self.check_value_type(ty)?;
        }
        Ok(ty)
    }

    pub(crate) fn check_value_type(&self, ty: Type) -> Result {
        if self.b.types.contains(ty, Contains::RUNTIME_ARRAY) {
            Err(malformed("a runtime array can only be in a buffer"))
        } else if self.b.types.contains(ty, Contains::RAY) {
            Err(crate::rays::query_as_data())
        } else if self.b.types.layout(ty).size as usize > limits::VALUE_BYTES {
            Err(limit("the size in bytes of a value, or of a variable outside a buffer,", limits::VALUE_BYTES))
        } else {
            Ok(())
        }
    }

    /// [`Self::check_value_type`] for what may be a table. The printer refuses a variable that stays and is too large.
    pub(crate) fn check_table_type(&self, ty: Type) -> Result {
        if !self.b.types.is_table(ty) || !self.b.types.is_data(ty) {
            self.check_value_type(ty)
        } else if self.b.types.layout(ty).size as usize > limits::TABLE_BYTES {
            Err(limit("the size in bytes of a constant table, or of a variable outside a buffer,", limits::TABLE_BYTES))
        } else {
            Ok(())
        }
    }

    #[inline]
    pub(crate) fn value(&self, id: u32) -> Result<Value> {
        match self.ids.get(id) {
            Definition::Value(value) if value >= self.scope.foreign.end || self.is_shared(value) => Ok(value),
            _ => Err(self.unusable(id, "a value that is defined at this point")),
        }
    }

    /// Whether a value from before the current function can be used in it.
    fn is_shared(&self, value: Value) -> bool {
        value < self.scope.foreign.start || self.b.is_constant(value)
    }

    #[inline]
    pub(crate) fn values(&self, ids: &[u32]) -> Result<Values> {
        let mut values = Values::new();
        for &id in ids {
            values.push(self.value(id)?);
        }
        Ok(values)
    }

    /// The number that an id holds, where SPIR-V demands a constant.
    pub(crate) fn literal(&self, id: u32) -> Result<u32> {
        let value = self.value(id)?;
        let integer = self.b.ty(value).scalar().is_some_and(Scalar::is_int);
        self.b.index(value).filter(|_| integer).ok_or_else(|| is_not(id, "an integer constant"))
    }

    /// Defines `id` as `value`, which takes the id's name if it is the newest instruction.
    #[inline]
    pub(crate) fn bind(&mut self, id: u32, value: Value) -> Result {
        let entry = self.ids.entry_mut(id)?;
        if !matches!(std::mem::replace(&mut entry.definition, Definition::Value(value)), Definition::None) {
            return Err(defined_twice(id));
        }
        if entry.name.is_some() && self.b.emitted().last() == Some(&value) {
            self.b[value].name = self.b[value].name.or(entry.name);
        }
        Ok(())
    }
}
