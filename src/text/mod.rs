//! Every sentence a player reads, in English and Chinese. A phrase cannot be declared without both.

/// Declares phrases. `{0}` stands for the first value, and `{0|step|steps}` for the word that suits it.
macro_rules! phrases {
    ($($name:ident: $english:literal, $chinese:literal;)+) => {
        $(pub const $name: $crate::text::Phrase = $crate::text::Phrase($english, $chinese);)+

        #[test]
        fn both_languages_show_the_same_values() {
            $($crate::text::tests::assert_consistent($name);)+
        }
    };
}

pub mod files;
pub mod help;
pub mod hunt;
pub mod maze;
pub mod mines;
pub mod records;
pub mod saves;
pub mod settings;
pub mod setup;
pub mod shell;
pub mod status;

use std::fmt::{Display, Write};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(&'static str, &'static str);

/// Something that players know by a name.
pub trait Named {
    fn name(self) -> Phrase;
}

crate::games::keywords! {
    /// The words are the tags for `<html lang>` and `Intl`.
    Lang { English = "en", Chinese = "zh-CN" }
}

impl Lang {
    /// For a language tag from the browser.
    pub fn for_tag(tag: &str) -> Lang {
        let language = tag.split(['-', '_']).next().unwrap_or_default();
        if language.eq_ignore_ascii_case("zh") { Lang::Chinese } else { Lang::English }
    }

    pub fn say(self, phrase: Phrase) -> &'static str {
        if self == Lang::English { phrase.0 } else { phrase.1 }
    }

    pub fn fill(self, phrase: Phrase, values: &[&dyn Display]) -> String {
        let mut pieces = self.say(phrase).split(['{', '}']);
        let mut sentence = pieces.next().unwrap_or_default().to_owned();
        while let Some((slot, text)) = pieces.next().zip(pieces.next()) {
            let mut parts = slot.split('|');
            let value = parts.next().and_then(|index| values.get(index.parse::<usize>().ok()?));
            let value = value.map(ToString::to_string).unwrap_or_default();
            let _ = write!(sentence, "{}{text}", parts.nth(usize::from(value != "1")).unwrap_or(&value));
        }
        sentence
    }

    /// Runs sentences together.
    pub fn join(self, sentences: &[String]) -> String {
        sentences.join(if self == Lang::English { " " } else { "" })
    }

    pub fn list(self, items: &[String]) -> String {
        items.join(if self == Lang::English { ", " } else { "、" })
    }
}

/// `1:05`, or `1:01:05` past an hour.
pub fn clock(ms: u32) -> String {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
    if hours > 0 { format!("{hours}:{minutes:02}:{seconds:02}") } else { format!("{minutes}:{seconds:02}") }
}

/// `1:05.27`.
pub fn precise_clock(ms: u32) -> String {
    format!("{}.{:02}", clock(ms), ms / 10 % 100)
}

/// Whole numbers keep the standard library's float printing, some ten kilobytes, out of the download.
pub fn hundredths(value: u32) -> String {
    format!("{}.{:02}", value / 100, value % 100)
}

pub fn percent(thousandths: u16) -> String {
    match (thousandths / 10, thousandths % 10) {
        (whole, 0) => format!("{whole}%"),
        (whole, tenths) => format!("{whole}.{tenths}%"),
    }
}

#[cfg(test)]
mod tests;
