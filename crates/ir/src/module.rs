//! The module, and its instructions, regions and functions.

use crate::constant::Constants;
use crate::{
    Arena, Control, Decorations, EntryPoint, Function, Global, GlobalData, Handle, Immediate, Inst, List, Member,
    MemoryFlags, Name, Op, OpSet, Override, Region, Resource, ResourceId, Space, Struct, Table, Type, Types, Value,
    Values,
};

use std::ops::{Index, IndexMut};

#[derive(Clone, Debug, Default)]
pub struct RegionData {
    pub params: List,
    /// Exactly one of them is a terminator, and it comes last.
    pub insts: Vec<Value>,
    /// In a switch, the constants that select this region.
    pub selectors: List,
}

#[derive(Clone, Copy, Debug)]
pub struct ControlData {
    pub op: Op,
    pub(crate) first: Region,
    pub(crate) count: u32,
    pub results: List,
}

impl ControlData {
    #[inline]
    pub fn region(self, index: u32) -> Region {
        Region(self.first.0 + index)
    }

    #[inline]
    pub fn regions(self) -> impl DoubleEndedIterator<Item = Region> + ExactSizeIterator {
        (self.first.0..self.first.0 + self.count).map(Region)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct FunctionData {
    pub name: Name,
    pub result: Type,
    /// The parameters of this region are those of the function.
    pub body: Region,
}

/// A program. What can be worked out from it is in [`analysis`](crate::analysis), and what it takes to change it is in
/// a [`Builder`].
#[derive(Clone, Debug)]
pub struct Module {
    pub types: Types,
    pub values: Arena<Value, Inst>,
    pub regions: Arena<Region, RegionData>,
    pub controls: Arena<Control, ControlData>,
    pub functions: Arena<Function, FunctionData>,
    pub globals: Arena<Global, GlobalData>,
    pub resources: Arena<ResourceId, Resource>,
    pub overrides: Vec<Override>,
    pub entry_points: Vec<EntryPoint>,
    /// The instructions that compute from specialization constants, and the constants that have a name. It has no terminator.
    pub root: Region,
    /// The functions that make up the program, each before its callers. The arena may hold others, which are no longer
    /// used.
    pub call_order: Vec<Function>,
    pub(crate) constants: Constants,
    /// The operands and parameters that are held as a [`List`].
    pub(crate) pool: Vec<Value>,
    /// The text of all names, joined. `name_ends` has the offset at which each ends.
    text: String,
    name_ends: Vec<u32>,
}

impl Module {
    /// An empty module, with room for what `words` words of SPIR-V usually become.
    pub fn new(words: usize) -> Self {
        let mut module = Self {
            types: Types::default(),
            values: Arena::with_capacity(words / 3 + 32),
            regions: Arena::with_capacity(16),
            controls: Arena::default(),
            functions: Arena::default(),
            globals: Arena::with_capacity(12),
            resources: Arena::default(),
            overrides: Vec::new(),
            entry_points: Vec::new(),
            root: Region::default(),
            call_order: Vec::new(),
            constants: Constants::default(),
            pool: Vec::with_capacity(words / 4 + 32),
            text: String::with_capacity(words.min(960)),
            name_ends: Vec::with_capacity(64),
        };
        module.root = module.regions.push(RegionData::default());
        module.name_ends.push(0);
        module.add(Op::Absent, Type::VOID, &[], Immediate::None);
        module
    }

    #[inline]
    pub fn new_list(&mut self, values: &[Value]) -> List {
        let start = self.pool.len() as u32;
        self.pool.extend_from_slice(values);
        List { start, len: values.len() as u32 }
    }

    #[inline]
    pub fn list(&self, list: List) -> &[Value] {
        &self.pool[list.range()]
    }

    #[inline]
    pub fn list_mut(&mut self, list: List) -> &mut [Value] {
        &mut self.pool[list.range()]
    }

    #[inline]
    pub fn ty(&self, value: Value) -> Type {
        self[value].ty
    }

    #[inline]
    pub fn op(&self, value: Value) -> Op {
        self[value].op
    }

    /// The type that a pointer value points to.
    #[inline]
    pub fn pointee(&self, pointer: Value) -> Type {
        self.ty(pointer).pointee()
    }

    /// The address space of a value, if it is a pointer.
    #[inline]
    pub fn space(&self, value: Value) -> Option<Space> {
        self.ty(value).space()
    }

    /// What a chain of accesses starts from.
    #[inline]
    pub fn root_of(&self, mut value: Value) -> Value {
        loop {
            let inst = &self[value];
            if !matches!(inst.op, Op::Access | Op::AtOffset | Op::Element) {
                return value;
            }
            value = inst.first();
        }
    }

    /// What a chain of accesses starts from, and its indices in order.
    pub fn path_of(&self, mut value: Value) -> (Value, Values) {
        let mut indices = Values::new();
        while self.op(value) == Op::Access {
            indices.push(self.arg(value, 1));
            value = self.arg(value, 0);
        }
        indices.reverse();
        (value, indices)
    }

    /// Whether every index in a chain of accesses is a constant.
    pub fn has_fixed_path(&self, value: Value) -> bool {
        self.path_of(value).1.into_iter().chain(self.element_index(value).get()).all(|index| self.is_constant(index))
    }

    /// The module-scope variable that this value is the pointer to, if there is one.
    #[inline]
    pub fn as_global(&self, value: Value) -> Option<Global> {
        if let Immediate::Global(global) = self[value].immediate { Some(global) } else { None }
    }

    /// Those of the module-scope variable that this value is the pointer to. Any other value has none.
    pub fn decorations(&self, value: Value) -> Decorations {
        self.as_global(value).map(|global| self[global].decorations).unwrap_or_default()
    }

    /// The flags of a variable, with those of any member of its block.
    pub fn memory_flags(&self, global: Global) -> MemoryFlags {
        let GlobalData { value, decorations, .. } = self[global];
        decorations.memory | self.types.member_flags(self.pointee(value))
    }

    pub fn add_global(&mut self, space: Space, pointee: Type, name: Name, data: GlobalData) -> Value {
        let ty = pointee.pointer(space);
        let value = self.add(Op::Global, ty, &[], Immediate::Global(Global::new(self.globals.len())));
        self[value].name = name;
        self.globals.push(GlobalData { value, ..data });
        value
    }

    /// A module-scope variable that a pass needs for itself.
    pub fn add_own_global(&mut self, space: Space, pointee: Type, name: &str) -> Value {
        let name = self.add_name(name);
        self.add_global(space, pointee, name, GlobalData::default())
    }

    /// A struct that a pass needs for itself.
    pub fn add_own_struct(&mut self, name: &str, members: Vec<Member>) -> Type {
        let name = self.add_name(name);
        self.types.new_struct(Struct { name, members, predeclared: false })
    }

    pub fn add_parameter(&mut self, ty: Type, name: Name) -> Value {
        self.add_named(Op::Parameter, ty, name)
    }

    /// A parameter that can be passed `arg`.
    pub fn add_parameter_for(&mut self, arg: Value, name: &str) -> Value {
        let name = self.add_name(name);
        self.add_parameter(self.ty(arg), name)
    }

    pub fn add_phi(&mut self, ty: Type, name: Name) -> Value {
        self.add_named(Op::Phi, ty, name)
    }

    /// A new value with no operands, in no region.
    pub fn add_named(&mut self, op: Op, ty: Type, name: Name) -> Value {
        let value = self.add(op, ty, &[], Immediate::None);
        self[value].name = name;
        value
    }

    /// A function with an empty body, not yet in `call_order`.
    pub fn add_function(&mut self, name: Name, result: Type, params: &[Value]) -> Function {
        let params = self.new_list(params);
        let body = self.regions.push(RegionData { params, ..RegionData::default() });
        self.functions.push(FunctionData { name, result, body })
    }

    pub fn params(&self, function: Function) -> &[Value] {
        self.list(self[self[function].body].params)
    }

    /// Whether each function is an entry point.
    pub fn entry_functions(&self) -> Table<Function, bool> {
        let mut is_entry = Table::of(&self.functions);
        self.entry_points.iter().for_each(|entry| is_entry[entry.function] = true);
        is_entry
    }

    /// A construct with empty regions, not yet placed.
    pub fn add_control(&mut self, op: Op, regions: usize, results: &[Value]) -> Control {
        let first = Region::new(self.regions.len());
        for _ in 0..regions {
            self.regions.push(RegionData::default());
        }
        let results = self.new_list(results);
        self.controls.push(ControlData { op, first, count: regions as u32, results })
    }

    /// Each value that a jump, or the entry to a loop, passes, with the parameter or result that receives it.
    pub fn passed_by<'a>(&'a self, jump: &'a Inst) -> impl Iterator<Item = (Value, Value)> + 'a {
        let control = self[jump.control()];
        let receivers = match jump.op {
            Op::Exit => [control.results, List::EMPTY],
            Op::Continue => [self[control.region(1)].params, List::EMPTY],
            _ => [self[control.region(0)].params, control.results],
        };
        let passed = self.operands(jump).iter().skip(usize::from(jump.op == Op::BreakIf));
        passed.copied().zip(receivers.into_iter().flat_map(|list| self.list(list)).copied())
    }

    /// The last instruction of a region.
    #[inline]
    pub fn terminator(&self, region: Region) -> Value {
        self[region].insts.last().copied().unwrap_or_default()
    }

    /// The position of the first instruction whose operation passes the test.
    #[inline]
    pub fn find(&self, insts: &[Value], test: impl Fn(Op) -> bool) -> Option<usize> {
        insts.iter().position(|&value| test(self.op(value)))
    }

    /// Visits each instruction in and under a region, in order.
    pub fn visit(&self, region: Region, visit: &mut impl FnMut(Value, &Inst)) {
        for &value in &self[region].insts {
            let inst = &self[value];
            visit(value, inst);
            if inst.op.is_construct() {
                self[inst.control()].regions().for_each(|inner| self.visit(inner, visit));
            }
        }
    }

    /// [`Self::visit`] for the given operations.
    #[inline]
    pub fn walk(&self, region: Region, ops: &OpSet, visit: &mut impl FnMut(Value, &Inst)) {
        self.visit(region, &mut |value, inst| {
            if ops.has(inst.op) {
                visit(value, inst);
            }
        });
    }

    /// [`Self::visit`] over each function in use, callees first.
    pub fn visit_functions(&self, mut visit: impl FnMut(Value, &Inst)) {
        self.call_order.iter().for_each(|&function| self.visit(self[function].body, &mut visit));
    }

    /// [`Self::walk`] over each function in use, callees first.
    pub fn walk_functions(&self, ops: &OpSet, mut visit: impl FnMut(Value, &Inst)) {
        self.call_order.iter().for_each(|&function| self.walk(self[function].body, ops, &mut visit));
    }

    pub fn add_name(&mut self, text: &str) -> Name {
        if text.is_empty() {
            return Name::NONE;
        }
        self.text.push_str(text);
        self.name_ends.push(self.text.len() as u32);
        Name::new(self.name_ends.len() - 1)
    }

    /// A name made of `base`, or of `fallback` if that is empty, and a suffix.
    pub fn derive_name(&mut self, base: Name, fallback: &str, suffix: std::fmt::Arguments<'_>) -> Name {
        use std::fmt::Write;
        if base.is_some() {
            self.text.extend_from_within(self.name_range(base));
        } else {
            self.text.push_str(fallback);
        }
        // Writing to a string cannot fail.
        let _ = self.text.write_fmt(suffix);
        self.name_ends.push(self.text.len() as u32);
        Name::new(self.name_ends.len() - 1)
    }

    #[inline]
    fn name_range(&self, name: Name) -> std::ops::Range<usize> {
        self.name_ends[name.index().saturating_sub(1)] as usize..self.name_ends[name.index()] as usize
    }

    #[inline]
    pub fn text(&self, name: Name) -> &str {
        &self.text[self.name_range(name)]
    }

    /// How a message names a variable: by its block if it has no name, with control characters escaped.
    pub fn variable_label(&self, variable: Value) -> String {
        match self[variable].name.or(self.types.name(self.pointee(variable))) {
            Name::NONE => "an unnamed variable".into(),
            name => format!("`{}`", self.text(name).escape_debug()),
        }
    }
}

macro_rules! index_by {
    ($($handle:ty => $field:ident: $data:ty,)*) => {$(
        impl Index<$handle> for Module {
            type Output = $data;

            #[inline]
            fn index(&self, handle: $handle) -> &$data {
                &self.$field[handle]
            }
        }

        impl IndexMut<$handle> for Module {
            #[inline]
            fn index_mut(&mut self, handle: $handle) -> &mut $data {
                &mut self.$field[handle]
            }
        }
    )*};
}

index_by! {
    Value => values: Inst,
    Region => regions: RegionData,
    Control => controls: ControlData,
    Function => functions: FunctionData,
    Global => globals: GlobalData,
    ResourceId => resources: Resource,
}
