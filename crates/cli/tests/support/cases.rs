//! The public problem files, which lie beside the project.

use std::path::{Path, PathBuf};

#[derive(Debug, Clone)]
pub struct Case {
    pub path: PathBuf,
    pub prefix: Option<String>,
    pub count: u128,
}

impl Case {
    /// The problem, as arguments of `queens`.
    pub fn arguments(&self) -> Vec<String> {
        let prefix = self.prefix.iter().map(|prefix| format!("--prefix={prefix}"));
        [self.path.display().to_string()].into_iter().chain(prefix).collect()
    }
}

/// Those whose paths start with `folder`, or `None` if the files are absent.
pub fn cases(folder: &str) -> Option<Vec<Case>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/cases");
    let mut cases = Vec::new();
    for (table, has_prefix) in [("ANSWERS.tsv", false), ("PREFIXES.tsv", true)] {
        let text = std::fs::read_to_string(root.join(table)).ok()?;
        for line in text.lines().skip(1).filter(|line| line.starts_with(folder)) {
            let fields: Vec<&str> = line.split('\t').collect();
            cases.push(Case {
                path: root.join(fields[0]),
                prefix: has_prefix.then(|| fields[1].to_owned()),
                count: fields[2 + usize::from(has_prefix)].parse().ok()?,
            });
        }
    }
    Some(cases)
}
