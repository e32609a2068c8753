//! Everything that decides a generated board, for any game.

use std::any::Any;
use std::rc::Rc;

use super::{Query, SEED};
use crate::engine::Date;
use crate::engine::game::{Game, Kind, Setup};
use crate::grid::Seed;
use crate::text::{Lang, format};

/// Any game's spec. Two are equal if their links are, since a link spells each value in its one canonical way.
#[derive(Clone)]
pub struct Recipe {
    kind: Kind,
    spec: Rc<dyn Setup>,
}

impl PartialEq for Recipe {
    fn eq(&self, other: &Recipe) -> bool {
        self.kind == other.kind && self.values() == other.values()
    }
}

impl std::fmt::Debug for Recipe {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.address())
    }
}

impl Recipe {
    pub fn of<G: Game>(spec: &G::Spec) -> Recipe {
        Recipe {
            kind: Kind::of::<G>(),
            spec: Rc::new(spec.clone()),
        }
    }

    /// `None` if it is a recipe for another game.
    pub fn spec<G: Game>(&self) -> Option<G::Spec> {
        (self.setup() as &dyn Any).downcast_ref().cloned()
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn setup(&self) -> &dyn Setup {
        &*self.spec
    }

    pub fn category_values(&self) -> Query {
        self.spec.category()
    }

    /// The values that pick this board out of its category.
    pub fn board_values(&self) -> Query {
        let mut values = Query::default().with(SEED, self.spec.seed());
        values.merge(&self.spec.opening());
        values
    }

    pub fn values(&self) -> Query {
        let mut values = self.category_values();
        values.merge(&self.board_values());
        values
    }

    /// The date whose daily board this is, if it is one.
    pub fn daily_date(&self) -> Option<Date> {
        let date = Date(self.spec.seed().0.try_into().ok()?);
        (date.is_real() && self.kind.daily(date)? == *self).then_some(date)
    }

    /// Another board of the same category.
    pub fn reseeded(&self, seed: Seed) -> Recipe {
        let recipe = self.kind.recipe(&self.category_values(), seed);
        recipe.unwrap_or_else(|_| unreachable!("a game reads the values that it writes"))
    }

    /// Whether `played` is a board that this recipe names. One that leaves the opening free names every opening.
    pub fn names(&self, played: &Recipe) -> bool {
        self == played || *self == played.reseeded(played.spec.seed())
    }

    /// The address of the very board.
    pub fn address(&self) -> String {
        self.address_with(&self.values())
    }

    /// The address of its category of board.
    pub fn category_address(&self) -> String {
        self.address_with(&self.category_values())
    }

    fn address_with(&self, values: &Query) -> String {
        format!("#/{}?{values}", self.kind.info().board_path())
    }

    /// The category in a few words.
    pub fn title(&self, lang: Lang) -> String {
        format::facts(&self.spec.title(lang))
    }

    /// As [`Recipe::title`], with all that sets one category apart from another.
    pub fn full_title(&self, lang: Lang) -> String {
        format::facts(&[self.spec.title(lang), self.spec.details(lang)].concat())
    }
}
