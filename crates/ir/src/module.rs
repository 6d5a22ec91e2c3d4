//! The module, and its instructions, regions and functions.

use crate::constant::Constants;
use crate::*;
use spv2wgsl_types::Error;
use std::ops::{Index, IndexMut};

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
    /// The operations that passes may have to deal with, so that one with nothing to do is skipped.
    /// `Var` is absent if no variable can be removed or moved.
    pub ops: OpSet,
    /// Whether any arithmetic has had an integer result.
    pub integer_arithmetic: bool,
    /// Whether the module declares 8-, 16- or 64-bit integers.
    pub emulated_ints: bool,
    /// Whether a pointer is selected, stored, returned, moved or compared.
    pub variable_pointers: bool,
    /// Whether a function variable holds a texture or sampler.
    pub handle_locals: bool,
    /// Each texture that is sampled, with the sampler.
    pub sampler_pairs: Vec<(Global, Global)>,
    /// The uniformity checks of WGSL that the module must turn off.
    pub non_uniform_derivatives: bool,
    pub non_uniform_subgroups: bool,
    /// Reasons to refuse that were found so far. Translation goes on, to find the others too.
    pub refusals: Option<Error>,
    /// Whether any constant is infinite or NaN.
    pub has_non_finite: bool,
    /// Whether an operand may still be an alias.
    pub has_aliases: bool,
    pub(crate) constants: Constants,
    pub(crate) pool: Vec<Value>,
    /// Emptied instruction lists, to be filled again.
    pub(crate) spare_lists: Vec<Vec<Value>>,
    text: String,
    name_ends: Vec<u32>,
    value_budget: usize,
    /// What has been charged against that budget besides values.
    spent: usize,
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
            overrides: Vec::new(),
            entry_points: Vec::new(),
            root: Region::default(),
            call_order: Vec::new(),
            ops: OpSet::default(),
            integer_arithmetic: false,
            emulated_ints: false,
            variable_pointers: false,
            handle_locals: false,
            sampler_pairs: Vec::new(),
            non_uniform_derivatives: false,
            non_uniform_subgroups: false,
            refusals: None,
            has_non_finite: false,
            has_aliases: false,
            constants: Constants::default(),
            pool: Vec::with_capacity(words / 4 + 32),
            spare_lists: Vec::with_capacity(8),
            text: String::with_capacity(words.min(960)),
            name_ends: Vec::with_capacity(64),
            value_budget: limits::expanded_values(words),
            spent: 0,
        };
        module.root = module.regions.push(RegionData::default());
        module.name_ends.push(0);
        module.add(Op::Absent, Type::VOID, &[], 0);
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
            if !matches!(inst.op, Op::Access | Op::AtOffset) {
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

    /// The variable that a value is, if it is a module-scope one.
    #[inline]
    pub fn as_global(&self, value: Value) -> Option<Global> {
        let inst = &self[value];
        (inst.op == Op::Global).then_some(Global(inst.imm))
    }

    /// The flags of a variable, with those of any member of its block.
    pub fn memory_flags(&self, global: Global) -> MemoryFlags {
        let GlobalData { value, decorations, .. } = self[global];
        decorations.memory | self.types.member_flags(self.pointee(value))
    }

    pub fn add_global(&mut self, space: Space, pointee: Type, name: Name, data: GlobalData) -> Value {
        let ty = pointee.pointer(space);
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
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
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
        if self.ops.has_any(*ops) {
            self.call_order.iter().for_each(|&function| self.walk(self[function].body, ops, &mut visit));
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

    /// How a message names a variable: by its block if it has no name, with control characters escaped.
    pub fn variable_label(&self, variable: Value) -> String {
        let block = self.types.as_struct(self.pointee(variable)).map_or(Name::NONE, |block| block.name);
        match self[variable].name.or(block) {
            Name::NONE => "an unnamed variable".into(),
            name => format!("`{}`", self.text(name).escape_debug()),
        }
    }

    /// Records a reason to refuse the module, and lets the work go on.
    pub fn refuse(&mut self, error: Error) {
        self.refusals = Some(match self.refusals.take() {
            Some(earlier) => earlier.and(error),
            None => error,
        });
    }

    /// Charges for a walk over all of a type, which a few words can make large and often needed.
    pub fn spend_on(&mut self, ty: Type) -> Result {
        self.spent += self.types.nodes(ty);
        self.check_budget()
    }

    /// Fails once expansion has made the module too large. Whatever multiplies code calls this.
    #[inline]
    pub fn check_budget(&self) -> Result {
        if self.values.len().max(self.pool.len() / 4) + self.spent > self.value_budget {
            return Err(limit(
                "the number of values after expanding constants, arrays and specialized functions",
                self.value_budget,
            ));
        } else if self.types.interned().len() > limits::TYPES {
            return Err(limit("the number of types", limits::TYPES));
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
