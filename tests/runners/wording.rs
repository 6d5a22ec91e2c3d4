//! The library's messages reach users of C and JavaScript too, so they name no flag of the command and no Rust type.

use anyhow::Result;
use clap::{Args, Command};
use proc_macro2::{TokenStream, TokenTree};
use regex_lite::Regex;
use spv2wgsl_cli::OptionFlags;
use spv2wgsl_support::{find_files, workspace_root};
use std::fs;

/// The string literals in `tokens`, leaving out attributes, and so comments.
fn literals(tokens: TokenStream, found: &mut Vec<String>) {
    let mut is_attribute = false;
    for token in tokens {
        match &token {
            TokenTree::Group(group) if !is_attribute => literals(group.stream(), found),
            TokenTree::Literal(literal) => found.push(literal.to_string()),
            _ => {}
        }
        is_attribute = matches!(&token, TokenTree::Punct(mark) if mark.as_char() == '#' || is_attribute);
    }
}

/// The literals of a Rust file that name a flag or a Rust path.
fn offences(source: &str) -> Result<Vec<String>> {
    let command = OptionFlags::augment_args(Command::new("spv2wgsl"));
    let flags: Vec<_> = command.get_arguments().filter_map(|flag| flag.get_long()).collect();
    let pattern =
        Regex::new(&format!(r"--({}|emit|pair|validate)\b|\b(spv2wgsl|[A-Z]\w+)::\w|`Options`", flags.join("|")))?;
    let mut found = Vec::new();
    literals(source.parse().map_err(|error| anyhow::anyhow!("{error}"))?, &mut found);
    found.retain(|literal| pattern.is_match(literal));
    Ok(found)
}

#[test]
fn the_library_names_no_flag_and_no_rust_type() -> Result<()> {
    let crates = workspace_root().join("crates");
    let mut files = find_files(&crates, &["rs"])?;
    files.retain(|path| {
        !path.starts_with(crates.join("cli"))
            && path.strip_prefix(&crates).is_ok_and(|path| path.iter().nth(1) == Some("src".as_ref()))
    });
    assert!(files.len() > 100, "found only {files:?}");
    for path in files {
        let found = offences(&fs::read_to_string(&path)?)?;
        assert!(found.is_empty(), "{} has {found:?}; give the error a fix instead", path.display());
    }
    Ok(())
}

#[test]
fn the_check_finds_flags_and_types_but_not_in_comments() -> Result<()> {
    let source = r#"
        //! Under `--allow`.
        /// See [`Options::remap`].
        fn f() { g(format!("pass --allow {a}"), "set `Options::remap`", "run `spirv-opt --compact-ids`") }"#;
    assert_eq!(offences(source)?, [r#""pass --allow {a}""#, r#""set `Options::remap`""#]);
    Ok(())
}
