//! Explains a length or a workgroup size that is not positive. Where specialization constants decide it, the module is
//! valid: its host sets them.

use crate::Parser;
use crate::binary::{HEADER_WORDS, Instruction};
use crate::ids::is_not;
use spirv::{Decoration, Op as Spv};
use spv2wgsl_ir::question;
use spv2wgsl_types::{Error, Setting};

/// A bound on the search, far above the constants behind any real size.
const MOST_CONSTANTS: usize = 256;

impl Parser<'_> {
    /// The error for the constant `id`, which is `what`.
    #[cold]
    pub(crate) fn not_positive(&self, id: u32, what: &str) -> Error {
        let spec_ids = self.spec_ids_behind(id);
        if spec_ids.is_empty() {
            return is_not(id, &format!("positive, as {what} must be"));
        }
        let labels = spec_ids.iter().map(|&(spec_id, id)| match self.b.text(self.ids.entry(id).name) {
            "" => spec_id.to_string(),
            name => format!("{spec_id} (`{}`)", name.escape_debug()),
        });
        let labels = labels.collect::<Vec<_>>().join(", ");
        question(format!("{what} is not positive at the present values of these specialization constants: {labels}"))
            .with_help("give the values that the host sets, as `constants`")
            .with_fix(|fix| spec_ids.iter().for_each(|(id, _)| _ = fix.constants.insert(id.to_string(), Setting::Open)))
    }

    /// The `SpecId` and the result id of each specialization constant that `id` is computed from, in the module's order.
    /// The IR has forgotten those that an option gave a value.
    pub(crate) fn spec_ids_behind(&self, id: u32) -> Vec<(u32, u32)> {
        let (mut wanted, mut found) = (vec![id], Vec::new());
        let declarations = Instruction::each_in(self.words, HEADER_WORDS..self.words.len());
        for inst in declarations.take_while(|inst| !inst.is(Spv::Function)).collect::<Vec<_>>().into_iter().rev() {
            let [_, result, ref operands @ ..] = *inst.operands else { continue };
            match inst.op() {
                _ if wanted.len() > MOST_CONSTANTS || !wanted.contains(&result) => {}
                Ok(Spv::SpecConstant | Spv::SpecConstantTrue | Spv::SpecConstantFalse) => {
                    found.extend(self.decoration(result, Decoration::SpecId).map(|spec_id| (spec_id, result)));
                }
                Ok(Spv::SpecConstantComposite) => wanted.extend(operands),
                Ok(Spv::SpecConstantOp) => wanted.extend(id_operands(operands)),
                _ => {}
            }
        }
        found.reverse();
        found
    }
}

/// Those operands of an `OpSpecConstantOp` that are ids.
fn id_operands(operands: &[u32]) -> impl Iterator<Item = &u32> {
    let count = match operands.first().copied().and_then(Spv::from_u32) {
        Some(Spv::CompositeExtract) => 1,
        Some(Spv::CompositeInsert | Spv::VectorShuffle) => 2,
        _ => operands.len(),
    };
    operands.iter().skip(1).take(count)
}
