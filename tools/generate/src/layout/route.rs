//! The ways in which a layout program reaches its two buffers.

use super::Tree;
use super::place::{Placed, Placer};
use crate::FIRST_ADDRESS_BUFFER;
use crate::module::{Id, Module};
use crate::names::pointer;
use spv2wgsl_types::device_address;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Route {
    /// Each is a variable of its type.
    #[default]
    Typed,
    /// Each is in an address buffer of its own, and binding 0 has the addresses.
    Addresses,
    /// Each is an untyped variable.
    Untyped,
    /// The target is a block in workgroup memory. It is copied there and back through another block, of words.
    Workgroup,
}

/// Binding 0 has the two addresses from this word on.
const ADDRESS_WORDS: u32 = 4;
/// An address buffer has this many words before what the program uses.
const SKIPPED_WORDS: u32 = 8;

pub struct Buffer {
    pub id: &'static str,
    pub placed: Placed,
    side: u32,
    class: &'static str,
    route: Route,
}

impl Route {
    pub fn flags(self) -> &'static str {
        if self == Self::Addresses { "; flags: --address-buffers 2\n" } else { "" }
    }

    /// What binding 0 holds after its first [`ADDRESS_WORDS`].
    pub fn addresses(self) -> Vec<u32> {
        let addresses = (0..2).filter(|_| self == Self::Addresses).map(|side| device_address(side, 4 * SKIPPED_WORDS));
        addresses.flat_map(|address| [address as u32, (address >> 32) as u32]).collect()
    }
}

impl Buffer {
    /// `side` is 0 for the source, and 1 for the target.
    pub fn declare(module: &mut Module, tree: &Tree, side: u32) -> Self {
        let (id, route) = (["%source", "%target"][side as usize], tree.route);
        let class = match (route, side) {
            (Route::Addresses, _) => "PhysicalStorageBuffer",
            (Route::Workgroup, 1) => "Workgroup",
            (_, 0) if tree.source_is_uniform => "Uniform",
            _ => "StorageBuffer",
        };
        let runtime_array = tree.runtime_array && class.ends_with("StorageBuffer");
        let mut placer = Placer { module, side: Some(side as usize), rules: tree.rules[side as usize] };
        let placed = placer.structure(&tree.members, runtime_array && route != Route::Workgroup);
        module.decorate(&placed.id, "Block");
        let buffer = Self { id, placed, side, class, route };
        buffer
            .require_narrow_access(module, ["UniformAndStorageBuffer8BitAccess", "UniformAndStorageBuffer16BitAccess"]);
        match (route, class) {
            (Route::Addresses, _) => module.require("PhysicalStorageBufferAddresses"),
            (Route::Untyped, _) => {
                module.require("UntypedPointersKHR");
                module.untyped_resource(id, side + 1, class, &buffer.placed.id);
            }
            (_, "Workgroup") => buffer.declare_workgroup_blocks(module),
            _ => module.resource(id, side + 1, class, &buffer.placed.id),
        }
        buffer
    }

