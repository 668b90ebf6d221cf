//! Finds the colour that a region's label names, so that no picture paints `sky blue` green.

use css_color::Srgb;

use super::Regions;

/// Emoji, and words for colours that CSS lacks. Each entry has the names, and then their colour.
const OTHER_NAMES: [&str; 16] = [
    "🟥 🔴 ❤ red",
    "🟧 🟠 🧡 amber darkorange",
    "🟨 🟡 💛 lemon mustard gold",
    "🟩 🟢 💚 emerald limegreen",
    "🟦 🔵 💙 azure dodgerblue",
    "🟪 🟣 💜 darkviolet",
    "🟫 🟤 🤎 brown saddlebrown",
    "⬛ ⚫ 🖤 black",
    "⬜ ⚪ 🤍 cream white",
    "🩷 rose hotpink",
    "🩵 sky skyblue",
    "🩶 grey",
    "mint aquamarine",
    "peach lightsalmon",
    "lilac mauve lavender plum",
    "sand burlywood",
];

impl Regions {
    /// For each region, the colour that its label names, as in `#87ceeb` for `sky blue`. A label may be
    /// a colour of CSS, end in one as `pale-pink` does, or be an emoji such as 🟦.
    pub fn named_colours(&self) -> Vec<Option<String>> {
        self.labels().iter().map(|label| colour_named(&label.to_lowercase())).collect()
    }
}

fn colour_named(label: &str) -> Option<String> {
    let words = || label.split([' ', '_', '-', '\u{fe0f}']).filter(|word| !word.is_empty());
    css_colour(&words().collect::<String>()).or_else(|| css_colour(words().next_back()?))
}

fn css_colour(name: &str) -> Option<String> {
    let entry = OTHER_NAMES.iter().find(|entry| entry.split(' ').any(|other| other == name));
    let name = entry.and_then(|entry| entry.rsplit(' ').next()).unwrap_or(name);
    let Srgb { red, green, blue, alpha } = name.parse().ok()?;
    let [red, green, blue] = [red, green, blue].map(|share| (255.0 * share).round() as u8);
    (alpha == 1.0).then(|| format!("#{red:02x}{green:02x}{blue:02x}"))
}

#[cfg(test)]
#[test]
fn a_label_names_a_colour_in_words_or_as_an_emoji() {
    for (label, colour) in [
        ("sky blue", Some("#87ceeb")),
        ("pale-pink", Some("#ffc0cb")),
        ("🟦", Some("#1e90ff")),
        ("❤\u{fe0f}", Some("#ff0000")),
        ("#0f0", Some("#00ff00")),
        ("a", None),
        ("123", None),
        ("transparent", None),
    ] {
        assert_eq!(colour_named(label).as_deref(), colour, "{label}");
    }
}
