//! Any one of the games.

use std::fmt;
use std::marker::PhantomData;

use super::{Board, Field, Game, Info, InvalidSave, ScreenShape, Setup, Snapshot};
use crate::engine::Date;
use crate::engine::link::{BadValue, Query, Recipe, SEED};
use crate::grid::Seed;
use crate::text::Lang;

/// Which game. Shared code asks it for things, and never asks which one it is.
#[derive(Clone, Copy)]
pub struct Kind(&'static dyn AnyKind);

impl Kind {
    pub const fn of<G: Game>() -> Kind {
        Kind(&PhantomData::<G>)
    }

    /// What to tell a player whose `values` are changed on the way to a recipe.
    pub fn adjustment(self, lang: Lang, values: &Query) -> Option<String> {
        self.recipe(values, Seed(0))
            .ok()?
            .setup()
            .adjustment(lang, values)
    }
}

impl std::ops::Deref for Kind {
    type Target = dyn AnyKind;

    fn deref(&self) -> &Self::Target {
        self.0
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Kind) -> bool {
        self.info().word == other.info().word
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.info().word)
    }
}

/// What [`Game`] and [`Setup`] do without a value to call them on, with their types erased.
pub trait AnyKind {
    fn info(&self) -> &'static Info;
    /// Whether any of the values is one that the game reads.
    fn reads_any(&self, values: &Query) -> bool;
    /// Missing values are the standard ones, and a missing seed is `seed`.
    fn recipe(&self, values: &Query, seed: Seed) -> Result<Recipe, BadValue>;
    fn first(&self, screen: ScreenShape) -> Recipe;
    fn daily(&self, date: Date) -> Option<Recipe>;
    fn form(&self, values: &Query, lang: Lang, screen: ScreenShape) -> Vec<Field>;
    fn deal_quickly(&self, recipe: &Recipe) -> Option<Board>;
    fn sample(&self) -> Board;
    fn restore(&self, snapshot: &Snapshot, recipe: Option<&Recipe>) -> Result<Board, InvalidSave>;
}

impl<G: Game> AnyKind for PhantomData<G> {
    fn info(&self) -> &'static Info {
        G::INFO
    }

    fn reads_any(&self, values: &Query) -> bool {
        G::Spec::params()
            .iter()
            .chain([&SEED])
            .any(|&param| values.get(param).is_some())
    }

    fn recipe(&self, values: &Query, seed: Seed) -> Result<Recipe, BadValue> {
        let spec = G::Spec::read(values, values.seed(seed)?)?;
        Ok(Recipe::of::<G>(&spec))
    }

    fn first(&self, screen: ScreenShape) -> Recipe {
        Recipe::of::<G>(&G::Spec::first(screen))
    }

    fn daily(&self, date: Date) -> Option<Recipe> {
        G::Spec::daily(date).as_ref().map(Recipe::of::<G>)
    }

    fn form(&self, values: &Query, lang: Lang, screen: ScreenShape) -> Vec<Field> {
        G::Spec::form(values, lang, screen)
    }

    fn deal_quickly(&self, recipe: &Recipe) -> Option<Board> {
        G::deal_quickly(&recipe.spec::<G>()?).map(Board::new)
    }

    fn sample(&self) -> Board {
        Board::new(G::sample())
    }

    fn restore(&self, snapshot: &Snapshot, recipe: Option<&Recipe>) -> Result<Board, InvalidSave> {
        let game: G = snapshot.restore()?;
        let spec = recipe
            .map(|recipe| recipe.spec::<G>().ok_or(InvalidSave::Inconsistent))
            .transpose()?;
        if !game.fits(spec.as_ref()) {
            return Err(InvalidSave::Inconsistent);
        }
        Ok(Board::new(game))
    }
}
