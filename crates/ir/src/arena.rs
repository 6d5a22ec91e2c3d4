//! Typed `u32` handles, and the vectors that they index.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

/// A typed index.
pub trait Handle: Copy {
    fn new(index: usize) -> Self;
    fn index(self) -> usize;
}

macro_rules! handles {
    ($($(#[$doc:meta])* $name:ident,)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u32);

        impl Handle for $name {
            #[inline]
            fn new(index: usize) -> Self {
                Self(index as u32)
            }

            #[inline]
            fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}

handles! {
    /// A constant, variable, parameter or instruction.
    Value,
    /// An interned type: equal handles are equal types.
    Type,
    /// A struct declaration.
    StructId,
    /// A sequence of instructions that ends in a terminator.
    Region,
    /// A construct, which is an `if`, `switch`, `loop` or `block`. A jump names its target by this.
    Control,
    Function,
    /// A module-scope variable.
    Global,
    /// A row of the table of resources.
    ResourceId,
    /// A string from the module, or one that a pass made up.
    Name,
}

impl Value {
    /// An operand that is left out. As a case selector, `default`.
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn is_some(self) -> bool {
        self != Self::NONE
    }

    #[inline]
    pub fn get(self) -> Option<Self> {
        self.is_some().then_some(self)
    }
}

impl Name {
    /// The empty name.
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn is_some(self) -> bool {
        self != Self::NONE
    }

    #[must_use]
    pub fn or(self, fallback: Self) -> Self {
        if self.is_some() { self } else { fallback }
    }
}

/// A run of values in the module's operand pool.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct List {
    pub(crate) start: u32,
    pub(crate) len: u32,
}

impl List {
    pub const EMPTY: Self = Self { start: 0, len: 0 };

    #[inline]
    pub fn len(self) -> usize {
        self.len as usize
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    #[inline]
    pub(crate) fn range(self) -> std::ops::Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }
}

/// A vector indexed by handle.
#[derive(Clone, Debug)]
pub struct Arena<H, T> {
    items: Vec<T>,
    handle: PhantomData<H>,
}

impl<H, T> Default for Arena<H, T> {
    fn default() -> Self {
        Self { items: Vec::new(), handle: PhantomData }
    }
}

impl<H: Handle, T> Arena<H, T> {
    pub fn with_capacity(capacity: usize) -> Self {
        Self { items: Vec::with_capacity(capacity), handle: PhantomData }
    }

    #[inline]
    pub fn push(&mut self, item: T) -> H {
        self.items.push(item);
        H::new(self.items.len() - 1)
    }

    pub(crate) fn pop(&mut self) -> Option<T> {
        self.items.pop()
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// The handles that exist now. The iterator does not borrow the arena.
    pub fn handles(&self) -> impl DoubleEndedIterator<Item = H> + use<H, T> {
        (0..self.items.len()).map(H::new)
    }

    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.items.iter()
    }
}

impl<H: Handle, T> Index<H> for Arena<H, T> {
    type Output = T;

    #[inline]
    fn index(&self, handle: H) -> &T {
        &self.items[handle.index()]
    }
}

impl<H: Handle, T> IndexMut<H> for Arena<H, T> {
    #[inline]
    fn index_mut(&mut self, handle: H) -> &mut T {
        &mut self.items[handle.index()]
    }
}

/// A map from handles to a pass's own data. A handle that was never set, even one made later, has the default.
#[derive(Clone, Debug)]
pub struct Table<H, T> {
    items: Vec<T>,
    default: T,
    handle: PhantomData<H>,
}

impl<H, T: Default> Default for Table<H, T> {
    fn default() -> Self {
        Self { items: Vec::new(), default: T::default(), handle: PhantomData }
    }
}

impl<H: Handle, T: Clone + Default> Table<H, T> {
    /// A table with room for every handle of the arena, and for some that a pass may add.
    pub fn of<U>(arena: &Arena<H, U>) -> Self {
        let mut items = Vec::with_capacity(arena.len() + arena.len() / 2);
        items.resize(arena.len(), T::default());
        Self { items, ..Self::default() }
    }

    #[cold]
    fn grow_to(&mut self, index: usize) -> &mut T {
        self.items.resize((index + 1).next_multiple_of(16), T::default());
        &mut self.items[index]
    }
}

impl<H: Handle, T> Index<H> for Table<H, T> {
    type Output = T;

    #[inline]
    fn index(&self, handle: H) -> &T {
        self.items.get(handle.index()).unwrap_or(&self.default)
    }
}

impl<H: Handle, T: Clone + Default> IndexMut<H> for Table<H, T> {
    #[inline]
    fn index_mut(&mut self, handle: H) -> &mut T {
        if handle.index() < self.items.len() { &mut self.items[handle.index()] } else { self.grow_to(handle.index()) }
    }
}
