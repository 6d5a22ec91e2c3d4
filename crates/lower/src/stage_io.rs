//! Turns Input and Output variables into the parameters and result of each entry point.
//!
//! ```text
//! %uv = var @location(0)             main(%uv @location(0)) -> Output {
//! main() { load %uv; store %o }        %out = var; ...; store (access %out, 1u); ret (load %out)
//! ```
//!
//! A variable that only the entry point touches becomes a local, which later passes dissolve. One
//! that other functions touch becomes private, and is copied in or out.

mod blocks;
mod builtins;
mod varyings;

use crate::Context;
use builtins::{DrawParameters, Inputs};
use smallvec::SmallVec;
use spirv::BuiltIn;
use spv2wgsl_ir::*;
use spv2wgsl_types::Stage;
use varyings::Varying;

type Globals = SmallVec<[Global; 16]>;

const RETURN: OpSet = OpSet::of(&[Op::Return]);

/// The Input variable for a built-in that a pass needs. The module may have its own for it too.
pub(crate) fn builtin_input(module: &mut Module, builtin: BuiltIn, ty: Type) -> Value {
    let is_it = |global: &&GlobalData| {
        global.decorations.builtin == Some(builtin)
            && module.types.as_pointer(module.ty(global.value)) == Some((Space::Input, ty))
    };
    let is_added = |global: &GlobalData| module[global.value].origin == 0 || global.resource.is_some();
    if let Some(existing) = module.globals.iter().rev().take_while(|global| is_added(global)).find(is_it) {
        return existing.value;
    }
    let decorations = Decorations { builtin: Some(builtin), ..Decorations::default() };
    module.add_global(Space::Input, ty, Name::NONE, GlobalData { decorations, ..GlobalData::default() })
}

fn is_interface(module: &Module, value: Value) -> bool {
    matches!(module.space(value), Some(Space::Input | Space::Output))
}

pub fn run(module: &mut Module, context: Context<'_>) -> Result {
    blocks::split(module)?;
    let written = builtins::written_outputs(module, context)?;
    let mut uses = Uses::of(module);
    if wrap_shared_functions(module) {
        uses = Uses::of(module);
    }
    let mut pass = Pass {
        context,
        written,
        draw_parameters: DrawParameters::default(),
        private: Table::default(),
        local: Table::of(&module.globals),
    };

    let mut is_entry: Table<Function, bool> = Table::of(&module.functions);
    module.entry_points.iter().for_each(|entry| is_entry[entry.function] = true);
    for index in 0..module.call_order.len() {
        let function = module.call_order[index];
        if !is_entry[function] && pass.make_private(module, uses.globals(function)) {
            rewrite_function(module, function, &OpSet::MEMORY, &mut |b, value| pass.redirect(b, value))?;
        }
    }
    for index in 0..module.entry_points.len() {
        let EntryPoint { function, origin, .. } = module.entry_points[index];
        pass.entry_point(&mut Builder::new(module), index, &uses.reach(function).globals)
            .map_err(|error| error.at(origin))?;
        module.check_budget()?;
    }
    Ok(())
}

/// Gives a function of its own to each entry point that shares one. Returns whether there was any.
fn wrap_shared_functions(module: &mut Module) -> bool {
    let functions: SmallVec<[Function; 4]> = module.entry_points.iter().map(|entry| entry.function).collect();
    let before = module.functions.len();
    for (index, &shared) in functions.iter().enumerate() {
        if functions.iter().filter(|&&function| function == shared).count() > 1 {
            let wrapper = module.add_function(Name::NONE, Type::VOID, &[]);
            let body = module[wrapper].body;
            Builder::new(module).fill(body, |b| {
                b.emit_with(Op::Call, Type::VOID, &[], shared.0);
                b.emit(Op::Return, Type::VOID, &[]);
            });
            module.entry_points[index].function = wrapper;
            module.call_order.push(wrapper);
        }
    }
    module.functions.len() > before
}

