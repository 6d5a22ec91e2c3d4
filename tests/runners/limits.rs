//! Past each limit the translator refuses, and names the limit; short of it, it translates.
//! All on a 1 MB stack.

use spv2wgsl::{Error, ErrorKind, Options, Target, Translation, validate};
use spv2wgsl_ir::limits;
use spv2wgsl_support::shapes::{self, Parts, repeat};
use spv2wgsl_support::{assemble, on_small_stack};

fn translate(module: &[u8]) -> Result<Translation, Error> {
    let mut options = Options::default();
    options.target = Target::Wgpu;
    on_small_stack(|| spv2wgsl::translate(module, &options))
}

#[track_caller]
fn assert_refused(module: &[u8], limit: usize) {
    let Err(error) = translate(module) else { panic!("a module past the limit of {limit} translates") };
    assert_eq!(error.kind(), ErrorKind::Limit, "{error}");
    assert!(error.to_string().contains(&limit.to_string()), "{error} does not name {limit}");
}

/// Checks `shape` at the size `within`, and at `past`, which `limit` forbids.
#[track_caller]
fn assert_limit(shape: shapes::Shape, within: u32, past: usize, limit: usize) {
    let translation = translate(&assemble(&shape(within)).unwrap()).unwrap();
    validate(&translation.wgsl).unwrap();
    assert_refused(&assemble(&shape(past.try_into().unwrap())).unwrap(), limit);
}

/// Passes a null of the type `%t`, which `types` declares, through a private variable.
fn holding(types: String) -> String {
    let globals = types + "\n%null = OpConstantNull %t\n%p = OpTypePointer Private %t\n%held = OpVariable %p Private";
    Parts { globals, body: "OpStore %held %null\n%result = OpNot %uint %seed".into(), ..Parts::default() }.assembly()
}

#[test]
fn module_size() {
    let mut module = assemble(&shapes::statements(1)).unwrap();
    module.resize(limits::MODULE_BYTES + 4, 0);
    assert_refused(&module, limits::MODULE_BYTES);
}

#[test]
fn id_bound() {
    let mut module = assemble(&shapes::statements(1)).unwrap();
    module[12..16].copy_from_slice(&u32::MAX.to_le_bytes());
    assert_refused(&module, limits::ID_BOUND);
}

#[test]
fn nested_types() {
    fn shape(depth: u32) -> String {
        let levels = repeat(depth, |i, next| format!("%t{next} = OpTypeStruct %t{i}"));
        holding(format!("%t0 = OpTypeFloat 32\n{levels}%t = OpTypeStruct %t{depth}"))
    }
    assert_limit(shape, 12, 20_000, limits::TYPE_DEPTH);
}

#[test]
fn types_that_double_at_each_level() {
    fn shape(depth: u32) -> String {
        let levels = repeat(depth, |i, next| format!("%t{next} = OpTypeStruct %t{i} %t{i}"));
        holding(format!("%t0 = OpTypeFloat 32\n{levels}%t = OpTypeStruct %t{depth}"))
    }
    assert_limit(shape, 8, 40, limits::TYPE_NODES);
}

#[test]
fn struct_members() {
    fn shape(count: u32) -> String {
        holding(format!("%t = OpTypeStruct {}", "%uint ".repeat(count as usize)))
    }
    assert_limit(shape, 1023, limits::STRUCT_MEMBERS + 1, limits::STRUCT_MEMBERS);
}

#[test]
fn array_elements() {
    fn shape(count: u32) -> String {
        let decorations = "OpDecorate %Row ArrayStride 16
            OpDecorate %Table Block
            OpMemberDecorate %Table 0 Offset 0
            OpDecorate %table DescriptorSet 1
            OpDecorate %table Binding 0"
            .into();
        let globals = format!(
            "%count = OpConstant %uint {count}
            %uint4 = OpTypeVector %uint 4
            %Row = OpTypeArray %uint4 %count
            %Table = OpTypeStruct %Row
            %table_pointer = OpTypePointer Uniform %Table
            %cell_pointer = OpTypePointer Uniform %uint
            %table = OpVariable %table_pointer Uniform"
        );
        let body = "%cell = OpAccessChain %cell_pointer %table %zero %seed %zero\n%result = OpLoad %uint %cell".into();
        Parts { decorations, globals, body, ..Parts::default() }.assembly()
    }
    assert_limit(shape, 2048, limits::ARRAY_ELEMENTS + 1, limits::ARRAY_ELEMENTS);
}

