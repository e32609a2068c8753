//! The values of a link, and the boards that they name. The setup form holds the same values.

mod query;
mod recipe;
mod text;

pub use query::{Allowed, BadValue, FAIR, HEIGHT, Param, Query, SEED, WIDTH};
pub use recipe::Recipe;

use crate::grid::Seed;
use crate::text::Lang;

/// A game's spec as the values of a link. Links are a promise, so defaults never change.
pub trait Link: Sized {
    /// The names that the game reads, the seed aside. Any other name counts for nothing.
    const PARAMS: &'static [Param];

    /// Missing values are the standard ones.
    fn read(values: &Query, seed: Seed) -> Result<Self, BadValue>;

    /// The values that choose the category of board, in which records are compared.
    fn category(&self) -> Query;

    fn seed(&self) -> Seed;

    /// The values that, with the seed, pick one board of the category.
    fn opening(&self) -> Query {
        Query::default()
    }

    /// What to tell the player, if this spec is not quite what `values` asked for.
    fn adjustment(&self, _lang: Lang, _values: &Query) -> Option<String> {
        None
    }
}
