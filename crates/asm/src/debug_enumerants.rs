//! The enumerants of the sets `DebugInfo` and `OpenCL.DebugInfo.100`, which rspirv leaves out.

use rspirv::grammar::{OperandKind, debuginfo::ExtOperandKind as Old, opencl_debuginfo_100::ExtOperandKind as New};

/// A name, its value, and how many integers follow it.
type Entry = (&'static str, u32, usize);

const FLAGS: &[Entry] = &[
    ("None", 0, 0),
    ("FlagIsProtected", 0x1, 0),
    ("FlagIsPrivate", 0x2, 0),
    ("FlagIsPublic", 0x3, 0),
    ("FlagIsLocal", 0x4, 0),
    ("FlagIsDefinition", 0x8, 0),
    ("FlagFwdDecl", 0x10, 0),
    ("FlagArtificial", 0x20, 0),
    ("FlagExplicit", 0x40, 0),
    ("FlagPrototyped", 0x80, 0),
    ("FlagObjectPointer", 0x100, 0),
    ("FlagStaticMember", 0x200, 0),
    ("FlagIndirectVariable", 0x400, 0),
    ("FlagLValueReference", 0x800, 0),
    ("FlagRValueReference", 0x1000, 0),
    ("FlagIsOptimized", 0x2000, 0),
    ("FlagIsEnumClass", 0x4000, 0),
    ("FlagTypePassByValue", 0x8000, 0),
    ("FlagTypePassByReference", 0x10000, 0),
];

const OLD_ENCODINGS: &[Entry] = &[
    ("Unspecified", 0, 0),
    ("Address", 1, 0),
    ("Boolean", 2, 0),
    ("Float", 4, 0),
    ("Signed", 5, 0),
    ("SignedChar", 6, 0),
    ("Unsigned", 7, 0),
    ("UnsignedChar", 8, 0),
];

const NEW_ENCODINGS: &[Entry] = &[
    ("Unspecified", 0, 0),
    ("Address", 1, 0),
    ("Boolean", 2, 0),
    ("Float", 3, 0),
    ("Signed", 4, 0),
    ("SignedChar", 5, 0),
    ("Unsigned", 6, 0),
    ("UnsignedChar", 7, 0),
];

const COMPOSITES: &[Entry] = &[("Class", 0, 0), ("Structure", 1, 0), ("Union", 2, 0)];

const QUALIFIERS: &[Entry] =
    &[("ConstType", 0, 0), ("VolatileType", 1, 0), ("RestrictType", 2, 0), ("AtomicType", 3, 0)];

const OPERATIONS: &[Entry] = &[
    ("Deref", 0, 0),
    ("Plus", 1, 0),
    ("Minus", 2, 0),
    ("PlusUconst", 3, 1),
    ("BitPiece", 4, 2),
    ("Swap", 5, 0),
    ("Xderef", 6, 0),
    ("StackValue", 7, 0),
    ("Constu", 8, 1),
    ("Fragment", 9, 2),
];

const IMPORTS: &[Entry] = &[("ImportedModule", 0, 0), ("ImportedDeclaration", 1, 0)];

pub(crate) fn of(kind: OperandKind) -> &'static [Entry] {
    use OperandKind::{Debuginfo, OpenclDebuginfo100};
    match kind {
        Debuginfo(Old::DebugInfoFlags) | OpenclDebuginfo100(New::DebugInfoFlags) => FLAGS,
        Debuginfo(Old::DebugBaseTypeAttributeEncoding) => OLD_ENCODINGS,
        OpenclDebuginfo100(New::DebugBaseTypeAttributeEncoding) => NEW_ENCODINGS,
        Debuginfo(Old::DebugCompositeType) | OpenclDebuginfo100(New::DebugCompositeType) => COMPOSITES,
        Debuginfo(Old::DebugTypeQualifier) | OpenclDebuginfo100(New::DebugTypeQualifier) => QUALIFIERS,
        Debuginfo(Old::DebugOperation) | OpenclDebuginfo100(New::DebugOperation) => OPERATIONS,
        OpenclDebuginfo100(New::DebugImportedEntity) => IMPORTS,
        _ => &[],
    }
}

pub(crate) fn is_mask(kind: OperandKind) -> bool {
    matches!(kind, OperandKind::Debuginfo(Old::DebugInfoFlags) | OperandKind::OpenclDebuginfo100(New::DebugInfoFlags))
}
