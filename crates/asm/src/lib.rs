//! SPIR-V assembly to words and back, in the notation of `spirv-as` and `spirv-dis`.
//!
//! ```
//! let assembly = spv2wgsl_asm::assemble("OpCapability Shader\n%f = OpTypeFloat 32")?;
//! assert_eq!(assembly.words[5..], [0x2_0011, 1, 0x3_0016, 1, 32]);
//! assert!(spv2wgsl_asm::disassemble(&assembly.words).ends_with("%float = OpTypeFloat 32\n"));
//! # Ok::<(), spv2wgsl_asm::AssemblyError>(())
//! ```
#![warn(missing_docs)]

mod assemble;
mod assembly;
mod debug_enumerants;
mod declarations;
mod disassemble;
mod enumerants;
mod float;
mod grammar;
mod instruction;
mod lexer;
mod names;
mod number;

pub use assemble::{assemble, assemble_as};
pub use assembly::{Assembly, AssemblyError, Version};
pub use disassemble::{Disassembler, disassemble};
pub use instruction::{Instruction, instructions};

/// The words before the first instruction: magic number, version, generator, id bound and schema.
const HEADER_WORDS: usize = 5;
