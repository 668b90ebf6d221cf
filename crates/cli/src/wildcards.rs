//! Expands patterns such as `*.journal`, which the shells of Windows leave to the program.
//!
//! No name on Windows holds `*` or `?`, so these are wildcards even between quotes, which PowerShell
//! puts around any path with a space. Brackets are no wildcards there, and names such as
//! `puzzle[1].txt` are common. The crate wild follows Unix in both points.

use std::ffi::OsString;

use glob::{MatchOptions, Pattern, glob_with};

use crate::failure::Failure;

/// The arguments, with each pattern replaced by the paths that it matches.
pub fn expand(arguments: impl IntoIterator<Item = OsString>) -> Result<Vec<OsString>, Failure> {
    let mut expanded = Vec::new();
    for argument in arguments {
        match argument.to_str().filter(|text| is_pattern(text)) {
            Some(pattern) => expanded.extend(matches(pattern)?),
            None => expanded.push(argument),
        }
    }
    Ok(expanded)
}

/// An option is no pattern, and neither is a verbatim path, which begins with `\\?\`.
fn is_pattern(argument: &str) -> bool {
    argument.contains(['*', '?']) && !argument.starts_with('-') && !argument.starts_with(r"\\?\")
}

fn matches(pattern: &str) -> Result<Vec<OsString>, Failure> {
    let escaped = pattern.replace('[', &Pattern::escape("["));
    let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    let paths: Vec<OsString> = glob_with(&escaped, options)
        .map_err(|error| Failure::error(format_args!("{pattern}: {}", error.msg)))?
        .map(|path| path.map(Into::into).map_err(Failure::error))
        .collect::<Result<_, _>>()?;
    if paths.is_empty() {
        return Err(Failure::error(format_args!("{pattern}: no file matches this pattern")));
    }
    Ok(paths)
}
