//! Passes input and time to the game on the screen, and carries out what it signals.

use super::jobs::Job;
use super::{Action, App, Effect};
use crate::games::maze::{self, Algorithm};
use crate::games::{Board, Kind, Recipe, mines};
use crate::play::{Control, Cue, Intent, Lesson, Ms, Notice, Phase, Session, Signal, Topic};
use crate::store::Toggle;
use crate::text;
use crate::view::keys::Command;
use crate::view::{Camera, Point, Pointer, Scene, Stage};

/// How much a pixel of wheel movement zooms.
const WHEEL_ZOOM: f64 = 0.003;

impl App {
    pub(super) fn with_stage<T: Default>(&mut self, change: impl FnOnce(&mut Stage, &Session) -> T) -> T {
        let session = self.kind_in_play().and_then(|kind| self.seats[kind as usize].session.as_ref());
        session.map(|session| change(&mut self.stage, session)).unwrap_or_default()
    }

    /// Every change of a session goes through here, so that none is left unsaved or unheard.
    pub(super) fn change(&mut self, kind: Kind, change: &mut dyn FnMut(&mut Session)) {
        let Some(session) = &mut self.seats[kind as usize].session else { return };
        let (old_actions, old_phase) = (session.attempt().actions, session.phase());
        let (old_size, old_notice) = (session.board().game().size(), session.notice().clone());
        change(session);

        let (signals, phase, recipe) = (session.take_signals(), session.phase(), session.attempt().recipe);
        let has_news = *session.notice() != old_notice;
        let found_no_board = has_news && *session.notice() == Notice::NoFairBoard;
        if session.board().game().size() != old_size {
            self.stage.open(session);
        }
        if has_news || session.attempt().actions != old_actions {
            self.message = None;
        }
        for signal in signals {
            match signal {
                Signal::Cue(cue) => self.cue(cue),
                Signal::Ask(question) => self.post(&Job::Ask(question)),
            }
        }
        if phase != old_phase && phase != Phase::Ready {
            self.autosave(kind);
        }
        if found_no_board && let Some(recipe) = recipe {
            self.offer_classic(recipe);
        }
    }

    fn cue(&mut self, cue: Cue) {
        if self.settings.is_on(Toggle::Sound) {
            self.effects.push(Effect::Sound(cue));
        }
        let buzz = match cue {
            Cue::Bump => 8,
            Cue::Flag => 25,
            Cue::Win => 60,
            Cue::Lose => 160,
            Cue::Step | Cue::Open | Cue::Beat => return,
        };
        if self.device.has_touch && self.settings.is_on(Toggle::Vibration) {
            self.effects.push(Effect::Vibrate(buzz));
        }
    }

    pub(super) fn pass_time(&mut self) {
        let now = self.now.ms;
        if let Some(lesson) = &mut self.lesson {
            lesson.advance(now);
        }
        if let Some(kind) = self.kind_in_play() {
            self.change(kind, &mut |session| session.advance(now));
        }
        if let Some(long_press) = self.with_stage(|stage, session| stage.advance(session, now)) {
            self.play_by_pointer(long_press);
        }
    }

    pub(super) fn play(&mut self, intent: Intent) {
        if self.dialog.is_some() && !matches!(intent, Intent::Release(_) | Intent::ReleaseAll | Intent::Pause) {
            self.close_dialog();
        }
        let kind = self.kind_in_play();
        match (&mut self.lesson, intent, kind) {
            (Some(lesson), Intent::Control(Control::PlayOrPause), _) if lesson.is_finished() => {
                let (topic, algorithm) = (lesson.topic, lesson.spec.algorithm);
                self.watch(topic, Some(algorithm));
            }
            (Some(lesson), Intent::Control(control), _) => lesson.control(control, self.now.ms),
            (None, _, Some(kind)) => self.change(kind, &mut |session| session.act(intent)),
            _ => {}
        }
    }

    fn play_by_pointer(&mut self, intent: Intent) {
        self.play(intent);
        if let (Intent::Choose(cell) | Intent::Chord(cell) | Intent::Mark { cell, .. }, Some(Kind::Mines)) =
            (intent, self.kind_in_play())
            && self.session().is_some_and(|session| session.board().game().focus() == cell)
        {
            self.stage.stay_put(cell);
        }
    }

