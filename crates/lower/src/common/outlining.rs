//! Puts the long expansion of an instruction in a function, if the module repeats it with other run-time values.

use rustc_hash::FxHashMap;
use spv2wgsl_ir::{Builder, Function, ImageFlags, Immediate, Module, Op, Result, Type, Value, Values};

/// Builds an expansion from its inputs, and yields its result.
type Expand<'a> = &'a mut dyn FnMut(&mut Builder, &[Value]) -> Result<Value>;

/// All that an expansion depends on.
#[derive(PartialEq, Eq, Hash)]
struct Form {
    op: Op,
    ty: Type,
    flags: ImageFlags,
    /// Each input that is the same in every function, or else [`Value::NONE`], with its type.
    inputs: Vec<(Value, Type)>,
}

fn is_fixed(module: &Module, input: Value) -> bool {
    module.is_constant(input) || matches!(module.op(input), Op::Absent | Op::Global | Op::ConstantSampler)
}

impl Form {
    fn of(module: &Module, inst: Value, inputs: &[Value]) -> Self {
        let input = |&input: &Value| (if is_fixed(module, input) { input } else { Value::NONE }, module.ty(input));
        let inst = &module[inst];
        Self { op: inst.op, ty: inst.ty, flags: inst.image_flags(), inputs: inputs.iter().map(input).collect() }
    }
}

#[derive(Default)]
pub(crate) struct Outliner {
    /// How many instructions have each form, and their function once it is made.
    forms: FxHashMap<Form, (u32, Option<Function>)>,
    functions: Vec<Function>,
}

impl Outliner {
    /// Counts an instruction whose expansion is long, before any is expanded.
    pub fn count(&mut self, module: &Module, inst: Value, inputs: &[Value]) {
        self.forms.entry(Form::of(module, inst, inputs)).or_default().0 += 1;
    }

    pub fn is_repeated(&self, module: &Module, inst: Value, inputs: &[Value]) -> bool {
        self.forms.get(&Form::of(module, inst, inputs)).is_some_and(|known| known.0 > 1)
    }

    /// Calls the function that does what `expand` emits. It is named for the first input, and has a parameter for each
    /// input that is not fixed, named by its position in `names`.
    pub fn call(
        &mut self,
        b: &mut Builder,
        inst: Value,
        inputs: &[Value],
        names: &[&str],
        expand: Expand<'_>,
    ) -> Result<Value> {
        let known = &mut self.forms.entry(Form::of(b, inst, inputs)).or_default().1;
        let function = match *known {
            Some(function) => function,
            None => {
                let function = define(b, inst, inputs, names, expand)?;
                self.functions.push(function);
                *known.insert(function)
            }
        };
        let args: Values = inputs.iter().copied().filter(|&input| !is_fixed(b, input)).collect();
        Ok(b.call(function, &args))
    }

    /// [`Self::count`] for a load, a store, a length query, or a look-up in a constant.
    pub fn count_access(&mut self, module: &Module, access: Value) {
        let inputs = inputs_of(module, access);
        if is_fixed(module, inputs[0]) {
            self.count(module, access, &inputs);
        }
    }

    /// Yields what `expand` makes of such an access: in place, or by a call if it is repeated.
    pub fn expand_access(
        &mut self,
        b: &mut Builder,
        access: Value,
        expand: &mut dyn FnMut(&mut Builder, Value) -> Result<Value>,
    ) -> Result<Value> {
        let inputs = (!self.forms.is_empty()).then(|| inputs_of(b, access));
        let Some(inputs) = inputs.filter(|inputs| self.is_repeated(b, access, inputs)) else {
            return expand(b, access);
        };
        let mut names = vec!["index"; inputs.len() - 1];
        names.push("value");
        self.call(b, access, &inputs, &names, &mut |b, inputs| {
            let copy = with_inputs(b, access, inputs);
            expand(b, copy)
        })
    }

    /// Adds the functions to the program.
    pub fn finish(self, module: &mut Module) {
        module.call_order.splice(0..0, self.functions);
    }
}

/// What an access starts from, its indices, and then the value that it stores or else [`Value::NONE`].
fn inputs_of(module: &Module, access: Value) -> Values {
    let (place, stored) = if module.op(access) == Op::Access {
        (access, Value::NONE)
    } else {
        (module.arg(access, 0), module.arg(access, 1))
    };
    let (root, mut inputs) = module.path_of(place);
    inputs.insert(0, root);
    inputs.push(stored);
    inputs
}

/// A copy of an access that is in no region, and only shows what to expand.
fn with_inputs(module: &mut Module, access: Value, inputs: &[Value]) -> Value {
    let &[root, ref path @ .., stored] = inputs else { return access };
    let place = path.iter().fold(root, |whole, &index| {
        let part = module.types.part(module.pointee(whole), module.index(index)).unwrap_or_default();
        let ty = module.space(root).map_or(part, |space| part.pointer(space));
        module.add(Op::Access, ty, &[whole, index], Immediate::None)
    });
    match module.op(access) {
        Op::Access => place,
        Op::Store => module.add_like(access, &[place, stored]),
        _ => module.add_like(access, &[place]),
    }
}

fn define(b: &mut Builder, inst: Value, inputs: &[Value], names: &[&str], expand: Expand<'_>) -> Result<Function> {
    let (ty, root, mut inputs, mut params) = (b.ty(inst), inputs[0], Values::from_slice(inputs), Values::new());
    for (input, name) in inputs.iter_mut().zip(names) {
        if !is_fixed(b, *input) {
            *input = b.add_parameter_for(*input, name);
            params.push(*input);
        }
    }
    let block = b.types.name(b.types.innermost(b.pointee(root)));
    let (base, (fallback, verb)) = (b[root].name.or(block), words_for(b.op(inst)));
    let name = b.derive_name(base, fallback, format_args!("_{verb}"));
    b.define(name, ty, &params, &mut |b| expand(b, &inputs))
}

/// What an operation works on, and what it does.
fn words_for(op: Op) -> (&'static str, &'static str) {
    match (op, op.name().strip_prefix("spirv.image_")) {
        (_, Some(verb)) => ("textures", verb),
        (Op::Access, _) => ("table", "at"),
        _ => ("buffer", op.name()),
    }
}
