//! The minefields on offer, and the form for choosing one.

use super::link::{LAYOUT, MINES};
use super::{Layout, Preset, Spec, text};
use crate::engine::Keyword;
use crate::engine::game::{Choice, Fallback, Field, ScreenShape, Setup};
use crate::engine::link::{HEIGHT, Link, Param, Query, WIDTH};
use crate::engine::text::{Lang, Named, format, words};
use crate::grid::{Pos, Seed, Size};

/// Set in the form alone, so that Custom stays chosen while its numbers happen to be a preset's.
const CUSTOM: Param = Param {
    name: "custom",
    label: words::CUSTOM,
};

impl Setup for Spec {
    fn first(_: ScreenShape) -> Spec {
        Spec::STANDARD
    }

    fn daily(date: u32) -> Spec {
        let start = Some(Pos::new(4, 6));
        Spec {
            size: Size::new(10, 13),
            mines: 24,
            seed: Seed(date.into()),
            start,
            ..Spec::STANDARD
        }
    }

    fn title(&self, lang: Lang) -> Vec<String> {
        let board = match self.as_preset() {
            Some(preset) => lang.text(preset.name()),
            None => format!("{}/{}", format::size(self.size), self.mines),
        };
        vec![board, lang.text(self.layout.name())]
    }

    fn form(values: &Query) -> Vec<Field> {
        let layout = values.word_or(LAYOUT, Spec::STANDARD.layout);
        let typed = Spec::read(values, Seed(0))
            .ok()
            .and_then(|spec| spec.as_preset());
        let chosen = typed.filter(|_| values.switch(CUSTOM) != Ok(true));
        let choice = |&preset: &Preset| Choice {
            word: preset.word(),
            label: preset.name(),
            values: Spec::preset(preset, layout).category().with(CUSTOM, 0),
            is_chosen: chosen == Some(preset),
        };
        let mut choices: Vec<Choice> = Preset::ALL.iter().map(choice).collect();
        let values = Query::default().with(CUSTOM, 1);
        choices.push(Choice {
            word: CUSTOM.name,
            label: CUSTOM.label,
            values,
            is_chosen: chosen.is_none(),
        });
        vec![
            Field::Choices {
                label: words::LEVEL,
                choices,
            },
            Field::Numbers(vec![WIDTH, HEIGHT, MINES]),
            Field::keyword(LAYOUT, layout),
            Field::Note(text::character(layout)),
        ]
    }

    fn fallback(&self) -> Option<Fallback<Spec>> {
        let instead = Spec {
            layout: Layout::Classic,
            ..*self
        };
        Some(Fallback {
            reason: text::NO_FAIR_BOARD,
            offer: text::PLAY_CLASSIC,
            instead,
        })
    }
}
