//! Derives the layout that many modules share.

use crate::translate::{run, to_words};
use crate::{Error, HostLayout, Options, Reflection, ResourceKey, ResourceName, Role, Slot, TextureAccess};
use spv2wgsl_bindings::{Facts, Sharing, derive, entries};
use spv2wgsl_lower::Context;

/// The layout that suits all of these SPIR-V binaries, for [`Options::layout`]. Each comes with what errors call it.
///
/// If the options have a layout already, the result keeps all that it says, and adds what the modules show. That is how
/// a layout gets what only the host knows, such as dynamic buffers and bindings that no shader uses.
///
/// ```
/// # std::env::set_current_dir("../../examples/shaders")?;
/// let (vertex, fragment) = (std::fs::read("quad.vert.spv")?, std::fs::read("quad.frag.spv")?);
/// let mut options = spv2wgsl::Options::default();
/// options.layout = Some(spv2wgsl::derive_layout(&[("quad.vert", &vertex), ("quad.frag", &fragment)], &options)?);
///
/// let [vertex, fragment] = [vertex, fragment].map(|stage| spv2wgsl::translate(&stage, &options).unwrap().reflection);
/// let entries = |stage: spv2wgsl::Reflection| stage.bindings.iter().map(|binding| binding.layout).collect::<Vec<_>>();
/// assert_eq!(entries(vertex), entries(fragment));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn derive_layout(modules: &[(&str, &[u8])], options: &Options) -> Result<HostLayout, Error> {
    let reflections = reflect_all(modules, &without_layout(options))?;
    let named: Vec<_> = modules.iter().map(|&(name, _)| name).zip(&reflections).collect();
    let layout = derive(&named, options)?;

    let mut shared = options.clone();
    shared.layout = Some(layout.clone());
    entries(&shared)?;
    reflect_all(modules, &shared).map(|_| layout)
}

/// The error has the reasons of every module that is refused.
fn reflect_all(modules: &[(&str, &[u8])], options: &Options) -> Result<Vec<Reflection>, Error> {
    let (mut reflections, mut errors) = (Vec::new(), Vec::new());
    for &(name, bytes) in modules {
        let context = Context { has_partners: true, ..Context::new(options) };
        match to_words(bytes).and_then(|words| run(&words, context, Sharing::Host)) {
            Ok(translation) => reflections.push(translation.reflection),
            Err(mut error) => {
                error
                    .diagnostics_mut()
                    .iter_mut()
                    .for_each(|reason| reason.message.insert_str(0, &format!("in {name}, ")));
                errors.push(error);
            }
        }
    }
    errors.into_iter().reduce(Error::and).map_or(Ok(reflections), Err)
}

/// Options that let each module show what it needs, with the things from the layout that it cannot do without: the
/// lengths of arrays, the formats of texels in buffers, which variables on one binding are different resources, and the
/// address buffers.
fn without_layout(options: &Options) -> Options {
    let mut open = options.clone();
    let HostLayout { sets, address_buffers, .. } = open.layout.take().unwrap_or_default();
    open.address_buffers = open.address_buffers.or(Some(address_buffers.len() as u32).filter(|&count| count > 0));
    for (number, buffer) in (0..).zip(address_buffers) {
        let access = if buffer.writable { TextureAccess::ReadWrite } else { TextureAccess::ReadOnly };
        open.resources.entry(ResourceKey::AddressBuffer(number)).or_default().access.get_or_insert(access);
    }
    let bindings = sets.iter().flat_map(|set| set.bindings.iter().map(|binding| (set.set, binding)));
    for (group, (set, binding)) in (1 << 16..).zip(bindings) {
        let role = Role::Resource;
        let name = binding.name.as_deref().and_then(ResourceName::new);
        let key = |element| match name {
            Some(name) => ResourceKey::Named { name, element, role },
            None => ResourceKey::Descriptor { set, binding: binding.binding, element, role },
        };
        let count = &mut open.resources.entry(key(0)).or_default().count;
        *count = (*count).max(Some(binding.elements().end));
        if let Some(texels) = binding.texels() {
            open.resources.entry(key(binding.elements().start)).or_default().format.get_or_insert(texels.format);
        }
        // Any place of its own will do: these numbers are not kept.
        open.remap.extend(name.map(|_| (key(0), Slot { group, binding: 0 })));
    }
    open
}
