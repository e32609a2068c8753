//! From bytes to plain text, whatever saved them.

use super::GbkDecoder;

/// `None` if the bytes are not text.
pub fn text(bytes: &[u8], gbk: GbkDecoder) -> Option<String> {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]])).collect::<Vec<_>>())
    };
    // Without a byte order mark, UTF-16 shows by the zero halves of its ASCII characters.
    let is_zero_half =
        |half: usize| bytes.iter().skip(half).step_by(2).filter(|&&byte| byte == 0).count() * 16 > bytes.len();
    let text = match bytes {
        [0xFF, 0xFE, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] => utf16(u16::from_be_bytes),
        _ if is_zero_half(1) && !is_zero_half(0) => utf16(u16::from_le_bytes),
        _ if is_zero_half(0) && !is_zero_half(1) => utf16(u16::from_be_bytes),
        _ => str::from_utf8(bytes).map_or_else(|_| gbk(bytes), str::to_owned),
    };
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches(['\u{1A}', '\0']);
    let is_binary = |symbol: char| symbol.is_ascii_control() && !symbol.is_ascii_whitespace();
    let has_lost_its_ascii = bytes.contains(&0) && !text.contains(['\n', '\r', '{']);
    (!text.contains(is_binary) && !has_lost_its_ascii).then(|| text.to_owned())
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
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").chars().filter_map(simplify).collect()
}
