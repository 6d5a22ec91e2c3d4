//! The state in `--sampler KEY=STATE`, such as `linear,clamp-to-border,lod-max-clamp:0`.

use serde_json::{Map, Value};
use spv2wgsl::{BorderColor, CompareFunction, FilterMode, SamplerAddressMode, SamplerState};
use std::str::FromStr;

/// Some fields of a [`SamplerState`], as in an option file. The others keep their values.
#[derive(Clone)]
pub struct SamplerFields(Map<String, Value>);

impl FromStr for SamplerFields {
    type Err = serde_json::Error;

    fn from_str(text: &str) -> serde_json::Result<Self> {
        let mut fields = Map::new();
        for word in text.split(',') {
            if let Some((field, value)) = word.split_once(':') {
                let number_or_word = serde_json::from_str(value).unwrap_or_else(|_| value.into());
                fields.insert(heck::ToLowerCamelCase::to_lower_camel_case(field), number_or_word);
            } else if word == "unnormalized" {
                fields.insert("unnormalizedCoordinates".into(), true.into());
            } else {
                fields.extend(fields_set_by(word)?.iter().map(|&field| (field.into(), word.into())));
            }
        }
        let fields = Self(fields);
        fields.on_top_of(SamplerState::default())?;
        Ok(fields)
    }
}

impl SamplerFields {
    pub fn apply(&self, state: &mut SamplerState) {
        // Parsing has checked each field.
        *state = self.on_top_of(*state).unwrap_or(*state);
    }

    fn on_top_of(&self, state: SamplerState) -> serde_json::Result<SamplerState> {
        let mut all: Map<String, Value> = serde_json::from_value(serde_json::to_value(state)?)?;
        all.extend(self.0.clone());
        serde_json::from_value(all.into())
    }
}

/// A value on its own goes to every field that can have it.
fn fields_set_by(word: &str) -> serde_json::Result<&'static [&'static str]> {
    if word.parse::<FilterMode>().is_ok() {
        Ok(&["magFilter", "minFilter", "mipmapFilter"])
    } else if word.parse::<SamplerAddressMode>().is_ok() {
        Ok(&["addressModeU", "addressModeV", "addressModeW"])
    } else if word.parse::<BorderColor>().is_ok() {
        Ok(&["borderColor"])
    } else if word.parse::<CompareFunction>().is_ok() {
        Ok(&["compare"])
    } else {
        let expected = "filter, address mode, border colour, comparison, `unnormalized` or FIELD:VALUE";
        Err(serde_json::Error::io(std::io::Error::other(format!("{word:?} is no {expected}"))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn later_words_change_what_earlier_ones_set() {
        let mut state = SamplerState::default();
        SamplerFields::from_str("linear,repeat,address-mode-v:clamp-to-border,less").unwrap().apply(&mut state);
        SamplerFields::from_str("opaque-white,mipLodBias:-0.5,unnormalized").unwrap().apply(&mut state);
        let mut expected = SamplerState::new(SamplerAddressMode::Repeat, FilterMode::Linear);
        (expected.address_mode_v, expected.border_color) =
            (SamplerAddressMode::ClampToBorder, BorderColor::OpaqueWhite);
        (expected.compare, expected.mip_lod_bias) = (Some(CompareFunction::Less), -0.5);
        expected.unnormalized_coordinates = true;
        assert_eq!(state, expected);
    }

    #[test]
    fn a_mistake_is_named() {
        for (text, named) in [("cubic", "\"cubic\""), ("max-lod:1", "`maxLod`"), ("compare:more", "`more`")] {
            let error = SamplerFields::from_str(text).err().unwrap().to_string();
            assert!(error.contains(named), "{error}");
        }
    }
}
