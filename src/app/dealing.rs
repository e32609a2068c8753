//! Following addresses, and starting games.

use std::str::FromStr;

use super::jobs::Job;
use super::{Action, App, Dialog, Effect};
use crate::games::mines::{self, Preset};
use crate::games::{Board, Keyword, Kind, Recipe};
use crate::grid::{Seed, Size};
use crate::play::{Attempt, Session};
use crate::store::daily;
use crate::store::link::{self, Page, Query};
use crate::text::{self, setup};

impl App {
    pub(super) fn visit(&mut self, address: &str) {
        let Some((page, query)) = Page::parse(address) else { return self.warn(text::shell::NO_SUCH_PAGE) };
        let Page::Game(kind) = page else { return self.turn_to(page) };

        if query.is_empty() {
            // A finished board from a file has no other address, so it stays until the player moves on.
            let keeps = self.game(kind).is_some_and(|game| !game.board().is_over() || game.attempt().recipe.is_none());
            return if keeps { self.turn_to(page) } else { self.deal_fresh(self.usual(kind)) };
        }
        match query.recipe(kind, self.dice.seed()) {
            Err(bad) => self.alert = Some(setup::bad_value(self.lang(), &bad, true)),
            Ok(recipe) => {
                let is_named = |game: &Session| {
                    let played = game.attempt().recipe;
                    played == Some(recipe)
                        || (played.is_some_and(|played| recipe.names(&played)) && !game.board().is_over())
                };
                if self.game(kind).is_some_and(is_named) {
                    self.turn_to(page);
                } else {
                    self.deal_or_continue(recipe);
                }
                self.tell_of_rounding(&query, &recipe);
            }
        }
    }

    /// A board that was begun and put aside is offered again. Today's daily is simply resumed, since dealing it afresh
    /// would make a second try of it.
    fn deal_or_continue(&mut self, recipe: Recipe) {
        match self.shelf.find_put_aside(&recipe) {
            Some(slot) if recipe == daily::recipe(recipe.kind(), self.now.date) => self.load(&slot),
            Some(slot) => {
                self.deal(recipe);
                self.tell(text::saves::BEGUN_BEFORE, Some((text::shell::CONTINUE, Action::Load(slot))));
            }
            None => self.deal(recipe),
        }
    }

    /// Leaves whatever is on the screen for `page`.
    pub(super) fn turn_to(&mut self, page: Page) {
        self.suspend();
        if self.dealing.is_some() {
            self.cancel();
        }
        if self.page != page {
            self.effects.push(Effect::PushHistory);
        }
        (self.page, self.dialog, self.lesson, self.message) = (page, None, None, None);
        self.resumes_after_dialog = false;
        // An alert from the start has not been seen until some page has been shown with it.
        if std::mem::replace(&mut self.has_shown_a_page, true) {
            self.alert = None;
        }
        self.list_slots();
        self.pass_time();
        self.with_stage(|stage, session| stage.open(session));
    }

    /// The sort of board last set up, or else the one that suits the screen.
    pub fn usual(&self, kind: Kind) -> Recipe {
        self.settings.setup(kind).unwrap_or_else(|| match self.device {
            device if device.is_phone => Recipe::pocket(kind, device.is_landscape),
            _ => Recipe::standard(kind),
        })
    }

    /// The sort of board on the screen, or else the usual one.
    pub fn sort_in_play(&self, kind: Kind) -> Recipe {
        self.game(kind).and_then(|game| game.attempt().recipe).unwrap_or_else(|| self.usual(kind))
    }

    fn deal_fresh(&mut self, sort: Recipe) {
        let recipe = self.with_fresh_seed(sort);
        self.deal(recipe);
    }

    /// Nine digits are plenty, and keep links short.
    fn with_fresh_seed(&mut self, sort: Recipe) -> Recipe {
        sort.reseeded(Seed(self.dice.seed().0 % 1_000_000_000))
    }

    fn deal(&mut self, recipe: Recipe) {
        match recipe.deal_quickly() {
            Some(board) => self.begin(board, Some(recipe)),
            None => {
                self.turn_to(Page::Game(recipe.kind()));
                self.dealing = Some(recipe);
                self.post(&Job::Deal(&link::to(&recipe)));
            }
        }
    }

    /// Takes the board that the worker made, if it could.
    pub(super) fn receive_board(&mut self, board: Option<Board>) {
        match (self.dealing.take(), board) {
            (Some(recipe), Some(board)) => {
                let message = self.message.take();
                self.begin(board, Some(recipe));
                self.message = message.or(self.message.take());
            }
            (Some(recipe), None) => {
                self.turn_to(Page::Home);
                self.offer_classic(recipe);
            }
            (None, _) => {}
        }
    }

    pub(super) fn begin(&mut self, board: Board, recipe: Option<Recipe>) {
        let date = self.now.date;
        let daily = (recipe == Some(daily::recipe(board.kind(), date))).then_some(date);
        let attempt = Attempt { daily, ..Attempt::new(self.dice.seed(), recipe) };
        self.seat(board, attempt);
    }

    pub(super) fn new_game(&mut self) {
        if let Some(kind) = self.kind_in_play() {
            let recipe = self.with_fresh_seed(self.sort_in_play(kind));
            self.deal_instead(recipe);
        }
    }

    /// Gives up the game on the screen for a new one.
    pub(super) fn deal_instead(&mut self, recipe: Recipe) {
        let undo = self.discard(recipe.kind());
        self.deal(recipe);
        self.offer_undo(undo);
    }

    pub(super) fn restart(&mut self) {
        let Some((mut board, recipe)) = self.session().map(|game| (game.board().clone(), game.attempt().recipe)) else {
            return;
        };
        let undo = self.discard(board.kind());
        board.restart();
        self.begin(board, recipe);
        self.offer_undo(undo);
    }

    pub(super) fn offer_undo(&mut self, undo: Option<Action>) {
        if let Some(undo) = undo {
            self.tell(text::saves::DISCARDED, Some((text::shell::UNDO, undo)));
        }
    }

    pub(super) fn edit_setup(&mut self, name: &'static str, value: &str) {
        let Some(Dialog::Setup(kind, query, was_rounded)) = &mut self.dialog else { return };
        let is_even_side = |side: &u16| {
            *kind == Kind::Maze && matches!(name, "w" | "h") && side.is_multiple_of(2) && kind.sides().contains(side)
        };
        let rounded = u16::from_str(value.trim()).ok().filter(is_even_side).map(|side| (side + 1).to_string());
        *was_rounded |= rounded.is_some();
        query.set(name, rounded.as_deref().unwrap_or(value));

        if let Some((Size { w, h }, mines)) = Preset::from_word(value).map(mines::Preset::board) {
            for (name, value) in [("w", w.into()), ("h", h.into()), ("mines", mines)] {
                query.set(name, &value.to_string());
            }
        }
    }

    pub(super) fn submit_setup(&mut self) {
        let Some(Dialog::Setup(kind, query, _)) = &self.dialog else { return };
        // The dialog itself says what is wrong.
        let Ok(sort) = query.recipe(*kind, Seed(0)) else { return };
        let _ = self.settings.set_setup(&self.shelf, &sort);
        let recipe = self.with_fresh_seed(sort);
        self.deal_instead(recipe);
    }

    fn tell_of_rounding(&mut self, query: &Query, recipe: &Recipe) {
        if let (Recipe::Maze(spec), true) = (recipe, query.was_rounded(recipe)) {
            self.tell_text(self.lang().fill(setup::ROUNDED, &[&setup::size(spec.size)]), None);
        }
    }
}
