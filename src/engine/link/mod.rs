//! The values of a link, and the boards that they name. The setup form holds the same values.

mod param;
mod query;
mod recipe;
mod route;
mod text;

pub(crate) use param::link_values;
pub use param::{
    Allowed, BadValue, HEIGHT, Param, ParamName, SEED, SizeParam, Spell, WIDTH, keyword, list_of,
    whole,
};
pub use query::Query;
pub use recipe::Recipe;
pub use route::Route;
