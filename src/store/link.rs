//! Addresses, and the boards that they name. The setup form is checked here too, as it holds the same values.

use std::ops::RangeInclusive;

use crate::games::{Keyword, Kind, Recipe, hunt, maze, mines};
use crate::grid::{Pos, Seed, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Home,
    Game(Kind),
    Help(Kind),
    Saves,
    Records,
}

impl Page {
    /// Reads anything from a whole URL down to `maze?w=9`. `None` for a page that does not exist.
    pub fn parse(link: &str) -> Option<(Page, Query)> {
        let address = link.split_once('#').map_or(link, |(_, hash)| hash);
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let page = match path.trim_matches('/') {
            "" => Page::Home,
            "saves" => Page::Saves,
            "records" => Page::Records,
            "help" => Page::Help(Kind::Maze),
            path => match path.strip_prefix("help/") {
                Some(game) => Page::Help(Kind::from_word(game)?),
                None => Page::Game(Kind::from_word(path)?),
            },
        };
        Some((page, Query::parse(query)))
    }

    pub fn address(self) -> String {
        let (first, second) = match self {
            Page::Home => ("", ""),
            Page::Game(kind) => (kind.word(), ""),
            Page::Help(kind) => ("help/", kind.word()),
            Page::Saves => ("saves", ""),
            Page::Records => ("records", ""),
        };
        ["#/", first, second].concat()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct BadValue {
    pub name: &'static str,
    pub value: String,
    pub allowed: Allowed,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Allowed {
    Numbers(u64, u64),
    Words(&'static [&'static str]),
    Cells(Size),
    /// The board is too small for any mine in this layout.
    Nothing,
}

/// Names and values, as typed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query(Vec<(String, String)>);

impl Query {
    fn parse(text: &str) -> Query {
        let mut query = Query::default();
        for pair in text.split('&').filter(|pair| !pair.is_empty()) {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            // A comma is the one character of ours that gets escaped on the way.
            query.set(name, &value.replace("%2C", ",").replace("%2c", ","));
        }
        query
    }

    /// The values that choose the sort of board, without those that pick one board of the sort.
    pub fn of(recipe: &Recipe) -> Query {
        let mut query = Query::default();
        let (Recipe::Maze(maze::Spec { size, .. })
        | Recipe::Hunt(hunt::Spec { size, .. })
        | Recipe::Mines(mines::Spec { size, .. })) = recipe;
        query.set("w", &size.w.to_string());
        query.set("h", &size.h.to_string());
        match recipe {
            Recipe::Maze(spec) => {
                query.set("level", spec.level.word());
                query.set("algo", spec.algorithm.word());
                for (name, _) in [("loops", spec.loops), ("fog", spec.fog)].into_iter().filter(|&(_, on)| on) {
                    query.set(name, "1");
                }
            }
            Recipe::Hunt(spec) => {
                query.set("level", spec.level.word());
                if spec.mode != hunt::Mode::Live {
                    query.set("mode", spec.mode.word());
                }
            }
            Recipe::Mines(spec) => {
                query.set("mines", &spec.mines.to_string());
                query.set("layout", spec.layout.word());
            }
        }
        query
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    pub fn set(&mut self, name: &str, value: &str) {
        match self.0.iter_mut().find(|(known, _)| known == name) {
            Some((_, old)) => value.clone_into(old),
            None => self.0.push((name.to_owned(), value.to_owned())),
        }
    }

    fn address(&self, kind: Kind) -> String {
        let pairs: Vec<String> = self.0.iter().map(|(name, value)| format!("{name}={value}")).collect();
        format!("{}?{}", Page::Game(kind).address(), pairs.join("&"))
    }

    /// Missing values are the standard ones, and a missing seed is `seed`. An even side of a maze is rounded up.
    pub fn recipe(&self, kind: Kind, seed: Seed) -> Result<Recipe, BadValue> {
        let seed = Seed(self.number("seed", seed.0, 0..=u64::MAX)?);
        Ok(match Recipe::standard(kind) {
            Recipe::Maze(standard) => {
                let size = self.size(kind, standard.size)?;
                Recipe::Maze(maze::Spec {
                    size: Size::new(size.w | 1, size.h | 1),
                    level: self.word("level", standard.level)?,
                    algorithm: self.word("algo", standard.algorithm)?,
                    loops: self.number("loops", 0, 0..=1)? == 1,
                    fog: self.number("fog", 0, 0..=1)? == 1,
                    seed,
                })
            }
            Recipe::Hunt(standard) => {
                let (size, level) = (self.size(kind, standard.size)?, self.word("level", standard.level)?);
                match self.word("mode", standard.mode)? {
                    mode @ hunt::Mode::Expedition => Recipe::Hunt(hunt::Spec { mode, seed, ..standard }),
                    mode => Recipe::Hunt(hunt::Spec { size, level, mode, seed }),
                }
            }
            Recipe::Mines(standard) => {
                let (size, layout) = (self.size(kind, standard.size)?, self.word("layout", standard.layout)?);
                let most = u64::from(*layout.mine_counts(size).end());
                let mines = self.number("mines", standard.mines.into(), 1..=most)? as u32;
                Recipe::Mines(mines::Spec { size, mines, layout, seed, start: self.cell("start", size)? })
            }
        })
    }

    /// Whether a side of `recipe` is longer than was asked for.
    pub fn was_rounded(&self, recipe: &Recipe) -> bool {
        let is_even = |name| self.number(name, 1, 0..=u64::MAX).is_ok_and(|side| side % 2 == 0);
        recipe.kind() == Kind::Maze && (is_even("w") || is_even("h"))
    }

    fn size(&self, kind: Kind, standard: Size) -> Result<Size, BadValue> {
        let range = u64::from(*kind.sides().start())..=u64::from(*kind.sides().end());
        Ok(Size::new(
            self.number("w", standard.w.into(), range.clone())? as u16,
            self.number("h", standard.h.into(), range)? as u16,
        ))
    }

    fn number(&self, name: &'static str, standard: u64, range: RangeInclusive<u64>) -> Result<u64, BadValue> {
        let value = self.get(name).map_or_else(|| standard.to_string(), |value| value.trim().to_owned());
        let allowed = if range.is_empty() { Allowed::Nothing } else { Allowed::Numbers(*range.start(), *range.end()) };
        value.parse().ok().filter(|number| range.contains(number)).ok_or(BadValue { name, value, allowed })
    }

    fn word<K: Keyword>(&self, name: &'static str, standard: K) -> Result<K, BadValue> {
        let value = self.get(name).unwrap_or(standard.word());
        K::from_word(value).ok_or_else(|| BadValue { name, value: value.to_owned(), allowed: Allowed::Words(K::WORDS) })
    }

    fn cell(&self, name: &'static str, size: Size) -> Result<Option<Pos>, BadValue> {
        let Some(value) = self.get(name) else { return Ok(None) };
        let cell = value.split_once(',').and_then(|(x, y)| Some(Pos::new(x.parse().ok()?, y.parse().ok()?)));
        let bad = || BadValue { name, value: value.to_owned(), allowed: Allowed::Cells(size) };
        cell.filter(|&cell| size.contains(cell)).map(Some).ok_or_else(bad)
    }
}

/// The address of the sort of board that `recipe` makes.
pub fn sort_of(recipe: &Recipe) -> String {
    Query::of(recipe).address(recipe.kind())
}

/// The address of the very board.
pub fn to(recipe: &Recipe) -> String {
    let mut query = Query::of(recipe);
    query.set("seed", &recipe.seed().0.to_string());
    if let Recipe::Mines(mines::Spec { start: Some(start), .. }) = recipe {
        query.set("start", &format!("{},{}", start.x, start.y));
    }
    query.address(recipe.kind())
}

/// The recipe of an address that [`to`] or [`sort_of`] wrote.
pub fn recipe(link: &str) -> Option<Recipe> {
    match Page::parse(link)? {
        (Page::Game(kind), query) if !query.is_empty() => query.recipe(kind, Seed(0)).ok(),
        _ => None,
    }
}
