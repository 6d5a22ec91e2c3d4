//! Writes the [`Model`] as TypeScript declarations.

use crate::model::{Field, Model, Shape};
use anyhow::Result;

/// The fields whose JSON is narrower than that of their Rust type.
const NARROWED: [(&str, &str, &str); 4] = [
    ("LayoutEntry", "format", "Exclude<StorageFormat, `rgb32${string}`>"),
    ("Reflection", "version", "1"),
    ("Pipeline", "version", "1"),
    ("Override", "value", "number | string | null"),
];
/// The option file's own field.
const VERSION: &str = "  /** The version of the option file. */\n  version?: 1;\n";
const WIDTH: usize = 120;

pub fn write(model: &Model) -> Result<String> {
    let (inputs, outputs) = (model.reach(&["Options"])?, model.reach(&["Reflection", "Pipeline", "Diagnostic"])?);
    let (mut imports, mut text) = (String::new(), String::new());
    for name in inputs.union(&outputs) {
        let definition = model.get(name)?;
        let writer = Writer { owner: name, is_input: !outputs.contains(name) };
        let (comment, name) = (comment(&definition.doc, ""), spelling(name));
        text += &match &definition.shape {
            Shape::Custom => {
                imports += &format!("\nimport type {{ {name} }} from \"./types.js\";");
                continue;
            }
            Shape::Object(fields) => {
                let version = if name == "Options" { VERSION } else { "" };
                format!("\n{comment}export interface {name} {{\n{version}{}}}\n", writer.members(fields, "  "))
            }
            shape => {
                let line = format!("export type {name} = {};", writer.shape(shape, ""));
                let line = if line.len() > WIDTH {
                    line.replace(" | ", "\n  | ").replacen(" = ", " =\n  | ", 1)
                } else {
                    line
                };
                format!("\n{comment}{line}\n")
            }
        };
    }
    Ok(format!("{imports}\n{text}"))
}

/// It covers buffers too, and has the shorter name in the package.
fn spelling(name: &str) -> &str {
    if name == "TextureAccess" { "Access" } else { name }
}

struct Writer<'a> {
    owner: &'a str,
    /// Whether only the caller writes this type, and so may leave out what has a default.
    is_input: bool,
}

impl Writer<'_> {
    fn members(&self, fields: &[Field], indent: &str) -> String {
        let member = |field: &Field| {
            let narrowed = NARROWED.iter().find(|(owner, name, _)| (*owner, *name) == (self.owner, &field.name));
            let ty = narrowed.map_or_else(|| self.shape(&field.shape, indent), |(.., ty)| (*ty).into());
            let mark = if field.is_skipped || self.is_input && field.has_default { "?" } else { "" };
            format!("{}{indent}{}{mark}: {ty};\n", comment(&field.doc, indent), field.name)
        };
        fields.iter().map(member).collect()
    }

    fn shape(&self, shape: &Shape, indent: &str) -> String {
        let inner = |shape| self.shape(shape, indent);
        match shape {
            Shape::Boolean => "boolean".into(),
            Shape::Number => "number".into(),
            Shape::Text => "string".into(),
            Shape::Custom => "unknown".into(),
            Shape::Keywords(all) => {
                // The package has none of wgpu's own features, so its `Feature` is a `GPUFeatureName`, and its
                // `TextureAccess` a `GPUStorageTextureAccess`.
                let is_of_wgpu = |text: &str| text.starts_with("wgpu-") || matches!(text, "atomic" | "r64uint");
                let kept = all.iter().filter(|(text, _)| !is_of_wgpu(text));
                kept.map(|(text, _)| format!("{text:?}")).collect::<Vec<_>>().join(" | ")
            }
            Shape::Named(name) => spelling(name).into(),
            Shape::Nullable(value) => format!("{} | null", inner(value)),
            Shape::List(item) if matches!(**item, Shape::Nullable(_) | Shape::Union(_)) => {
                format!("({})[]", inner(item))
            }
            Shape::List(item) => format!("{}[]", inner(item)),
            Shape::Tuple(item, length) => format!("[{}]", vec![inner(item); *length].join(", ")),
            Shape::Map(key, value) => format!("Record<{}, {}>", inner(key), inner(value)),
            Shape::Object(fields) => format!("{{\n{}{indent}}}", self.members(fields, &format!("{indent}  "))),
            Shape::Union(shapes) => shapes.iter().map(inner).collect::<Vec<_>>().join(" | "),
        }
    }
}

fn comment(doc: &str, indent: &str) -> String {
    match doc.lines().count() {
        0 => String::new(),
        1 => format!("{indent}/** {doc} */\n"),
        _ => {
            let lines: String =
                doc.lines().map(|line| format!("{indent} * {line}").trim_end().to_owned() + "\n").collect();
            format!("{indent}/**\n{lines}{indent} */\n")
        }
    }
}
