//! Reads the [`Model`] from the source of `crates/types`, as serde's derive would. What it does not know is an error.

use crate::model::{Definition, Field, Model, Shape};
use anyhow::{Context, Result, bail, ensure};
use heck::ToLowerCamelCase;
use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use regex_lite::{Captures, Regex};
use std::collections::BTreeMap;
use syn::{Attribute, Data, DeriveInput, Expr, ExprLit, Fields, GenericArgument, Item, Lit, PathArguments, Type};

/// The entries of `#[serde(...)]`.
type Serde = BTreeMap<String, String>;

const KNOWN_ATTRIBUTES: &str = "default deny_unknown_fields expecting flatten from into rename rename_all \
                                rename_all_fields skip_serializing_if try_from untagged";

/// A struct or enum, and the macro that declares it, if one does.
struct Declared {
    item: DeriveInput,
    by: String,
}

struct Source(BTreeMap<String, Declared>);

pub fn read(text: &str) -> Result<Model> {
    let mut source = Source(BTreeMap::new());
    let text: Vec<_> = text.lines().filter(|line| !line.starts_with("//!") && !line.starts_with("#![")).collect();
    source.add(syn::parse_file(&text.join("\n"))?.items, "")?;
    let mut model = Model(BTreeMap::new());
    for (name, declared) in source.0.iter().filter(|(_, declared)| declared.is_public()) {
        let shape = source.definition(declared).with_context(|| format!("in `{name}`"))?;
        model.0.insert(name.clone(), Definition { doc: doc(&declared.item.attrs), shape });
    }
    Ok(model)
}

impl Declared {
    fn is_public(&self) -> bool {
        matches!(self.item.vis, syn::Visibility::Public(_))
    }

    fn is_derived(&self) -> bool {
        !self.by.is_empty() || self.item.attrs.iter().any(|a| a.to_token_stream().to_string().contains("erialize"))
    }
}