#[test]
fn constants_that_expand() {
    fn shape(count: u32) -> String {
        let many = |id: &str| id.repeat(count as usize);
        let globals = format!(
            "%count = OpConstant %uint {count}
            %Row = OpTypeArray %uint %count
            %Table = OpTypeArray %Row %count
            %row = OpConstantComposite %Row {}
            %table = OpConstantComposite %Table {}
            %table_pointer = OpTypePointer Private %Table
            %cell_pointer = OpTypePointer Private %uint
            %held = OpVariable %table_pointer Private %table",
            many("%one "),
            many("%row ")
        );
        let body = "%cell = OpAccessChain %cell_pointer %held %seed %seed\n%result = OpLoad %uint %cell".into();
        Parts { globals, body, ..Parts::default() }.assembly()
    }
    assert_limit(shape, 200, 10_000, limits::TABLE_BYTES);
}

#[test]
fn a_table_of_halves_is_cut_for_a_word_each() {
    let globals = format!(
        "%half = OpTypeFloat 16
        %half4 = OpTypeVector %half 4
        %Matrix = OpTypeMatrix %half4 4
        %count = OpConstant %uint 2000
        %Table = OpTypeArray %Matrix %count
        %two = OpConstant %half 2
        %column = OpConstantComposite %half4 %two %two %two %two
        %matrix = OpConstantComposite %Matrix %column %column %column %column
        %table = OpConstantComposite %Table {}
        %table_pointer = OpTypePointer Private %Table
        %cell_pointer = OpTypePointer Private %half
        %held = OpVariable %table_pointer Private %table",
        "%matrix ".repeat(2000)
    );
    let body = "%cell = OpAccessChain %cell_pointer %held %seed %zero %zero
        %number = OpLoad %half %cell
        %result = OpConvertFToU %uint %number";
    let shader = Parts { capabilities: "OpCapability Float16", globals, body: body.into(), ..Parts::default() };
    let wgsl = translate(&assemble(&shader.assembly()).unwrap()).unwrap().wgsl;
    assert!(!wgsl.contains("enable f16"));
    validate(&wgsl).unwrap();
}

#[test]
fn descriptor_elements() {
    fn shape(count: u32) -> String {
        let decorations = "OpDecorate %buffers DescriptorSet 1\nOpDecorate %buffers Binding 0".into();
        let globals = format!(
            "%count = OpConstant %uint {count}
            %Buffers = OpTypeArray %Data %count
            %buffers_pointer = OpTypePointer StorageBuffer %Buffers
            %buffers = OpVariable %buffers_pointer StorageBuffer"
        );
        let body = "%cell = OpAccessChain %word_pointer %buffers %seed %zero\n%result = OpLoad %uint %cell".into();
        Parts { decorations, globals, body, ..Parts::default() }.assembly()
    }
    assert_limit(shape, 4, 1 << 21, 1 << 20);
    let error = spv2wgsl::translate(&assemble(&shape(1001)).unwrap(), &Options::default()).unwrap_err();
    assert!(error.to_string().contains(&limits::DESCRIPTOR_ELEMENTS.to_string()), "{error}");
}

fn nested_ifs(depth: u32) -> String {
    let open = repeat(depth, |i, _| {
        format!(
            "%now{i} = OpLoad %uint %word
            %test{i} = OpULessThan %bool %now{i} %seed
            OpSelectionMerge %merge{i} None
            OpBranchConditional %test{i} %then{i} %merge{i}
            %then{i} = OpLabel
            OpStore %word %one"
        )
    });
    let close =
        repeat(depth, |_, next| format!("OpBranch %merge{0}\n%merge{0} = OpLabel\nOpStore %word %zero", depth - next));
    Parts { body: format!("{open}{close}%result = OpNot %uint %seed"), ..Parts::default() }.assembly()
}

#[test]
fn nested_constructs() {
    assert_limit(nested_ifs, 10, 20_000, limits::CONTROL_DEPTH);
}

