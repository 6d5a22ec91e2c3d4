//! Compute shaders, as assembly, that are as large as asked in one way.
//!
//! Each reads `%seed` from a buffer and stores its result there, so that nothing is constant or dead.

/// Gives the assembly of a module of some size.
pub type Shape = fn(u32) -> String;

/// The sections that a shape adds to a shader.
#[derive(Default)]
pub struct Parts {
    /// Capabilities.
    pub capabilities: &'static str,
    /// More entry points, and their execution modes.
    pub entry_points: String,
    /// Names and decorations.
    pub decorations: String,
    /// Types, constants and variables. `%uint`, `%bool`, `%zero` and `%one` exist.
    pub globals: String,
    /// Functions. `%unary` is the type of one from `%uint` to `%uint`.
    pub functions: String,
    /// The entry point, from the block `%entry` on. It gets `%seed` and must define `%result`.
    pub body: String,
}

impl Parts {
    /// The whole shader.
    pub fn assembly(self) -> String {
        let Self { capabilities, entry_points, decorations, globals, functions, body } = self;
        format!(
            "OpCapability Shader
            {capabilities}
            OpMemoryModel Logical GLSL450
            OpEntryPoint GLCompute %main \"main\"
            {entry_points}
            OpExecutionMode %main LocalSize 1 1 1
            OpDecorate %Data Block
            OpMemberDecorate %Data 0 Offset 0
            OpDecorate %data DescriptorSet 0
            OpDecorate %data Binding 0
            {decorations}
            %void = OpTypeVoid
            %bool = OpTypeBool
            %uint = OpTypeInt 32 0
            %action = OpTypeFunction %void
            %unary = OpTypeFunction %uint %uint
            %zero = OpConstant %uint 0
            %one = OpConstant %uint 1
            %Data = OpTypeStruct %uint
            %data_pointer = OpTypePointer StorageBuffer %Data
            %word_pointer = OpTypePointer StorageBuffer %uint
            %data = OpVariable %data_pointer StorageBuffer
            {globals}
            {functions}
            %main = OpFunction %void None %action
            %entry = OpLabel
            %word = OpAccessChain %word_pointer %data %zero
            %seed = OpLoad %uint %word
            {body}
            OpStore %word %result
            OpReturn
            OpFunctionEnd"
        )
    }
}

/// The lines that `lines` gives for each index below `count`, and the next index.
pub fn repeat(count: u32, lines: impl Fn(u32, u32) -> String) -> String {
    (0..count).map(|index| lines(index, index + 1) + "\n").collect()
}

/// A body in which step `i` turns `%v{i}` into `%v{i + 1}`.
fn chain(count: u32, step: impl Fn(u32, u32) -> String) -> String {
    format!("%v0 = OpIAdd %uint %seed %one\n{}%result = OpIAdd %uint %v{count} %one", repeat(count, step))
}

/// One block of arithmetic, in which each value is used once.
pub fn statements(count: u32) -> String {
    let opcodes = ["OpIMul", "OpIAdd", "OpBitwiseXor"];
    let body = chain(count, |i, next| format!("%v{next} = {} %uint %v{i} %seed", opcodes[i as usize % opcodes.len()]));
    Parts { body, ..Parts::default() }.assembly()
}

/// `if`s in a row, each with a phi.
pub fn branches(count: u32) -> String {
    let body = chain(count, |i, next| {
        format!(
            "%test{i} = OpULessThan %bool %v{i} %seed
            OpSelectionMerge %merge{i} None
            OpBranchConditional %test{i} %then{i} %else{i}
            %then{i} = OpLabel
            %product{i} = OpIMul %uint %v{i} %seed
            OpBranch %merge{i}
            %else{i} = OpLabel
            OpStore %word %v{i}
            OpBranch %merge{i}
            %merge{i} = OpLabel
            %v{next} = OpPhi %uint %product{i} %then{i} %v{i} %else{i}"
        )
    });
    Parts { body, ..Parts::default() }.assembly()
}

/// An `else if` chain, with a phi at each merge.
pub fn else_if_chain(count: u32) -> String {
    let globals = repeat(count, |i, _| format!("%key{i} = OpConstant %uint {}", i + 2));
    let tests = repeat(count, |i, _| {
        format!(
            "%test{i} = OpIEqual %bool %seed %key{i}
            OpSelectionMerge %merge{i} None
            OpBranchConditional %test{i} %then{i} %else{i}
            %then{i} = OpLabel
            %product{i} = OpIMul %uint %seed %key{i}
            OpBranch %merge{i}
            %else{i} = OpLabel"
        )
    });
    let merges = repeat(count, |_, next| {
        let (i, inner) = (count - next, count - next + 1);
        format!(
            "OpBranch %merge{i}
            %merge{i} = OpLabel
            %v{i} = OpPhi %uint %product{i} %then{i} %v{inner} %merge{inner}"
        )
    });
    let last = format!("OpBranch %merge{count}\n%merge{count} = OpLabel\n%v{count} = OpNot %uint %seed");
    let body = format!("{tests}{last}\n{merges}%result = OpIAdd %uint %v0 %one");
    Parts { globals, body, ..Parts::default() }.assembly()
}

