//! Draws the counts by cell as a heat map.

use std::io::{self, Write};

use super::sheet::Sheet;
use crate::CellCounts;
use crate::answer::counted;

/// The cells of a larger board are too small for a number.
const MAX_LABELLED_SIZE: usize = 40;

/// A larger count does not fit into a cell, which then has its share of the solutions.
const MAX_LABEL: u128 = 99_999;

/// The colours of the lowest and of the highest count. One hue stays readable in grey.
const SCALE: [[f64; 3]; 2] = [[238.0, 244.0, 252.0], [20.0, 60.0, 135.0]];

impl CellCounts {
    /// Writes a heat map: the more solutions have a queen on a cell, the darker it is. The scale runs from
    /// the lowest count above 0 to the highest, and a cell that no solution uses is white.
    ///
    /// ```
    /// use queenside::{Options, Problem, Question};
    ///
    /// let counts = Question::Board(Problem::new(8)).count_by_cell(&Options::default())?;
    /// let mut svg = Vec::new();
    /// counts.write_heat_map(&mut svg)?;
    /// assert!(String::from_utf8(svg)?.contains("<title>0,3: 18</title>"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of the writer.
    pub fn write_heat_map(&self, out: impl Write) -> io::Result<()> {
        let Self { total, rows } = self;
        let cells @ [height, width] = [rows.len(), rows.first().map_or(0, Vec::len)];
        let used = || rows.iter().flatten().copied().filter(|&count| count > 0);
        let (least, most) = (used().min().unwrap_or(0), used().max().unwrap_or(0));
        let mut squares = Vec::new();
        for (row, counts) in rows.iter().enumerate() {
            for (column, &count) in counts.iter().enumerate() {
                let heat = if most == least {
                    0.5
                } else {
                    count.saturating_sub(least) as f64 / (most - least) as f64
                };
                let (x, y, fill) = (
                    100 * column,
                    100 * row,
                    if count == 0 { "#fff".to_owned() } else { colour(heat) },
                );
                write!(
                    squares,
                    r##"<rect x="{x}" y="{y}" width="100" height="100" fill="{fill}" stroke="#c9d2df" stroke-width="2"><title>{row},{column}: {count}</title></rect>"##
                )?;
                if count > 0 && height.max(width) <= MAX_LABELLED_SIZE {
                    let share = 100.0 * count as f64 / *total as f64;
                    let label =
                        if most > MAX_LABEL { format!("{share:.1}%") } else { count.to_string() };
                    let ink = if heat > 0.55 { "#fff" } else { "#111" };
                    write!(
                        squares,
                        r#"<text x="{}" y="{}" font-size="27" fill="{ink}" pointer-events="none">{label}</text>"#,
                        x + 50,
                        y + 60
                    )?;
                }
            }
        }
        let solutions = counted(total, "solution");
        let title = &format!("The queens of {solutions}, by cell");
        let captions = vec![solutions, format!("light {least}, dark {most}")];
        let sheet = Sheet { cells, tiles: 1, caption_lines: captions.len(), title, backdrop: &[] };
        sheet.write(out, |out, _| out.write_all(&squares).map(|()| captions.clone()))
    }
}

fn colour(heat: f64) -> String {
    let [red, green, blue] =
        [0, 1, 2].map(|part| (SCALE[0][part] + heat * (SCALE[1][part] - SCALE[0][part])) as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}
