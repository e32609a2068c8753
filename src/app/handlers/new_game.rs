//! Starting games: from a link, afresh, or again.

use std::rc::Rc;

use crate::app::setup::SetupForm;
use crate::app::worker_queue::Purpose;
use crate::app::{Action, App, Dialog, Offer, Page, Screen, text};
use crate::engine::AttemptId;
use crate::engine::game::{Board, Kind};
use crate::engine::link::{Query, Recipe, SEED};
use crate::engine::session::{Attempt, AttemptKind, Input, Log, Session};
use crate::games;
use crate::grid::Seed;
use crate::jobs::{self, Task};
use crate::store::Setting;
use crate::text::Phrase;

impl App {
    /// Follows a link to a game. One with no values leads to the game in progress.
    pub(super) fn open_game(&mut self, kind: Kind, values: &Query) {
        if !kind.reads_any(values) {
            // A finished board from a file has no other address, so it stays until the player moves on.
            let stays = |game: &Session| !game.board().is_over() || game.attempt().recipe.is_none();
            if self
                .library
                .session(kind)
                .is_some_and(|game| stays(game) && !game.attempt().is_stale_daily(self.now.date))
            {
                return self.navigate(Screen::Game(kind));
            }
            return self.deal_another(&self.usual_category(kind));
        }
        let Ok(mut recipe) = kind.recipe(values, self.fresh_seed()) else {
            return;
        };
        if !SEED.is_in(values) {
            recipe = kind.code().offered(recipe);
        }
        // A link with no seed asks for a new game, even of a board that has just been won.
        if !SEED.is_in(values)
            && self
                .library
                .session(kind)
                .is_some_and(|game| game.board().is_over())
        {
            self.deal(recipe);
        } else {
            self.open_board(recipe);
        }
        if let Some(adjustment) = kind.adjustment(self.lang(), values) {
            self.messages.add(adjustment, self.lang());
        }
    }

    pub(super) fn open_daily(&mut self, kind: Kind) {
        // The games that share a card take turns, and the day may have changed since the link was shown.
        let mut sharing = games::ALL
            .iter()
            .filter(|&&other| games::front_of(other) == games::front_of(kind));
        if let Some(recipe) = sharing.find_map(|other| other.daily(self.now.date)) {
            self.open_board(recipe);
        }
    }

    /// Resumes the board if it is the one in play, and otherwise deals it.
    pub(super) fn open_board(&mut self, recipe: Recipe) {
        // Practice on a board is not a game of it, but it has that board's address.
        let is_reloaded = !self.navigation.has_arrived();
        let is_named = |game: &Session| {
            let played = game.attempt().recipe.as_ref();
            let counts = game.attempt().kind != AttemptKind::Practice || is_reloaded;
            counts
                && played.is_some_and(|played| {
                    *played == recipe || recipe.names(played) && !game.board().is_over()
                })
        };
        if self.library.session(recipe.kind()).is_some_and(is_named) {
            self.navigate(Screen::Game(recipe.kind()));
        } else {
            self.deal(recipe.clone());
            self.library.look_for_earlier_try(recipe);
        }
    }

    /// Offers an earlier try at the board that has just been dealt. Today's daily is simply resumed, since starting it
    /// afresh would make a second try of it.
    pub(super) fn offer_earlier_try(&mut self, recipe: &Recipe, save: Rc<str>) {
        let is_untouched = match (self.navigation.screen(), self.session()) {
            (Screen::Generating(dealt), _) => dealt == recipe,
            (_, Some(session)) => {
                session.attempt().actions == 0 && session.attempt().recipe.as_ref() == Some(recipe)
            }
            _ => false,
        };
        if is_untouched && recipe.daily_date() == Some(self.now.date) {
            self.bring_back(&save);
        } else if is_untouched {
            self.show_message(
                text::BEGUN_BEFORE,
                Some(Offer {
                    label: text::CONTINUE,
                    action: Action::BringBack(save),
                }),
            );
        }
    }

    /// The category last set up, or else the one that suits the screen.
    pub(in crate::app) fn usual_category(&self, kind: Kind) -> Recipe {
        self.library
            .settings()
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
            .code()
            .offered(category.reseeded(self.fresh_seed()));
        self.deal(recipe);
    }

    pub(super) fn deal(&mut self, recipe: Recipe) {
        if let Some(board) = recipe.kind().code().deal_quickly(&recipe) {
            return self.begin(board, Some(recipe));
        }
        let values = recipe.values().to_string();
        let task = Task::Deal {
            game: recipe.kind().info().word,
            values: &values,
        };
        let undo = self.take_undo(recipe.kind());
        self.navigate(Screen::Generating(recipe));
        self.offer_undo(undo, text::SET_ASIDE);
        self.worker.post(Purpose::Board, task, self.now.ms);
    }

