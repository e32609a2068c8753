//! Text as people type it, in its plainest form.

/// One kind of line ending, and ASCII in place of its full-width and invisible look-alikes.
pub fn plain(text: &str) -> String {
    let simplify = |symbol: char| match symbol {
        '\r' | '\u{85}' | '\u{2028}' => Some('\n'),
        '\u{A0}' | '\u{3000}' => Some(' '),
        '、' => Some(','),
        '\u{200B}' | '\u{FEFF}' => None,
        '\u{FF01}'..='\u{FF5E}' => char::from_u32(u32::from(symbol) - 0xFEE0),
        _ => Some(symbol),
    };
    text.replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .chars()
        .filter_map(simplify)
        .collect()
}
