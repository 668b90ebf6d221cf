//! Sets blocks of text beside each other, such as the layers of a cube.

/// The number of spaces between two blocks.
const GAP: usize = 3;

/// The blocks of an ASCII text, which each have `height` lines, in bands that keep to `width`
/// characters. An empty line parts two bands.
pub(crate) fn side_by_side(text: &str, height: usize, width: usize) -> String {
    let lines: Vec<&str> = text.lines().collect();
    let pitch = lines.iter().map(|line| line.len()).max().unwrap_or(0) + GAP;
    let across = ((width + GAP) / pitch).max(1);
    let band = |blocks: &[&str]| -> String {
        let line = |first: usize| {
            let parts = blocks[first..].iter().step_by(height).map(|part| format!("{part:pitch$}"));
            parts.collect::<String>().trim_end().to_owned() + "\n"
        };
        (0..height).map(line).collect()
    };
    lines.chunks(across * height).map(band).collect::<Vec<_>>().join("\n")
}
