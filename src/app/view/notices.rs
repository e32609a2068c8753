//! Messages, alerts and warnings. A warning is read from its cause, so it lasts exactly as long.

use crate::app::library::Durability;
use crate::app::{App, Offer, text};
use crate::store;
use crate::text::Phrase;

/// What every screen has a place for.
#[derive(Debug, Default, PartialEq)]
pub struct Notices {
    pub message: Option<String>,
    pub offer: Option<Offer>,
    /// Something that went wrong, which the player may dismiss.
    pub alert: Option<String>,
    /// What is wrong with storage now.
    pub warning: Option<Phrase>,
    pub has_update: bool,
    /// The alert is mended by the update.
    pub needs_update: bool,
    /// How many seconds the worker has been busy, once that is worth showing.
    pub busy: Option<u32>,
    /// How far a backup's merge has come, in percent.
    pub merged_percent: Option<usize>,
}

pub fn view(app: &App) -> Notices {
    let lang = app.lang();
    let message = app.messages.current();
    let unreadable = || {
        Some(lang.fill(
            text::SOME_UNREADABLE,
            &[&app.messages.unreadable()?.sentence(lang)],
        ))
    };
    Notices {
        message: message.map(|message| message.text.clone()),
        offer: message.and_then(|message| message.offer.clone()),
        alert: if app.messages.needs_update() {
            Some(lang.text(text::OUT_OF_DATE))
        } else {
            app.messages.alert().map(str::to_owned).or_else(unreadable)
        },
        needs_update: app.messages.needs_update(),
        warning: warning(app),
        has_update: app.messages.has_update(),
        busy: app.worker.seconds_waited(app.now.ms),
        merged_percent: app
            .library
            .history()
            .merge_progress()
            .map(|(done, all)| done * 100 / all.max(1)),
    }
}

fn warning(app: &App) -> Option<Phrase> {
    if app.library.durability() == Durability::Blocked {
        Some(store::text::BLOCKED)
    } else if app.library.is_full() {
        Some(store::text::FULL)
    } else {
        app.library
            .history()
            .is_unavailable()
            .then_some(store::text::NO_DATABASE)
    }
}
