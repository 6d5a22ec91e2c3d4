//! A flag for each field of [`Options`].

use crate::reports::{about, io_report, report};
use crate::sampler_flag::SamplerFields;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Command, FromArgMatches};
use spv2wgsl::{
    Alias, Allowance, ClipDepth, ConstantValue, DepthFormat, DrawParameters, Feature, Options, Points, PushConstants,
    ResourceKey, Slot, StorageAccess, StorageFormat, Target, TextureAccess, diagnostics::Report,
};
use std::{
    error::Error,
    fs,
    path::{Path, PathBuf},
    str::FromStr,
};

type ParseResult<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// A parser for one of the library's keyword enums, whose values help and completions then list.
macro_rules! keyword {
    ($ty:ty) => {
        PossibleValuesParser::new(<$ty>::ALL.iter().map(|value| value.as_str())).try_map(|text| text.parse::<$ty>())
    };
}

#[derive(Args)]
#[command(
    next_help_heading = "Translation (KEY is a resource, such as 0:1, 0:1[2], 0:1.sampler, push-constants or a name)"
)]
pub struct OptionFlags {
    /// Read these options from a JSON file; flags override it
    #[arg(long = "options", value_name = "FILE")]
    pub file: Option<PathBuf>,

    /// Translate only the entry points with this name
    #[arg(long, value_name = "NAME")]
    entry_point: Option<String>,

    /// The compiler that the WGSL is for; for wgpu, a module may use wgpu's extensions
    #[arg(long, value_parser = keyword!(Target))]
    target: Option<Target>,

    /// Use these features of the device in place of their emulations
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = keyword!(Feature))]
    features: Vec<Feature>,

    /// Give storage the narrowest access that is used or the one that is declared, or make every buffer writable
    #[arg(long, value_name = "RULE", value_parser = keyword!(StorageAccess))]
    storage_access: Option<StorageAccess>,

    /// Where push constants go
    #[arg(long, value_name = "PLACE", value_parser = keyword!(PushConstants))]
    push_constants: Option<PushConstants>,

    /// Where BaseVertex, BaseInstance, DrawIndex and ViewIndex come from
    #[arg(long, value_name = "SOURCE", value_parser = keyword!(DrawParameters))]
    draw_parameters: Option<DrawParameters>,

    /// Negate the Y of the vertex position
    #[arg(long)]
    flip_y: bool,

    /// The range of depths that the vertex position is written for; negative-one-to-one is OpenGL's
    #[arg(long, value_name = "RANGE", value_parser = keyword!(ClipDepth))]
    clip_depth: Option<ClipDepth>,

    /// Draw points as WebGPU's, one pixel wide, or as instanced quads with PointSize and PointCoord
    #[arg(long, value_name = "SHAPE", value_parser = keyword!(Points))]
    points: Option<Points>,

    /// Require this subgroup size of the compute shaders that use subgroups
    #[arg(long, value_name = "N")]
    subgroup_size: Option<u32>,

    /// Give each task and mesh shader a payload of at least this many bytes
    #[arg(long, value_name = "N")]
    task_payload_size: Option<u32>,

    /// The render pipeline's sample count, 1 or 4, for a shader that uses the position of its sample
    #[arg(long, value_name = "N")]
    sample_count: Option<u32>,

    /// Promise to bind a multiple of 16 bytes to each storage buffer, so that more vectors are one load
    #[arg(long)]
    padded_buffers: bool,

    /// How many buffers the host binds for buffer device addresses to lead into
    #[arg(long, value_name = "N")]
    address_buffers: Option<u32>,

    /// Print short names and no spare white space
    #[arg(long)]
    minify: bool,

    /// Accept a translation that loses meaning
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = keyword!(Allowance))]
    allow: Vec<Allowance>,

    /// Fix a specialization constant, by SpecId or name, at a number, true or false
    #[arg(long, value_name = "ID=VALUE", value_parser = constant)]
    constant: Vec<(String, ConstantValue)>,

    /// Give a specialization constant another default, and leave it an override
    #[arg(long = "override", value_name = "ID=VALUE", value_parser = constant)]
    overrides: Vec<(String, ConstantValue)>,

    /// Move a binding
    #[arg(long, value_name = "KEY=GROUP:BINDING", value_parser = |text: &str| assignment::<ResourceKey, _>(text, slot))]
    remap: Vec<(ResourceKey, Slot)>,

    /// Make a buffer part of a storage buffer, so that one binding serves both
    #[arg(long, value_name = "KEY=KEY[+OFFSET[,SIZE]]", value_parser = |text: &str| assignment::<ResourceKey, _>(text, alias))]
    alias: Vec<(ResourceKey, Alias)>,

    /// Give every module the numbers and entries of the layout in this option file, as `--emit layout` writes it
    #[arg(long, value_name = "FILE")]
    pub layout: Option<PathBuf>,

    /// The format of a storage image or texel buffer, such as rgba8unorm
    #[arg(long, value_name = "KEY=FORMAT", value_parser = fact::<StorageFormat>)]
    format: Vec<(ResourceKey, StorageFormat)>,

    /// The access of a storage image or buffer: read-only, write-only or read-write
    #[arg(long, value_name = "KEY=ACCESS", value_parser = fact::<TextureAccess>)]
    access: Vec<(ResourceKey, TextureAccess)>,

    /// Whether a sampled image is bound as a depth texture
    #[arg(long, value_name = "KEY=BOOL", value_parser = fact::<bool>)]
    depth: Vec<(ResourceKey, bool)>,

    /// The length of a runtime-sized descriptor array
    #[arg(long, value_name = "KEY=N", value_parser = fact::<u32>)]
    count: Vec<(ResourceKey, u32)>,

    /// The Vulkan state of a sampler, such as linear,clamp-to-border,opaque-white,lod-max-clamp:0
    #[arg(long, value_name = "KEY=STATE", value_parser = fact::<SamplerFields>)]
    sampler: Vec<(ResourceKey, SamplerFields)>,

    /// How many channels the format of a sampled image has, for its border
    #[arg(long, value_name = "KEY=N", value_parser = fact::<u32>)]
    channels: Vec<(ResourceKey, u32)>,

    /// Whether the format of a depth image is unorm or float, for a comparison in the shader
    #[arg(long, value_name = "KEY=KIND", value_parser = fact::<DepthFormat>)]
    depth_format: Vec<(ResourceKey, DepthFormat)>,

    /// Whether a storage image lives in a buffer, as it does in a module that has atomics on it
    #[arg(long, value_name = "KEY=BOOL", value_parser = fact::<bool>)]
    in_buffer: Vec<(ResourceKey, bool)>,
}

