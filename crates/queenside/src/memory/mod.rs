//! How much memory there is to spare.

#[cfg(target_os = "linux")]
mod linux;

#[cfg(target_os = "linux")]
pub use linux::available;

/// The bytes that the machine has to spare, if the crate sysinfo knows its system.
#[cfg(not(any(target_os = "linux", target_family = "wasm")))]
pub fn available() -> Option<u64> {
    let mut system = sysinfo::System::new();
    system.refresh_memory_specifics(sysinfo::MemoryRefreshKind::nothing().with_ram());
    // On macOS, `available_memory` would include the pages that other programs are using.
    let total = system.total_memory();
    (total > 0).then(|| total.saturating_sub(system.used_memory()))
}

/// A browser does not say how much memory a page may take.
#[cfg(target_family = "wasm")]
pub fn available() -> Option<u64> {
    None
}
