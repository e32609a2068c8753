//! Everything that decides a generated board, for any game.

use super::{Link, Query, SEED};
use crate::engine::Date;
use crate::engine::game::{Game, Kind};
use crate::grid::Seed;
use crate::text::{Lang, format};

/// A game's spec as checked link values, each spelled in its one canonical way.
#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    kind: Kind,
    category: Query,
    seed: Seed,
    opening: Query,
}

impl Recipe {
    pub fn of<G: Game>(spec: &G::Spec) -> Recipe {
        Recipe {
            kind: Kind::of::<G>(),
            category: spec.category(),
            seed: spec.seed(),
            opening: spec.opening(),
        }
    }

    /// `None` if it is a recipe for another game.
    pub fn spec<G: Game>(&self) -> Option<G::Spec> {
        let is_ours = self.kind.info().word == G::INFO.word;
        is_ours.then(|| G::Spec::read(&self.values(), self.seed).ok())?
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn category_values(&self) -> &Query {
        &self.category
    }

    pub fn values(&self) -> Query {
        let mut values = self.category.clone().with(SEED, self.seed.0);
        values.merge(&self.opening);
        values
    }

    /// The date whose daily board this is, if it is one.
    pub fn daily_date(&self) -> Option<Date> {
        let date = Date(self.seed.0.try_into().ok()?);
        (date.is_real() && self.kind.daily(date) == *self).then_some(date)
    }

    /// Another board of the same category.
    pub fn reseeded(&self, seed: Seed) -> Recipe {
        Recipe {
            seed,
            opening: Query::default(),
            ..self.clone()
        }
    }

    /// Whether `played` is a board that this recipe names. One that leaves the opening free names every opening.
    pub fn names(&self, played: &Recipe) -> bool {
        self == played || *self == played.reseeded(played.seed)
    }

    /// The address of the very board.
    pub fn address(&self) -> String {
        self.address_with(&self.values())
    }

    /// The address of its category of board.
    pub fn category_address(&self) -> String {
        self.address_with(&self.category)
    }

    fn address_with(&self, values: &Query) -> String {
        format!("#/{}?{values}", self.kind.info().word)
    }

    /// The category in a few words.
    pub fn title(&self, lang: Lang) -> String {
        format::facts(&self.kind.title(lang, self))
    }

    /// As [`Recipe::title`], with all that sets one category apart from another.
    pub fn full_title(&self, lang: Lang) -> String {
        let mut words = self.kind.title(lang, self);
        words.extend(self.kind.details(lang, self));
        format::facts(&words)
    }
}
