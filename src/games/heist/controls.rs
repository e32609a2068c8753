//! Input as a heist takes it, with hints and the guards' explanations.

use serde::Deserialize;
use serde::Serialize;

use super::Heist;
use super::Move;
use super::guards::State;
use super::snapshot::Data;
use crate::engine::Ms;
use crate::engine::game::Refusal;
use crate::engine::game::Rules;
use crate::engine::session::Controls;
use crate::engine::session::Cue;
use crate::engine::session::Input;
use crate::engine::session::QuestionId;
use crate::engine::session::SessionState;
use crate::engine::session::Way;
use crate::grid::Dir;
use crate::grid::Pos;
use crate::text::Sentence;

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
    /// The guard in this place is explained.
    Guard(usize),
    AwaitingHint(QuestionId),
    Hint(Hint),
}

/// What a heist remembers of the last move.
#[derive(Default)]
pub struct HeistControls {
    pub notice: Notice,
    /// How things stood before the last turn, and when that was, for the scene to animate.
    pub last_turn: Option<(State, Ms)>,
    pub facing: Option<Dir>,
}

impl Controls for HeistControls {
    type Game = Heist;

    fn interpret(&mut self, heist: &Heist, input: Input, state: &mut SessionState) -> Option<Move> {
        let mut guards = heist.state().standing();
        match input {
            Input::Undo => return Some(Move::Undo),
            Input::Confirm if heist.state().captor.is_some() => return Some(Move::Undo),
            Input::Cancel => *self = HeistControls::default(),
            _ if heist.outcome().is_some() => {}
            Input::Step(dir) | Input::Run(dir) => return Some(Move::Step(dir)),
            Input::Confirm => return Some(Move::Wait),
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
                self.notice = Notice::AwaitingHint(state.ask(&Data::from(heist)));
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
        self.last_turn = (*action != Move::Undo).then_some((before, state.now));
        self.notice = if heist.state().standing().count() < before.standing().count() {
            state.cue(Cue::Beat);
            Notice::KnockOut
        } else if heist.state().gems() > before.gems() {
            state.cue(Cue::Prize);
            Notice::Gem
        } else {
            Notice::Goal
        };
    }

    fn way(&self, heist: &Heist, dir: Dir) -> Way {
        let to = heist.focus().step(dir);
        if !heist.layout.open.has(to) {
            return Way::Blocked;
        }
        let is_final =
            to == heist.layout.chest || heist.layout.turn(heist.state()).play(to).captor.is_some();
        if is_final { Way::Final } else { Way::Open }
    }

    fn receive(
        &mut self,
        _: &Heist,
        id: QuestionId,
        answer: &[u8],
        _: &mut SessionState,
    ) -> Option<Move> {
        if matches!(self.notice, Notice::AwaitingHint(awaited) if awaited == id) {
            self.notice = postcard::from_bytes(answer).map_or(Notice::Goal, Notice::Hint);
        }
        None
    }
}