/// The parser takes this depth, so every pass recurses as deeply as it ever can.
#[test]
fn nested_statements() {
    assert_limit(nested_ifs, 10, limits::CONTROL_DEPTH - 2, limits::STATEMENT_DEPTH);
}

#[test]
fn a_chain_has_no_limit() {
    translate(&assemble(&shapes::else_if_chain(20_000)).unwrap()).unwrap();
}

#[test]
fn switch_cases() {
    assert_limit(shapes::switch_cases, 1000, limits::SWITCH_CASES + 1, limits::SWITCH_CASES);
}

#[test]
fn parameters() {
    fn shape(count: u32) -> String {
        let globals = format!("%wide = OpTypeFunction %uint {}", "%uint ".repeat(count as usize));
        let parameters = repeat(count, |i, _| format!("%x{i} = OpFunctionParameter %uint"));
        let functions =
            format!("%f = OpFunction %uint None %wide\n{parameters}%start = OpLabel\nOpReturnValue %x0\nOpFunctionEnd");
        let body = format!("%result = OpFunctionCall %uint %f {}", "%seed ".repeat(count as usize));
        Parts { globals, functions, body, ..Parts::default() }.assembly()
    }
    assert_limit(shape, 255, limits::PARAMETERS + 1, limits::PARAMETERS);
}

/// Each function calls the next with its buffers rotated, and with two of them swapped. Those two
/// steps reach every order of the buffers, and each order needs its own copy of a function.
#[test]
fn specialized_functions() {
    const BUFFERS: u32 = 10;
    fn shape(depth: u32) -> String {
        let list = |prefix: String, order: fn(u32) -> u32| repeat(BUFFERS, |k, _| format!("{prefix}{}", order(k)));
        let function = |i: u32, body: String| {
            let parameters = repeat(BUFFERS, |k, _| format!("%p{i}_{k} = OpFunctionParameter %data_pointer"));
            format!(
                "%f{i} = OpFunction %void None %taking\n{parameters}%start{i} = OpLabel\n{body}\nOpReturn\nOpFunctionEnd"
            )
        };
        let callers = repeat(depth, |i, next| {
            let rotated = list(format!("%p{i}_"), |k| (k + 1) % BUFFERS);
            let swapped = list(format!("%p{i}_"), |k| if k < 2 { 1 - k } else { k });
            let call = format!("OpFunctionCall %void %f{next}");
            function(i, format!("%rotate{i} = {call} {rotated}%swap{i} = {call} {swapped}"))
        });
        let stores = repeat(BUFFERS, |k, _| {
            format!("%cell{k} = OpAccessChain %word_pointer %p{depth}_{k} %zero\nOpStore %cell{k} %one")
        });
        Parts {
            capabilities: "OpCapability VariablePointersStorageBuffer",
            entry_points: String::new(),
            decorations: repeat(BUFFERS, |k, _| {
                format!("OpDecorate %b{k} DescriptorSet 1\nOpDecorate %b{k} Binding {k}")
            }),
            globals: repeat(BUFFERS, |k, _| format!("%b{k} = OpVariable %data_pointer StorageBuffer"))
                + "%taking = OpTypeFunction %void "
                + &"%data_pointer ".repeat(BUFFERS as usize),
            functions: callers + &function(depth, stores),
            body: format!("%call = OpFunctionCall %void %f0 {}%result = OpNot %uint %seed", list("%b".into(), |k| k)),
        }
        .assembly()
    }
    let words = assemble(&shape(60)).unwrap().len() / 4;
    assert_limit(shape, 3, 60, limits::expanded_values(words));
}

/// naga's HLSL would have 250 million lines if the gap were an `@size`.
#[test]
fn gap_of_a_gigabyte() {
    let text = include_str!("../features/long-strides.spvasm")
        .replace("%Block 1 Offset 4096", "%Block 1 Offset 1000000000")
        .replace("%all = OpLoad %Block %source", "%all = OpUndef %Block");
    let wgsl = translate(&assemble(&text).unwrap()).unwrap().wgsl;
    assert!(!wgsl.contains("@size"), "{wgsl}");
    validate(&wgsl).unwrap();
}