/// One switch, with a phi of all its cases.
pub fn switch_cases(count: u32) -> String {
    let globals = repeat(count, |i, _| format!("%factor{i} = OpConstant %uint {}", i + 2));
    let targets = repeat(count, |i, _| format!("{i} %case{i}"));
    let cases =
        repeat(count, |i, _| format!("%case{i} = OpLabel\n%v{i} = OpIMul %uint %seed %factor{i}\nOpBranch %merge"));
    let arrivals = repeat(count, |i, _| format!("%v{i} %case{i}"));
    let body = format!(
        "OpSelectionMerge %merge None
        OpSwitch %seed %merge {targets}
        {cases}
        %merge = OpLabel
        %result = OpPhi %uint %seed %entry {arrivals}"
    );
    Parts { globals, body, ..Parts::default() }.assembly()
}

/// One loop whose phis each take the value of the next.
pub fn phis(count: u32) -> String {
    let phis = repeat(count, |i, next| format!("%v{i} = OpPhi %uint %seed %entry %v{next} %continue"));
    let body = format!(
        "OpBranch %header
        %header = OpLabel
        {phis}
        %again = OpINotEqual %bool %v0 %zero
        OpLoopMerge %merge %continue None
        OpBranchConditional %again %continue %merge
        %continue = OpLabel
        %v{count} = OpISub %uint %v0 %one
        OpBranch %header
        %merge = OpLabel
        %result = OpIAdd %uint %v1 %one"
    );
    Parts { body, ..Parts::default() }.assembly()
}

/// The function `%f{index}`, in which `operation` on its argument gives its result.
fn unary(index: u32, operation: &str) -> String {
    format!(
        "%f{index} = OpFunction %uint None %unary
        %x{index} = OpFunctionParameter %uint
        %start{index} = OpLabel
        %y{index} = {operation} %x{index}
        %z{index} = OpIMul %uint %y{index} %x{index}
        OpReturnValue %z{index}
        OpFunctionEnd"
    )
}

/// The functions `%f0` to `%f{count}`, of which each but the last calls the next.
fn call_chain(count: u32) -> String {
    repeat(count, |i, next| unary(i, &format!("OpFunctionCall %uint %f{next}"))) + &unary(count, "OpNot %uint")
}

/// Functions that the entry point calls in turn.
pub fn functions(count: u32) -> String {
    let functions = repeat(count, |i, _| unary(i, "OpNot %uint"));
    let body = chain(count, |i, next| format!("%v{next} = OpFunctionCall %uint %f{i} %v{i}"));
    Parts { functions, body, ..Parts::default() }.assembly()
}

/// Functions that each call the next.
pub fn call_depth(count: u32) -> String {
    let functions = call_chain(count);
    Parts { functions, body: "%result = OpFunctionCall %uint %f0 %seed".into(), ..Parts::default() }.assembly()
}

/// Entry points that each call another of a chain of functions.
pub fn shared_functions(count: u32) -> String {
    let declared = repeat(count, |i, _| format!("OpEntryPoint GLCompute %e{i} \"e{i}\""));
    let entry_points = declared + &repeat(count, |i, _| format!("OpExecutionMode %e{i} LocalSize 1 1 1"));
    let entries = repeat(count, |i, _| {
        format!(
            "%e{i} = OpFunction %void None %action
            %begin{i} = OpLabel
            %place{i} = OpAccessChain %word_pointer %data %zero
            %answer{i} = OpFunctionCall %uint %f{i} %one
            OpStore %place{i} %answer{i}
            OpReturn
            OpFunctionEnd"
        )
    });
    let functions = call_chain(count) + "\n" + &entries;
    let body = "%result = OpFunctionCall %uint %f0 %seed".into();
    Parts { entry_points, functions, body, ..Parts::default() }.assembly()
}

/// Branches that each declare a `t`, while `t`, `t_1`, `t_2` and so on are in scope.
pub fn like_names(count: u32) -> String {
    let decorations = repeat(count, |i, next| format!("OpName %v{next} \"t_{next}\"\nOpName %inner{i} \"t\""));
    let outer = chain(count, |i, next| format!("%v{next} = OpIMul %uint %v{i} %seed"));
    let branches = repeat(count, |i, _| {
        format!(
            "%test{i} = OpULessThan %bool %v{i} %seed
            OpSelectionMerge %merge{i} None
            OpBranchConditional %test{i} %then{i} %merge{i}
            %then{i} = OpLabel
            %inner{i} = OpNot %uint %v{i}
            OpStore %word %inner{i}
            OpBranch %merge{i}
            %merge{i} = OpLabel"
        )
    });
    let decorations = decorations + "OpName %v0 \"t\"";
    Parts { decorations, body: outer + "\n" + &branches, ..Parts::default() }.assembly()
}