    fn require_narrow_access(&self, module: &mut Module, capabilities: [&'static str; 2]) {
        let needed = [1, 2].into_iter().zip(capabilities).filter(|(bytes, _)| self.placed.scalar_sizes() & bytes != 0);
        needed.for_each(|(_, capability)| module.require(capability));
    }

    /// Declares the type of an array of words that covers it.
    fn words(&self, module: &mut Module) -> Id {
        let id = module.fresh("Words");
        module.global(format!("{id} = OpTypeArray %u32 %u32_{}", self.placed.size.next_multiple_of(16) / 4));
        module.decorate(&id, "ArrayStride 4");
        id
    }

    fn declare_workgroup_blocks(&self, module: &mut Module) {
        module.require("WorkgroupMemoryExplicitLayoutKHR");
        let narrow = ["WorkgroupMemoryExplicitLayout8BitAccessKHR", "WorkgroupMemoryExplicitLayout16BitAccessKHR"];
        self.require_narrow_access(module, narrow);
        let words = self.words(module);
        module.global(format!("%Words = OpTypeStruct {words}"));
        module.decorate("%Words", "Block");
        module.decorate_member("%Words", 0, "Offset 0");
        module.resource("%backing", self.side + 1, "StorageBuffer", "%Words");
        for (id, ty) in [(self.id, self.placed.id.as_str()), ("%words", "%Words")] {
            module.variable(id, "Workgroup", ty, "");
            module.decorate(id, "Aliased");
        }
    }

    /// Emits what must come before its first use.
    pub fn open(&self, module: &mut Module) {
        if self.route == Route::Addresses {
            let [low, high] = [0, 1].map(|half| {
                let index = ADDRESS_WORDS + 2 * self.side + half;
                value!(
                    module,
                    "%u32",
                    "OpLoad {}",
                    value!(module, "%ptr_StorageBuffer_u32", "OpAccessChain %log %u32_0 %u32_{index}")
                )
            });
            let words = value!(module, "%v2u32", "OpCompositeConstruct {low} {high}");
            emit!(module, "{} = OpBitcast {} {words}", self.id, pointer(self.class, &self.placed.id));
        } else if self.class == "Workgroup" {
            emit!(module, "OpCopyMemory %words %backing\n{WORKGROUP_BARRIER}");
        }
    }

    /// Emits what must come after its last use. Gives the length of its runtime array, if that has one.
    pub fn close(&self, module: &mut Module) -> Option<Id> {
        let (id, block, member) = (self.id, &self.placed.id, self.placed.parts.len() - 1);
        if self.class == "Workgroup" {
            emit!(module, "{WORKGROUP_BARRIER}\nOpCopyMemory %backing %words");
        }
        match self.route {
            _ if self.placed.is_sized() => None,
            Route::Addresses => None,
            Route::Untyped => Some(value!(module, "%u32", "OpUntypedArrayLengthKHR {block} {id} {member}")),
            Route::Typed | Route::Workgroup => Some(value!(module, "%u32", "OpArrayLength {id} {member}")),
        }
    }

    /// Its binding, and its words at the start.
    pub fn contents(&self, rng: &mut fastrand::Rng) -> (u32, Vec<u32>) {
        let words = self.placed.contents(rng);
        match self.route {
            Route::Addresses => (FIRST_ADDRESS_BUFFER + self.side, (0..SKIPPED_WORDS).chain(words).collect()),
            _ => (self.side + 1, words),
        }
    }

    /// An access chain from a pointer to `whole` to one to its `part`.
    pub fn chain(&self, module: &mut Module, base: &str, whole: &Placed, indices: &str, part: &Placed) -> Id {
        match self.route {
            Route::Untyped => value!(module, self.untyped(), "OpUntypedAccessChainKHR {} {base}{indices}", whole.id),
            _ => value!(module, pointer(self.class, &part.id), "OpAccessChain {base}{indices}"),
        }
    }

    fn untyped(&self) -> Id {
        format!("%untyped_{}", self.class)
    }

    /// Whether a chain can start from a pointer to this part.
    pub fn can_start_at(&self, part: &Placed) -> bool {
        part.stands_alone() || matches!(self.route, Route::Typed | Route::Workgroup)
    }

    /// The same pointer again, but made so that its path is lost. Its `part` lies `offset` bytes into the buffer.
    pub fn disguise(&self, module: &mut Module, known: Id, part: &Placed, offset: u32) -> Id {
        match self.route {
            Route::Addresses if part.stands_alone() => {
                let words = value!(module, "%v2u32", "OpBitcast {known}");
                value!(module, pointer(self.class, &part.id), "OpBitcast {words}")
            }
            Route::Untyped if part.stands_alone() && offset.is_multiple_of(4) && self.class != "Uniform" => {
                let words = self.words(module);
                value!(module, self.untyped(), "OpUntypedAccessChainKHR {words} {} %u32_{}", self.id, offset / 4)
            }
            _ => known,
        }
    }

    /// The memory operands of an access to a part.
    pub fn operands(&self, part: &Placed) -> String {
        if self.route == Route::Addresses {
            format!("Aligned {}", 1 << part.scalar_sizes().ilog2())
        } else {
            String::new()
        }
    }

    /// Copies a part from a pointer of the same route.
    pub fn copy(&self, module: &mut Module, to: &str, from: &str, part: &Placed) {
        match self.route {
            // `OpCopyMemory` needs a type on one side.
            Route::Untyped => emit!(module, "OpStore {to} {}", value!(module, part.id, "OpLoad {from}")),
            _ => emit!(module, "OpCopyMemory {to} {from} {}", self.operands(part)),
        }
    }
}

const WORKGROUP_BARRIER: &str = "OpControlBarrier %u32_2 %u32_2 %u32_264";
