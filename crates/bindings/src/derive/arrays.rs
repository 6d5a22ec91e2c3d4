//! The binding arrays of a layout that is being derived. Each takes in what any module does with any of its elements.

use super::Place;
use crate::{Facts, listed_length};
use spv2wgsl_types::{Binding, Feature, Options, Reflection};

/// Element 0 of each, and its length.
#[derive(Default)]
pub(super) struct Arrays<'a>(Vec<(Place<'a>, u32)>);

impl<'a> Arrays<'a> {
    /// A binding that the host gives is an array as that says. Any other is one if some module has it so.
    #[inline]
    pub fn of(modules: &[(&str, &'a Reflection)], options: &'a Options) -> Self {
        let mut arrays = Self::default();
        if !options.target.has(Feature::TextureBindingArray) {
            return arrays;
        }
        let mut given = Vec::new();
        for set in options.layout.iter().flat_map(|layout| &layout.sets) {
            for binding in &set.bindings {
                let place = Place { set: set.set, binding: binding.binding, name: binding.name.as_deref(), element: 0 };
                arrays.0.extend(listed_length(options, set.set, binding).map(|length| (place, length)));
                given.extend(binding.elements().contains(&0).then_some(place));
            }
        }
        let bindings = modules.iter().flat_map(|(_, reflection)| &reflection.bindings);
        let placed = bindings.filter_map(|binding| Some((Place::of(binding, options)?, binding.layout.count)));
        let open = placed.filter(|&(place, _)| !given.contains(&Place { element: 0, ..place }));
        arrays.0.extend(open.clone().filter_map(|(place, count)| Some((place, count?))));
        for (place, _) in open {
            let first = Place { element: 0, ..place };
            arrays.0.extend(
                arrays.length(first).filter(|&length| length <= place.element).map(|_| (first, place.element + 1)),
            );
        }
        arrays
    }

    #[inline]
    pub fn length(&self, first: Place<'_>) -> Option<u32> {
        self.0.iter().filter(|(place, _)| *place == first).map(|&(_, length)| length).max()
    }

    /// The place whose usage a binding adds to.
    #[inline]
    pub fn place_of(&self, binding: &'a Binding, options: &Options) -> Option<Place<'a>> {
        let place = Place::of(binding, options)?;
        let first = Place { element: 0, ..place };
        Some(if self.length(first).is_some() { first } else { place })
    }
}
