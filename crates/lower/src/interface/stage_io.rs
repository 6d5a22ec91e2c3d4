//! Turns Input and Output variables into the parameters and result of each entry point.
//!
//! ```text
//! %uv = var @location(0)             main(%uv @location(0)) -> Output {
//! main() { load %uv; store %o }        %out = var; ...; store (access %out, 1u); ret (load %out)
//! ```
//!
//! A variable that only the entry point touches becomes a local, which the optimizer can often replace by its value. One
//! that other functions touch becomes private, and is copied in or out.

mod accesses;
mod blocks;
mod builtins;
pub(crate) mod meshes;
mod points;
mod rows;
mod uniforms;
mod varyings;

use crate::Context;
use accesses::Accesses;
use builtins::Inputs;
use points::Quad;
use smallvec::SmallVec;
use spirv::BuiltIn;
use spv2wgsl_ir::analysis::Uses;
use spv2wgsl_ir::{
    Builder, EntryPoint, Function, Global, GlobalData, Immediate, Module, Name, Op, Region, Result, Space, Table, Type,
    Value,
};
use spv2wgsl_types::{Interpolation, Stage};
use uniforms::Uniforms;
use varyings::Varying;

type Globals = SmallVec<[Global; 16]>;

fn is_interface(module: &Module, value: Value) -> bool {
    module.ty(value).is_interface_pointer()
}

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    blocks::split(b)?;
    wrap_shared_functions(b);
    let (accesses, uses) = accesses::find(b);
    let written = builtins::written_outputs(b, &accesses, context)?;
    let mut pass = Interface {
        context,
        uses: &uses,
        accesses: &accesses,
        written,
        uniforms: Uniforms::default(),
        private: Table::default(),
        local: Table::of(&b.globals),
    };

    let is_entry = b.entry_functions();
    for index in 0..b.call_order.len() {
        let function = b.call_order[index];
        if !is_entry[function] {
            pass.make_private(b, function);
            pass.redirect(b, function);
        }
    }
    for index in 0..b.entry_points.len() {
        let origin = b.entry_points[index].origin;
        pass.entry_point(b, index).map_err(|error| error.at(origin))?;
        b.check_budget()?;
    }
    Ok(())
}

/// Gives a function of its own to each entry point that shares one.
fn wrap_shared_functions(b: &mut Builder) {
    if b.entry_points.len() < 2 {
        return;
    }
    let functions: Vec<Function> = b.entry_points.iter().map(|entry| entry.function).collect();
    for (index, &shared) in functions.iter().enumerate() {
        if functions.iter().filter(|&&function| function == shared).count() > 1 {
            let wrapper = b.add_function(Name::NONE, Type::VOID, &[]);
            let body = b[wrapper].body;
            b.fill(body, |b| {
                b.call(shared, &[]);
                b.emit(Op::Return, Type::VOID, &[]);
            });
            b.entry_points[index].function = wrapper;
            b.call_order.push(wrapper);
        }
    }
}

struct Interface<'a> {
    context: Context<'a>,
    uses: &'a Uses,
    accesses: &'a Accesses,
    /// The built-in outputs that get a value.
    written: Table<Global, bool>,
    uniforms: Uniforms,
    /// The private variable that replaces each input or output, if it has one. Otherwise `local` has the pointer that
    /// replaces it in the current entry point.
    private: Table<Global, Value>,
    local: Table<Global, Value>,
}

