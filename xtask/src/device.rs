//! The flags that say which device `corpus` and `mutate` translate for.

use spv2wgsl::{Feature, Options, Target};

#[derive(clap::Args)]
#[group(id = "device")]
pub struct Args {
    /// The target to translate for. For wgpu, naga is the only judge
    #[arg(long, default_value_t)]
    target: Target,
    /// Use each of the target's features in place of its emulation
    #[arg(long, requires = "target")]
    all_features: bool,
}

impl Args {
    pub fn options(&self) -> Options {
        let mut options = Options::default();
        options.target = self.target;
        options.features.extend(Feature::ALL.iter().filter(|&&feature| self.all_features && self.target.has(feature)));
        options
    }
}
