//! Finds a resource in the options, by its name or by its number.

use spv2wgsl_types::{Binding, Descriptor, Error, ErrorKind, Options, Reflection, ResourceKey, ResourceName, Role};
use std::collections::BTreeMap;

/// A resource, with both of the ways in which options can refer to it.
#[derive(Clone, Copy, Debug)]
pub struct Subject<'a> {
    /// Its key by number.
    pub origin: ResourceKey,
    /// The name of its variable, or nothing.
    pub name: &'a str,
}

impl<'a> Subject<'a> {
    pub fn of(binding: &'a Binding) -> Self {
        Self { origin: binding.origin, name: binding.source_name.as_deref().unwrap_or_default() }
    }

    /// Another part of the same descriptor. What is no descriptor has only one part.
    pub fn part(self, element: u32, role: Role) -> Self {
        let origin = self.origin.descriptor().map_or(self.origin, |Descriptor { set, binding, .. }| {
            ResourceKey::Descriptor { set, binding, element, role }
        });
        Self { origin, ..self }
    }

    /// Its key by name, if it has one.
    pub fn named(self) -> Option<ResourceKey> {
        let Descriptor { element, role, .. } = self.origin.descriptor()?;
        Some(ResourceKey::Named { name: ResourceName::new(self.name)?, element, role })
    }

    /// Its entry in a map. One by name comes first, since a number can stand for several variables.
    pub fn find<T>(self, map: &BTreeMap<ResourceKey, T>) -> Option<(&ResourceKey, &T)> {
        if map.is_empty() {
            return None;
        }
        self.named().and_then(|key| map.get_key_value(&key)).or_else(|| map.get_key_value(&self.origin))
    }

    /// Its name, if the options make it a resource apart from the other variables that have its number.
    pub fn separate_name(self, options: &Options) -> Option<&'a str> {
        let Descriptor { set, binding, .. } = self.origin.descriptor()?;
        let sets = options.layout.iter().flat_map(|layout| &layout.sets).filter(|layout| layout.set == set);
        let mut listed = sets.flat_map(|layout| &layout.bindings).filter(|listed| listed.binding == binding);
        let is_separate = options.remap.keys().any(|key| has_name(key, self.name))
            || listed.any(|listed| listed.name.as_deref() == Some(self.name));
        is_separate.then_some(self.name)
    }

    /// Equal for the variables that are one resource.
    pub fn identity(self, options: &Options) -> (ResourceKey, Option<&'a str>) {
        (self.origin, self.separate_name(options))
    }
}

/// As messages call it.
impl std::fmt::Display for Subject<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.name {
            "" => write!(f, "{}", self.origin),
            name => write!(f, "`{}` ({})", name.escape_debug(), self.origin),
        }
    }
}

fn has_name(key: &ResourceKey, wanted: &str) -> bool {
    matches!(key, ResourceKey::Named { name, .. } if name.as_str() == wanted)
}

/// Whether any option refers to a resource by this name.
pub fn mentions(options: &Options, name: &str) -> bool {
    let aliased = options.alias.iter().flat_map(|(key, alias)| [key, &alias.of]);
    let mut listed = options.layout.iter().flat_map(|layout| &layout.sets).flat_map(|set| &set.bindings);
    let mut keys = options.remap.keys().chain(options.resources.keys()).chain(options.samplers.keys()).chain(aliased);
    keys.any(|key| has_name(key, name)) || listed.any(|binding| binding.name.as_deref() == Some(name))
}

/// Whether the options say the same of the textures or samplers with these two names.
pub fn options_agree(options: &Options, names: [&str; 2]) -> bool {
    fn agree<T: PartialEq>(map: &BTreeMap<ResourceKey, T>, names: [&str; 2]) -> bool {
        let [first, second] = names.map(|wanted| {
            map.iter().filter_map(move |(key, value)| match *key {
                ResourceKey::Named { element, role, .. } if has_name(key, wanted) => Some((element, role, value)),
                _ => None,
            })
        });
        first.eq(second)
    }
    agree(&options.resources, names) && agree(&options.samplers, names)
}

/// The options with each sampler state that is given by name also given by number, if that changes any. The other stage
/// of a pair may have another name for the descriptor.
pub fn number_sampler_states(options: &Options, stages: [&Reflection; 2]) -> Result<Option<Options>, Error> {
    let bindings = || stages.iter().flat_map(|stage| &stage.bindings).map(Subject::of);
    let mut numbered = BTreeMap::new();
    for (key, &state) in &options.samplers {
        let ResourceKey::Named { element, role, .. } = *key else { continue };
        let named = bindings().filter(|subject| has_name(key, subject.name));
        for own in named.filter(|subject| subject.separate_name(options).is_none()) {
            let whole = |subject: Subject<'_>| subject.part(0, Role::Resource).origin;
            if bindings().any(|other| whole(other) == whole(own) && other.name != own.name)
                && numbered.insert(own.part(element, role).origin, state).is_some_and(|known| known != state)
            {
                let message =
                    format!("{own} has another name in the other stage, and the options for the two names differ");
                return Err(Error::new(ErrorKind::InvalidOption, message).with_help("give them all under one name"));
            }
        }
    }
    Ok((!numbered.is_empty()).then(|| {
        let mut options = options.clone();
        options.samplers.extend(numbered);
        options
    }))
}