    /// Takes the board that the worker made, if it could.
    pub(super) fn receive_board(&mut self, snapshot: Option<&str>) {
        let Screen::Generating(recipe) = self.navigation.screen() else {
            return;
        };
        let recipe = recipe.clone();
        let Some(board) = snapshot.and_then(|json| jobs::board_of(json, Some(&recipe))) else {
            self.navigate(Screen::Home);
            return self.offer_fallback(&recipe);
        };
        let said_meanwhile = self.messages.current().cloned();
        self.begin(board, Some(recipe));
        match said_meanwhile {
            Some(message) if message.offer.is_some() => {
                self.messages.put_back(message);
            }
            Some(message) => self.messages.add(message.text, self.lang()),
            None => {}
        }
    }

    pub(super) fn offer_fallback(&mut self, recipe: &Recipe) {
        if let Some(fallback) = recipe.setup().fallback() {
            let offer = Offer {
                label: fallback.offer,
                action: Action::Deal(fallback.instead),
            };
            self.show_message(fallback.reason, Some(offer));
        }
    }

    fn begin(&mut self, board: Board, recipe: Option<Recipe>) {
        let attempt = self.new_attempt(recipe);
        self.start_session(board, attempt, None, text::SET_ASIDE);
    }

    /// Tomorrow's daily counts for the streak too, so that a link from another time zone still does.
    pub(super) fn new_attempt(&mut self, recipe: Option<Recipe>) -> Attempt {
        let today = self.now.date;
        let daily = recipe
            .as_ref()
            .and_then(Recipe::daily_date)
            .filter(|&date| date == today || date == today.next());
        Attempt {
            daily,
            ..Attempt::new(AttemptId::from(&mut self.rng), recipe)
        }
    }

    /// Puts a game on the screen. If that replaces one, it says `what` happened and offers to undo it.
    pub(super) fn start_session(
        &mut self,
        board: Board,
        attempt: Attempt,
        log: Option<Log>,
        what: Phrase,
    ) {
        let kind = board.kind();
        let undo = self.take_undo(kind);
        self.worker
            .abandon(|purpose| purpose == Purpose::Game(kind));
        self.suspend();
        let replaced = self
            .library
            .start(Session::new(board, attempt, log, self.now.ms));
        self.show(Screen::Game(kind));
        // An Undo for the replaced game would be confused with this game's own Undo. The replaced game is among the recent ones all the same.
        let has_own_undo = self
            .session()
            .is_some_and(|game| game.play().helpers(game.state()).undo.is_some());
        self.offer_undo(
            if has_own_undo {
                None
            } else {
                replaced.or(undo)
            },
            what,
        );
    }

    /// Takes the pending offer to bring back a replaced game, so that it can be offered again after a second stray key.
    fn take_undo(&mut self, kind: Kind) -> Option<Rc<str>> {
        (self.navigation.screen().page() == Page::Game(kind))
            .then(|| self.messages.take_replaced_game())?
    }

    fn offer_undo(&mut self, save: Option<Rc<str>>, what: Phrase) {
        if let Some(save) = save {
            self.messages
                .offer_replaced_game(self.lang().text(what), save);
        }
    }

    pub(super) fn new_game(&mut self) {
        if let Some(category) = self.category_in_play() {
            self.deal_another(&category.setup().following().unwrap_or(category));
        }
    }

    pub(super) fn restart(&mut self) {
        let Some(session) = self.session() else {
            return;
        };
        if session.play().helpers(session.state()).has_redo && !session.board().is_over() {
            return self.play(Input::Restart);
        }
        let mut board = session.board().to_board();
        board.restart();
        let Attempt { recipe, kind, .. } = session.attempt().clone();
        let mut attempt = self.new_attempt(recipe);
        if kind != AttemptKind::Computer {
            attempt.assisted = kind.is_help(board.kind().info());
            attempt.kind = kind;
        }
        self.start_session(board, attempt, None, text::RESTARTED);
    }

    pub(super) fn open_setup(&mut self) {
        let Some(category) = self.category_in_play() else {
            return;
        };
        let kind = category.kind();
        let values = category.setup().form_values(self.device.screen);
        self.open_dialog(Dialog::Setup(SetupForm {
            kind,
            values,
            adjusted_from: None,
        }));
    }

    pub(super) fn edit_setup(&mut self, values: &Query, is_final: bool) {
        let lang = self.lang();
        if let Some(Dialog::Setup(form)) = self.navigation.dialog_mut() {
            form.edit(values, is_final, lang);
        }
    }

    pub(super) fn submit_setup(&mut self) {
        let Some(Dialog::Setup(form)) = self.navigation.dialog() else {
            return;
        };
        // The dialog itself says what is wrong.
        let Ok(category) = form.kind.recipe(&form.values, Seed(0)) else {
            return;
        };
        self.set_up(category);
    }

    pub(super) fn set_up(&mut self, category: Recipe) {
        self.deal_another(&category);
        self.library.set(Setting::Setup(category));
    }
}
