//! Any one of the games.

use std::fmt;
use std::marker::PhantomData;

use super::{
    Board, Cover, Field, Game, Help, Info, InvalidSave, ScreenShape, Series, Setup, Snapshot,
};
use crate::engine::Date;
use crate::engine::link::{BadValue, Query, Recipe, SEED};
use crate::engine::parts::{Part, Table};
use crate::grid::Seed;
use crate::text::Lang;

static INSTALLED: Table<dyn GameCode + Sync> = Table::new();

/// Makes a game's code available, once its part has arrived.
pub fn install<G: Game>() {
    INSTALLED.install(G::INFO.word, Box::new(Of::<G>(PhantomData)));
}

/// Stands for the game `G` where there is no position of it.
struct Of<G>(PhantomData<fn() -> G>);

/// Which game. Shared code asks it for things, and never asks which one it is.
#[derive(Clone, Copy)]
pub struct Kind(&'static dyn AnyKind);

impl Kind {
    pub const fn of<G: Game>() -> Kind {
        Kind(&Of::<G>(PhantomData))
    }

    pub fn part(self) -> Part {
        Part(self.info().word)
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

/// A game's facts and links, with their types erased. These are in the core, so any link or record can be read.
pub trait AnyKind {
    fn info(&self) -> &'static Info;
    /// Whether any of the values is one that the game reads.
    fn reads_any(&self, values: &Query) -> bool;
    /// Missing values are the standard ones, and a missing seed is `seed`.
    fn recipe(&self, values: &Query, seed: Seed) -> Result<Recipe, BadValue>;
    fn first(&self, screen: ScreenShape) -> Recipe;
    fn daily(&self, date: Date) -> Option<Recipe>;
    /// In the page, this may be called only once the game's part has loaded.
    fn code(&self) -> &'static dyn GameCode;
}

/// What makes a game's boards, with its types erased. All of the game's other code is reached through a board.
pub trait GameCode {
    fn help(&self) -> &'static Help;
    fn offered(&self, recipe: Recipe) -> Recipe;
    fn form(&self, values: &Query, lang: Lang, screen: ScreenShape) -> Vec<Field>;
    fn deal_quickly(&self, recipe: &Recipe) -> Option<Board>;
    fn cover(&self) -> &'static Cover;
    fn series(&self) -> Option<Series>;
    fn restore(&self, snapshot: &Snapshot, recipe: Option<&Recipe>) -> Result<Board, InvalidSave>;
}

impl<G: Game> AnyKind for Of<G> {
    fn info(&self) -> &'static Info {
        G::INFO
    }

    fn reads_any(&self, values: &Query) -> bool {
        G::Spec::params()
            .iter()
            .chain([&SEED.name])
            .any(|&name| values.text(name).is_some())
    }

    fn recipe(&self, values: &Query, seed: Seed) -> Result<Recipe, BadValue> {
        let spec = G::Spec::read(values, SEED.read_or(values, seed)?)?;
        Ok(Recipe::of::<G>(&spec))
    }

    fn first(&self, screen: ScreenShape) -> Recipe {
        Recipe::of::<G>(&G::Spec::first(screen))
    }

    fn daily(&self, date: Date) -> Option<Recipe> {
        G::Spec::daily(date).as_ref().map(Recipe::of::<G>)
    }

    fn code(&self) -> &'static dyn GameCode {
        if cfg!(feature = "split") {
            INSTALLED.get(G::INFO.word)
        } else {
            &Of::<G>(PhantomData)
        }
    }
}

impl<G: Game> GameCode for Of<G> {
    fn help(&self) -> &'static Help {
        G::HELP
    }

    fn offered(&self, recipe: Recipe) -> Recipe {
        recipe
            .spec::<G>()
            .map_or(recipe, |spec| Recipe::of::<G>(&G::offered(spec)))
    }

    fn form(&self, values: &Query, lang: Lang, screen: ScreenShape) -> Vec<Field> {
        G::Spec::form(values, lang, screen)
    }

    fn deal_quickly(&self, recipe: &Recipe) -> Option<Board> {
        G::deal_quickly(&recipe.spec::<G>()?).map(Board::new)
    }

    fn cover(&self) -> &'static Cover {
        G::COVER
    }

    fn series(&self) -> Option<Series> {
        G::series()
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
