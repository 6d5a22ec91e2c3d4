//! The module, and its instructions, regions and functions.

use crate::constant::Constants;
use crate::*;
use smallvec::SmallVec;
use spv2wgsl_types::Error;
use std::ops::{Index, IndexMut};

/// A few values, copied out of the module so that it can be changed meanwhile.
pub type Values = SmallVec<[Value; 6]>;

/// The definition of a value.
#[derive(Clone, Copy, Debug)]
pub struct Inst {
    pub op: Op,
    pub ty: Type,
    pub args: List,
    /// Its meaning depends on [`Op`].
    pub imm: u32,
    pub name: Name,
    /// The word offset of the SPIR-V instruction that it came from, or 0.
    pub origin: u32,
}

impl Inst {
    /// Of a construct, itself; of a jump, the construct that it names.
    #[inline]
    pub fn control(&self) -> Control {
        Control(self.imm)
    }

    /// Of a call, the function called.
    #[inline]
    pub fn callee(&self) -> Function {
        Function(self.imm)
    }
}

#[derive(Clone, Debug, Default)]
pub struct RegionData {
    pub params: List,
    /// The last is a terminator, and no other.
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
    /// Its parameters are the function's.
    pub body: Region,
}

#[derive(Clone, Debug)]
pub struct Module {
    pub types: Types,
    pub values: Arena<Value, Inst>,
    pub regions: Arena<Region, RegionData>,
    pub controls: Arena<Control, ControlData>,
    pub functions: Arena<Function, FunctionData>,
    pub globals: Arena<Global, GlobalData>,
    pub overrides: Vec<Override>,
    pub entry_points: Vec<EntryPoint>,
    /// The instructions that compute from specialization constants. It has no terminator.
    pub root: Region,
    /// The functions in use, each before its callers.
    pub call_order: Vec<Function>,
    /// Every operation that has been in the module, so that a pass with nothing to do is skipped.
    pub ops: OpSet,
    /// Whether the module declares 8-, 16- or 64-bit integers.
    pub emulated_ints: bool,
    /// Whether a pointer is selected, stored, returned, moved or compared.
    pub variable_pointers: bool,
    /// Each texture that is sampled, with the sampler.
    pub sampler_pairs: Vec<(Global, Global)>,
    /// The uniformity checks of WGSL that the module must turn off.
    pub non_uniform_derivatives: bool,
    pub non_uniform_subgroups: bool,
    /// Reasons to refuse that were found so far. Translation goes on, to find the others too.
    pub refusals: Option<Error>,
    pub(crate) constants: Constants,
    pub(crate) pool: Vec<Value>,
    /// Emptied instruction lists, to be filled again.
    pub(crate) spare_lists: Vec<Vec<Value>>,
    text: String,
    name_ends: Vec<u32>,
    value_budget: usize,
}

impl Module {
    /// An empty module, with room for what `words` words of SPIR-V usually become.
    pub fn new(words: usize) -> Self {
        let mut module = Self {
            types: Types::default(),
            values: Arena::with_capacity(words / 3 + 32),
            regions: Arena::default(),
            controls: Arena::default(),
            functions: Arena::default(),
            globals: Arena::with_capacity(16),
            overrides: Vec::new(),
            entry_points: Vec::new(),
            root: Region::default(),
            call_order: Vec::new(),
            ops: OpSet::default(),
            emulated_ints: false,
            variable_pointers: false,
            sampler_pairs: Vec::new(),
            non_uniform_derivatives: false,
            non_uniform_subgroups: false,
            refusals: None,
            constants: Constants::default(),
            pool: Vec::with_capacity(words * 2 / 3 + 32),
            spare_lists: Vec::new(),
            text: String::with_capacity(512),
            name_ends: Vec::with_capacity(64),
            value_budget: limits::expanded_values(words),
        };
        module.root = module.regions.push(RegionData::default());
        module.name_ends.push(0);
        module.add(Op::Absent, Type::VOID, &[], 0);
        module
    }

    /// A new value, in no region.
    #[inline]
    pub fn add(&mut self, op: Op, ty: Type, args: &[Value], imm: u32) -> Value {
        let args = self.new_list(args);
        self.ops.insert(op);
        self.values.push(Inst { op, ty, args, imm, name: Name::NONE, origin: 0 })
    }

