//! What the library takes and returns can cross threads. If one of these types cannot, this does not compile.

use spv2wgsl::*;
use std::thread;

const fn shareable<T: Send + Sync>() {}

const _: () = {
    shareable::<(Options, Translation, Reflection, Error, ParseError, IrPoint<'_>, stages::Module)>();
    #[cfg(feature = "asm")]
    shareable::<(Input<'_>, asm::Assembly, asm::AssemblyError, asm::Disassembler)>();
    #[cfg(feature = "diagnostics")]
    shareable::<diagnostics::Report>();
    #[cfg(feature = "validate")]
    shareable::<InvalidWgsl>();
    #[cfg(feature = "wgpu")]
    shareable::<wgpu::Layout>();
};

#[test]
fn threads_that_share_options_agree_on_bytes_at_any_alignment_and_on_words() {
    let spirv = include_bytes!("../../../examples/shaders/tint.comp.spv");
    let words: Vec<u32> = spirv.as_chunks().0.iter().copied().map(u32::from_le_bytes).collect();
    let options = &Options::default();
    let expected = translate_words(&words, options).unwrap();
    thread::scope(|scope| {
        let threads = [0, 1, 2, 3]
            .map(|offset| scope.spawn(move || translate(&[&vec![0; offset], &spirv[..]].concat()[offset..], options)));
        for thread in threads {
            assert_eq!(thread.join().unwrap().unwrap(), expected);
        }
    });
}
