//! Rewrites a module so that it does nothing undefined.
//!
//! A guard before an instruction tests whether its operands are among those that SPIR-V leaves
//! undefined, and if so puts harmless ones in their place. It can also report that to a buffer, which
//! tells the runner what a module ran into on given inputs.

mod addresses;
mod arithmetic;
mod editor;
mod hazard;
mod lanes;
mod loops;
mod zeroed;

pub use editor::Substitute;
pub use hazard::Hazard;
pub use zeroed::zeroed;

use crate::module::{Instruction, Module};
use crate::place::Place;
use editor::Editor;
use spirv::Op;

/// The module with a guard wherever one is needed. With `report`, it has a storage buffer there in
/// which it sets the [word](Hazard::word) of each hazard that it meets.
pub fn guarded(module: &Module, substitute: Substitute, report: Option<Place>) -> Vec<u32> {
    let mut editor = Editor::new(module, substitute, report);
    let mut addresses = addresses::Addresses::default();
    let mut loops = loops::Loops::new(module);
    let functions = module.instructions.iter().enumerate().skip_while(|(_, first)| first.op != Op::Function);
    for (index, &instruction) in functions {
        let Instruction { op, operands } = instruction;
        let mut operands = operands.to_vec();
        loops.guard(&mut editor, index, &mut operands);
        arithmetic::guard(&mut editor, instruction, &mut operands);
        addresses.guard(&mut editor, op, &mut operands);
        if !lanes::copy_guarded(&mut editor, op, &operands) {
            editor.copy(op, &operands);
        }
    }
    editor.finish()
}

#[cfg(test)]
mod tests {
    use super::*;
    use spv2wgsl_cli::options_from_flags;
    use spv2wgsl_support::{find_modules, header_flags, words_of, workspace_root};

    /// The translator checks the type of every instruction, so it finds a guard that is malformed.
    #[test]
    fn a_test_input_that_translates_does_so_once_repaired() {
        let mut changed = 0;
        for file in find_modules(&workspace_root().join("tests")).unwrap() {
            let words = words_of(&file.bytes().unwrap());
            let mut options = options_from_flags(header_flags(&file.text().unwrap())).unwrap();
            // A guard may look at a fragment's position more closely than the shader does.
            options.sample_count.get_or_insert(1);
            if spv2wgsl::translate_words(&words, &options).is_ok() {
                let zeroed = zeroed(&Module::read(&words).unwrap());
                let repaired = guarded(&Module::read(&zeroed).unwrap(), Substitute::Last, None);
                changed += usize::from(repaired != zeroed);
                spv2wgsl::translate_words(&repaired, &options).unwrap_or_else(|error| panic!("{}: {error}", file.name));
            }
        }
        assert!(changed > 50, "only {changed} inputs got a guard");
    }
}
