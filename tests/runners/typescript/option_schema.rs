//! Describes the options to the page, which makes its controls from that. `js/page/schema.js` has the format.

use crate::model::{Model, Shape};
use anyhow::Result;
use serde_json::{Value, json};

/// Deeper than this, the page offers no controls, only JSON.
const MOST_LEVELS: usize = 4;

pub fn write(model: &Model) -> Result<String> {
    let options = describe(model, &Shape::Named("Options".into()), 0)?;
    let lines: String =
        options["fields"].as_array().into_iter().flatten().map(|field| format!("  {field},\n")).collect();
    Ok(format!("\n/** @type {{import(\"./schema.js\").Field[]}} */\nexport default [\n{lines}];\n"))
}

fn describe(model: &Model, shape: &Shape, level: usize) -> Result<Value> {
    let inner = |shape| describe(model, shape, level + 1);
    let one_line = |doc: &str| doc.replace('\n', " ");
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
                let is_nullable = matches!(field.shape, Shape::Nullable(_));
                let (doc, schema) = (one_line(&field.doc), inner(&field.shape)?);
                described.push(json!({ "name": field.name, "doc": doc, "nullable": is_nullable, "schema": schema }));
            }
            json!({ "type": "object", "fields": described })
        }
        Shape::Tuple(..) | Shape::Union(_) | Shape::Custom => json!({ "type": "json" }),
    })
}