impl Source {
    fn add(&mut self, items: Vec<Item>, by: &str) -> Result<()> {
        for item in items {
            match item {
                Item::Struct(_) | Item::Enum(_) => {
                    let item: DeriveInput = syn::parse2(item.to_token_stream())?;
                    self.0.insert(item.ident.to_string(), Declared { item, by: by.into() });
                }
                Item::Macro(call) => {
                    let name = call.mac.path.to_token_stream().to_string();
                    if ["keyword_enum", "records", "fragment"].contains(&&*name) {
                        self.add(syn::parse2::<syn::File>(without_for(call.mac.tokens))?.items, &name)?;
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn definition(&self, declared: &Declared) -> Result<Shape> {
        let serde = serde(&declared.item.attrs)?;
        if let Some(stand_in) = ["into", "try_from", "from"].iter().find_map(|key| serde.get(*key)) {
            return self.shape(&syn::parse_str(stand_in)?);
        }
        let is_camel = |key| !declared.by.is_empty() || serde.get(key).is_some_and(|case| case == "camelCase");
        match &declared.item.data {
            _ if !declared.is_derived() => Ok(Shape::Custom),
            Data::Struct(data) => {
                let mut shape = self.fields(&data.fields, is_camel("rename_all"))?;
                if let Shape::Object(fields) = &mut shape {
                    for field in fields {
                        field.is_skipped |= declared.by == "fragment";
                        field.has_default |= serde.contains_key("default");
                    }
                }
                Ok(shape)
            }
            Data::Enum(data) if declared.by == "keyword_enum" => {
                let keyword = |variant: &syn::Variant| {
                    let text = variant.discriminant.as_ref().and_then(|(_, text)| string(text));
                    Ok((text.context("a keyword has no spelling")?, doc(&variant.attrs)))
                };
                Ok(Shape::Keywords(data.variants.iter().map(keyword).collect::<Result<_>>()?))
            }
            Data::Enum(data) => {
                let variant = |variant: &syn::Variant| {
                    let shape = self.fields(&variant.fields, serde.contains_key("rename_all_fields"))?;
                    if serde.contains_key("untagged") {
                        return Ok(shape);
                    }
                    let name = renamed(&variant.ident, &variant.attrs, is_camel("rename_all"))?;
                    let doc = doc(&variant.attrs);
                    Ok(Shape::Object(vec![Field { name, doc, shape, is_skipped: false, has_default: false }]))
                };
                Ok(Shape::Union(data.variants.iter().map(variant).collect::<Result<_>>()?))
            }
            Data::Union(_) => bail!("a union has no JSON"),
        }
    }

    fn fields(&self, declared: &Fields, is_camel: bool) -> Result<Shape> {
        let mut fields: Vec<Field> = Vec::new();
        ensure!(!declared.is_empty(), "declare an enum of keywords with `keyword_enum!`");
        for field in declared {
            let (serde, shape) = (serde(&field.attrs)?, self.shape(&field.ty)?);
            let Some(ident) = &field.ident else {
                ensure!(declared.len() == 1, "a tuple has no names for JSON");
                return Ok(shape);
            };
            if serde.contains_key("flatten") {
                let mut added = self.flattened(shape)?;
                added.retain(|new| fields.iter().all(|known| known.name != new.name));
                fields.extend(added);
                continue;
            }
            let is_skipped = serde.contains_key("skip_serializing_if");
            let has_default = serde.contains_key("default") || matches!(shape, Shape::Nullable(_));
            let shape = match shape {
                Shape::Nullable(inner) if is_skipped => *inner,
                shape => shape,
            };
            let name = renamed(ident, &field.attrs, is_camel)?;
            fields.push(Field { name, doc: doc(&field.attrs), shape, is_skipped, has_default });
        }
        Ok(Shape::Object(fields))
    }

    /// The members that a flattened field adds. Those of an enum's variants are all optional.
    fn flattened(&self, shape: Shape) -> Result<Vec<Field>> {
        let optional = |shapes: Vec<Shape>| {
            let fields = shapes.into_iter().map(|shape| self.flattened(shape)).collect::<Result<Vec<_>>>()?;
            Ok(fields.into_iter().flatten().map(|field| Field { is_skipped: true, ..field }).collect())
        };
        match shape {
            Shape::Object(fields) => Ok(fields),
            Shape::Named(name) => self.flattened(self.definition(self.0.get(&name).context(name)?)?),
            Shape::Nullable(inner) => optional(vec![*inner]),
            Shape::Union(shapes) => optional(shapes),
            _ => bail!("only a struct or an enum can be flattened"),
        }
    }

    fn shape(&self, ty: &Type) -> Result<Shape> {
        let unknown = || format!("the JSON of `{}` is not known", ty.to_token_stream());
        if let Type::Array(array) = ty {
            let length = array.len.to_token_stream().to_string().parse().with_context(unknown)?;
            return Ok(Shape::Tuple(self.shape(&array.elem)?.into(), length));
        }
        let Type::Path(path) = ty else { bail!(unknown()) };
        let last = path.path.segments.last().with_context(unknown)?;
        let argument = |index: usize| match &last.arguments {
            PathArguments::AngleBracketed(list) => match list.args.iter().nth(index) {
                Some(GenericArgument::Type(ty)) => self.shape(ty).map(Box::new),
                _ => bail!(unknown()),
            },
            _ => bail!(unknown()),
        };
        Ok(match &*last.ident.to_string() {
            "bool" => Shape::Boolean,
            "u8" | "u16" | "u32" | "u64" | "usize" | "i32" | "i64" | "f32" | "f64" => Shape::Number,
            "String" => Shape::Text,
            "Option" | "Setting" => Shape::Nullable(argument(0)?),
            "Vec" | "BTreeSet" => Shape::List(argument(0)?),
            "BTreeMap" => Shape::Map(argument(0)?, argument(1)?),
            "Box" | "Arc" => *argument(0)?,
            name => match self.0.get(name).with_context(unknown)? {
                declared if declared.is_public() => Shape::Named(name.into()),
                declared => self.definition(declared)?,
            },
        })
    }
}

/// Makes `struct Fix for Options { .. }` a plain struct.
fn without_for(tokens: TokenStream) -> TokenStream {
    let mut tokens: Vec<_> = tokens.into_iter().collect();
    if let Some(at) = tokens.iter().position(|token| matches!(token, TokenTree::Ident(word) if word == "for")) {
        tokens.drain(at..at + 2);
    }
    tokens.into_iter().collect()
}

fn renamed(ident: &syn::Ident, attributes: &[Attribute], is_camel: bool) -> Result<String> {
    let own = if is_camel { ident.to_string().to_lower_camel_case() } else { ident.to_string() };
    Ok(serde(attributes)?.remove("rename").unwrap_or(own))
}

fn serde(attributes: &[Attribute]) -> Result<Serde> {
    let (list, entry) = (Regex::new(r"serde ?\(([^)]*)\)")?, Regex::new(r#"(\w+)(?: ?= ?"([^"]*)")?"#)?);
    let mut entries = Serde::new();
    for attribute in attributes.iter().filter(|attribute| !attribute.path().is_ident("doc")) {
        for list in list.captures_iter(&attribute.to_token_stream().to_string()) {
            for entry in entry.captures_iter(&list[1]) {
                let key = &entry[1];
                ensure!(KNOWN_ATTRIBUTES.split_whitespace().any(|known| known == key), "`serde({key})` is not known");
                entries.insert(key.into(), entry.get(2).map_or("", |value| value.as_str()).into());
            }
        }
    }
    Ok(entries)
}

fn string(expression: &Expr) -> Option<String> {
    match expression {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => Some(text.value()),
        _ => None,
    }
}

/// The comment up to its example, with fields and links in JavaScript's spelling.
fn doc(attributes: &[Attribute]) -> String {
    let docs = attributes.iter().filter(|attribute| attribute.path().is_ident("doc"));
    let lines = docs.filter_map(|attribute| string(&attribute.meta.require_name_value().ok()?.value));
    let lines: Vec<_> = lines.map(|line| line.trim().to_owned()).take_while(|line| line != "```").collect();
    let link = Regex::new(r"\[`([^`]*)`\](?:\([^)]*\))?").expect("a valid pattern");
    let text = lines.join("\n");
    let text = link.replace_all(text.trim(), |link: &Captures<'_>| match link[1].split_once("::") {
        Some((owner, member)) => format!("`{owner}.{}`", member.to_lower_camel_case()),
        None => format!("`{}`", &link[1]),
    });
    text.replace("`None`", "`null`")
}
