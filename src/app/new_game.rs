//! Starting games: from a link, afresh, or again.

use super::jobs::Task;
use super::navigation::Screen;
use super::worker_queue::Purpose;
use super::{Action, App, Offer, text};
use crate::engine::game::{Board, Kind};
use crate::engine::link::{Query, Recipe};
use crate::engine::session::{Attempt, Session};
use crate::engine::text::words;
use crate::grid::Seed;

impl App {
    /// Follows a link to a game. One with no values leads to the game in progress.
    pub(super) fn open_game(&mut self, kind: Kind, values: &Query) {
        if !kind.reads_any(values) {
            // A finished board from a file has no other address, so it stays until the player moves on.
            let stays = |game: &Session| !game.board().is_over() || game.attempt().recipe.is_none();
            if self.games.get(kind).is_some_and(stays) {
                return self.navigate(Screen::Game(kind));
            }
            let recipe = self.with_fresh_seed(&self.usual_category(kind));
            return self.deal(recipe);
        }
        let recipe = match kind.recipe(values, self.rng.seed()) {
            Ok(recipe) => recipe,
            Err(bad) => return self.messages.warn(bad.in_link(self.lang())),
        };
        let is_named = |game: &Session| {
            let played = game.attempt().recipe.as_ref();
            played.is_some_and(|played| {
                *played == recipe || recipe.names(played) && !game.board().is_over()
            })
        };
        if self.games.get(kind).is_some_and(is_named) {
            self.navigate(Screen::Game(kind));
        } else {
            self.deal_or_continue(recipe);
        }
        if let Some(adjustment) = kind.adjustment(self.lang(), values) {
            self.messages.show(adjustment, None);
        }
    }

    /// A board that was begun and put aside is offered again. Today's daily is simply resumed, since dealing it afresh
    /// would make a second try of it.
    fn deal_or_continue(&mut self, recipe: Recipe) {
        match self.store.find_put_aside(&recipe) {
            Some(slot) if recipe == recipe.kind().daily(self.now.date) => self.load(&slot),
            Some(slot) => {
                self.deal(recipe);
                self.show_message(
                    text::BEGUN_BEFORE,
                    Some(Offer {
                        label: text::CONTINUE,
                        action: Action::Load(slot),
                    }),
                );
            }
            None => self.deal(recipe),
        }
    }

    /// The category last set up, or else the one that suits the screen.
    fn usual_category(&self, kind: Kind) -> Recipe {
        self.settings
            .setup(kind)
            .cloned()
            .unwrap_or_else(|| kind.first(self.device.screen))
    }

    /// The category of the game on the screen, or else the usual one.
    pub(super) fn category_in_play(&self) -> Option<Recipe> {
        let session = self.session()?;
        Some(
            session
                .attempt()
                .recipe
                .clone()
                .unwrap_or_else(|| self.usual_category(session.kind())),
        )
    }

    /// Nine digits are plenty, and keep links short.
    pub(super) fn with_fresh_seed(&mut self, category: &Recipe) -> Recipe {
        category.reseeded(Seed(self.rng.seed().0 % 1_000_000_000))
    }

    fn deal(&mut self, recipe: Recipe) {
        if let Some(board) = recipe.kind().deal_quickly(&recipe) {
            return self.begin(board, Some(recipe));
        }
        let values = recipe.values().to_string();
        let task = Task::Deal {
            game: recipe.kind().info().word,
            values: &values,
        };
        self.navigate(Screen::Generating(recipe));
        self.worker.post(Purpose::Board, task, self.now.ms);
    }

    /// Takes the board that the worker made, if it could.
    pub(super) fn receive_board(&mut self, snapshot: Option<&str>) {
        let Screen::Generating(recipe) = &self.navigation.screen else {
            return;
        };
        let recipe = recipe.clone();
        let Some(board) = snapshot.and_then(|json| super::jobs::board_of(json, Some(&recipe)))
        else {
            self.navigate(Screen::Home);
            return self.offer_fallback(&recipe);
        };
        let said_meanwhile = self.messages.take();
        self.begin(board, Some(recipe));
        if let Some(message) = said_meanwhile {
            self.messages.show(message.text, message.offer);
        }
    }

    pub(super) fn offer_fallback(&mut self, recipe: &Recipe) {
        if let Some(fallback) = recipe.kind().fallback(recipe) {
            let offer = Offer {
                label: fallback.offer,
                action: Action::Deal(fallback.instead),
            };
            self.show_message(fallback.reason, Some(offer));
        }
    }

    fn begin(&mut self, board: Board, recipe: Option<Recipe>) {
        let date = self.now.date;
        let daily = (recipe == Some(board.kind().daily(date))).then_some(date);
        let attempt = Attempt {
            daily,
            ..Attempt::new(self.rng.seed(), recipe)
        };
        self.start_session(board, attempt);
    }

    pub(super) fn new_game(&mut self) {
        if let Some(category) = self.category_in_play() {
            let recipe = self.with_fresh_seed(&category);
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
        let Some(session) = self.session() else {
            return;
        };
        let mut board = session.board().to_board();
        let recipe = session.attempt().recipe.clone();
        let undo = self.discard(board.kind());
        board.restart();
        self.begin(board, recipe);
        self.offer_undo(undo);
    }

    pub(super) fn offer_undo(&mut self, undo: Option<Action>) {
        if let Some(action) = undo {
            self.show_message(
                text::DISCARDED,
                Some(Offer {
                    label: words::UNDO,
                    action,
                }),
            );
        }
    }
}
