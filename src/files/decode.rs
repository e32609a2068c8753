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
