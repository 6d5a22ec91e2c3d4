//! Gives resources numbers that a device of the target can create.
//!
//! Each resource gets the number that it asks for wherever that works. Only the others move, and only if the caller sees
//! the whole pipeline.

use crate::{Subject, arrays};
use rustc_hash::FxHashMap;
use spv2wgsl_types::{Descriptor, Options, ResourceKey, Role, Slot};

/// A resource that needs a number. Requests for one resource get one number.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    pub subject: Subject<'a>,
    /// Whether it is a sampler with a variable of its own, so that its name needs no `.sampler`.
    pub is_separate_sampler: bool,
    pub is_binding_array: bool,
    /// The group that the host's layout moves its set to.
    pub group: Option<u32>,
    /// The number that the host's layout gives it.
    pub slot: Option<Slot>,
}

impl<'a> Request<'a> {
    pub fn new(subject: Subject<'a>) -> Self {
        Self { subject, is_separate_sampler: false, is_binding_array: false, group: None, slot: None }
    }
}

/// How much of a pipeline the requests cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// A stage whose partner is translated apart, and could not follow a resource that moved.
    OneStage,
    Pipeline,
}

/// Why there is no numbering. Each index is that of a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Collision {
        first: usize,
        second: usize,
        slot: Slot,
    },
    /// The number must be below `limits`.
    OutOfRange {
        request: usize,
        slot: Slot,
        limits: Slot,
    },
    /// Its group has no number left.
    Full {
        request: usize,
        limits: Slot,
    },
}

/// WGSL's attributes take an `i32`. An option may ask for any such number, since some devices allow it.
const WGSL_LIMITS: Slot = Slot { group: 1 << 31, binding: 1 << 31 };

/// The number that a request asks for, and how much of it an option has decided.
#[derive(Clone, Copy)]
struct Wish {
    slot: Slot,
    fixes_group: bool,
    fixes_binding: bool,
}

impl Wish {
    fn of(request: &Request<'_>, options: &Options) -> Self {
        let (subject, remap) = (request.subject, &options.remap);
        let (element, role) = subject.origin.descriptor().map_or((0, Role::Resource), |part| (part.element, part.role));
        let by_name = |subject: Subject<'_>| remap.get(&subject.named().filter(|_| !remap.is_empty())?).copied();
        let moved = |subject: Subject<'_>| subject.find(remap).map(|(_, &slot)| slot);
        let whole = subject.part(element, Role::Resource);
        let as_variable = request.is_separate_sampler.then(|| by_name(whole)).flatten();
        if let Some(slot) = as_variable.or_else(|| moved(subject)).or(request.slot) {
            return Self { slot, fixes_group: true, fixes_binding: true };
        }
        // The other parts of a descriptor that moved are numbered as if it had been declared in its new place.
        let beside = |Slot { group: set, binding }, element| ResourceKey::Descriptor { set, binding, element, role };
        let follows = moved(whole)
            .map(|slot| beside(slot, 0))
            .or_else(|| by_name(subject.part(0, Role::Resource)).map(|slot| beside(slot, element)));
        let slot = follows.unwrap_or(subject.origin).default_slot().unwrap_or(WGSL_LIMITS);
        let group = request.group.filter(|_| follows.is_none());
        let mut slot = Slot { group: group.unwrap_or(slot.group), ..slot };
        if request.is_binding_array && follows.is_none() {
            slot.group = arrays::group_for(slot.group);
        }
        Self { slot, fixes_group: follows.is_some() || group.is_some(), fixes_binding: false }
    }

    /// The limits that apply to it.
    fn limits(self, target: Slot) -> Slot {
        Slot {
            group: if self.fixes_group { WGSL_LIMITS.group } else { target.group },
            binding: if self.fixes_binding { WGSL_LIMITS.binding } else { target.binding },
        }
    }
}

/// The number for each request.
pub fn assign(requests: &[Request<'_>], options: &Options, scope: Scope) -> Result<Vec<Slot>, Obstacle> {
    let limits = options.target.platform().slots;
    let wishes: Vec<Wish> = requests.iter().map(|request| Wish::of(request, options)).collect();
    let numbering = Numbering { requests, options, limits };
    match numbering.obstacle(&wishes) {
        None => Ok(wishes.iter().map(|wish| wish.slot).collect()),
        Some(obstacle) if scope == Scope::OneStage => Err(obstacle),
        Some(_) => {
            let wishes = numbering.renumber(wishes)?;
            numbering.obstacle(&wishes).map_or_else(|| Ok(wishes.iter().map(|wish| wish.slot).collect()), Err)
        }
    }
}

/// Why a resource asks for its number. Of two that ask for one, that with the earlier claim gets it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// An option gives it.
    Given,
    /// The module declares it.
    Declared,
    /// The default rules derive it.
    Added,
    /// It has it from another set, which is merged into this group.
    Moved,
}

