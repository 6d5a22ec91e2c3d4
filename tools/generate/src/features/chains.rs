//! Chains of `else if` and `?:`. Each `else` holds the next selection, so the SPIR-V nests far more deeply than WGSL
//! may.

use super::INVOCATIONS;
use crate::Program;

const ARMS: u32 = 200;
/// The invocations take arms from all along the chain, and the last takes none.
const STEP: u32 = ARMS.div_ceil(INVOCATIONS - 1);

/// How an arm hands over its value.
#[derive(Clone, Copy, PartialEq)]
enum Arm {
    Phi,
    /// Through a variable for each link, as glslang writes `?:`.
    Temporary,
    Return,
    Continue,
}

/// They state their results, since lavapipe gets the deeper arms of the originals wrong.
pub fn programs() -> impl Iterator<Item = Program> {
    let chains: [(&str, &[Arm]); 5] = [
        ("else-if-chain", &[Arm::Phi]),
        ("conditional-chain", &[Arm::Temporary]),
        ("return-chain", &[Arm::Return]),
        ("continue-chain", &[Arm::Continue]),
        ("mixed-chain", &[Arm::Return, Arm::Phi, Arm::Continue, Arm::Continue, Arm::Phi]),
    ];
    let result = |invocation| if invocation * STEP < ARMS { invocation * (8 + STEP) } else { 1 };
    chains.into_iter().map(move |(name, pattern)| {
        let expected = (0..INVOCATIONS).flat_map(|invocation| [result(invocation), 0, 0, 0]).collect();
        Program { expected: Some(expected), ..super::program(name, &[], &source(pattern)) }
    })
}

/// The chain is the body of a loop with one turn, in a function of its own. Its arms repeat `pattern`.
fn source(pattern: &[Arm]) -> String {
    let (mut variables, mut tests, mut merges, mut continues) =
        (String::new(), String::new(), String::new(), String::new());
    for (link, &arm) in (0..ARMS).zip(pattern.iter().cycle()) {
        let (inner, passed) = (link + 1, format!("%value{link} %then{link}"));
        let leave = match arm {
            Arm::Phi => format!("OpBranch %merge{link}"),
            Arm::Temporary => format!("OpStore %temp{link} %value{link}\nOpBranch %merge{link}"),
            Arm::Return => format!("OpReturnValue %value{link}"),
            Arm::Continue => "OpBranch %continue".into(),
        };
        tests += &format!(
            "%hit{link} = OpIEqual %bool %key %u32_{link}
OpSelectionMerge %merge{link} None
OpBranchConditional %hit{link} %then{link} %else{link}
%then{link} = OpLabel
%value{link} = OpIAdd %u32 %offset %u32_{link}
{leave}
%else{link} = OpLabel
"
        );
        let enter = format!("OpBranch %merge{link}\n%merge{link} = OpLabel\n%chosen{link} =");
        let merge = match arm {
            Arm::Phi => format!("{enter} OpPhi %u32 {passed} %chosen{inner} %merge{inner}\n"),
            Arm::Temporary => format!("OpStore %temp{link} %chosen{inner}\n{enter} OpLoad %u32 %temp{link}\n"),
            Arm::Return | Arm::Continue => format!("{enter} OpPhi %u32 %chosen{inner} %merge{inner}\n"),
        };
        merges.insert_str(0, &merge);
        match arm {
            Arm::Temporary => variables += &format!("%temp{link} = OpVariable %ptr_Function_u32 Function\n"),
            Arm::Continue => continues += &format!(" {passed}"),
            Arm::Phi | Arm::Return => {}
        }
    }
    format!(
        "%Pick = OpTypeFunction %u32 %u32 %u32

%scaled = OpIMul %u32 %invocation %u32_{STEP}
%result = OpFunctionCall %u32 %pick %scaled %base

%pick = OpFunction %u32 None %Pick
%key = OpFunctionParameter %u32
%offset = OpFunctionParameter %u32
%start = OpLabel
{variables}OpBranch %header
%header = OpLabel
OpLoopMerge %end %continue None
OpBranch %body
%body = OpLabel
{tests}OpBranch %merge{ARMS}
%merge{ARMS} = OpLabel
%chosen{ARMS} = OpCopyObject %u32 %u32_1
{merges}OpBranch %continue
%continue = OpLabel
%picked = OpPhi %u32 %chosen0 %merge0{continues}
OpBranchConditional %bool_0 %header %end
%end = OpLabel
OpReturnValue %picked
OpFunctionEnd"
    )
}
