//! The form for choosing a board. Its fields are a link's values, and are checked by the same code.

use crate::engine::game::Kind;
use crate::engine::link::Query;
use crate::games;
use crate::grid::Seed;
use crate::text::Lang;

/// The setup form as the player has left it.
#[derive(Clone, Debug, PartialEq)]
pub struct SetupForm {
    pub kind: Kind,
    pub values: Query,
    /// The values as they were before the game last adjusted them.
    pub adjusted_from: Option<Query>,
}

impl SetupForm {
    pub fn edit(&mut self, values: &Query, is_final: bool, lang: Lang) {
        let path = self.kind.info().board_path();
        let before = games::at(path, &self.values);
        self.values.merge(values);
        // A choice may lead to another game on the same path.
        if let Some(kind) = games::at(path, &self.values).filter(|&kind| Some(kind) != before) {
            self.kind = kind;
        }
        if is_final
            && self.kind.adjustment(lang, &self.values).is_some()
            && let Ok(recipe) = self.kind.recipe(&self.values, Seed(0))
        {
            self.adjusted_from = Some(self.values.clone());
            self.values.merge(&recipe.category_values());
        }
    }
}
