//! Saving, deleting and recovering what the player has made in the tools.

use crate::app::tool::ToolEvent;
use crate::app::{Action, App, Effect, Offer, PageAction, text};
use crate::engine::RecentId;
use crate::store::{Full, Item, ItemKind, Key};
use crate::text::{Phrase, words};

impl App {
    /// Stores the values and the draft of the tool on the screen.
    pub(in crate::app) fn keep_tool(&mut self) {
        if let Some(screen) = self.navigation.tool_mut() {
            screen.keep(&mut self.library);
        }
    }

    pub(super) fn save_item(&mut self, item: &Item) {
        match self.library.save_item(item) {
            Ok(Some(old)) => self.offer_to_recover(text::OVERWRITTEN, old),
            Ok(None) => self
                .messages
                .show(self.lang().fill(text::SAVED, &[&item.name]), None),
            Err(Full) => self.show_message(text::NOT_SAVED, None),
        }
        self.effects.push(Effect::AskToPersist);
    }

    pub(super) fn delete_item(&mut self, key: &Key) {
        if let Some(id) = self.library.retire(key) {
            self.offer_to_recover(text::DELETED, id);
        }
        self.send_to_tool(ToolEvent::ItemsChanged);
    }

    fn offer_to_recover(&mut self, phrase: Phrase, id: RecentId) {
        let undo = Offer {
            label: words::UNDO,
            action: Action::Page(PageAction::Recover(id)),
        };
        self.show_message(phrase, Some(undo));
    }

    pub(super) fn recover(&mut self, id: RecentId) {
        match self.library.recover(id) {
            Ok(Some(Item {
                kind: ItemKind::Draft { route, values },
                ..
            })) => self.visit(&format!("#/{route}?{values}")),
            Ok(Some(_)) => {
                self.send_to_tool(ToolEvent::ItemsChanged);
                self.show_message(text::RESTORED, None);
            }
            Ok(None) => {}
            Err(Full) => self.show_message(text::NOT_SAVED, None),
        }
    }
}
