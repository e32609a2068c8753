//! A position with its controls. This is the one place where a game in progress is changed.

use super::{Controls, Input, Log, Presentation, SessionState, Signal, Way};
use crate::engine::Ms;
use crate::engine::game::{Answer, AnyBoard, Rules};
use crate::grid::{Dir, Pos};

/// One game's position and controls.
pub struct Play<C: Controls> {
    game: C::Game,
    controls: C,
}

impl<C: Controls> Play<C> {
    pub fn new(game: C::Game, controls: C) -> Box<Play<C>> {
        Box::new(Play { game, controls })
    }

    pub fn game(&self) -> &C::Game {
        &self.game
    }

    pub fn controls(&self) -> &C {
        &self.controls
    }

    fn make(&mut self, action: &<C::Game as Rules>::Move, state: &mut SessionState, log: &mut Log) {
        let across = |play: &Self| (&play.game as &dyn AnyBoard).centre(play.game.focus()).x;
        let before = across(self);
        let result = self.game.apply(action);
        if across(self) != before {
            state.motion.faces_right = across(self) > before;
        }
        if result.is_ok() {
            log.push(state.attempt.elapsed_ms, action);
        }
        self.controls.observe(&self.game, action, result, state);
        state.signal(Signal::Redraw);
    }
}

/// [`Play`] with its types erased. Each method does what [`Controls`] says, and makes and logs any move.
pub trait AnyPlay: Presentation + std::any::Any {
    fn board(&self) -> &dyn AnyBoard;
    fn handle(&mut self, input: Input, state: &mut SessionState, log: &mut Log);
    fn make_due_moves(&mut self, state: &mut SessionState, log: &mut Log);
    fn receive(&mut self, answer: &Answer, state: &mut SessionState, log: &mut Log);
    fn begin(&mut self, state: &mut SessionState);
    fn pass_time(&mut self, ms: u32);
    fn next_due(&self, state: &SessionState) -> Option<Ms>;
    fn way(&self, dir: Dir) -> Way;
    fn can_mark(&self, cell: Pos) -> bool;
}

impl<C: Controls> AnyPlay for Play<C>
where
    Play<C>: Presentation,
{
    fn board(&self) -> &dyn AnyBoard {
        &self.game
    }

    fn handle(&mut self, input: Input, state: &mut SessionState, log: &mut Log) {
        if let Some(action) = self.controls.interpret(&self.game, input, state) {
            self.make(&action, state, log);
        }
    }

    fn make_due_moves(&mut self, state: &mut SessionState, log: &mut Log) {
        while let Some(action) = self.controls.due_move(&self.game, state) {
            self.make(&action, state, log);
        }
    }

    fn receive(&mut self, answer: &Answer, state: &mut SessionState, log: &mut Log) {
        if let Some(action) = self.controls.receive(&self.game, answer, state) {
            self.make(&action, state, log);
            self.make_due_moves(state, log);
        }
    }

    fn begin(&mut self, state: &mut SessionState) {
        self.controls.begin(&self.game, state);
    }

    fn pass_time(&mut self, ms: u32) {
        self.controls.pass_time(&self.game, ms);
    }

    fn next_due(&self, state: &SessionState) -> Option<Ms> {
        self.controls.next_due(&self.game, state)
    }

    fn way(&self, dir: Dir) -> Way {
        self.controls.way(&self.game, dir)
    }

    fn can_mark(&self, cell: Pos) -> bool {
        self.controls.can_mark(&self.game, cell)
    }
}
