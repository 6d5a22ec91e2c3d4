//! Decides which arrays of descriptors are one binding array, and where those go.

use crate::{Facts, Subject};
use spv2wgsl_types::binding_array::{MOST_ELEMENTS, MOST_UNROLLED, OF_BUFFERS, OF_IMAGES, OF_TEXTURES};
use spv2wgsl_types::{DescriptorType, Feature, Options, ResourceKey, Role, SetBinding, TextureAccess};

/// wgpu allows no uniform buffer in a group that has a binding array, and a stage cannot know what its partner has in
/// a set. So the arrays of the first four sets go to the four groups after those.
pub(crate) fn group_for(set: u32) -> u32 {
    4 + set % 4
}

/// Whether an array of descriptors should be a binding array: it is too long for anything else, or the device has the
/// features and the options treat all elements alike.
#[inline]
pub fn is_binding_array(options: &Options, subject: Subject<'_>, ty: DescriptorType, length: u32) -> bool {
    use DescriptorType::*;
    if !options.target.has(Feature::TextureBindingArray) {
        return false;
    }
    let features = match ty {
        Sampler | CombinedImageSampler | SampledImage | InputAttachment => Some(OF_TEXTURES),
        StorageImage => Some(OF_IMAGES),
        StorageBuffer => Some(OF_BUFFERS),
        // No adapter of wgpu's can index these freely, so they become storage buffers, and only if they must.
        UniformBuffer => None,
        _ => return false,
    };
    let is_offered = features.is_some_and(|features| features.iter().all(|&feature| options.device_has(feature)));
    match length {
        2..=MOST_UNROLLED => is_offered && option_for_an_element(options, subject).is_none(),
        _ => (MOST_UNROLLED..=MOST_ELEMENTS).contains(&length),
    }
}

/// The key of an option that sets one element of an array apart, which a binding array cannot do.
pub fn option_for_an_element(options: &Options, subject: Subject<'_>) -> Option<ResourceKey> {
    let whole = subject.part(0, Role::Resource);
    let element_of = |key: ResourceKey| {
        let (ResourceKey::Descriptor { element, role, .. } | ResourceKey::Named { element, role, .. }) = key else {
            return None;
        };
        let own = whole.part(element, role);
        (own.origin == key || own.named() == Some(key)).then_some(element)
    };
    // In these, element 0 stands for the whole array.
    let mut keys = options.resources.keys().chain(options.samplers.keys()).chain(options.remap.keys()).copied();
    let mut aliased = options.alias.iter().flat_map(|(&key, alias)| [key, alias.of]);
    keys.find(|&key| element_of(key) > Some(0)).or_else(|| aliased.find(|&key| element_of(key).is_some()))
}

/// The length of the binding array that a binding of the options' layout is, if it is one. An array that is listed in
/// several runs has elements that differ, so it is not.
#[inline]
pub fn listed_length(options: &Options, set: u32, binding: &SetBinding) -> Option<u32> {
    let origin = ResourceKey::Descriptor { set, binding: binding.binding, element: 0, role: Role::Resource };
    let subject = Subject { origin, name: binding.name.as_deref().unwrap_or_default() };
    let length = binding.count.filter(|&length| is_binding_array(options, subject, binding.ty, length))?;
    let sets = options.layout.iter().flat_map(|layout| &layout.sets).filter(|listed| listed.set == set);
    let mut runs =
        sets.flat_map(|set| &set.bindings).filter(|run| (run.binding, &run.name) == (binding.binding, &binding.name));
    let is_plain = binding.texels().is_none() && binding.access != Some(TextureAccess::Atomic);
    (is_plain && runs.all(|run| run.elements().start == 0)).then_some(length)
}
