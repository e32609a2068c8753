//! The form for choosing a board. Its fields are a link's values, and are checked by the same code.

use super::{App, Dialog};
use crate::engine::game::Kind;
use crate::engine::link::Query;
use crate::grid::Seed;
use crate::store::Setting;

/// The setup form as the player has left it.
#[derive(Clone, Debug, PartialEq)]
pub struct SetupForm {
    pub kind: Kind,
    pub values: Query,
    /// The values as they were before the game last adjusted them.
    pub adjusted_from: Option<Query>,
}

impl SetupForm {
    fn edit(&mut self, values: &Query, is_final: bool, lang: crate::text::Lang) {
        self.values.merge(values);
        let is_adjusted = is_final && self.kind.adjustment(lang, &self.values).is_some();
        if let Some(recipe) = self
            .kind
            .recipe(&self.values, Seed(0))
            .ok()
            .filter(|_| is_adjusted)
        {
            self.adjusted_from = Some(self.values.clone());
            self.values.merge(recipe.category_values());
        }
    }
}

impl App {
    pub(super) fn open_setup(&mut self) {
        let Some(category) = self.category_in_play() else {
            return;
        };
        let kind = category.kind();
        let values = kind.form_values(&category, self.device.screen);
        self.open_dialog(Dialog::Setup(SetupForm {
            kind,
            values,
            adjusted_from: None,
        }));
    }

    pub(super) fn edit_setup(&mut self, values: &Query, is_final: bool) {
        let lang = self.lang();
        if let Some(Dialog::Setup(form)) = &mut self.navigation.dialog {
            form.edit(values, is_final, lang);
        }
    }

    pub(super) fn submit_setup(&mut self) {
        let Some(Dialog::Setup(form)) = &self.navigation.dialog else {
            return;
        };
        // The dialog itself says what is wrong.
        let Ok(category) = form.kind.recipe(&form.values, Seed(0)) else {
            return;
        };
        self.deal_another(&category);
        // A failure shows as the standing warning that storage is full.
        let _ = self.settings.set(&self.store, Setting::Setup(category));
    }
}
