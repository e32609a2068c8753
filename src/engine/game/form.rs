//! The form for choosing a board, as data. Its fields are a link's values.

use super::ScreenShape;
use crate::engine::link::{Param, ParamName, Query, Route};
use crate::engine::scene::{Glyph, Sprite};
use crate::grid::Size;
use crate::text::{Keyword, Named, Phrase, format, words};

/// Set in the form alone, so that Custom stays chosen while its numbers happen to be a preset's.
const CUSTOM: Param<bool> = Param::switch("custom", words::CUSTOM, false);

/// A row of the form.
#[derive(Clone, Debug, PartialEq)]
pub enum Field {
    /// One of several choices.
    Choices {
        label: Phrase,
        style: ChoiceStyle,
        choices: Vec<Choice>,
    },
    Numbers(Vec<ParamName>),
    Switches(Vec<ParamName>),
    /// A sentence on the choice above.
    Note(Phrase),
    /// Rare choices, which are folded away.
    More(Vec<Field>),
    /// A way out of the form, to a tool that offers more.
    Link {
        label: Phrase,
        route: Route,
    },
}

/// How the choices of a field are shown.
#[derive(Clone, Debug, PartialEq)]
pub enum ChoiceStyle {
    /// Narrow cards, which fit in one row.
    Cards,
    /// Cards that are wide enough for a long name and several facts.
    DetailedCards,
    Chips,
    /// Many small pictures, whose names are left to screen readers.
    Gallery,
    /// Each shows the board that its own values give, on top of these.
    Thumbnails(Query),
}

/// One option of a field, and the values that choosing it sets.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub label: Phrase,
    /// A card's second line.
    pub detail: Option<String>,
    pub values: Query,
    pub is_chosen: bool,
    pub art: Option<Art>,
}

/// The picture on a choice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Art {
    Silhouette(Glyph),
    Sprite(Sprite),
}

impl<K: Keyword + Named> Param<K> {
    /// The value as a row of chips.
    pub fn chips(&self, values: &Query) -> Field {
        Field::Choices {
            label: self.name.label,
            style: ChoiceStyle::Chips,
            choices: self.choices(values),
        }
    }

    /// The value as cards, with a picture for each word in turn.
    pub fn cards(&self, values: &Query, sprites: &[Sprite]) -> Field {
        let mut choices = self.choices(values);
        for (choice, &sprite) in choices.iter_mut().zip(sprites) {
            choice.art = Some(Art::Sprite(sprite));
        }
        Field::Choices {
            label: self.name.label,
            style: ChoiceStyle::Cards,
            choices,
        }
    }

    pub fn choices(&self, values: &Query) -> Vec<Choice> {
        let chosen = self.shown(values);
        let choice = |&option: &K| Choice {
            art: None,
            label: option.name(),
            detail: None,
            values: self.set_to(option),
            is_chosen: option == chosen,
        };
        K::ALL.iter().map(choice).collect()
    }
}

impl Field {
    /// A card for each preset and one for Custom, which alone shows the `numbers` that presets set.
    pub fn presets(
        label: Phrase,
        style: ChoiceStyle,
        mut choices: Vec<Choice>,
        numbers: &[ParamName],
        values: &Query,
    ) -> Vec<Field> {
        let is_custom = CUSTOM.shown(values) || choices.iter().all(|choice| !choice.is_chosen);
        for choice in &mut choices {
            choice.is_chosen &= !is_custom;
            choice.values.merge(&CUSTOM.set_to(false));
        }
        choices.push(Choice {
            art: None,
            label: CUSTOM.name.label,
            detail: None,
            values: CUSTOM.set_to(true),
            is_chosen: is_custom,
        });
        let mut fields = vec![Field::Choices {
            label,
            style,
            choices,
        }];
        fields.extend(is_custom.then(|| Field::Numbers(numbers.to_vec())));
        fields
    }

    /// Presets that set only a size. Each is given upright, and is turned to suit the screen.
    pub fn sizes(
        sizes: &[(Phrase, Size)],
        numbers: &[ParamName],
        values: &Query,
        screen: ScreenShape,
    ) -> Vec<Field> {
        let is_typed = |size| values.holds(&Query::default().with_size(size));
        let choice = |&(label, upright): &(Phrase, Size)| {
            let typed = [upright, Size::new(upright.h, upright.w)]
                .into_iter()
                .find(|&size| is_typed(size));
            let size = typed.unwrap_or(screen.orient(upright));
            Choice {
                art: None,
                label,
                detail: Some(format::size(size)),
                values: Query::default().with_size(size),
                is_chosen: typed.is_some(),
            }
        };
        Field::presets(
            words::SIZE,
            ChoiceStyle::Cards,
            sizes.iter().map(choice).collect(),
            numbers,
            values,
        )
    }

    /// The change that typing a number makes. It also chooses Custom, so the fields stay if the number matches a preset.
    pub fn typed(name: ParamName, text: &str) -> Query {
        Query::default().with_text(name, text).with(CUSTOM, true)
    }
}
