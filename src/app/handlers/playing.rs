//! Passes input and time to the game on the screen, and carries out what it signals.

use crate::app::tool::ToolEvent;
use crate::app::worker_queue::Purpose;
use crate::app::{App, Effect, Screen, ToolScreen};
use crate::engine::game::{Kind, PointerStyle};
use crate::engine::input::keys::Command;
use crate::engine::input::{Pointer, PointerPhase, Viewed, Viewport};
use crate::engine::session::{Cue, Input, Phase, Session, Signal};
use crate::store::{Key, SOUND, VIBRATION};

impl App {
    /// Changes the view of the board on the screen, if there is one.
    pub(super) fn with_viewport<T: Default>(
        &mut self,
        change: impl FnOnce(&mut Viewport, &dyn Viewed) -> T,
    ) -> T {
        let Some(viewed) = self.navigation.viewed(&self.library) else {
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
            .and_then(|key| self.library.store().get(&key)?.parse::<u32>().ok());
        self.with_viewport(|viewport, viewed| {
            viewport.open(viewed, kept.map(|hundredths| f64::from(hundredths) / 100.0));
        });
    }

    /// As [`App::with_viewport`], for a change that may zoom. The new size of a cell is remembered.
    pub(super) fn change_zoom<T: Default>(
        &mut self,
        change: impl FnOnce(&mut Viewport, &dyn Viewed) -> T,
    ) -> T {
        let before = self.viewport.zoomed();
        let result = self.with_viewport(change);
        if let Some(key) = self.cell_size_key()
            && self.viewport.zoomed() != before
        {
            match self.viewport.zoomed() {
                Some(cell) => self
                    .library
                    .store()
                    .keep(&key, &((cell * 100.0).ceil() as u32).to_string()),
                None => self.library.store().remove(&key),
            }
        }
        result
    }

    /// The zoom is remembered only in games that are played by clicking cells.
    fn cell_size_key(&self) -> Option<Key> {
        let info = self.navigation.game()?.info();
        (info.pointer == PointerStyle::Pick).then(|| Key::Setting(format!("{}-cell", info.word)))
    }

    /// Every change of a session goes through here, so that each is saved and its signals are handled.
    pub(super) fn change(&mut self, kind: Kind, change: &mut dyn FnMut(&mut Session)) {
        let is_shown = self.navigation.game() == Some(kind);
        let Some(session) = self.library.session_mut(kind) else {
            return;
        };
        let (old_actions, old_phase) = (session.attempt().actions, session.phase());
        change(session);

        // A message stands until the player makes a move or asks for help.
        if session.attempt().actions != old_actions {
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
            self.library.autosave(kind);
        }
    }

    fn handle_signal(&mut self, kind: Kind, signal: Signal) {
        match signal {
            Signal::Redraw => self.repaint(),
            Signal::Cue(cue) => {
                // The game has something of its own to say about a bump.
                if cue == Cue::Bump {
                    self.messages.take();
                }
                self.cue(cue);
            }
            Signal::Finished => {
                self.library.finish(kind);
                self.seek_advice(kind);
                // If the pages have yet to load, they do this when they arrive.
                if let Some(pages) = self.parts.pages() {
                    (pages.answer_challenge)(self, kind);
                }
                self.effects.push(Effect::AskToPersist);
            }
            Signal::ShowWhole => self.with_viewport(|viewport, _| viewport.show_whole()),
            Signal::Ask(asking) => self.worker.ask(Purpose::Game(kind), &asking, self.now.ms),
            Signal::NoBoard => {
                if let Some(recipe) = self
                    .library
                    .session(kind)
                    .and_then(|session| session.attempt().recipe.clone())
                {
                    self.offer_fallback(&recipe);
                }
            }
        }
    }

    fn cue(&mut self, cue: Cue) {
        if self.library.settings().is_on(SOUND) {
            self.effects.push(Effect::Sound(cue));
        }
        let ms = match cue {
            Cue::Bump => 8,
            Cue::Flag | Cue::Prize | Cue::Power | Cue::Hit => 25,
            Cue::Win => 60,
            Cue::Lose => 160,
            Cue::Step | Cue::Open | Cue::Beat | Cue::Coin | Cue::Warning => return,
        };
        if self.device.has_touch && self.library.settings().is_on(VIBRATION) {
            self.effects.push(Effect::Vibrate { ms });
        }
    }

    pub(in crate::app) fn pass_time(&mut self) {
        let now = self.now.ms;
        if self
            .navigation
            .tool()
            .and_then(ToolScreen::next_due)
            .is_some_and(|due| due <= now)
        {
            self.send_to_tool(ToolEvent::Tick);
        }
        if let Some(kind) = self.navigation.game() {
            self.change(kind, &mut |session| session.advance(now));
        }
        if let Some(long_press) = self
            .navigation
            .viewed(&self.library)
            .and_then(|viewed| self.viewport.advance(viewed, now))
        {
            self.play_by_pointer(long_press);
        }
    }

    pub(super) fn play(&mut self, input: Input) {
        let is_letting_go = matches!(input, Input::Release(_) | Input::ReleaseAll | Input::Pause);
        if self.navigation.dialog().is_some() && !is_letting_go {
            self.close_dialog();
        }
        let input = self.viewport.on_board(input);
        match *self.navigation.screen() {
            Screen::Game(kind) => self.change(kind, &mut |session| session.handle(input)),
            Screen::Tool(_) => self.send_to_tool(ToolEvent::Input(input)),
            _ => {}
        }
    }

    pub(super) fn play_by_pointer(&mut self, input: Input) {
        self.play(input);
        self.with_viewport(|viewport, viewed| viewport.skip_following(viewed, input));
    }

    pub(super) fn point(&mut self, pointer: Pointer) {
        self.viewport.hover = pointer.is_mouse.then_some(pointer.at);
        if pointer.phase == PointerPhase::Move && !self.viewport.is_pressed() {
            return;
        }
        let now = self.now.ms;
        if let Some(input) =
            self.change_zoom(|viewport, viewed| viewport.point(viewed, pointer, now))
        {
            self.play_by_pointer(input);
        }
    }

    pub(super) fn handle_key(&mut self, command: Command, shift: bool) {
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
            Command::Undo if shift => Input::Redo,
            Command::Undo => Input::Undo,
            Command::Redo => Input::Redo,
            Command::Pause if session.phase() == Phase::Paused => Input::Resume,
            Command::Pause => Input::Pause,
            Command::NewGame => return self.new_game(),
            Command::Restart => return self.restart(),
            Command::Zoom(zoom) => {
                return self.change_zoom(|viewport, viewed| viewport.zoom(viewed, zoom));
            }
        };
        self.viewport.shows_cursor |=
            matches!(command, Command::Move(_) | Command::Confirm | Command::Mark);
        self.play(input);
    }

    /// Stops the clock and saves, for when the player leaves the game or the tab.
    pub(super) fn suspend(&mut self) {
        self.release_input();
        if self.session().is_some_and(Session::is_clock_running) {
            self.play(Input::Pause);
        }
        if let Some(kind) = self.navigation.game() {
            self.library.autosave(kind);
        }
        if let Some(pages) = self.parts.pages() {
            (pages.keep_tool)(self);
        }
    }
}
