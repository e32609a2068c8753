//! From bytes to plain text, whatever saved them.

/// Decodes bytes in the encoding that a WHATWG label names. The browser has its own, so the caller supplies one.
pub type Decoder = fn(label: &str, bytes: &[u8]) -> String;

/// The encodings that open besides UTF-8. Any bytes decode in each, so it is the readers that tell which was meant.
const OTHER_ENCODINGS: [&str; 3] = ["gbk", "utf-16le", "utf-16be"];

/// The file as text in each encoding in turn, leaving out any that gives control characters.
pub fn readings(bytes: &[u8], decoder: Decoder) -> impl Iterator<Item = String> {
    let utf8 = str::from_utf8(bytes).ok().map(str::to_owned);
    let others = OTHER_ENCODINGS
        .into_iter()
        .map(move |label| decoder(label, bytes));
    utf8.into_iter().chain(others).filter_map(|text| {
        let text = text
            .trim_start_matches('\u{FEFF}')
            .trim_end_matches(['\u{1A}', '\0']);
        let is_binary = |symbol: char| symbol.is_ascii_control() && !symbol.is_ascii_whitespace();
        (!text.contains(is_binary)).then(|| text.to_owned())
    })
}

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