struct Numbering<'a> {
    requests: &'a [Request<'a>],
    options: &'a Options,
    limits: Slot,
}

impl Numbering<'_> {
    fn identity(&self, request: usize) -> (ResourceKey, Option<&str>) {
        self.requests[request].subject.identity(self.options)
    }

    fn obstacle(&self, wishes: &[Wish]) -> Option<Obstacle> {
        let out_of_range = wishes.iter().enumerate().find_map(|(request, &wish)| {
            let (slot, limits) = (wish.slot, wish.limits(self.limits));
            let fits = slot.group < limits.group && slot.binding < limits.binding;
            (!fits).then_some(Obstacle::OutOfRange { request, slot, limits })
        });
        out_of_range.or_else(|| {
            let mut slots: Vec<(Slot, usize)> = wishes.iter().map(|wish| wish.slot).zip(0..).collect();
            slots.sort_unstable();
            slots.windows(2).find_map(|pair| {
                let ((slot, first), (other, second)) = (pair[0], pair[1]);
                let collides = slot == other && self.identity(first) != self.identity(second);
                collides.then_some(Obstacle::Collision { first, second, slot })
            })
        })
    }

    /// The group for each one that the target lacks: one that is unused while there are such, and then the last.
    fn merged_groups(&self, wishes: &[Wish]) -> FxHashMap<u32, u32> {
        let free = (0..self.limits.group).filter(|&group| wishes.iter().all(|wish| wish.slot.group != group));
        let movable = wishes.iter().filter(|wish| !wish.fixes_group).map(|wish| wish.slot.group);
        let mut excess: Vec<u32> = movable.filter(|&group| group >= self.limits.group).collect();
        excess.sort_unstable();
        excess.dedup();
        excess.into_iter().zip(free.chain(std::iter::repeat(self.limits.group - 1))).collect()
    }

    fn claim(&self, request: usize, wish: Wish) -> Claim {
        match self.requests[request].subject.origin.descriptor() {
            _ if wish.fixes_binding => Claim::Given,
            Some(Descriptor { set, .. }) if set != wish.slot.group || set >= self.limits.group => Claim::Moved,
            Some(Descriptor { element: 0, role: Role::Resource, .. }) => Claim::Declared,
            _ => Claim::Added,
        }
    }

    /// Moves what does not fit to the lowest free number of its group.
    fn renumber(&self, mut wishes: Vec<Wish>) -> Result<Vec<Wish>, Obstacle> {
        let groups = self.merged_groups(&wishes);
        let mut order: Vec<(Claim, usize)> =
            (0..wishes.len()).map(|request| (self.claim(request, wishes[request]), request)).collect();
        order.sort_by_key(|&(claim, request)| (claim, self.identity(request)));
        for wish in wishes.iter_mut().filter(|wish| !wish.fixes_group) {
            wish.slot.group = groups.get(&wish.slot.group).copied().unwrap_or(wish.slot.group);
        }

        let (mut owners, mut homeless) = (FxHashMap::default(), Vec::new());
        for (claim, request) in order {
            let (wish, identity) = (wishes[request], self.identity(request));
            let fits = wish.fixes_binding || wish.slot.binding < self.limits.binding;
            match fits.then(|| *owners.entry(wish.slot).or_insert((claim, identity))) {
                Some((_, owner)) if owner == identity => {}
                // An option that takes a descriptor's own number is a mistake to report, and no reason to move that.
                Some((Claim::Given, _)) if claim <= Claim::Declared => {}
                _ => homeless.push(request),
            }
        }
        let (mut given, mut candidates) = (FxHashMap::default(), FxHashMap::default());
        for request in homeless {
            let group = wishes[request].slot.group;
            let numbers = candidates.entry(group).or_insert(0..self.limits.binding);
            let free = || numbers.find(|&binding| !owners.contains_key(&Slot { group, binding }));
            let binding = *given.entry(self.identity(request)).or_insert_with(free);
            wishes[request].slot.binding = binding.ok_or(Obstacle::Full { request, limits: self.limits })?;
        }
        Ok(wishes)
    }
}

impl Obstacle {
    /// What is wrong, in words.
    pub fn describe(self, requests: &[Request<'_>]) -> String {
        match self {
            Self::Collision { first, second, slot: Slot { group, binding } } => {
                let (first, second) = (requests[first].subject, requests[second].subject);
                format!("{first} and {second} both need group {group}, binding {binding}")
            }
            Self::OutOfRange { request, slot, limits } => {
                let (subject, Slot { group, binding }) = (requests[request].subject, slot);
                if group >= limits.group {
                    format!("{subject} needs group {group}, and the target has only {} groups", limits.group)
                } else {
                    format!("{subject} needs binding {binding}, and the target's numbers end at {}", limits.binding - 1)
                }
            }
            Self::Full { request, limits } => {
                format!("the group of {} has more than {} bindings", requests[request].subject, limits.binding)
            }
        }
    }
}