struct Pass<'a> {
    context: Context<'a>,
    /// The built-in outputs that get a value.
    written: Table<Global, bool>,
    draw_parameters: DrawParameters,
    /// What stands for each variable: everywhere, or else in the entry point at hand.
    private: Table<Global, Value>,
    local: Table<Global, Value>,
}

impl Pass<'_> {
    /// Returns whether any of the variables is an input or output.
    fn make_private(&mut self, module: &mut Module, globals: &[Global]) -> bool {
        let mut any = false;
        for &global in globals {
            let GlobalData { value, initializer, .. } = module[global];
            any |= is_interface(module, value);
            if is_interface(module, value) && !self.private[global].is_some() {
                let data = GlobalData { initializer, ..GlobalData::default() };
                let name = builtins::name(module, global);
                self.private[global] = module.add_global(Space::Private, module.pointee(value), name, data);
            }
        }
        any
    }

    fn stand_in(&self, global: Global) -> Value {
        self.private[global].get().unwrap_or(self.local[global])
    }

    #[inline]
    fn redirect(&self, b: &mut Builder<'_>, value: Value) -> Result<Edit> {
        let pointer = b.arg(value, 0);
        if let Some(global) = b.as_global(pointer).filter(|_| is_interface(b, pointer)) {
            b.set_arg(value, 0, self.stand_in(global));
        }
        if b.op(value) == Op::Access
            && is_interface(b, value)
            && let Some(space) = b.space(b.arg(value, 0))
        {
            let part = b.pointee(value);
            b[value].ty = b.types.pointer(space, part);
        }
        Ok(Edit::Keep)
    }

    fn entry_point(&mut self, b: &mut Builder<'_>, index: usize, used: &[Global]) -> Result {
        let EntryPoint { function, stage, .. } = b.entry_points[index];
        // A built-in that is only declared is left out. A location is kept, for the other stage.
        let declared = b.entry_points[index].interface.iter().filter_map(|&value| b.as_global(value));
        let declared =
            declared.filter(|&global| b[global].decorations.builtin.is_none() || b[global].initializer.is_some());
        let mut variables: Globals = declared.collect();
        variables.extend(used.iter().copied().filter(|&global| is_interface(b, b[global].value)));
        let is_output = |global: Global| b.space(b[global].value) == Some(Space::Output);
        variables.sort_unstable();
        variables.dedup();
        let (outputs, inputs): (Globals, Globals) = variables.iter().copied().partition(|&global| is_output(global));

        let results = self.results(b, stage, &outputs)?;
        let result_type = result_type(b, stage, &results);
        let outer = b.begin();
        let room = b[b[function].body].insts.len() + 4 * variables.len() + 8;
        b.emitted().reserve(room);
        let out = if results.len() > 1 {
            let name = b.add_name("out");
            b.var(result_type, name)
        } else {
            Value::NONE
        };
        variables.iter().for_each(|&global| self.local[global] = Value::NONE);
        let mut copied = SmallVec::<[_; 4]>::new();
        for (member, result) in (0..).zip(&results) {
            match result.whole_variable(b).filter(|&global| out.is_some() && !self.private[global].is_some()) {
                Some(global) => self.local[global] = b.part(out, member),
                None => copied.push((member, result)),
            }
        }
        for &global in &variables {
            let GlobalData { value, initializer, .. } = b[global];
            if !self.stand_in(global).is_some() {
                let name = builtins::name(b, global);
                self.local[global] = b.var(b.pointee(value), name);
            }
            if initializer.is_some() && !self.private[global].is_some() {
                b.store(self.local[global], initializer);
            }
        }
        let parameters = self.parameters(b, index, &inputs)?;
        let mut prologue = b.end(outer);

        let body = b[function].body;
        if !copied.is_empty() && results.len() > 1 {
            gather_returns(b, body)?;
        }
        rewrite_region(b, body, &const { OpSet::MEMORY.union(RETURN) }, &mut |b, value| {
            if b.op(value) != Op::Return {
                return self.redirect(b, value);
            } else if results.is_empty() {
                return Ok(Edit::Keep);
            }
            let mut returned = out;
            for &(member, result) in &copied {
                let composed = result.compose(b, |global| self.stand_in(global));
                if out.is_some() {
                    let target = b.part(out, member);
                    b.store(target, composed);
                } else {
                    returned = composed;
                }
            }
            let returned = if out.is_some() { b.load(out) } else { returned };
            b.set_args(value, &[returned]);
            b.check_budget().map(|()| Edit::Keep)
        })?;
        prologue.extend_from_slice(&b[body].insts);
        b[body].insts = prologue;
        b[body].params = b.new_list(&parameters.values);
        b[function].result = result_type;
        b.entry_points[index].parameters = parameters.attributes;
        b.entry_points[index].result = results.first().filter(|_| !out.is_some()).map(|result| result.attributes);
        Ok(())
    }

    fn results(&self, b: &mut Builder<'_>, stage: Stage, outputs: &[Global]) -> Result<Vec<Varying>> {
        let mut results = varyings::at_locations(b, outputs, stage, stage == Stage::Vertex)?;
        match stage {
            Stage::Vertex => {
                self.context.fragment_inputs.map_or(Ok(()), |inputs| varyings::match_inputs(&mut results, inputs))?
            }
            _ => varyings::check_blend_sources(&mut results)?,
        }
        results.splice(0..0, builtins::outputs(b, stage, outputs, &self.written, self.context)?);
        Ok(results)
    }

    /// Makes the parameters, and stores them into the variables.
    fn parameters(&mut self, b: &mut Builder<'_>, entry: usize, variables: &[Global]) -> Result<Inputs> {
        let (stage, mut inputs) = (b.entry_points[entry].stage, Inputs::new(entry));
        let (mut pieces, mut per_sample) = (SmallVec::<[_; 16]>::new(), false);
        for varying in varyings::at_locations(b, variables, stage, stage == Stage::Fragment)? {
            let parameter = inputs.add(b, varying.ty, varying.name, varying.attributes);
            per_sample |= varying.flat_per_sample;
            pieces.extend(varying.leaves.iter().map(|leaf| (leaf.variable, leaf.number, leaf.take_from(b, parameter))));
        }
        pieces.sort_unstable();
        let mut pieces = pieces.into_iter().map(|(_, _, value)| value);
        for &global in variables {
            let GlobalData { value: variable, decorations, .. } = b[global];
            let value = match decorations.builtin {
                Some(builtin) => inputs
                    .builtin(b, builtin, global, &mut self.draw_parameters, self.context)
                    .map_err(|error| error.at(b[variable].origin))?,
                None => varyings::assemble(b, b.pointee(variable), &mut pieces)?,
            };
            b.store(self.stand_in(global), value);
        }
        if per_sample && stage == Stage::Fragment {
            inputs.native(b, BuiltIn::SampleId, Name::NONE)?;
        }
        Ok(inputs)
    }
}

