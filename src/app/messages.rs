//! What the app has to tell: one passing message, and the alert of the screen in view.

use std::rc::Rc;

use super::Offer;
use crate::engine::Ms;
use crate::store::Unreadable;
use crate::text::{Lang, words};

/// How long a passing message shows.
const MESSAGE_MS: Ms = 6000;

/// Stands in for the game's own status line for a while.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub text: String,
    /// A message with an offer stays until the player does something else.
    pub offer: Option<Offer>,
    until: Ms,
    /// The game that a new one has replaced, if that is what the offer brings back.
    replaced: Option<Rc<str>>,
}

/// The messages on the screen. Warnings about storage are not kept here: the view reads them from their causes.
#[derive(Default)]
pub struct Messages {
    has_update: bool,
    /// Why an autosave could not be opened, until the player has been to Saves or dismissed it.
    unreadable: Option<Unreadable>,
    message: Option<Message>,
    alert: Option<String>,
    /// The alert is about the worker, and goes once that answers.
    is_alert_about_worker: bool,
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
            replaced: None,
        });
    }

    /// Shows `text` before the current message, whose offer stays.
    pub fn add(&mut self, text: String, lang: Lang) {
        match &mut self.message {
            Some(message) => message.text = lang.join(&[text, message.text.clone()]),
            None => self.show(text, None),
        }
    }

    pub fn offer_replaced_game(&mut self, text: String, save: Rc<str>) {
        let offer = Offer {
            label: words::UNDO,
            action: super::Action::BringBack(save.clone()),
        };
        self.message = Some(Message {
            text,
            offer: Some(offer),
            until: self.now,
            replaced: Some(save),
        });
    }

    pub fn take_replaced_game(&mut self) -> Option<Rc<str>> {
        self.message
            .take_if(|message| message.replaced.is_some())?
            .replaced
    }

    /// Shows a message again, as it was.
    pub fn put_back(&mut self, message: Message) {
        self.message = Some(message);
    }

    pub fn take(&mut self) -> Option<Message> {
        self.message.take()
    }

    pub fn warn(&mut self, text: String) {
        self.alert = Some(text);
        self.is_alert_about_worker = false;
    }

    pub fn warn_of_worker(&mut self, text: String) {
        self.alert = Some(text);
        self.is_alert_about_worker = true;
    }

    pub fn note_worker_reply(&mut self) {
        self.alert.take_if(|_| self.is_alert_about_worker);
    }

    /// Whether the worker failed and a newer version is there, which is then the likely cause.
    pub fn needs_update(&self) -> bool {
        self.has_update && self.is_alert_about_worker && self.alert.is_some()
    }

    pub fn has_update(&self) -> bool {
        self.has_update
    }

    pub fn note_update(&mut self) {
        self.has_update = true;
    }

    pub fn unreadable(&self) -> Option<Unreadable> {
        self.unreadable
    }

    pub fn set_unreadable(&mut self, why: Option<Unreadable>) {
        self.unreadable = why;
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
