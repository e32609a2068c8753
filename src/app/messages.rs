//! What the app has to tell: one passing message, and one alert.

use super::Offer;
use crate::engine::Ms;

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

/// The messages on the screen.
#[derive(Default)]
pub struct Messages {
    pub has_update: bool,
    message: Option<Message>,
    alert: Option<String>,
    has_shown_a_page: bool,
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

    pub fn take(&mut self) -> Option<Message> {
        self.message.take()
    }

    pub fn warn(&mut self, text: String) {
        self.alert = Some(text);
    }

    pub fn dismiss_alert(&mut self) {
        self.alert = None;
    }

    /// Drops what belonged to the last page. An alert from the start has not been seen until some page has shown it.
    pub fn turn_page(&mut self) {
        self.message = None;
        if std::mem::replace(&mut self.has_shown_a_page, true) {
            self.alert = None;
        }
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
