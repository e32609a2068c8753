//! What is wrong with a value, in words.

use super::{Allowed, BadValue};
use crate::text::{Lang, phrases};

/// A refused value is quoted up to this many characters.
const LONGEST_QUOTE: usize = 24;

phrases! {
    WIDTH: "Width", "宽度";
    HEIGHT: "Height", "高度";
    SEED: "Seed", "种子";
    IN_LINK: "{0} ({1}={2} in the link)", "{0}（链接中为 {1}={2}）";
    MUST_BE_NUMBER: "{0} must be a whole number from {1} to {2}.", "{0}必须是 {1} 到 {2} 之间的整数。";
    MUST_BE_WORD: "{0} must be one of: {1}.", "{0}只能是以下之一：{1}。";
    MUST_BE_CELL: "{0} must be x,y from 0,0 to {1},{2}.", "{0}必须是 0,0 到 {1},{2} 之间的坐标。";
}

impl BadValue {
    pub fn in_form(&self, lang: Lang) -> String {
        self.sentence(lang, lang.say(self.name.label))
    }

    pub fn in_link(&self, lang: Lang) -> String {
        let value: String = self.value.chars().take(LONGEST_QUOTE).collect();
        let subject = lang.fill(
            IN_LINK,
            &[&lang.say(self.name.label), &self.name.key, &value],
        );
        self.sentence(lang, &subject)
    }

    fn sentence(&self, lang: Lang, subject: &str) -> String {
        match &self.allowed {
            Allowed::Numbers(range) => {
                lang.fill(MUST_BE_NUMBER, &[&subject, range.start(), range.end()])
            }
            Allowed::Words(words) => lang.fill(MUST_BE_WORD, &[&subject, &words.join(", ")]),
            Allowed::Cells(size) => {
                lang.fill(MUST_BE_CELL, &[&subject, &(size.w - 1), &(size.h - 1)])
            }
            Allowed::Explained(reason) => lang.fill(*reason, &[&subject]),
        }
    }
}
