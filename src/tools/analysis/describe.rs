//! What the analysis board says of its position.

use super::{Analysis, text};
use crate::app::tool::BoardFacts;
use crate::engine::game::Game;
use crate::games::mines;
use crate::games::mines::commentary::marks_in_words;
use crate::games::mines::{Mines, Remark, Target};
use crate::text::{Lang, format};
use crate::tools::study_panel;

impl Analysis {
    pub fn facts(&self) -> BoardFacts {
        BoardFacts::new(Mines::INFO.name, self.diagram.size(), self.cursor)
            .with_counts(self.diagram.counts())
    }

    pub fn error(&self, lang: Lang) -> Option<String> {
        match &self.refused {
            Some(bad) => Some(bad.in_form(lang)),
            None => self.is_link_refused.then(|| lang.text(text::BAD_LINK)),
        }
    }

    pub fn status(&self, lang: Lang) -> String {
        if self.open.count() == 0 {
            return lang.text(text::HOW_TO_BEGIN);
        }
        match (self.panel.conflict(), self.remark()) {
            (Some([]), _) => lang.fill(text::WRONG_TOTAL, &[&self.diagram.position.mines]),
            (Some(numbers), _) => lang.fill(text::CONFLICT, &[&numbers.len()]),
            (None, Some(remark)) => self.remark_in_words(remark, lang),
            (None, None) if self.panel.odds().is_some() => lang.text(text::ONLY_MINES),
            (None, None) => String::new(),
        }
    }

    /// A certain cell is only named, until the player asks for the steps.
    fn remark_in_words(&self, remark: &Remark, lang: Lang) -> String {
        let (Some((cell, target @ (Target::Safe | Target::Mine))), None) =
            (remark.marks.target, self.panel.step())
        else {
            return remark.sentence.text(lang);
        };
        let phrase = match target {
            Target::Mine => text::IS_MINE,
            _ if self.panel.reason().is_some() => text::IS_SAFE,
            _ => text::BEST_MOVE,
        };
        lang.fill(
            phrase,
            &[&target
                .chip()
                .at(lang, lang.say(mines::reason_text::THIS_CELL), cell)],
        )
    }

    /// For screen readers alone.
    pub fn surroundings(&self, lang: Lang) -> String {
        let mut sentences = vec![study_panel::cell_in_words(lang, &self.diagram, self.cursor)];
        if let Some(numbers) = self.panel.conflict() {
            sentences.extend(study_panel::rings_in_words(lang, numbers));
        }
        if !self.open.has(self.cursor)
            && let Some(risk) = self
                .panel
                .odds()
                .and_then(|odds| odds.chance(self.diagram.size(), self.cursor))
        {
            sentences.push(lang.fill(mines::text::RISK, &[&format::percent(risk)]));
        }
        if let Some(remark) = self.remark() {
            sentences.extend(marks_in_words(lang, &remark.marks));
        }
        lang.join(&sentences)
    }

    /// Sentences on the position as a whole.
    pub fn notes(&self, lang: Lang) -> Vec<String> {
        let Some(odds) = self.panel.odds() else {
            return Vec::new();
        };
        let position = &self.diagram.position;
        let count = |chance| {
            position
                .closed()
                .filter(|&at| odds.shown(position.size(), at) == Some(chance))
                .count()
        };
        vec![
            lang.fill(text::CERTAIN, &[&count(0), &count(1000)]),
            odds.sentence(lang),
            lang.text(text::HOW_TO_ASK),
        ]
    }
}
