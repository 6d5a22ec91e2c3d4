//! The shape that Rust types have in JSON.

use anyhow::{Context, Result};
use std::collections::{BTreeMap, BTreeSet};

pub struct Model(pub BTreeMap<String, Definition>);

pub struct Definition {
    pub doc: String,
    pub shape: Shape,
}

#[derive(Clone)]
pub enum Shape {
    Boolean,
    Number,
    Text,
    /// One of these strings, each with its comment.
    Keywords(Vec<(String, String)>),
    Named(String),
    Nullable(Box<Shape>),
    List(Box<Shape>),
    Tuple(Box<Shape>, usize),
    Map(Box<Shape>, Box<Shape>),
    Object(Vec<Field>),
    Union(Vec<Shape>),
    /// Its JSON is not derived, so `js/src/types.d.ts` declares it.
    Custom,
}

#[derive(Clone)]
pub struct Field {
    pub name: String,
    pub doc: String,
    pub shape: Shape,
    /// Whether it may be missing from what we write.
    pub is_skipped: bool,
    /// Whether it may be missing from what we read.
    pub has_default: bool,
}

impl Model {
    pub fn get(&self, name: &str) -> Result<&Definition> {
        self.0.get(name).with_context(|| format!("crates/types does not declare `{name}`"))
    }

    /// The names of `roots`, and of every type in them.
    pub fn reach(&self, roots: &[&str]) -> Result<BTreeSet<String>> {
        let mut names = BTreeSet::new();
        roots.iter().try_for_each(|root| self.visit(&Shape::Named((*root).into()), &mut names))?;
        Ok(names)
    }

    fn visit(&self, shape: &Shape, names: &mut BTreeSet<String>) -> Result<()> {
        match shape {
            Shape::Named(name) if names.insert(name.clone()) => self.visit(&self.get(name)?.shape, names),
            Shape::Nullable(inner) | Shape::List(inner) | Shape::Tuple(inner, _) => self.visit(inner, names),
            Shape::Map(key, value) => self.visit(key, names).and_then(|()| self.visit(value, names)),
            Shape::Object(fields) => fields.iter().try_for_each(|field| self.visit(&field.shape, names)),
            Shape::Union(shapes) => shapes.iter().try_for_each(|shape| self.visit(shape, names)),
            _ => Ok(()),
        }
    }
}
