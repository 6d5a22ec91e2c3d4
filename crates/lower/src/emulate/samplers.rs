//! Computes in the shader the sampler state that WebGPU lacks, where the options or `OpConstantSampler` give it:
//! borders, mirroring once, coordinates in texels, a bias, any offset, and the filtering of depth and integers.
//!
//! ```text
//! spirv.image_sample %t, sampler: %s, coords: %uv          call %t_sampled, %uv
//! ```
//!
//! The host binds the part of the state that WebGPU has. The rest takes many lines, so it goes into a function, which
//! all instructions of one form on one texture and sampler share.

mod addressing;
mod border;
mod gather;
mod levels;
mod loads;
mod sample;
mod site;
mod state;

use crate::Context;
use rustc_hash::FxHashMap;
use site::Site;
use spv2wgsl_ir::{
    Builder, Edit, Function, Global, ImageFlags, ImageOperands, Immediate, Op, OpSet, ResourceKind, Result, Type,
    Value, Values, rewrite,
};

pub fn run(b: &mut Builder, context: Context<'_>) -> Result {
    let has_constant = b.resources.iter().any(|resource| matches!(resource.kind, ResourceKind::ConstantSampler { .. }));
    if context.options.samplers.is_empty() && !has_constant {
        return Ok(());
    }
    let mut functions = Functions::default();
    let outcome = rewrite(b, &OpSet::of(&[Op::ImageSample, Op::ImageGather]), |b, value| {
        let Some(mut site) = Site::of(b, context, value)? else { return Ok(Edit::Keep) };
        if site.needs_function(b)? {
            return functions.call(b, site).map(Edit::Replace);
        }
        // WGSL compares at no other explicit level.
        if site.op == Op::ImageSample && site.only_level_0 && site.compares() {
            levels::forget_level(&mut site.operands);
            site.operands.lod = b.zero(Type::F32);
        }
        levels::add_bias(b, &mut site);
        b.set_args(value, &site.operands.to_args());
        b[value].immediate = Immediate::Image(site.flags);
        Ok(Edit::Keep)
    });
    b.call_order.splice(0..0, functions.in_order);
    outcome
}

/// All that the code of a function depends on.
#[derive(PartialEq, Eq, Hash)]
struct Form {
    handles: [Option<Global>; 2],
    op: Op,
    ty: Type,
    flags: ImageFlags,
    only_level_0: bool,
    component: Option<u32>,
    parameters: [Type; ImageOperands::NAMES.len()],
}

#[derive(Default)]
struct Functions {
    by_form: FxHashMap<Form, Function>,
    in_order: Vec<Function>,
}

impl Functions {
    fn call(&mut self, b: &mut Builder, mut site: Site<'_>) -> Result<Value> {
        if site.only_level_0 {
            levels::forget_level(&mut site.operands);
        }
        let ImageOperands { image, sampler, component, .. } = site.operands;
        // A handle is not passed, but its index in a binding array is.
        let indices = [image, sampler].map(|handle| b.element_index(b.arg(handle, 0)));
        let passed =
            ImageOperands { image: indices[0], sampler: indices[1], component: Value::NONE, ..site.operands }.to_args();
        let form = Form {
            handles: [image, sampler].map(|handle| b.handle_variable(handle)),
            op: site.op,
            ty: site.ty,
            flags: b[site.instruction].image_flags(),
            only_level_0: site.only_level_0,
            component: b.index(component),
            parameters: passed.map(|operand| b.ty(operand)),
        };
        let function = match self.by_form.get(&form) {
            Some(&function) => function,
            None => {
                let function = define(b, site, passed)?;
                self.by_form.insert(form, function);
                self.in_order.push(function);
                function
            }
        };
        let args: Values = passed.into_iter().filter(|operand| operand.is_some()).collect();
        Ok(b.call(function, &args))
    }
}

/// A function that does what the instruction does, with a parameter for each operand that is `passed`.
fn define(b: &mut Builder, mut site: Site<'_>, mut passed: [Value; ImageOperands::NAMES.len()]) -> Result<Function> {
    b.check_budget()?;
    for (operand, name) in passed.iter_mut().zip(ImageOperands::NAMES).filter(|(operand, _)| operand.is_some()) {
        *operand = b.add_parameter_for(*operand, name);
    }
    let parameters: Values = passed.into_iter().filter(|operand| operand.is_some()).collect();
    let ImageOperands { image, sampler, component, .. } = site.operands;
    let [texture, sampler] = [image, sampler].map(|handle| b.root_of(b.arg(handle, 0)));
    let (base, verb) = (b[texture].name, if site.op == Op::ImageGather { "gathered" } else { "sampled" });
    let name = b.derive_name(base, "texture", format_args!("_{verb}"));
    b.define(name, site.ty, &parameters, &mut |b| {
        let passed = ImageOperands::from_args(&passed);
        let [image, sampler] = [(texture, passed.image), (sampler, passed.sampler)].map(|(variable, index)| {
            let element = b.element(variable, index);
            b.load(element)
        });
        site.operands = ImageOperands { image, sampler, component, ..passed };
        let result = if site.op == Op::ImageGather { gather::gather(b, &site) } else { sample::sample(b, &site) }?;
        Ok(site.as_declared(b, result))
    })
}
