//! Cooperative matrices.

use crate::printer::Printer;
use spv2wgsl_ir::{CooperativeMatrix, Inst, MatrixRole};
use spv2wgsl_types::Feature;

impl Printer<'_> {
    /// Keeps the names that their types are made of from other uses. Modules without them may call a buffer `A`.
    pub(crate) fn reserve_cooperative_names(&mut self) {
        if self.module.types.has_cooperative() {
            let shapes = CooperativeMatrix::SHAPES.map(|(_, name)| name);
            MatrixRole::ALL.iter().map(|role| role.name()).chain(shapes).for_each(|name| self.names.reserve(name));
        }
    }

    pub(crate) fn cooperative_type(&mut self, matrix: CooperativeMatrix) {
        self.require(Feature::CooperativeMatrix);
        self.note_scalar(matrix.scalar);
        self.push(&matrix.to_string());
    }

    /// What follows the name of a load or a store.
    pub(crate) fn cooperative_arguments(&mut self, inst: &Inst) {
        let args = self.module.operands(inst);
        if let [pointer, stride, matrix] = *args {
            return self.arguments(&[matrix, pointer, stride]);
        }
        self.push("<");
        self.ty(inst.ty);
        self.push(">");
        self.arguments(args);
    }
}
