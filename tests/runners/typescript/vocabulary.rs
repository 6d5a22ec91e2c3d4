//! Describes the options and the reflection's keywords to the page, which makes its controls and notes from that.
//! `js/page/schema.js` has the format.

use crate::model::{Model, Shape};
use anyhow::{Result, bail};
use serde_json::{Value, json};
use spv2wgsl::Options;
use std::fmt::Write;

/// The keywords whose comments the page shows.
const EXPLAINED: [&str; 4] = ["Assumption", "Emulation", "FixedBy", "Role"];
/// Deeper than this, the page offers no controls, only JSON.
const MOST_LEVELS: usize = 4;

pub fn write(model: &Model) -> Result<String> {
    let (options, defaults) = (describe(model, &Shape::Named("Options".into()), 0)?, json!(Options::default()));
    let mut text = "\n/** @type {import(\"./schema.js\").Option[]} */\nexport const options = [\n".to_owned();
    for mut field in options["fields"].as_array().cloned().unwrap_or_default() {
        field["default"] = defaults[field["name"].as_str().unwrap_or_default()].clone();
        writeln!(text, "  {field},")?;
    }
    text += "];\n\n/** @type {Record<string, Record<string, string>>} */\nexport const meanings = {\n";
    for name in EXPLAINED {
        let Shape::Keywords(all) = &model.get(name)?.shape else { bail!("`{name}` has no keywords") };
        writeln!(text, "  {name}: {},", Value::from_iter(all.iter().map(|(keyword, doc)| (keyword, one_line(doc)))))?;
    }
    Ok(text + "};\n")
}

fn one_line(doc: &str) -> String {
    doc.replace('\n', " ")
}

fn describe(model: &Model, shape: &Shape, level: usize) -> Result<Value> {
    let inner = |shape| describe(model, shape, level + 1);
    Ok(match shape {
        _ if level >= MOST_LEVELS => json!({ "type": "json" }),
        Shape::Boolean => json!({ "type": "boolean" }),
        Shape::Number => json!({ "type": "number" }),
        Shape::Text => json!({ "type": "text" }),
        Shape::Keywords(all) => {
            let values: Vec<_> = all.iter().map(|(text, doc)| json!([text, one_line(doc)])).collect();
            json!({ "type": "keyword", "values": values })
        }
        Shape::Named(name) => describe(model, &model.get(name)?.shape, level)?,
        Shape::Nullable(value) => describe(model, value, level)?,
        Shape::List(item) => json!({ "type": "list", "item": inner(item)? }),
        Shape::Map(_, value) => json!({ "type": "map", "item": inner(value)? }),
        Shape::Object(fields) => {
            let mut described = Vec::new();
            for field in fields {
                let (doc, schema) = (one_line(&field.doc), inner(&field.shape)?);
                described.push(json!({ "name": field.name, "doc": doc, "schema": schema }));
            }
            json!({ "type": "object", "fields": described })
        }
        Shape::Tuple(..) | Shape::Union(_) | Shape::Custom => json!({ "type": "json" }),
    })
}
