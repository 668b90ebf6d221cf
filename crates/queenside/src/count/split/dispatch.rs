//! Which back end runs: the one place that knows them all.

use std::fmt;

use super::simd;
use super::worker::{CountUnits, Worker};
use crate::Error;

/// The instruction set that counts. Every kernel gives the same result.
///
/// ```
/// use queenside::Kernel;
///
/// assert!(Kernel::fastest().is_available());
/// assert_eq!(Kernel::from_name("portable"), Some(Kernel::Portable));
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kernel {
    /// x86-64 with AVX-512 and its BITALG, VBMI and VNNI: Intel from Ice Lake on, AMD from Zen 4 on.
    Avx512,
    /// x86-64 with AVX2.
    Avx2,
    /// 64-bit Arm.
    Neon,
    /// Any CPU.
    Portable,
}

impl Kernel {
    /// Every kernel, the preferred ones first.
    pub const ALL: &[Kernel] = &[Kernel::Avx512, Kernel::Avx2, Kernel::Neon, Kernel::Portable];

    /// The kernels that this CPU can run, the preferred one first.
    pub fn available() -> impl Iterator<Item = Kernel> {
        Self::ALL.iter().copied().filter(|kernel| kernel.is_available())
    }

    /// The preferred kernel among those that this CPU can run.
    pub fn fastest() -> Kernel {
        Self::available().next().unwrap_or(Kernel::Portable)
    }

    /// Whether this CPU can run it.
    pub fn is_available(self) -> bool {
        self.worker().is_some()
    }

    /// `avx512`, `avx2`, `neon` or `portable`.
    pub fn name(self) -> &'static str {
        match self {
            Kernel::Avx512 => "avx512",
            Kernel::Avx2 => "avx2",
            Kernel::Neon => "neon",
            Kernel::Portable => "portable",
        }
    }

    /// The kernel with this [`name`](Self::name).
    pub fn from_name(name: &str) -> Option<Kernel> {
        Self::ALL.iter().copied().find(|kernel| kernel.name() == name)
    }

    pub(crate) fn requirement(self) -> &'static str {
        match self {
            Kernel::Avx512 => "an x86-64 CPU with AVX-512 and its BITALG, VBMI and VNNI",
            Kernel::Avx2 => "an x86-64 CPU with AVX2",
            Kernel::Neon => "a 64-bit Arm CPU",
            Kernel::Portable => "nothing",
        }
    }

    pub(crate) fn workers(self, count: usize) -> Result<Vec<Box<dyn CountUnits>>, Error> {
        (0..count).map(|_| self.worker().ok_or(Error::KernelUnavailable(self))).collect()
    }

    /// Cheap: a worker takes its memory when it first counts.
    pub(super) fn worker(self) -> Option<Box<dyn CountUnits>> {
        self.worker_with_ceiling(u16::MAX)
    }

    pub(super) fn worker_with_ceiling(self, ceiling: u16) -> Option<Box<dyn CountUnits>> {
        Some(match self {
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx512 => Box::new(Worker::new(simd::avx512::Avx512::detect()?, ceiling)),
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2 => Box::new(Worker::new(simd::avx2::Avx2::detect()?, ceiling)),
            #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
            Kernel::Neon => Box::new(Worker::new(simd::neon::Neon::detect()?, ceiling)),
            Kernel::Portable => Box::new(Worker::new(simd::portable::Portable, ceiling)),
            _ => return None,
        })
    }
}

impl fmt::Display for Kernel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
