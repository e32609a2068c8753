//! Any one of the games.

use std::fmt;
use std::marker::PhantomData;

use super::{Board, Fallback, Game, Info, InvalidSave, ScoreLabels, ScreenShape, Setup, Snapshot};
use crate::engine::Date;
use crate::engine::link::{BadValue, Link, Query, Recipe, SEED};
use crate::grid::Seed;
use crate::text::Lang;

/// Which game. Shared code asks it for things, and never asks which one it is.
#[derive(Clone, Copy)]
pub struct Kind(&'static dyn AnyKind);

impl Kind {
    pub const fn of<G: Game>() -> Kind {
        Kind(&PhantomData::<G>)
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

/// [`Game`] and [`Setup`] with their types erased: a spec goes in and out as a [`Recipe`].
pub trait AnyKind {
    fn info(&self) -> &'static Info;
    /// Whether any of the values is one that the game reads.
    fn reads_any(&self, values: &Query) -> bool;
    /// Missing values are the standard ones, and a missing seed is `seed`.
    fn recipe(&self, values: &Query, seed: Seed) -> Result<Recipe, BadValue>;
    fn first(&self, screen: ScreenShape) -> Recipe;
    fn daily(&self, date: Date) -> Recipe;
    fn made_fair(&self, recipe: &Recipe) -> Recipe;
    fn following(&self, recipe: &Recipe) -> Option<Recipe>;
    fn title(&self, lang: Lang, recipe: &Recipe) -> Vec<String>;
    fn details(&self, lang: Lang, recipe: &Recipe) -> Vec<String>;
    fn score_labels(&self, recipe: &Recipe) -> Option<ScoreLabels>;
    fn form_values(&self, recipe: &Recipe, screen: ScreenShape) -> Query;

    /// What to tell a player whose `values` were changed on the way to a recipe.
    fn adjustment(&self, lang: Lang, values: &Query) -> Option<String>;
    fn fallback(&self, recipe: &Recipe) -> Option<Fallback<Recipe>>;
    fn deal_quickly(&self, recipe: &Recipe) -> Option<Board>;
    fn sample(&self) -> Board;
    fn restore(&self, snapshot: &Snapshot, recipe: Option<&Recipe>) -> Result<Board, InvalidSave>;
}

impl<G: Game> AnyKind for PhantomData<G> {
    fn info(&self) -> &'static Info {
        G::INFO
    }

    fn reads_any(&self, values: &Query) -> bool {
        G::Spec::PARAMS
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

    fn daily(&self, date: Date) -> Recipe {
        Recipe::of::<G>(&G::Spec::daily(date))
    }

    fn made_fair(&self, recipe: &Recipe) -> Recipe {
        recipe
            .spec::<G>()
            .map_or_else(|| recipe.clone(), |spec| Recipe::of::<G>(&spec.made_fair()))
    }

    fn following(&self, recipe: &Recipe) -> Option<Recipe> {
        Some(Recipe::of::<G>(&recipe.spec::<G>()?.following()?))
    }

    fn title(&self, lang: Lang, recipe: &Recipe) -> Vec<String> {
        recipe
            .spec::<G>()
            .map(|spec| spec.title(lang))
            .unwrap_or_default()
    }

    fn details(&self, lang: Lang, recipe: &Recipe) -> Vec<String> {
        recipe
            .spec::<G>()
            .map(|spec| spec.details(lang))
            .unwrap_or_default()
    }

    fn score_labels(&self, recipe: &Recipe) -> Option<ScoreLabels> {
        recipe.spec::<G>()?.score_labels()
    }

    fn form_values(&self, recipe: &Recipe, screen: ScreenShape) -> Query {
        let own = recipe.spec::<G>().and_then(|spec| spec.form_values(screen));
        own.unwrap_or_else(|| recipe.category_values().clone())
    }

    fn adjustment(&self, lang: Lang, values: &Query) -> Option<String> {
        G::Spec::read(values, Seed(0))
            .ok()?
            .adjustment(lang, values)
    }

    fn fallback(&self, recipe: &Recipe) -> Option<Fallback<Recipe>> {
        let Fallback {
            reason,
            offer,
            instead,
        } = recipe.spec::<G>()?.fallback()?;
        Some(Fallback {
            reason,
            offer,
            instead: Recipe::of::<G>(&instead),
        })
    }

    fn deal_quickly(&self, recipe: &Recipe) -> Option<Board> {
        G::deal_quickly(&recipe.spec::<G>()?).map(Board::new)
    }

    fn sample(&self) -> Board {
        Board::new(G::sample())
    }

    fn restore(&self, snapshot: &Snapshot, recipe: Option<&Recipe>) -> Result<Board, InvalidSave> {
        let game: G = match snapshot.restore() {
            Err(InvalidSave::Malformed) => return G::restore_other_mode(snapshot),
            other => other?,
        };
        let spec = recipe
            .map(|recipe| recipe.spec::<G>().ok_or(InvalidSave::Inconsistent))
            .transpose()?;
        if !game.fits(spec.as_ref()) {
            return Err(InvalidSave::Inconsistent);
        }
        Ok(Board::new(game))
    }
}
