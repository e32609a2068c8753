//! Waiting for parts of the download, and going on when they arrive.

use crate::app::navigation::Awaited;
use crate::app::parts::PAGES;
use crate::app::{App, Dialog, Effect, PageAction, Screen};
use crate::engine::parts::Part;
use crate::games;

impl App {
    /// Asks for the part that the screen or the dialog is waiting for, or else for the next in the background.
    pub(in crate::app) fn fetch_parts(&mut self) {
        let needed = [
            Some(self.page().part(self.tools)),
            self.navigation.dialog().map(|_| PAGES),
        ];
        let wanted = needed
            .into_iter()
            .flatten()
            .find(|&part| !self.parts.has(part));
        // A board that the worker is making comes before the rest.
        let next = self.parts.next(wanted, self.worker.is_idle());
        self.effects.extend(next.map(Effect::Load));
    }

    pub(super) fn part_loaded(&mut self, part: Part) {
        let had_pages = self.parts.has(PAGES);
        self.parts.note_loaded(part);
        for &kind in games::ALL {
            if self.parts.has(kind.part()) {
                self.library.open_game(kind);
            }
        }
        if !had_pages && let Some(pages) = self.parts.pages() {
            (pages.on_arrival)(self);
        }
        if self.parts.is_complete() {
            self.effects.push(Effect::LoadedAll);
        }

        // Going to the awaited screen closes any dialog, which may be waiting too.
        let dialog = self.navigation.dialog().cloned();
        if let Screen::Awaiting(awaited) = self.navigation.screen()
            && self.parts.has(awaited.page.part(self.tools))
        {
            self.go_to_awaited(Awaited::clone(awaited));
            if let Some(dialog) = dialog {
                self.open_dialog(dialog);
            }
        }
        if let Some(Dialog::Awaiting(action)) = self.navigation.dialog().cloned()
            && self.parts.has(PAGES)
        {
            self.close_dialog();
            self.act_on_page(*action);
        }
    }

    pub(super) fn part_failed(&mut self, part: Part) {
        self.parts.note_failed(part);
        self.effects.push(Effect::LoadFailed);
    }

    /// If the pages have yet to load, the action waits behind a dialog that says so. Closing that calls it off.
    pub(super) fn act_on_page(&mut self, action: PageAction) {
        match self.parts.pages() {
            Some(pages) => (pages.handle)(self, action),
            None => self.open_dialog(Dialog::Awaiting(Box::new(action))),
        }
    }
}