/// Private variables, each read and written.
pub fn globals(count: u32) -> String {
    let variables = repeat(count, |i, _| format!("%g{i} = OpVariable %private Private %one"));
    let globals = format!("%private = OpTypePointer Private %uint\n{variables}");
    let body = chain(count, |i, next| {
        format!("%old{i} = OpLoad %uint %g{i}\n%v{next} = OpIAdd %uint %v{i} %old{i}\nOpStore %g{i} %v{next}")
    });
    Parts { globals, body, ..Parts::default() }.assembly()
}

fn bind(variable: &str, binding: u32) -> String {
    format!("OpDecorate {variable} DescriptorSet 0\nOpDecorate {variable} Binding {binding}\n")
}

/// A buffer of many members, each read.
pub fn struct_members(count: u32) -> String {
    let offsets = repeat(count, |i, _| format!("OpMemberDecorate %Wide {i} Offset {}", i * 4));
    let decorations = format!("OpDecorate %Wide Block\n{offsets}{}", bind("%wide", 1));
    let globals = format!(
        "%Wide = OpTypeStruct {}
        %wide_pointer = OpTypePointer StorageBuffer %Wide
        %wide = OpVariable %wide_pointer StorageBuffer
        {}",
        "%uint ".repeat(count as usize),
        repeat(count, |i, _| format!("%index{i} = OpConstant %uint {i}"))
    );
    let body = chain(count, |i, next| {
        format!(
            "%place{i} = OpAccessChain %word_pointer %wide %index{i}
            %member{i} = OpLoad %uint %place{i}
            %v{next} = OpIAdd %uint %v{i} %member{i}"
        )
    });
    Parts { decorations, globals, body, ..Parts::default() }.assembly()
}

/// Functions that each call the next twice, with their two arguments in either order. There are
/// 2^`count` paths, but only two ways to specialize each function. The last runs `leaf`, which turns
/// `%first` and `%second` into `%value`.
fn calls_passing(count: u32, pointer: &str, globals: &str, leaf: &str) -> Parts {
    let callers = repeat(count, |i, next| {
        format!(
            "%f{i} = OpFunction %uint None %binary
            %a{i} = OpFunctionParameter {pointer}
            %b{i} = OpFunctionParameter {pointer}
            %start{i} = OpLabel
            %straight{i} = OpFunctionCall %uint %f{next} %a{i} %b{i}
            %crossed{i} = OpFunctionCall %uint %f{next} %b{i} %a{i}
            %difference{i} = OpISub %uint %straight{i} %crossed{i}
            OpReturnValue %difference{i}
            OpFunctionEnd"
        )
    });
    let functions = format!(
        "{callers}
        %f{count} = OpFunction %uint None %binary
        %first = OpFunctionParameter {pointer}
        %second = OpFunctionParameter {pointer}
        %leaf = OpLabel
        {leaf}
        OpReturnValue %value
        OpFunctionEnd"
    );
    Parts {
        decorations: bind("%left", 1) + &bind("%right", 2),
        globals: format!("{globals}\n%binary = OpTypeFunction %uint {pointer} {pointer}"),
        functions,
        body: "%result = OpFunctionCall %uint %f0 %left %right".into(),
        ..Parts::default()
    }
}

/// A chain of functions that must be specialized on pointers to buffers.
pub fn calls_passing_buffers(count: u32) -> String {
    let globals = "%left = OpVariable %data_pointer StorageBuffer\n%right = OpVariable %data_pointer StorageBuffer";
    let leaf = "%from = OpAccessChain %word_pointer %first %zero
        %to = OpAccessChain %word_pointer %second %zero
        %value = OpLoad %uint %from
        OpStore %to %value";
    let capabilities = "OpCapability VariablePointersStorageBuffer";
    Parts { capabilities, ..calls_passing(count, "%data_pointer", globals, leaf) }.assembly()
}

/// A chain of functions that must be specialized on textures.
pub fn calls_passing_textures(count: u32) -> String {
    let globals = "%uint2 = OpTypeVector %uint 2
        %uint4 = OpTypeVector %uint 4
        %origin = OpConstantNull %uint2
        %image = OpTypeImage %uint 2D 0 0 0 2 R32ui
        %image_pointer = OpTypePointer UniformConstant %image
        %left = OpVariable %image_pointer UniformConstant
        %right = OpVariable %image_pointer UniformConstant";
    let leaf = "%from = OpLoad %image %first
        %to = OpLoad %image %second
        %texel = OpImageRead %uint4 %from %origin
        OpImageWrite %to %origin %texel
        %value = OpCompositeExtract %uint %texel 0";
    calls_passing(count, "%image_pointer", globals, leaf).assembly()
}
