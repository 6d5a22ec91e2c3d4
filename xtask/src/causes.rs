//! Groups failures by cause.

use regex_lite::Regex;
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// How many modules of each cause are named.
pub const EXAMPLES: usize = 3;

#[derive(Default)]
pub struct Causes(BTreeMap<String, Group>);

struct Group {
    first_line: String,
    modules: Vec<String>,
}

impl Causes {
    /// Records that `module` failed with `message`. Returns how many have now failed in that way.
    pub fn add(&mut self, message: &str, module: &str) -> usize {
        let first_line = message.lines().next().unwrap_or_default();
        let new_group = || Group { first_line: first_line.chars().take(300).collect(), modules: Vec::new() };
        let group = self.0.entry(cause(first_line)).or_insert_with(new_group);
        if group.modules.last().is_none_or(|last| last != module) {
            group.modules.push(module.to_owned());
        }
        group.modules.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Prints the causes, if there are any, the commonest first.
    pub fn print(&self, title: &str) {
        if self.is_empty() {
            return;
        }
        println!("\n{title}");
        let mut groups: Vec<_> = self.0.values().collect();
        groups.sort_by_key(|group| Reverse(group.modules.len()));
        for group in groups {
            println!("{:6}  {}", group.modules.len(), group.first_line);
            for module in group.modules.iter().take(EXAMPLES) {
                println!("          {module}");
            }
        }
    }
}

/// `message` without the names and numbers that differ from one module to the next. The place of a
/// panic stays.
fn cause(message: &str) -> String {
    static PARTICULARS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"(\.rs:\d+)|\B'[^']*'|"[^"]*"|`[^`]*`|%\w+|\b\d\w*"#).expect("a valid pattern"));
    PARTICULARS.replace_all(message, "${1}_").into_owned()
}

#[cfg(test)]
mod tests {
    use super::cause;

    #[test]
    fn names_and_numbers_do_not_split_a_cause() {
        assert_eq!(cause("12:3 unresolved value 'a' of %7"), cause("4:15 unresolved value 'b' of %main"));
        assert_ne!(cause("capability Int64"), cause("capability Int8"));
        assert_ne!(cause("panicked at src/a.rs:10:5"), cause("panicked at src/a.rs:11:5"));
    }
}
