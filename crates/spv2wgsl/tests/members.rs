//! Writing members by name. The tests of the binder check every type against a shader that reads it.

use spv2wgsl::*;

fn members() -> Vec<Member> {
    let input = Input::new(include_bytes!("../../../tests/host/members.comp.spvasm"));
    translate(input.binary().unwrap(), &Options::default()).unwrap().reflection.bindings.remove(0).members
}

fn written(members: &[Member], path: &str, values: &[f64]) -> Result<Vec<u8>, String> {
    let mut bytes = vec![0xAA; 272];
    let result = write_member(&mut bytes, members, path, values);
    assert!(result.is_ok() || bytes.iter().all(|&byte| byte == 0xAA), "an error left {path} half written");
    result.map(|()| bytes).map_err(|error| error.to_string())
}

#[test]
fn padding_is_skipped_and_left_alone() {
    let members = members();
    let start = members.iter().find(|member| member.name.as_deref() == Some("columns")).unwrap().offset as usize;
    let mut expected = vec![0xAA; 272];
    for (value, offset) in [(1f32, 0), (2.0, 4), (3.0, 8), (4.0, 16), (5.0, 20), (6.0, 24)] {
        expected[start + offset..][..4].copy_from_slice(&value.to_le_bytes());
    }
    assert_eq!(written(&members, "columns", &[1.0, 2.0, 3.0, 4.0, 5.0, 6.0]), Ok(expected));
}

#[test]
fn a_position_names_a_member() {
    assert_eq!(
        written(&members(), "12[1].1[0]", &[3.0]).unwrap(),
        written(&members(), "lights[1].reach[0]", &[3.0]).unwrap()
    );
}

#[test]
fn each_mistake_is_named() {
    let cases: [(&str, &[f64], &str); 13] = [
        ("lights[0].color", &[1.0], "there is no member `color` among [colour, reach]"),
        ("lights[0].colour", &[1.0; 4], "it takes 3 values, not 4"),
        ("lights[2].colour", &[1.0; 3], "index 2 is past the 2 elements"),
        ("lights.colour", &[1.0; 3], "an array needs an index"),
        ("lights[0]", &[1.0], "it holds structs"),
        ("lights[x]", &[1.0], "`[x]` is not an index"),
        ("i32[0]", &[1.0], "too many indices"),
        ("rest", &[1.0; 3], "a multiple of 2 values, not 3"),
        ("rest", &[1.0; 40], "and there are 272"),
        ("rest[4294967295]", &[1.0; 2], "and there are 272"),
        ("u8", &[256.0], "is not a value of u8"),
        ("i32", &[0.5], "0.5 is not a value of i32"),
        ("on", &[-1.0], "is not a value of u32"),
    ];
    for (path, values, fault) in cases {
        let error = written(&members(), path, values).unwrap_err();
        assert!(error.contains(fault), "{error}");
    }
}

#[test]
fn two_members_of_one_name_are_not_guessed_between() {
    let mut members = members();
    members[1].name = Some("u8".into());
    assert!(written(&members, "u8", &[1.0]).unwrap_err().contains("several members"));
}

#[test]
fn a_damaged_member_is_an_error() {
    let huge = ArrayDimension { count: Some(u32::MAX), stride: u32::MAX };
    let runtime = ArrayDimension { count: None, stride: 0 };
    for (rows, array) in [(0, vec![]), (0, vec![runtime]), (u32::MAX, vec![huge; 3]), (2, vec![runtime; 2])] {
        assert!(written(&[Member { rows, array, ..members().remove(0) }], "on", &[1.0]).is_err());
    }
}
