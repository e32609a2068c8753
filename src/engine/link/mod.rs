//! The values of a link, and the boards that they name. The setup form holds the same values.

mod query;
mod recipe;
mod text;

pub use query::Allowed;
pub use query::BadValue;
pub use query::FAIR;
pub use query::HEIGHT;
pub use query::Param;
pub use query::Query;
pub use query::SEED;
pub use query::WIDTH;
pub use recipe::Recipe;
