//! A phrase in both languages, and the filling in of its values.

/// Declares phrases. `{0}` stands for the first value, and `{0|step|steps}` for the word that suits it.
macro_rules! phrases {
    ($($name:ident: $english:literal, $chinese:literal;)+) => {
        $(pub const $name: $crate::text::Phrase = $crate::text::Phrase::new(concat!($english, "\0", $chinese));)+

        #[test]
        fn both_languages_show_the_same_values() {
            $($crate::text::tests::assert_consistent($name);)+
        }
    };
}

use std::fmt::{Display, Write};

pub(crate) use phrases;

/// A word or sentence in both languages. They share one string, which keeps this small: it is copied everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(&'static str);

impl Phrase {
    /// The English, a NUL, and the Chinese.
    pub const fn new(both: &'static str) -> Phrase {
        Phrase(both)
    }
}

/// Finished text in both languages. The worker sends these, so that the language can change while one shows.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Sentence(String, String);

impl Sentence {
    pub fn new(write: &dyn Fn(Lang) -> String) -> Sentence {
        Sentence(write(Lang::English), write(Lang::Chinese))
    }

    pub fn text(&self, lang: Lang) -> String {
        match lang {
            Lang::English => self.0.clone(),
            Lang::Chinese => self.1.clone(),
        }
    }
}

/// Something that players know by a name.
pub trait Named {
    fn name(self) -> Phrase;
}

crate::text::keywords! {
    /// A language of the app. The words are the tags for `<html lang>` and `Intl`.
    Lang { English = "en", Chinese = "zh-CN" }
}

impl Lang {
    /// For a language tag from the browser.
    pub fn for_tag(tag: &str) -> Lang {
        let language = tag.split(['-', '_']).next().unwrap_or_default();
        if language.eq_ignore_ascii_case("zh") {
            Lang::Chinese
        } else {
            Lang::English
        }
    }

    pub fn say(self, phrase: Phrase) -> &'static str {
        let (english, chinese) = phrase.0.split_once('\0').unwrap_or_default();
        match self {
            Lang::English => english,
            Lang::Chinese => chinese,
        }
    }

    /// As [`Lang::say`], where an owned string is wanted.
    pub fn text(self, phrase: Phrase) -> String {
        self.say(phrase).to_owned()
    }

    pub fn fill(self, phrase: Phrase, values: &[&dyn Display]) -> String {
        let mut pieces = self.say(phrase).split(['{', '}']);
        let mut sentence = pieces.next().unwrap_or_default().to_owned();
        while let Some((slot, text)) = pieces.next().zip(pieces.next()) {
            let mut parts = slot.split('|');
            let value = parts
                .next()
                .and_then(|index| values.get(index.parse::<usize>().ok()?));
            let value = value.map(ToString::to_string).unwrap_or_default();
            let _ = write!(
                sentence,
                "{}{text}",
                parts.nth(usize::from(value != "1")).unwrap_or(&value)
            );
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
