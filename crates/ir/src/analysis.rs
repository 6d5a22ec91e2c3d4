//! What passes and the printer ask about a module. Each answer is worked out from the module when it is wanted, and is
//! out of date once the module changes.

mod constancy;
mod dominance;
mod effects;
mod influence;
mod reach;
mod sequence;
mod spread;
mod uniformity;
mod uses;

pub use constancy::Constancy;
pub use dominance::undominated_use;
pub use effects::{Effects, Location, Writes};
pub use influence::{Influence, Influenced};
pub use reach::Reach;
pub use sequence::Sequence;
pub use spread::{Node, Spread};
pub use uniformity::{NonUniform, Uniformity, is_varying_source};
pub use uses::{FunctionUses, Uses};
