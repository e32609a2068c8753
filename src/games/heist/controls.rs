//! Input as a heist takes it, with hints and the guards' explanations.

use serde::{Deserialize, Serialize};

use super::layout::State;
use super::stages::{Idea, Standing};
use super::worker::HintFor;
use super::{Heist, Move};
use crate::engine::Ms;
use crate::engine::game::{Answer, Asked, Refusal, Rules};
use crate::engine::session::{Controls, Cue, Input, SessionState, Way};
use crate::grid::{Dir, Pos};
use crate::text::{Phrase, Sentence};

/// The worker's answer.
#[derive(Debug, Serialize, Deserialize)]
pub struct Hint {
    /// Where to go, which for a wait is the player's own cell.
    pub cell: Option<Pos>,
    pub sentence: Sentence,
}

/// The last thing worth telling.
#[derive(Default)]
pub enum Notice {
    #[default]
    Goal,
    HitWall,
    Gem,
    KnockOut,
    Key,
    /// The guard in this place is explained.
    Guard(usize),
    /// A stage's trick, which comes before any move is given away.
    Idea(Phrase),
    AwaitingHint(Option<Asked<HintFor>>),
    Hint(Hint),
}

/// What a heist remembers of the last move.
#[derive(Default)]
pub struct HeistControls {
    pub notice: Notice,
    /// How things stood before the last turn, and when that was, for the scene to animate.
    pub last_turn: Option<(State, Ms)>,
    pub facing: Option<Dir>,
    has_told_idea: bool,
    /// The moves that have been undone, the latest last.
    undone: Vec<Move>,
    /// How many of those a restart undid, until the next move.
    restarted: usize,
    /// Moves that are to be made at once, the next last.
    queued: Vec<Move>,
}

impl Controls for HeistControls {
    type Game = Heist;

    fn interpret(&mut self, heist: &Heist, input: Input, state: &mut SessionState) -> Option<Move> {
        let mut guards = heist.state().standing();
        match input {
            Input::Undo if self.restarted > 0 && heist.moves() == 0 => {
                self.queued = self.undone[self.undone.len() - self.restarted..].to_vec();
            }
            Input::Undo => return Some(Move::Undo),
            Input::Confirm if heist.state().captor.is_some() => return Some(Move::Undo),
            Input::Restart if heist.moves() > 0 && !heist.is_over() => {
                self.restarted = heist.moves() as usize;
                self.queued = vec![Move::Undo; self.restarted];
            }
            Input::Cancel => self.notice = Notice::Goal,
            _ if heist.outcome().is_some() => {}
            Input::Step(dir) | Input::Run(dir) => return Some(Move::Step(dir)),
            Input::Confirm => return Some(Move::Wait),
            Input::Redo => return self.undone.last().copied(),
            Input::Choose(cell) => match guards.find(|(_, guard)| guard.at == cell) {
                Some((index, _)) => self.notice = Notice::Guard(index),
                None => {
                    return (cell.distance(heist.focus()) <= 1)
                        .then(|| Move::between(heist.focus(), cell));
                }
            },
            Input::ToggleAnalysis => {
                let shown = if let Notice::Guard(index) = self.notice {
                    Some(index)
                } else {
                    None
                };
                self.notice = guards
                    .find(|&(index, _)| Some(index) > shown)
                    .map_or(Notice::Goal, |(index, _)| Notice::Guard(index));
            }
            Input::Hint if !matches!(self.notice, Notice::AwaitingHint(_) | Notice::Hint(_)) => {
                state.count_help();
                let is_first = !std::mem::replace(&mut self.has_told_idea, true);
                self.notice = match heist
                    .stage
                    .and_then(Standing::of)
                    .map(|standing| standing.stage().idea)
                {
                    Some(Idea::Hint(idea)) if is_first => Notice::Idea(idea),
                    _ => Notice::AwaitingHint(Some(state.ask(&HintFor::position(heist)))),
                };
            }
            _ => {}
        }
        None
    }

    fn observe(
        &mut self,
        heist: &Heist,
        action: &Move,
        result: Result<State, Refusal>,
        state: &mut SessionState,
    ) {
        if let Move::Step(dir) = *action {
            self.facing = Some(dir);
            if result.is_err() {
                self.notice = Notice::HitWall;
                state.bumped(dir);
            }
        }
        let Ok(before) = result else { return };
        state.moved_from(before.player);
        if *action == Move::Undo {
            self.undone
                .push(Move::between(heist.focus(), before.player));
        } else {
            self.restarted = 0;
            // A move that goes another way than before leaves nothing to redo.
            if self.undone.pop() != Some(*action) {
                self.undone.clear();
            }
        }
        self.last_turn = (*action != Move::Undo).then_some((before, state.now));
        self.notice = if heist.state().standing().count() < before.standing().count() {
            state.cue(Cue::Beat);
            Notice::KnockOut
        } else if heist.state().gems() > before.gems() {
            state.cue(Cue::Prize);
            Notice::Gem
        } else if heist.state().has_key && !before.has_key {
            state.cue(Cue::Prize);
            Notice::Key
        } else {
            Notice::Goal
        };
    }

    fn due_move(&mut self, _: &Heist, _: &mut SessionState) -> Option<Move> {
        self.queued.pop()
    }

    fn way(&self, heist: &Heist, dir: Dir) -> Way {
        match heist
            .layout
            .turn(heist.state())
            .play(heist.focus().step(dir))
        {
            None => Way::Blocked,
            Some(after) if after.player == heist.layout.chest || after.captor.is_some() => {
                Way::Final
            }
            Some(_) => Way::Open,
        }
    }

    fn receive(&mut self, _: &Heist, answer: &Answer, _: &mut SessionState) -> Option<Move> {
        if let Notice::AwaitingHint(awaited) = &mut self.notice
            && let Some(hint) = answer.to(awaited)
        {
            self.notice = hint.map_or(Notice::Goal, Notice::Hint);
        }
        None
    }
}
