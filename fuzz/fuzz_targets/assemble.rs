//! No text makes the assembler panic, and nothing it writes makes the disassembler panic.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(assembly) = spv2wgsl_asm::assemble(text) {
        spv2wgsl_asm::disassemble(&assembly.words);
    }
});
