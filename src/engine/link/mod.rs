//! The values of a link, and the boards that they name. The setup form holds the same values.

mod query;
mod recipe;
mod text;

pub use query::{Allowed, BadValue, FAIR, HEIGHT, Param, Query, SEED, WIDTH};
pub use recipe::Recipe;
