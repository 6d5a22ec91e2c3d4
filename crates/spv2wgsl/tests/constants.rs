//! From an option file to the reflection and back, a constant keeps its value or is refused.

use spv2wgsl::*;

const ALL_WIDTHS: &str = include_str!("../../../tests/exactness/wide-constant-defaults.comp.spvasm");

/// The JSON of the value that the reflection gives the constant `name`, when an option file gives it `json`.
fn reflected(name: &str, json: &str) -> Result<String, Error> {
    let options = options_from_json(&format!(r#"{{ "version": 1, "constants": {{ "{name}": {json} }} }}"#))?;
    let reflection = translate(&asm::assemble(ALL_WIDTHS).unwrap().to_bytes(), &options)?.reflection;
    assert_eq!(options_from_json(&options_to_json(&options)?)?, options);
    assert_eq!(serde_json::from_value::<Reflection>(serde_json::to_value(&reflection).unwrap()).unwrap(), reflection);
    let constant = reflection.overrides.iter().find(|constant| constant.fixed == Some(FixedBy::Option)).unwrap();
    Ok(serde_json::to_string(&constant.value).unwrap())
}

#[test]
fn every_spelling_keeps_every_bit() {
    for (name, given, expected) in [
        ("ALL", "6364136223846793005", r#""6364136223846793005""#),
        ("ALL", "6364136223846793005.0", r#""6364136223846793005""#),
        ("ALL", r#""0xfffffffffffffffe""#, r#""18446744073709551614""#),
        ("LOW", "-9223372036854775808", r#""-9223372036854775808""#),
        ("LOW", r#""-9007199254740993""#, r#""-9007199254740993""#),
        ("LOW", "9007199254740991.0", "9007199254740991"),
        // The shortest spelling of a float stands for that float, here 2 to the 60th.
        ("ALL", "1.152921504606847e+18", r#""1152921504606846976""#),
        ("ON", "true", "1.0"),
        ("ON", "false", "0.0"),
        ("ON", "1", "1.0"),
        ("GAIN", "3", "3.0"),
        ("GAIN", "-0", "-0.0"),
    ] {
        assert_eq!(reflected(name, given).as_deref(), Ok(expected), "{name} = {given}");
    }
}

#[test]
fn a_value_that_does_not_fit_is_an_error() {
    for (name, given, cause) in [
        ("ALL", "18446744073709551616", "is u64, and cannot be 18446744073709551616"),
        ("ALL", "-1", "is u64, and cannot be -1"),
        ("ALL", "0.5", "is u64, and cannot be 0.5"),
        ("ALL", "6.364136223846793005e18", "`constants.ALL`: 6.364136223846793005e18 has more digits"),
        ("ALL", r#""many""#, "`constants.ALL`: invalid value"),
        ("LOW", "-9223372036854775809", "is i64, and cannot be -9223372036854775809"),
        ("ON", "2", "is bool, and cannot be 2"),
        ("GAIN", "1e39", "is f32, and cannot be 1e39"),
        ("GAIN", "1e-60", "is f32, and cannot be 1e-60"),
    ] {
        let error = reflected(name, given).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidOption);
        assert!(error.to_string().contains(cause), "{error}");
    }
}
