//! Keys, pointers and buttons, read as changes to the lab.

use super::choices::{Choices, Topic};
use super::{Action, Brush, Lab, Mode, text};
use crate::app::tool::Context;
use crate::engine::Ms;
use crate::engine::input::keys::Command;
use crate::engine::session::PlaybackControl;
use crate::grid::{Dir, Pos, Seed};
use crate::text::Keyword;

impl Lab {
    fn take_brush(&mut self, brush: Brush) {
        self.editor.brush = brush;
        self.mode = Mode::Drawing;
    }

    pub(super) fn point_at(&mut self, cell: Pos) {
        match self.mode {
            Mode::YourTurn(_) => self.take_pick(cell),
            Mode::Checking { .. } => {
                self.answer = format!("{} {}", self.answer, text::cell(cell))
                    .trim()
                    .to_owned();
                self.check_answer();
            }
            Mode::Drawing => self.edit(|editor, before| editor.tap(cell, before)),
        }
    }

    pub(super) fn step_toward(&mut self, dir: Dir) {
        match dir {
            Dir::Left | Dir::Up => self.go_to(self.step.saturating_sub(1)),
            Dir::Right | Dir::Down => self.go_to(self.step + 1),
        }
    }

    pub(super) fn control(&mut self, control: PlaybackControl, now: Ms) {
        if control == PlaybackControl::PlayOrPause {
            self.mode = Mode::Drawing;
            self.seek(if self.step == self.steps() {
                0
            } else {
                self.step
            });
        }
        self.playback.control(control, now);
    }

    pub(super) fn press(&mut self, name: &str, command: Option<Command>, now: Ms) {
        let draws = self.choices.topic == Topic::Search && !self.is_presenting;
        let brush = name
            .parse::<usize>()
            .ok()
            .and_then(|number| Brush::ALL.get(number.checked_sub(1)?));
        if let Some(&brush) = brush {
            return self.take_brush(brush);
        }
        match (name, command) {
            ("," | "[" | "PageUp", _) => self.step_toward(Dir::Left),
            ("." | "]" | "PageDown", _) => self.step_toward(Dir::Right),
            ("Escape", _) => self.is_presenting = false,
            ("Home", _) => self.go_to(0),
            ("End", _) => self.go_to(usize::MAX),
            (_, Some(Command::Move(dir))) if draws => {
                let next = self.editor.cursor.step(dir);
                if self.editor.map.size().contains(next) {
                    self.editor.cursor = next;
                }
                self.spot = self.editor.cursor;
            }
            (_, Some(Command::Move(dir))) => self.step_toward(dir),
            (_, Some(Command::Confirm)) if draws => self.point_at(self.editor.cursor),
            (_, Some(Command::Confirm | Command::Pause)) => {
                self.control(PlaybackControl::PlayOrPause, now);
            }
            (_, Some(Command::Undo)) => self.undo(),
            _ => {}
        }
    }

    pub fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Choose(changes) => self.choose(&changes),
            Action::Brush(brush) => self.take_brush(brush),
            Action::Seek(step) => self.go_to(step),
            Action::YourTurn(true) => self.begin_turn(),
            Action::YourTurn(false) | Action::Checking(false) => self.mode = Mode::Drawing,
            Action::Scores(typed) => self.take_scores(typed),
            Action::Checking(true) => self.check_answer(),
            Action::Answer(typed) => {
                self.answer = typed;
                self.check_answer();
            }
            Action::Cost(cost) => {
                self.editor.cost = cost;
                self.take_brush(Brush::Mud);
            }
            Action::ShowTrace(is_shown) => self.shows_trace = is_shown,
            Action::ShowWholeList => self.shows_whole_list = true,
            Action::Present(is_presenting) => self.is_presenting = is_presenting,
            Action::Export(export) => context.requests.extend(self.export(export, context.lang)),
            Action::AnotherMaze => self.choose(
                &Choices {
                    seed: Seed(context.seed.0 % 1_000_000),
                    ..self.choices
                }
                .values(),
            ),
        }
    }
}
