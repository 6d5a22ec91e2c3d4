//! Input that may be a binary or assembly.

use crate::{
    Error, ErrorKind,
    asm::{Assembly, AssemblyError, Version, assemble_as},
    foreign,
};
use spirv::MAGIC_NUMBER;
use spv2wgsl_parser::is_spirv;

/// The content of a file: a SPIR-V binary, or assembly in UTF-8 or, with a byte-order mark, UTF-16.
///
/// ```
/// let input = spv2wgsl::Input::new(b"OpCapability Shader\r\n");
/// assert_eq!(input.binary()?[20..], [17, 0, 2, 0, 1, 0, 0, 0]);
/// # Ok::<(), spv2wgsl::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Input<'a>(pub(crate) Content<'a>);

#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "diagnostics"), expect(dead_code, reason = "only diagnostics read the text"))]
pub(crate) enum Content<'a> {
    Binary(&'a [u8]),
    Assembly { text: String, assembly: Assembly, binary: Vec<u8> },
    BadAssembly { text: String, error: AssemblyError },
    Foreign(Error),
}

impl<'a> Input<'a> {
    /// Reads a file's content. Assembly with no `; Version:` line is SPIR-V 1.3.
    pub fn new(bytes: &'a [u8]) -> Self {
        Self::with_version(bytes, Version::default())
    }

    /// Reads a file's content. Assembly with no `; Version:` line has the version given.
    pub fn with_version(bytes: &'a [u8], version: Version) -> Self {
        if is_spirv(bytes) {
            return Self(Content::Binary(bytes));
        }
        let text = encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n");
        Self(if is_spirv(text.as_bytes()) {
            let error = Error::new(ErrorKind::Malformed, "the input is a SPIR-V binary that was saved as text");
            Content::Foreign(error.with_help("have the compiler write the file: PowerShell's `>` damages binaries"))
        } else if foreign::is_assembly(&text) {
            match assemble_as(&text, version) {
                Ok(assembly) => Content::Assembly { text, binary: assembly.to_bytes(), assembly },
                Err(error) => Content::BadAssembly { text, error },
            }
        } else {
            Content::Foreign(foreign::not_spirv(text.as_bytes()))
        })
    }

    /// The binary to [`translate`](crate::translate), or why there is none.
    pub fn binary(&self) -> Result<&[u8], Error> {
        match &self.0 {
            Content::Binary(binary) => Ok(binary),
            Content::Assembly { binary, .. } => Ok(binary),
            Content::BadAssembly { error, .. } => Err(Error::new(ErrorKind::Assembly, error.to_string())),
            Content::Foreign(error) => Err(error.clone()),
        }
    }

    /// The whole words of the binary, in the machine's byte order, for [`asm`](crate::asm); none if there is no binary.
    pub fn words(&self) -> Vec<u32> {
        let binary = self.binary().unwrap_or_default();
        let read =
            if binary.starts_with(&MAGIC_NUMBER.to_be_bytes()) { u32::from_be_bytes } else { u32::from_le_bytes };
        binary.as_chunks().0.iter().copied().map(read).collect()
    }
}
