//! The boards whose records are compared with each other.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::rc::Rc;

use super::link;
use crate::engine::game::{Kind, Ladder};
use crate::engine::link::Recipe;
use crate::grid::Seed;

/// A category of board. It is stored as its address, which is read only once its meaning is wanted.
#[derive(Clone, Debug)]
pub struct Category(Rc<Address>);

/// A category's address, and what that names.
#[derive(Debug)]
struct Address {
    text: String,
    boards: OnceCell<Boards>,
}

/// Where the boards of a category come from.
#[derive(Debug)]
pub enum Boards {
    Dealt(Recipe),
    FromFiles(Kind),
    /// The address is not one that this version knows.
    Unknown,
}

impl Category {
    pub fn at(address: &str) -> Category {
        Category(Rc::new(Address {
            text: super::migrations::current_address(address),
            boards: OnceCell::new(),
        }))
    }

    /// With no recipe, it is that of the game's boards from files.
    pub fn of(kind: Kind, recipe: Option<&Recipe>) -> Category {
        Category::at(&recipe.map_or_else(|| kind.info().address(), Recipe::category_address))
    }

    pub fn address(&self) -> &str {
        &self.0.text
    }

    pub fn boards(&self) -> &Boards {
        self.0
            .boards
            .get_or_init(|| match link::game_at(self.address()) {
                Some((kind, values)) if kind.reads_any(&values) => kind
                    .recipe(&values, Seed(0))
                    .map_or(Boards::Unknown, Boards::Dealt),
                Some((kind, _)) => Boards::FromFiles(kind),
                _ => Boards::Unknown,
            })
    }

    pub fn ladder(&self) -> Option<&'static Ladder> {
        if let Boards::Dealt(recipe) = self.boards() {
            recipe.setup().ladder()
        } else {
            None
        }
    }

    pub fn kind(&self) -> Option<Kind> {
        match self.boards() {
            Boards::Dealt(recipe) => Some(recipe.kind()),
            Boards::FromFiles(kind) => Some(*kind),
            Boards::Unknown => None,
        }
    }
}

impl PartialEq for Category {
    fn eq(&self, other: &Category) -> bool {
        Rc::ptr_eq(&self.0, &other.0) || self.address() == other.address()
    }
}

impl Eq for Category {}

impl std::hash::Hash for Category {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.address().hash(state);
    }
}

/// Each category once, however many records have it.
#[derive(Default)]
pub struct Categories(HashMap<String, Category>);

impl Categories {
    pub fn share(&mut self, address: &str) -> Category {
        if let Some(known) = self.0.get(address) {
            return known.clone();
        }
        self.0
            .entry(address.to_owned())
            .or_insert(Category::at(address))
            .clone()
    }
}
