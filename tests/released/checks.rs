//! Checks that pass by compiling.

use std::panic::{RefUnwindSafe, UnwindSafe};

pub(crate) trait AutoTraits: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> AutoTraits for T {}

/// For a type that has a name.
pub(crate) const fn has_the_usual_traits<T: AutoTraits + Clone + std::fmt::Debug>() {}

/// For one that hides behind `impl Iterator`, whose auto traits show through.
pub(crate) fn count_with_auto_traits(iterator: impl Iterator + AutoTraits) -> usize {
    iterator.count()
}
