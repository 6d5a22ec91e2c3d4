//! Enums that have one spelling, shared by JSON, the command line and messages.

use std::fmt;

/// Text that does not spell a value of the type it was parsed as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError(pub(crate) String);

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for ParseError {}

/// The index of a text among the spellings of an enum.
pub(crate) fn find(text: &str, spellings: &[&str]) -> Result<usize, ParseError> {
    let index = spellings.iter().position(|&spelling| spelling == text);
    index.ok_or_else(|| ParseError(format!("{text:?} is not one of {}", spellings.join(", "))))
}

/// [`find`] for serde. One reader for all the enums is far less code than a derived one for each.
#[cfg(feature = "serde")]
pub(crate) fn read<'de, D: serde::Deserializer<'de>>(
    deserializer: D,
    spellings: &'static [&'static str],
) -> Result<usize, D::Error> {
    let text = <String as serde::Deserialize>::deserialize(deserializer)?;
    find(&text, spellings).map_err(|_| serde::de::Error::unknown_variant(&text, spellings))
}

macro_rules! keyword_enum {
    (
        $(#[$meta:meta])*
        pub enum $name:ident { $($(#[$variant_meta:meta])* $variant:ident = $text:literal,)* }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum $name {
            $(
                #[doc = concat!("`", $text, "`.")]
                $(#[$variant_meta])*
                $variant,
            )*
        }

        impl $name {
            /// Every value.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            /// The value's spelling.
            pub const fn as_str(self) -> &'static str {
                Self::SPELLINGS[self as usize]
            }

            const SPELLINGS: &'static [&'static str] = &[$($text),*];
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.as_str())
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::keyword::read(deserializer, Self::SPELLINGS).map(|index| Self::ALL[index])
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.as_str())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::ParseError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                $crate::keyword::find(text, Self::SPELLINGS).map(|index| Self::ALL[index])
            }
        }
    };
}
