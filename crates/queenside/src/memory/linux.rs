//! The spare memory on Linux, where a container or a batch system may allow less than the machine has.

use std::path::Path;

use rustix::process::{Resource, getrlimit};

/// In the first version of the interface, a control group without a limit shows a number above this.
const NO_LIMIT: u64 = 1 << 62;

/// The bytes that the machine, the process's control group and its limit on address space all have to
/// spare.
pub fn available() -> Option<u64> {
    // Threads and the allocator reserve address space that they never fill.
    let below = |resource, used: &str| {
        let limit = getrlimit(resource).current?;
        let used = 1024 * number_after(used, "/proc/self/status".as_ref())?;
        Some(limit.saturating_sub(used) / 4 * 3)
    };
    let in_machine = number_after("MemAvailable:", "/proc/meminfo".as_ref()).map(|kib| 1024 * kib);
    let memberships = std::fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let limits = [
        in_machine,
        below(Resource::As, "VmSize:"),
        below(Resource::Data, "VmData:"),
        in_control_groups(&memberships, "/sys/fs/cgroup".as_ref()),
    ];
    limits.into_iter().flatten().min()
}

/// The least that the control groups in `memberships`, and their parents, have to spare. Their
/// folders are under `mount`, in either version of the interface. The crate sysinfo sees nested
/// groups, such as Slurm's, only with a later Rust than ours.
fn in_control_groups(memberships: &str, mount: &Path) -> Option<u64> {
    let spare = |membership: &str| {
        let (controllers, group) = membership.split_once(':')?.1.split_once(":/")?;
        // Above `memory.high` a group is not killed, but it is throttled almost to a halt. A group's
        // file cache gives way to a program, but its anonymous memory and its files in tmpfs do not.
        let (root, limits, taken): (_, &[&str], _) = match controllers {
            "" => (mount.to_owned(), &["memory.max", "memory.high"], ["anon ", "shmem "]),
            _ if controllers.split(',').any(|controller| controller == "memory") => (
                mount.join(controllers),
                &["memory.limit_in_bytes"],
                ["total_rss ", "total_shmem "],
            ),
            _ => return None,
        };
        let spare_in = |group: &Path| {
            let read = |label, file| number_after(label, &root.join(group).join(file));
            let limit = limits.iter().filter_map(|&file| read("", file)).min();
            // The kernel is slow to gather a group's statistics, so they are read only if it has a limit.
            let limit = limit.filter(|&limit| limit < NO_LIMIT)?;
            let taken = taken.iter().filter_map(|&label| read(label, "memory.stat"));
            Some(limit.saturating_sub(taken.sum()))
        };
        Path::new(group).ancestors().filter_map(spare_in).min()
    };
    memberships.lines().filter_map(spare).min()
}

/// The number on the file's first line that begins with `label`.
fn number_after(label: &str, path: &Path) -> Option<u64> {
    let text = std::fs::read_to_string(path).ok()?;
    text.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace().next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What the groups have to spare, if their folders hold these files.
    fn spare(memberships: &str, files: &[(&str, &str)]) -> Option<u64> {
        let mount = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = mount.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, text).unwrap();
        }
        in_control_groups(memberships, mount.path())
    }

    #[test]
    fn the_lowest_limit_of_any_parent_holds_and_tmpfs_is_taken() {
        let stat = ("job/memory.stat", "anon 100\nfile 500\nshmem 30\nshmem_thp 7\n");
        let step = ("job/step/memory.max", "max\n");
        let with = |max, high| {
            spare(
                "0::/job/step\n",
                &[stat, step, ("job/memory.max", max), ("job/memory.high", high)],
            )
        };
        assert_eq!(with("1000\n", "max\n"), Some(870));
        assert_eq!(with("1000\n", "800\n"), Some(670));
        assert_eq!(with("max\n", "120\n"), Some(0));
        assert_eq!(with("max\n", "max\n"), None);
    }

    #[test]
    fn the_first_version_has_other_names() {
        let files = [
            ("memory/job/memory.limit_in_bytes", "1000\n"),
            ("memory/job/memory.stat", "rss 1\ntotal_rss 100\ntotal_rss_huge 7\ntotal_shmem 30\n"),
        ];
        assert_eq!(spare("5:cpu,cpuacct:/other\n4:memory:/job\n0::/\n", &files), Some(870));
    }
}