impl OptionFlags {
    /// The option file, or the defaults, with the flags on top.
    pub fn resolve(&self) -> Result<Options, Box<Report>> {
        let mut options = self.file.as_deref().map(read_file).transpose()?.unwrap_or_default();
        options.entry_point = self.entry_point.clone().or(options.entry_point);
        options.target = self.target.unwrap_or(options.target);
        options.features.extend(&self.features);
        options.storage_access = self.storage_access.unwrap_or(options.storage_access);
        options.push_constants = self.push_constants.unwrap_or(options.push_constants);
        options.draw_parameters = self.draw_parameters.unwrap_or(options.draw_parameters);
        options.flip_y |= self.flip_y;
        options.clip_depth = self.clip_depth.unwrap_or(options.clip_depth);
        options.points = self.points.unwrap_or(options.points);
        options.subgroup_size = self.subgroup_size.or(options.subgroup_size);
        options.task_payload_size = self.task_payload_size.or(options.task_payload_size);
        options.sample_count = self.sample_count.or(options.sample_count);
        options.padded_buffers |= self.padded_buffers;
        options.address_buffers = self.address_buffers.or(options.address_buffers);
        options.minify |= self.minify;
        options.allow.extend(&self.allow);
        options.constants.extend(self.constant.iter().cloned());
        options.overrides.extend(self.overrides.iter().cloned());
        options.remap.extend(self.remap.iter().copied());
        options.alias.extend(self.alias.iter().copied());
        if let Some(path) = &self.layout {
            let missing = || report("invalid-option", path, "the option file has no `layout`");
            options.layout = Some(read_file(path)?.layout.ok_or_else(missing)?);
        }
        for &(key, format) in &self.format {
            options.resources.entry(key).or_default().format = Some(format);
        }
        for &(key, access) in &self.access {
            options.resources.entry(key).or_default().access = Some(access);
        }
        for &(key, depth) in &self.depth {
            options.resources.entry(key).or_default().depth = Some(depth);
        }
        for &(key, count) in &self.count {
            options.resources.entry(key).or_default().count = Some(count);
        }
        for &(key, channels) in &self.channels {
            options.resources.entry(key).or_default().channels = Some(channels);
        }
        for &(key, format) in &self.depth_format {
            options.resources.entry(key).or_default().depth_format = Some(format);
        }
        for &(key, in_buffer) in &self.in_buffer {
            options.resources.entry(key).or_default().in_buffer = Some(in_buffer);
        }
        for (key, fields) in &self.sampler {
            fields.apply(options.samplers.entry(*key).or_default());
        }
        Ok(options)
    }
}

/// The options that `flags` stand for on the command line.
pub fn options_from_flags<'a>(flags: impl IntoIterator<Item = &'a str>) -> ParseResult<Options> {
    let command = OptionFlags::augment_args(Command::new("spv2wgsl")).no_binary_name(true);
    let flags = OptionFlags::from_arg_matches(&command.try_get_matches_from(flags)?)?;
    Ok(flags.resolve().map_err(|report| report.render())?)
}

fn read_file(path: &Path) -> Result<Options, Box<Report>> {
    let bytes = fs::read(path).map_err(|error| io_report(path, "cannot read the options", &error))?;
    let text = encoding_rs::UTF_8.decode(&bytes).0;
    Ok(spv2wgsl::options_from_json(&text).map_err(|error| about(path, &error))?)
}

fn assignment<K: FromStr, V>(text: &str, value: fn(&str) -> ParseResult<V>) -> ParseResult<(K, V)>
where
    K::Err: Error + Send + Sync + 'static,
{
    let (left, right) = text.rsplit_once('=').ok_or("expected `=` and a value")?;
    Ok((left.parse()?, value(right)?))
}

fn fact<V: FromStr<Err: Error + Send + Sync + 'static>>(text: &str) -> ParseResult<(ResourceKey, V)> {
    assignment(text, parsed)
}

fn constant(text: &str) -> ParseResult<(String, ConstantValue)> {
    assignment(text, parsed)
}

fn parsed<V: FromStr<Err: Error + Send + Sync + 'static>>(text: &str) -> ParseResult<V> {
    Ok(text.parse()?)
}

fn slot(text: &str) -> ParseResult<Slot> {
    let (group, binding) = text.split_once(':').ok_or("expected GROUP:BINDING after `=`")?;
    Ok(Slot { group: group.parse()?, binding: binding.parse()? })
}

fn alias(text: &str) -> ParseResult<Alias> {
    let (of, range) = text.split_once('+').unwrap_or((text, "0"));
    let (offset, size) = range.split_once(',').map_or((range, None), |(offset, size)| (offset, Some(size)));
    let mut alias = Alias::new(of.parse()?);
    (alias.offset, alias.size) = (offset.parse()?, size.map(str::parse).transpose()?);
    Ok(alias)
}