    pub(super) fn point(&mut self, pointer: Pointer) {
        self.warm_up();
        let now = self.now.ms;
        if let Some(intent) = self.with_stage(|stage, session| stage.point(session, pointer, now)) {
            self.play_by_pointer(intent);
        }
    }

    /// Where a drag pans, the wheel zooms. In Minesweeper a drag is a press, so there the wheel pans.
    pub(super) fn wheel(&mut self, at: Point, by: Point, ctrl: bool) {
        if ctrl || self.kind_in_play() != Some(Kind::Mines) {
            let change = (by.y * WHEEL_ZOOM).abs().min(0.4);
            self.stage.zoom_by(if by.y < 0.0 { 1.0 + change } else { 1.0 / (1.0 + change) }, at);
        } else {
            self.stage.camera.pan(by * -1.0);
        }
    }

    pub(super) fn obey(&mut self, command: Command, shift: bool) {
        self.warm_up();
        let Some(session) = self.session() else { return };
        let (cell, questions) = (session.board().game().focus(), self.stage.habits.questions);
        let intent = match command {
            Command::Move(dir) if shift => Intent::Run(dir),
            Command::Move(dir) => Intent::Press(dir),
            Command::Confirm => Intent::Confirm,
            Command::Flag => Intent::Mark { cell, questions },
            Command::Hint => Intent::Hint,
            Command::Odds => Intent::ToggleOdds,
            Command::Undo => Intent::Undo,
            Command::Pause if session.phase() == Phase::Paused => Intent::Resume,
            Command::Pause => Intent::Pause,
            Command::NewGame => return self.new_game(),
            Command::Restart => return self.restart(),
            Command::Zoom(zoom) => return self.reduce(Action::Zoom(zoom)),
        };
        self.stage.shows_cursor |= matches!(command, Command::Move(_) | Command::Confirm | Command::Flag);
        self.play(intent);
    }

    pub(super) fn let_go(&mut self) {
        self.stage.let_go();
        self.play(Intent::ReleaseAll);
    }

    /// Stops the clock and saves, as the player looks away.
    pub(super) fn suspend(&mut self) {
        self.let_go();
        if self.session().is_some_and(|session| session.phase() == Phase::Playing) {
            self.play(Intent::Pause);
        }
        if let Some(kind) = self.kind_in_play() {
            self.autosave(kind);
        }
    }

    pub(super) fn watch(&mut self, topic: Topic, algorithm: Option<Algorithm>) {
        self.close_dialog();
        self.suspend();
        let Some((Board::Maze(game), attempt)) = self.session().map(|session| (session.board(), session.attempt()))
        else {
            return;
        };
        let spec = if let Some(Recipe::Maze(spec)) = attempt.recipe { spec } else { maze::Spec::STANDARD };
        let mut lesson = Lesson::new(
            topic,
            maze::Spec { algorithm: algorithm.unwrap_or(spec.algorithm), ..spec },
            game.plan(),
            self.now.ms,
        );
        lesson.transport.speed = self.lesson.as_ref().map_or(lesson.transport.speed, |last| last.transport.speed);
        (self.lesson, self.message) = (Some(lesson), None);
        // A lesson shows the whole maze, and its solution.
        self.change(Kind::Maze, &mut Session::note_help);
        self.autosave(Kind::Maze);
    }

    pub(super) fn offer_classic(&mut self, recipe: Recipe) {
        if let Recipe::Mines(spec) = recipe {
            let classic = Recipe::Mines(mines::Spec { layout: mines::Layout::Classic, ..spec });
            self.tell(text::mines::NO_FAIR_BOARD, Some((text::mines::PLAY_CLASSIC, Action::Deal(classic))));
        }
    }

    /// The picture of the game on the screen at `now`.
    pub fn frame(&mut self, now: Ms) -> Option<(Scene<'_>, Camera)> {
        let session = self.seats[self.kind_in_play()? as usize].session.as_ref()?;
        Some((self.stage.frame(session, now), self.stage.camera))
    }
}