    #[inline]
    pub fn new_list(&mut self, values: &[Value]) -> List {
        let start = self.pool.len() as u32;
        self.pool.extend(values.iter().copied());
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
    pub fn args(&self, value: Value) -> &[Value] {
        self.list(self[value].args)
    }

    /// An operand, or [`Value::NONE`] past the last.
    #[inline]
    pub fn arg(&self, value: Value, index: usize) -> Value {
        let args = self[value].args;
        if index < args.len() { self.pool[args.start as usize + index] } else { Value::NONE }
    }

    #[inline]
    pub fn copy_args(&self, value: Value) -> Values {
        Values::from_slice(self.args(value))
    }

    #[inline]
    pub fn set_arg(&mut self, value: Value, index: usize, arg: Value) {
        self.list_mut(self[value].args)[index] = arg;
    }

    pub fn set_args(&mut self, value: Value, args: &[Value]) {
        self[value].args = self.new_list(args);
    }

    pub fn set_type(&mut self, value: Value, ty: Type) {
        self[value].ty = ty;
    }

    pub fn set_op(&mut self, value: Value, op: Op) {
        self.ops.insert(op);
        self[value].op = op;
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
        self.types.pointee(self.ty(pointer))
    }

    /// The address space of a value, if it is a pointer.
    #[inline]
    pub fn space(&self, value: Value) -> Option<Space> {
        self.types.as_pointer(self.ty(value)).map(|(space, _)| space)
    }

    /// What a chain of accesses starts from.
    #[inline]
    pub fn root_of(&self, mut value: Value) -> Value {
        while matches!(self.op(value), Op::Access | Op::AtOffset) {
            value = self.arg(value, 0);
        }
        value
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

    /// The variable that a value is, if it is a module-scope one.
    #[inline]
    pub fn as_global(&self, value: Value) -> Option<Global> {
        let inst = &self[value];
        (inst.op == Op::Global).then_some(Global(inst.imm))
    }

    pub fn add_global(&mut self, space: Space, pointee: Type, name: Name, data: GlobalData) -> Value {
        let ty = self.types.pointer(space, pointee);
        let value = self.add(Op::Global, ty, &[], self.globals.len() as u32);
        self[value].name = name;
        self.globals.push(GlobalData { value, ..data });
        value
    }

    pub fn add_parameter(&mut self, ty: Type, name: Name) -> Value {
        let value = self.add(Op::Parameter, ty, &[], 0);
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

    /// A construct with empty regions, not yet placed.
    pub fn add_control(&mut self, op: Op, regions: usize, results: &[Value]) -> Control {
        let first = Region::new(self.regions.len());
        for _ in 0..regions {
            self.regions.push(RegionData::default());
        }
        let results = self.new_list(results);
        self.controls.push(ControlData { op, first, count: regions as u32, results })
    }

    /// The last instruction of a region.
    #[inline]
    pub fn terminator(&self, region: Region) -> Value {
        self[region].insts.last().copied().unwrap_or_default()
    }

    /// Visits each instruction in and under a region, in order.
    pub fn walk(&self, region: Region, visit: &mut impl FnMut(Value, &Inst)) {
        for &value in &self[region].insts {
            let inst = &self[value];
            visit(value, inst);
            if inst.op.is_construct() {
                self[inst.control()].regions().for_each(|inner| self.walk(inner, visit));
            }
        }
    }

    /// Visits each instruction of each function in use, callees first.
    pub fn walk_functions(&self, mut visit: impl FnMut(Value, &Inst)) {
        for &function in &self.call_order {
            self.walk(self[function].body, &mut visit);
        }
    }

    /// Makes `old` stand for `new`. A rewrite redirects the uses that it visits later.
    #[inline]
    pub fn alias(&mut self, old: Value, new: Value) {
        let inst = &mut self[old];
        (inst.op, inst.imm) = (Op::Alias, new.0);
    }

    /// The value that `value` stands for.
    #[inline]
    pub fn resolve(&self, mut value: Value) -> Value {
        while self.op(value) == Op::Alias {
            value = Value(self[value].imm);
        }
        value
    }

    /// Redirects the operands of `value` that are aliases.
    #[inline]
    pub fn resolve_args(&mut self, value: Value) {
        let args = self.values[value].args;
        for arg in &mut self.pool[args.range()] {
            while self.values[*arg].op == Op::Alias {
                *arg = Value(self.values[*arg].imm);
            }
        }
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

    /// A name as a message shows it: quoted, with control characters escaped.
    pub fn quoted(&self, name: Name) -> String {
        if name.is_some() { format!("`{}`", self.text(name).escape_debug()) } else { "an unnamed variable".into() }
    }

    /// Records a reason to refuse the module, and lets the work go on.
    pub fn refuse(&mut self, error: Error) {
        self.refusals = Some(match self.refusals.take() {
            Some(earlier) => earlier.and(error),
            None => error,
        });
    }

    /// Fails once expansion has made the module too large. Whatever multiplies code calls this.
    #[inline]
    pub fn check_budget(&self) -> Result {
        if self.values.len().max(self.pool.len() / 4) > self.value_budget {
            return Err(limit(
                "the number of values after expanding constants, arrays and specialized functions",
                self.value_budget,
            ));
        }
        Ok(())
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
}