fn result_type(module: &mut Module, stage: Stage, results: &[Varying]) -> Type {
    match results {
        [] => Type::VOID,
        [only] => only.ty,
        _ => {
            let member = |result: &Varying| Member {
                name: result.name,
                ty: result.ty,
                attributes: Some(result.attributes),
                ..Member::default()
            };
            let name = module.add_name(if stage == Stage::Vertex { "VertexOutput" } else { "FragmentOutput" });
            module.types.new_struct(Struct { name, members: results.iter().map(member).collect(), predeclared: false })
        }
    }
}

/// Leaves a function with a single return, so that outputs are copied in one place.
fn gather_returns(b: &mut Builder<'_>, body: Region) -> Result {
    let mut returns = 0;
    b.walk(body, &RETURN, &mut |_, _| returns += 1);
    if returns < 2 {
        return Ok(());
    }
    let block = b.add_control(Op::Block, 1, &[]);
    let inner = b[block].region(0);
    b[inner].insts = std::mem::take(&mut b[body].insts);
    b.fill(body, |b| {
        b.place(block, &[]);
        b.emit(Op::Return, Type::VOID, &[]);
    });
    rewrite_region(b, inner, &RETURN, &mut |b, value| {
        b.set_op(value, Op::Exit);
        b[value].imm = block.0;
        Ok(Edit::Keep)
    })
}
