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

/// The options with each sampler state and each fact that is given by name also given under the name that the other
/// stage of a pair has for that descriptor, if there is any such.
pub fn share_names(options: &Options, stages: [&Reflection; 2]) -> Result<Option<Options>, Error> {
    let identity = |binding| {
        let subject = Subject::of(binding);
        (subject.part(0, Role::Resource).identity(options), std::mem::discriminant(&binding.layout.resource))
    };
    let mut shared = None;
    for [ours, theirs] in [stages, [stages[1], stages[0]]] {
        for own in ours.bindings.iter().filter(|own| mentions(options, Subject::of(own).name)) {
            let mut alike = theirs.bindings.iter().filter(|&other| identity(other) == identity(own));
            if let Some(other) = alike.find(|other| other.source_name != own.source_name) {
                copy(options, Subject::of(own), Subject::of(other), shared.get_or_insert_with(|| options.clone()))?;
            }
        }
    }
    Ok(shared)
}

/// Adds to `shared` what the options say under the name of `own`, for `other`.
fn copy(options: &Options, own: Subject<'_>, other: Subject<'_>, shared: &mut Options) -> Result<(), Error> {
    let renamed = |key: &ResourceKey| match *key {
        ResourceKey::Named { element, role, .. } if has_name(key, own.name) => {
            let part = other.part(element, role);
            Some(part.named().unwrap_or(part.origin))
        }
        _ => None,
    };
    let mut agree = true;
    for (key, state) in options.samplers.iter().filter_map(|(key, &state)| Some((renamed(key)?, state))) {
        agree &= *shared.samplers.entry(key).or_insert(state) == state;
    }
    for (key, mut facts) in options.resources.iter().filter_map(|(key, &facts)| Some((renamed(key)?, facts))) {
        let known = shared.resources.entry(key).or_default();
        known.fill_in(&facts);
        facts.fill_in(known);
        agree &= facts == *known;
    }
    let message = format!("{own} has another name in the other stage, and the options for the two names differ");
    if agree {
        Ok(())
    } else {
        Err(Error::new(ErrorKind::InvalidOption, message).with_help("give them all under one name"))
    }
}