impl Interface<'_> {
    /// Makes a private variable for each input and output that a function touches.
    fn make_private(&mut self, module: &mut Module, function: Function) {
        for &global in &self.uses[function].globals {
            let GlobalData { value, initializer, .. } = module[global];
            if is_interface(module, value) && !self.private[global].is_some() {
                let data = GlobalData { initializer, ..GlobalData::default() };
                let name = builtins::name(module, global);
                self.private[global] = module.add_global(Space::Private, module.pointee(value), name, data);
            }
        }
    }

    fn stand_in(&self, global: Global) -> Value {
        self.private[global].get().unwrap_or(self.local[global])
    }

    /// Points a function's accesses to inputs and outputs at what stands for them.
    fn redirect(&self, module: &mut Module, function: Function) {
        for &access in &self.accesses[function] {
            let inst = module[access];
            let mut pointer = inst.first();
            if let Some(global) = module.as_global(pointer) {
                pointer = self.stand_in(global);
                module.set_arg(access, 0, pointer);
            }
            if let (Op::Access, Some(space)) = (inst.op, module.space(pointer)) {
                module[access].ty = inst.ty.pointee().pointer(space);
            }
        }
    }

    /// The inputs and outputs of an entry point, in order of declaration.
    fn variables(&self, module: &Module, index: usize) -> Globals {
        let entry = &module.entry_points[index];
        let mut variables = self.uses.of_entry_point(module, index).globals.clone();
        variables.retain(|&mut global| is_interface(module, module[global].value));
        let used = variables.len();
        for global in entry.interface.iter().filter_map(|&value| module.as_global(value)) {
            // A built-in that is only declared is left out. A variable with a location is kept, since the other stage
            // may expect it.
            let is_kept = module[global].decorations.builtin.is_none() || module[global].initializer.is_some();
            if is_kept && variables[..used].binary_search(&global).is_err() {
                variables.push(global);
            }
        }
        if variables.len() > used {
            variables.sort_unstable();
            variables.dedup();
        }
        variables
    }

    fn entry_point(&mut self, b: &mut Builder, index: usize) -> Result {
        let EntryPoint { function, stage, .. } = b.entry_points[index];
        let variables = self.variables(b, index);
        let (mut inputs, mut outputs) = (Globals::new(), Globals::new());
        for &global in &variables {
            if b.space(b[global].value) == Some(Space::Output) { &mut outputs } else { &mut inputs }.push(global);
        }

        let results = self.results(b, index, &outputs)?;
        let result_type = result_type(b, stage, &results);
        let (body, returns) = (b[function].body, &self.uses[function].returns[..]);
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
                None if points::is_description(b, index, result) => {}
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
        let mut parameters = self.parameters(b, index, &inputs)?;
        let quad = Quad::of(b, &mut parameters, &results, &outputs, |global| self.stand_in(global))?;
        self.redirect(b, function);
        // With a single return, the code that copies the outputs is needed only once.
        let gathers = (!copied.is_empty() || quad.is_some()) && results.len() > 1 && returns.len() > 1;
        if gathers {
            gather_returns(b, body, returns);
        }
        let mut prologue = std::mem::take(b.emitted());
        prologue.extend_from_slice(&b[body].insts);
        let old = std::mem::replace(&mut b[body].insts, prologue);
        b.recycle(old);
        for &region in if gathers { std::slice::from_ref(&body) } else { returns } {
            b.before_terminator(region, |b, terminator| {
                let returned = self.result(b, out, &copied, quad.as_ref());
                b.set_args(terminator, returned.get().as_slice());
            });
            b.check_budget()?;
        }
        b[body].params = b.new_list(&parameters.values);
        b[function].result = result_type;
        b.entry_points[index].interface.clear();
        b.entry_points[index].parameters = parameters.attributes;
        b.entry_points[index].result = results.first().filter(|_| !out.is_some()).map(|result| result.attributes);
        Ok(())
    }

    /// What to return: `out` with the `copied` results stored in it, or else the only result.
    fn result(&mut self, b: &mut Builder, out: Value, copied: &[(u32, &Varying)], quad: Option<&Quad>) -> Value {
        let mut returned = Value::NONE;
        for &(member, result) in copied {
            returned = result.compose(b, |global| self.stand_in(global));
            if out.is_some() {
                let target = b.part(out, member);
                b.store(target, returned);
            }
        }
        if let Some(quad) = quad {
            quad.move_to_corner(b, out, &mut self.uniforms);
        }
        if out.is_some() { b.load(out) } else { returned }
    }

    fn results(&self, b: &mut Builder, entry: usize, outputs: &[Global]) -> Result<Vec<Varying>> {
        let stage = b.entry_points[entry].stage;
        if stage.is_of_meshes() {
            return meshes::results(b, stage, outputs);
        }
        let mut results = varyings::at_locations(b, outputs, stage, stage == Stage::Vertex)?;
        match stage {
            Stage::Vertex => {
                points::link(b, entry, &mut results, self.context);
                self.context
                    .fragment
                    .map_or(Ok(()), |fragment| varyings::match_inputs(&mut results, &fragment.inputs))?
            }
            _ => {
                varyings::widen_colours(&mut results);
                varyings::check_blend_sources(&mut results)?;
            }
        }
        let mut all = builtins::outputs(b, stage, outputs, &self.written, self.context)?;
        all.append(&mut results);
        Ok(all)
    }

    /// Makes the parameters, and gives each variable its value.
    fn parameters(&mut self, b: &mut Builder, entry: usize, variables: &[Global]) -> Result<Inputs> {
        let (stage, mut inputs) = (b.entry_points[entry].stage, Inputs::new(entry));
        inputs.joins_rows = rows::must_join(b, entry, variables, self.context);
        let mut pieces = SmallVec::<[_; 16]>::new();
        let mut located = varyings::at_locations(b, variables, stage, stage == Stage::Fragment)?;
        if stage == Stage::Fragment {
            points::link(b, entry, &mut located, self.context);
        }
        for varying in located {
            let is_per_vertex = varying.attributes.interpolation == Some(Interpolation::PerVertex);
            let ty = if is_per_vertex { b.types.array(varying.ty, varyings::VERTICES) } else { varying.ty };
            let parameter = inputs.add(b, ty, varying.name, varying.attributes);
            for leaf in &varying.leaves {
                // A point that is drawn as a quad has one value for all its vertices.
                let GlobalData { value: variable, decorations, .. } = b[leaf.variable];
                let has_vertices = decorations.interpolation == Some(Interpolation::PerVertex);
                let vertices = if has_vertices { b.types.part_count(b.pointee(variable)) } else { 1 };
                for vertex in 0..vertices {
                    let whole = if is_per_vertex { b.part(parameter, vertex) } else { parameter };
                    pieces.push((leaf.variable, (vertex, leaf.number as u32), leaf.take_from(b, whole)));
                }
            }
        }
        pieces.sort_unstable();
        let mut pieces = pieces.iter().map(|&(_, _, value)| value);
        for &global in variables {
            let GlobalData { value: variable, decorations, .. } = b[global];
            let value = match decorations.builtin {
                Some(builtin) => inputs
                    .builtin(b, builtin, global, &mut self.uniforms, self.context)
                    .map_err(|error| error.at(b[variable].origin))?,
                None => varyings::assemble(b, b.pointee(variable), &mut pieces)?,
            };
            b.store(self.stand_in(global), value);
        }
        if b.entry_points[entry].per_sample {
            inputs.native(b, BuiltIn::SampleId, Name::NONE)?;
        }
        if inputs.joins_rows {
            rows::join(b, entry)?;
        }
        Ok(inputs)
    }
}

fn result_type(module: &mut Module, stage: Stage, results: &[Varying]) -> Type {
    match results {
        [] => Type::VOID,
        [only] => only.ty,
        _ => {
            let name = if stage == Stage::Vertex { "VertexOutput" } else { "FragmentOutput" };
            module.add_own_struct(name, results.iter().map(Varying::member).collect())
        }
    }
}

/// Leaves a function with a single return, at the end of its body.
fn gather_returns(b: &mut Builder, body: Region, returns: &[Region]) {
    let block = b.add_control(Op::Block, 1, &[]);
    for &region in returns {
        let terminator = b.terminator(region);
        (b[terminator].op, b[terminator].immediate) = (Op::Exit, Immediate::Control(block));
    }
    let inner = b[block].region(0);
    b[inner].insts = std::mem::take(&mut b[body].insts);
    b.fill(body, |b| {
        b.place(block, &[]);
        b.emit(Op::Return, Type::VOID, &[]);
    });
}
