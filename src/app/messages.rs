//! What the app has to tell: one passing message, and the alert of the screen in view.

use super::Offer;
use crate::engine::Ms;
use crate::store::Unreadable;

/// How long a passing message shows.
const MESSAGE_MS: Ms = 6000;

/// Stands in for the game's own status line for a while.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub text: String,
    /// A message with an offer stays until the player does something else.
    pub offer: Option<Offer>,
    until: Ms,
}

/// The messages on the screen. Warnings about storage are not kept here: the view reads them from their causes.
#[derive(Default)]
pub struct Messages {
    pub has_update: bool,
    /// Why an autosave could not be opened, until the player has been to Saves or dismissed it.
    pub unreadable: Option<Unreadable>,
    message: Option<Message>,
    alert: Option<String>,
    now: Ms,
}

impl Messages {
    pub fn current(&self) -> Option<&Message> {
        self.message.as_ref()
    }

    pub fn alert(&self) -> Option<&str> {
        self.alert.as_deref()
    }

    pub fn show(&mut self, text: String, offer: Option<Offer>) {
        self.message = Some(Message {
            text,
            offer,
            until: self.now + MESSAGE_MS,
        });
    }

    /// Shows `text` before the current message, whose offer stays.
    pub fn add(&mut self, text: String, lang: crate::text::Lang) {
        match self.message.take() {
            Some(message) => self.show(lang.join(&[text, message.text]), message.offer),
            None => self.show(text, None),
        }
    }

    pub fn take(&mut self) -> Option<Message> {
        self.message.take()
    }

    pub fn warn(&mut self, text: String) {
        self.alert = Some(text);
    }

    pub fn dismiss_alert(&mut self) {
        self.alert = None;
        self.unreadable = None;
    }

    /// Drops what belonged to the last screen.
    pub fn clear_for_new_screen(&mut self) {
        self.message = None;
        self.alert = None;
    }

    pub fn next_due(&self) -> Option<Ms> {
        self.message
            .as_ref()
            .filter(|message| message.offer.is_none())
            .map(|message| message.until)
    }

    pub fn advance(&mut self, now: Ms) {
        self.now = now;
        if self.next_due().is_some_and(|due| due <= now) {
            self.message = None;
        }
    }
}
