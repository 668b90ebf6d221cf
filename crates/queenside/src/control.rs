//! The handle that watches and stops any engine. The exact-cover crate defines it, so that one
//! handle serves both.

pub use queenside_cover::Control;
pub(crate) use queenside_cover::internals::Cancelled;

impl From<Cancelled> for crate::Error {
    fn from(_: Cancelled) -> Self {
        crate::Error::Cancelled
    }
}
