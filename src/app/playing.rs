//! Passes input and time to the game on the screen, and carries out what it signals.

use super::navigation::Screen;
use super::worker_queue::Purpose;
use super::{App, Effect};
use crate::engine::game::{Kind, PointerStyle};
use crate::engine::input::keys::Command;
use crate::engine::input::{Pointer, PointerPhase, Viewed, Viewport};
use crate::engine::session::{Cue, Input, Phase, Session, Signal};
use crate::jobs::Task;
use crate::store::{Key, SOUND, VIBRATION};
use crate::text::Lang;
use crate::tools::ToolEvent;

impl App {
    /// Changes the view of the board on the screen, if there is one.
    pub(super) fn with_viewport<T: Default>(
        &mut self,
        change: impl FnOnce(&mut Viewport, &dyn Viewed) -> T,
    ) -> T {
        let Some(viewed) = self.navigation.viewed(&self.games) else {
            return T::default();
        };
        let result = change(&mut self.viewport, viewed);
        self.repaint();
        result
    }

    /// Frames the board on the screen afresh, at the cell size that the player keeps for its game.
    pub(super) fn frame_board(&mut self) {
        let kept = self
            .cell_size_key()
            .and_then(|key| self.store.get(&key)?.parse::<u32>().ok());
        self.with_viewport(|viewport, viewed| {
            viewport.open(viewed, kept.map(|hundredths| f64::from(hundredths) / 100.0));
        });
    }

    pub(super) fn remember_cell_size(&mut self) {
        match (self.cell_size_key(), self.viewport.zoomed()) {
            // It is too small a thing to warn about.
            (Some(key), Some(cell)) => drop(
                self.store
                    .try_set(&key, &((cell * 100.0).ceil() as u32).to_string()),
            ),
            (Some(key), None) => self.store.remove(&key),
            (None, _) => {}
        }
    }

    /// Only where cells are aimed at does their size become a habit.
    fn cell_size_key(&self) -> Option<Key> {
        let info = self.navigation.game()?.info();
        (info.pointer == PointerStyle::Pick).then(|| Key::Setting(format!("{}-cell", info.word)))
    }

    /// Every change of a session goes through here, so that none is left unsaved or unheard.
    pub(super) fn change(&mut self, kind: Kind, change: &mut dyn FnMut(&mut Session)) {
        let is_shown = self.navigation.game() == Some(kind);
        let Some(session) = self.games.get_mut(kind) else {
            return;
        };
        // A message stands until the game has something new to say.
        let news = |session: &Session| {
            (
                session.attempt().actions,
                session.play().status(Lang::English, session.state()),
            )
        };
        let old_news = self.messages.current().map(|_| news(session));
        let old_phase = session.phase();
        change(session);

        if old_news.is_some_and(|old| old != news(session)) {
            self.messages.take();
        }
        if is_shown {
            self.viewport.keep_framed(session);
        }
        let phase = session.phase();
        for signal in session.take_signals() {
            self.handle_signal(kind, signal);
        }
        if phase != old_phase && phase != Phase::Ready {
            self.autosave(kind);
        }
    }

    fn handle_signal(&mut self, kind: Kind, signal: Signal) {
        match signal {
            Signal::Redraw => self.repaint(),
            Signal::Cue(cue) => self.cue(cue),
            Signal::Ask(question) => {
                let task = Task::Ask {
                    game: kind.info().word,
                    question: &question,
                };
                self.worker.post(Purpose::Question(kind), task, self.now.ms);
            }
            Signal::NoBoard => {
                if let Some(recipe) = self
                    .games
                    .get(kind)
                    .and_then(|session| session.attempt().recipe.clone())
                {
                    self.offer_fallback(&recipe);
                }
            }
        }
    }

    fn cue(&mut self, cue: Cue) {
        if self.settings.is_on(SOUND) {
            self.effects.push(Effect::Sound(cue));
        }
        let ms = match cue {
            Cue::Bump => 8,
            Cue::Flag => 25,
            Cue::Win => 60,
            Cue::Lose => 160,
            Cue::Step | Cue::Open | Cue::Beat => return,
        };
        if self.device.has_touch && self.settings.is_on(VIBRATION) {
            self.effects.push(Effect::Vibrate { ms });
        }
    }

    pub(super) fn pass_time(&mut self) {
        let now = self.now.ms;
        if self
            .navigation
            .tool()
            .and_then(super::tools::ToolScreen::next_due)
            .is_some_and(|due| due <= now)
        {
            self.send_to_tool(ToolEvent::Tick);
        }
        if let Some(kind) = self.navigation.game() {
            self.change(kind, &mut |session| session.advance(now));
        }
        if let Some(long_press) = self
            .navigation
            .viewed(&self.games)
            .and_then(|viewed| self.viewport.advance(viewed, now))
        {
            self.play_by_pointer(long_press);
        }
    }

    pub(super) fn play(&mut self, input: Input) {
        let is_letting_go = matches!(input, Input::Release(_) | Input::ReleaseAll | Input::Pause);
        if self.navigation.dialog.is_some() && !is_letting_go {
            self.close_dialog();
        }
        let input = self.viewport.on_board(input);
        match self.navigation.screen {
            Screen::Game(kind) => self.change(kind, &mut |session| session.handle(input)),
            Screen::Tool(_) => self.send_to_tool(ToolEvent::Input(input)),
            _ => {}
        }
    }

    fn play_by_pointer(&mut self, input: Input) {
        self.play(input);
        self.with_viewport(|viewport, viewed| viewport.skip_following(viewed, input));
    }

    pub(super) fn point(&mut self, pointer: Pointer) {
        self.start_worker_early();
        if pointer.phase == PointerPhase::Move && !self.viewport.is_pressed() {
            return;
        }
        let now = self.now.ms;
        if let Some(input) =
            self.with_viewport(|viewport, viewed| viewport.point(viewed, pointer, now))
        {
            self.play_by_pointer(input);
        }
    }

    pub(super) fn handle_key(&mut self, command: Command, shift: bool) {
        self.start_worker_early();
        let Some(session) = self.session() else {
            return;
        };
        let input = match command {
            Command::Move(dir) if shift => Input::Run(dir),
            Command::Move(dir) => Input::Press(dir),
            Command::Confirm => Input::Confirm,
            Command::Mark => Input::Mark(session.board().focus()),
            Command::Hint => Input::Hint,
            Command::Analysis => Input::ToggleAnalysis,
            Command::Undo => Input::Undo,
            Command::Pause if session.phase() == Phase::Paused => Input::Resume,
            Command::Pause => Input::Pause,
            Command::NewGame => return self.new_game(),
            Command::Restart => return self.restart(),
            Command::Zoom(zoom) => {
                return self.with_viewport(|viewport, viewed| viewport.zoom(viewed, zoom));
            }
        };
        self.viewport.shows_cursor |=
            matches!(command, Command::Move(_) | Command::Confirm | Command::Mark);
        self.play(input);
    }

    /// Starts the worker as a hand nears a board that will need it, so that the first click need not wait.
    fn start_worker_early(&mut self) {
        if self
            .session()
            .is_some_and(|session| session.info().uses_worker)
        {
            self.worker.start();
        }
    }

    /// Stops the clock and saves, as the player looks away.
    pub(super) fn suspend(&mut self) {
        self.release_input();
        if self.session().is_some_and(Session::is_clock_running) {
            self.play(Input::Pause);
        }
        if let Some(kind) = self.navigation.game() {
            self.autosave(kind);
        }
    }
}
