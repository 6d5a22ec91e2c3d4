//! Spells a [`Fix`] as flags.
//!
//! It reads the fix's JSON, so a new option needs no code here as long as its flag is its key in kebab case.

use crate::OptionFlags;
use clap::{Args, Command};
use serde_json::Value;
use spv2wgsl::Fix;

/// The advice for a diagnostic's alternatives, such as `use --sample-count 1 or --sample-count 4`.
pub fn remedy(alternatives: &[Fix]) -> Option<String> {
    let quote = |word: &String| {
        let is_plain = !word.is_empty() && word.chars().all(|c| c.is_ascii_alphanumeric() || "-_.,:=".contains(c));
        shlex::try_quote(word).ok().filter(|_| !is_plain).map_or_else(|| word.clone(), String::from)
    };
    let line = |fix| flags_of(fix).iter().map(quote).collect::<Vec<_>>().join(" ");
    let lines: Vec<_> = alternatives.iter().map(line).collect();
    (!lines.is_empty()).then(|| format!("use {}", lines.join(" or ")))
}

/// The arguments that give `fix`. An open value is the placeholder that `--help` has for it.
pub fn flags_of(fix: &Fix) -> Vec<String> {
    let mut line = Line { command: OptionFlags::augment_args(Command::new("spv2wgsl")), words: Vec::new() };
    for (option, value) in members(&serde_json::to_value(fix).unwrap_or_default()) {
        match value {
            Value::Array(items) => items.iter().for_each(|item| line.add(option, None, item)),
            Value::Object(entries) if option == "resources" => {
                for (key, facts) in entries {
                    members(facts).for_each(|(fact, value)| line.add(fact, Some(key), value));
                }
            }
            Value::Object(entries) if option == "samplers" => {
                for (key, fields) in entries {
                    let words: Vec<_> = members(fields)
                        .map(|(field, value)| format!("{field}:{}", value.as_str().unwrap_or("VALUE")))
                        .collect();
                    line.add(option, Some(key), &words.join(",").into());
                }
            }
            Value::Object(entries) => entries.iter().for_each(|(key, value)| line.add(option, Some(key), value)),
            _ => line.add(option, None, value),
        }
    }
    line.words
}

fn members(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

struct Line {
    command: Command,
    words: Vec<String>,
}

impl Line {
    fn add(&mut self, option: &str, key: Option<&str>, value: &Value) {
        let name = heck::ToKebabCase::to_kebab_case(option);
        // A flag that gives one entry of several is in the singular, as `--constant` is.
        let find = |name: &str| self.command.get_arguments().find(|flag| flag.get_long() == Some(name));
        let flag = find(&name).or_else(|| find(name.strip_suffix('s')?));
        self.words.push(format!("--{}", flag.and_then(|flag| flag.get_long()).unwrap_or(&name)));
        if flag.is_some_and(|flag| !flag.get_action().takes_values()) {
            return;
        }
        let text = match value {
            Value::Null => {
                let placeholder = flag.and_then(|flag| flag.get_value_names()?.first()?.rsplit('=').next());
                placeholder.unwrap_or("VALUE").to_owned()
            }
            Value::String(text) => text.clone(),
            slot if slot.get("group").is_some() => format!("{}:{}", slot["group"], slot["binding"]),
            other => other.to_string(),
        };
        self.words.push(key.map_or_else(|| text.clone(), |key| format!("{key}={text}")));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::options_from_flags;
    use serde_json::json;

    fn fix(json: Value) -> Fix {
        serde_json::from_value(json).unwrap()
    }

    #[test]
    fn the_flags_give_the_same_options_as_the_fix() {
        let fix = fix(json!({
            "entryPoint": "a b", "pushConstants": "immediate", "sampleCount": 4, "allow": ["point-size", "contraction"],
            "constants": { "7": 0.5 }, "remap": { "0:1[2].sampler": { "group": 1, "binding": 2 } },
            "resources": { "0:1": { "format": "r32float", "access": "read-only", "depth": true, "count": 3 } },
            "samplers": { "0:2": { "compare": "less", "addressModeV": "repeat" } },
        }));
        let mut expected = spv2wgsl::Options::default();
        fix.apply(&mut expected);
        assert_eq!(options_from_flags(flags_of(&fix).iter().map(String::as_str)).unwrap(), expected);
    }

    #[test]
    fn open_values_are_placeholders_and_odd_names_are_quoted() {
        let alternatives = [
            fix(json!({ "constants": { "7": null }, "remap": { "0:1": null } })),
            fix(json!({ "resources": { "0:1": { "count": null } } })),
            fix(json!({ "entryPoint": "a; b" })),
        ];
        let expected = "use --constant 7=VALUE --remap 0:1=GROUP:BINDING or --count 0:1=N or --entry-point 'a; b'";
        assert_eq!(remedy(&alternatives).unwrap(), expected);
        assert_eq!(remedy(&[]), None);
    }
}
