//! What the editor says of its room.

use super::{Editor, text};
use crate::games::heist;
use crate::games::heist::Verdict;
use crate::text::chips::Chip;
use crate::text::{Lang, Named, places};

impl Editor {
    /// For screen readers alone.
    pub fn at_cursor(&self, lang: Lang) -> String {
        lang.fill(
            heist::text::PIECE_AT,
            &[
                &lang.say(self.room.0[self.cursor].name()),
                &places::place(lang, self.cursor),
            ],
        )
    }

    pub fn status(&self, lang: Lang) -> String {
        let idle = self.idle_pieces();
        let phrase = match (self.room.opening(), self.verdict()) {
            (Err(lack), _) => return lang.fill(lack, &[&lang.say(heist::text::ROOM)]),
            (_, Some(Verdict::Winnable { par })) if idle.is_empty() => {
                return lang.fill(text::WINNABLE, &[par]);
            }
            (_, Some(Verdict::Winnable { par })) => {
                let chips: Vec<_> = idle
                    .iter()
                    .take(3)
                    .map(|&cell| Chip::Second.at(lang, lang.say(self.room.0[cell].name()), cell))
                    .collect();
                return lang.fill(
                    if idle.len() > chips.len() {
                        text::MANY_IDLE
                    } else {
                        text::IDLE
                    },
                    &[par, &lang.list(&chips)],
                );
            }
            (_, Some(Verdict::ChestOnly)) => text::CHEST_ONLY,
            (_, Some(Verdict::Impossible)) => text::IMPOSSIBLE,
            (_, Some(Verdict::TooLarge)) => text::TOO_LARGE,
            (_, None) if self.check.is_stopped() => text::STOPPED,
            (_, None) => text::SOLVING,
        };
        lang.text(phrase)
    }
}
