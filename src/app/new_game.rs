//! Starting games: from a link, afresh, or again.

use super::navigation::Screen;
use super::worker_queue::Purpose;
use super::{Action, App, Offer, text};
use crate::engine::game::{Board, Kind};
use crate::engine::link::{Query, Recipe, SEED};
use crate::engine::session::{Attempt, Session};
use crate::grid::Seed;
use crate::jobs::Task;
use crate::store::{Key, Save};

impl App {
    /// Follows a link to a game. One with no values leads to the game in progress.
    pub(super) fn open_game(&mut self, kind: Kind, values: &Query) {
        if !kind.reads_any(values) {
            // A finished board from a file has no other address, so it stays until the player moves on.
            let stays = |game: &Session| !game.board().is_over() || game.attempt().recipe.is_none();
            if self.games.get(kind).is_some_and(stays) {
                return self.navigate(Screen::Game(kind));
            }
            return self.deal_another(&self.usual_category(kind));
        }
        let recipe = match kind.recipe(values, self.fresh_seed()) {
            Ok(recipe) if values.get(SEED).is_some() => recipe,
            Ok(recipe) => kind.made_fair(&recipe),
            Err(bad) => return self.messages.warn(bad.in_link(self.lang())),
        };
        self.open_board(recipe);
        if let Some(adjustment) = kind.adjustment(self.lang(), values) {
            self.messages.add(adjustment, self.lang());
        }
    }

    /// Resumes the board if it is the one in play, and otherwise deals it.
    pub(super) fn open_board(&mut self, recipe: Recipe) {
        // Practice on a board is not a game of it, but it has that board's address.
        let is_reloaded = !self.navigation.has_arrived;
        let is_named = |game: &Session| {
            let played = game.attempt().recipe.as_ref();
            played
                .filter(|_| !game.attempt().is_practice || is_reloaded)
                .is_some_and(|played| {
                    *played == recipe || recipe.names(played) && !game.board().is_over()
                })
        };
        if self.games.get(recipe.kind()).is_some_and(is_named) {
            self.navigate(Screen::Game(recipe.kind()));
        } else {
            self.deal(recipe);
            self.offer_unfinished_game();
        }
    }

    /// Offers a recent game on the board that has just been dealt. Today's daily is simply resumed, since starting it
    /// afresh would make a second try of it.
    pub(super) fn offer_unfinished_game(&mut self) {
        let recipe = match (&self.navigation.screen, self.session()) {
            (Screen::Generating(recipe), _) => Some(recipe),
            (_, Some(session)) if session.attempt().actions == 0 => {
                session.attempt().recipe.as_ref()
            }
            _ => None,
        };
        let Some(recipe) = recipe else { return };
        let Some(key) = self.find_unfinished(recipe) else {
            return;
        };
        if recipe.daily_date() == Some(self.now.date) {
            self.load(&key);
        } else {
            self.show_message(
                text::BEGUN_BEFORE,
                Some(Offer {
                    label: text::CONTINUE,
                    action: Action::Load(key),
                }),
            );
        }
    }

    /// The newest recent game on this board. Only a save that holds the board's link is read.
    fn find_unfinished(&self, recipe: &Recipe) -> Option<Key> {
        let link = recipe.address();
        let is_unfinished =
            |save: Save| save.attempt.recipe.as_ref() == Some(recipe) && !save.board.is_over();
        let mut candidates = self
            .history
            .recent()
            .iter()
            .filter(|game| game.save.contains(&link));
        candidates
            .find(|game| Save::read(&game.save).is_ok_and(is_unfinished))
            .map(|game| Key::Recent(game.id))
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
    fn fresh_seed(&mut self) -> Seed {
        Seed(self.rng.seed().0 % 1_000_000_000)
    }

    pub(super) fn deal_another(&mut self, category: &Recipe) {
        let recipe = category
            .kind()
            .made_fair(&category.reseeded(self.fresh_seed()));
        self.deal(recipe);
    }

    pub(super) fn deal(&mut self, recipe: Recipe) {
        if let Some(board) = recipe.kind().deal_quickly(&recipe) {
            return self.begin(board, Some(recipe));
        }
        let values = recipe.values().to_string();
        let task = Task::Deal {
            game: recipe.kind().info().word,
            values: &values,
        };
        let undo = self.take_undo(recipe.kind());
        self.navigate(Screen::Generating(recipe));
        self.offer_undo(undo);
        self.worker.post(Purpose::Board, task, self.now.ms);
    }

    /// Takes the board that the worker made, if it could.
    pub(super) fn receive_board(&mut self, snapshot: Option<&str>) {
        let Screen::Generating(recipe) = &self.navigation.screen else {
            return;
        };
        let recipe = recipe.clone();
        let Some(board) = snapshot.and_then(|json| crate::jobs::board_of(json, Some(&recipe)))
        else {
            self.navigate(Screen::Home);
            return self.offer_fallback(&recipe);
        };
        let said_meanwhile = self.messages.current().cloned();
        self.begin(board, Some(recipe));
        match said_meanwhile {
            Some(message) if message.offer.is_some() => {
                self.messages.show(message.text, message.offer);
            }
            Some(message) => self.messages.add(message.text, self.lang()),
            None => {}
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

    /// A daily counts for its streak on its own date, and on the day before, which is that date further east.
    fn begin(&mut self, board: Board, recipe: Option<Recipe>) {
        let today = self.now.date;
        let daily = recipe
            .as_ref()
            .and_then(Recipe::daily_date)
            .filter(|&date| date == today || date == today.next());
        let attempt = Attempt {
            daily,
            ..Attempt::new(self.rng.seed(), recipe)
        };
        self.start_session(board, attempt, None);
    }

    pub(super) fn new_game(&mut self) {
        if let Some(category) = self.category_in_play() {
            self.deal_another(&category.kind().following(&category).unwrap_or(category));
        }
    }

    pub(super) fn restart(&mut self) {
        let Some(session) = self.session() else {
            return;
        };
        let mut board = session.board().to_board();
        board.restart();
        self.begin(board, session.attempt().recipe.clone());
    }
}
