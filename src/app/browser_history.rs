//! Keeps the browser's history in step with the screen, so that Back means up.
//!
//! Each page has an entry, and so does a dialog over it. The entry of one that is closed by its own
//! button is left in place and used again, since taking it away is a step back that ends late and could undo whatever
//! the player did meanwhile. Back steps over such an entry.

use super::Page;

/// Browsers keep about 50 entries, so the home page is not sought further down than this.
const FURTHEST_HOME: u32 = 40;

/// What the app notes in an entry of the browser's history, as its `history.state`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HistoryEntry {
    /// How many entries down the home page is, if it is there.
    pub above_home: Option<u32>,
    /// Whether the entry stands for a dialog over its page.
    pub is_dialog: bool,
    /// Whether the page before this entry's is one of the app's.
    pub has_previous: bool,
}

/// How the browser came to an address by itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    /// The page was loaded or reloaded at it, on this entry if the app has been here before.
    Load(Option<HistoryEntry>),
    /// A link was followed, or an address typed.
    Link,
    /// By Back or Forward.
    Return(HistoryEntry),
}

/// Something to do to the browser's history.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Push(HistoryEntry, String),
    Replace(HistoryEntry, String),
    Back(u32),
}

/// What the browser's current entry holds.
#[derive(Default)]
pub struct BrowserHistory {
    entry: HistoryEntry,
    /// `None` after an arrival, until the app has decided what the entry is to show.
    shown: Option<(Page, String)>,
    /// The app has sent the browser back to the home page, and it is not there yet.
    is_going_home: bool,
}

impl HistoryEntry {
    fn next(self, is_dialog: bool) -> HistoryEntry {
        HistoryEntry {
            above_home: self.above_home.map(|depth| depth + 1),
            is_dialog,
            has_previous: !is_dialog || self.has_previous,
        }
    }
}

impl BrowserHistory {
    pub fn entry(&self) -> HistoryEntry {
        self.entry
    }

    /// Takes note of an arrival. Returns false if the app caused it, by sending the browser back to the home page.
    pub fn arrive(&mut self, address: &str, arrival: Arrival) -> bool {
        let was_going_home = std::mem::take(&mut self.is_going_home);
        let old = self.shown.take();
        self.entry = match arrival {
            Arrival::Load(entry) => entry.unwrap_or_default(),
            // A link to the address that is showing replaces its entry.
            Arrival::Link if old.is_some_and(|(_, shown)| shown == address) => self.entry,
            Arrival::Link => self.entry.next(false),
            Arrival::Return(entry) => entry,
        };
        let is_own = was_going_home && matches!(arrival, Arrival::Return(_));
        if is_own {
            self.shown = Some((Page::Home, address.to_owned()));
        }
        !is_own
    }

    /// Forgets the earlier entries. Returns whether the browser was being sent back to the home page.
    pub fn forget(&mut self) -> bool {
        std::mem::take(self).is_going_home
    }

    /// The steps that make the history match the screen.
    pub fn follow(&mut self, page: Page, address: &str, has_dialog: bool) -> Vec<Step> {
        let mut steps = Vec::new();
        if self.is_going_home {
            return steps;
        }
        let home = HistoryEntry {
            above_home: Some(0),
            is_dialog: false,
            has_previous: false,
        };
        let old = self.shown.replace((page, address.to_owned()));
        match (old, self.entry.above_home) {
            (Some((shown, shown_address)), _) if shown == page && shown_address == address => {}
            (None, _) if page == Page::Home && !self.entry.is_dialog => {
                steps.push(self.replace(home, address));
            }
            (None, _) => steps.push(self.replace(self.entry, address)),
            (Some((shown, _)), _) if shown == page => steps.push(self.replace(self.entry, address)),
            (_, Some(depth @ 1..=FURTHEST_HOME)) if page == Page::Home => {
                self.is_going_home = true;
                return vec![Step::Back(depth)];
            }
            _ if page == Page::Home => steps.push(self.replace(home, address)),
            _ if self.entry.is_dialog => steps.push(self.replace(
                HistoryEntry {
                    is_dialog: false,
                    has_previous: true,
                    ..self.entry
                },
                address,
            )),
            _ => steps.push(self.push(false, address)),
        }
        if has_dialog && !self.entry.is_dialog {
            steps.push(self.push(true, address));
        }
        steps
    }

    fn push(&mut self, is_dialog: bool, address: &str) -> Step {
        self.entry = self.entry.next(is_dialog);
        Step::Push(self.entry, address.to_owned())
    }

    fn replace(&mut self, entry: HistoryEntry, address: &str) -> Step {
        self.entry = entry;
        Step::Replace(entry, address.to_owned())
    }
}
