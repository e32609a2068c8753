//! Input and time, as a hunt takes them.

use super::rules::Event;
use super::{Hunt, Move};
use crate::engine::Ms;
use crate::engine::game::{Refusal, Rules};
use crate::engine::session::{Controls, Cue, Input, Motion, Phase, SessionState, Way};
use crate::grid::{Dir, Pos};

/// The last thing worth telling.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Notice {
    #[default]
    Goal,
    /// The map fails the fairness check.
    Unfair,
    Moved,
    Waited,
    HitWall,
    AtEdge,
}

/// The enemies' last step, for the scene to animate.
pub struct EnemyGlide {
    pub from: Vec<Pos>,
    pub since: Ms,
}

/// What a hunt remembers of the last moves.
#[derive(Default)]
pub struct HuntControls {
    pub notice: Notice,
    pub enemy_glide: Option<EnemyGlide>,
    is_beat_due: bool,
}

impl HuntControls {
    /// A map that has not been begun is checked first. With chasers the check is too strict to call a map unfair.
    pub fn for_map(hunt: &Hunt) -> HuntControls {
        let can_tell = hunt.moves == 0 && !hunt.enemies().iter().any(|enemy| enemy.chases);
        let notice = if can_tell && !hunt.is_fair() {
            Notice::Unfair
        } else {
            Notice::Goal
        };
        HuntControls {
            notice,
            ..HuntControls::default()
        }
    }
}

impl Controls for HuntControls {
    type Game = Hunt;

    fn interpret(&mut self, hunt: &Hunt, input: Input, _: &mut SessionState) -> Option<Move> {
        match input {
            Input::Confirm if hunt.has_next_round() => Some(Move::NextRound),
            _ if hunt.outcome().is_some() => None,
            Input::Step(dir) | Input::Run(dir) => Some(Move::Step(dir)),
            Input::Choose(cell) => hunt.focus().dir_to(cell).map(Move::Step),
            Input::Confirm if hunt.moves_to_beat().is_some() => Some(Move::Wait),
            _ => None,
        }
    }

    fn observe(
        &mut self,
        hunt: &Hunt,
        action: &Move,
        result: Result<Event, Refusal>,
        state: &mut SessionState,
    ) {
        let event = match (result, *action) {
            (Ok(event), _) => event,
            (Err(refusal), Move::Step(dir)) => {
                self.notice = if refusal == Refusal::OffBoard {
                    Notice::AtEdge
                } else {
                    Notice::HitWall
                };
                return state.bumped(dir);
            }
            (Err(_), _) => return,
        };
        if let Some(from) = event.enemies_from {
            self.enemy_glide = Some(EnemyGlide {
                from,
                since: state.now,
            });
            state.cue(Cue::Beat);
        }
        match action {
            Move::Step(_) | Move::Wait => {
                self.notice = if *action == Move::Wait {
                    Notice::Waited
                } else {
                    Notice::Moved
                };
                state.moved_from(event.player_from);
            }
            Move::Beat => {}
            Move::NextRound => {
                *self = HuntControls::for_map(hunt);
                state.count_action();
                state.phase = Phase::Ready;
                state.motion = Motion::default();
            }
        }
    }

    fn pass_time(&mut self, hunt: &Hunt, ms: u32) {
        self.is_beat_due = hunt.run_beat_timer(ms);
    }

    fn due_move(&mut self, _: &Hunt, _: &mut SessionState) -> Option<Move> {
        std::mem::take(&mut self.is_beat_due).then_some(Move::Beat)
    }

    fn next_due(&self, hunt: &Hunt, state: &SessionState) -> Option<Ms> {
        hunt.ms_to_beat().map(|wait| state.now + Ms::from(wait))
    }

    fn way(&self, hunt: &Hunt, dir: Dir) -> Way {
        let to = hunt.focus().step(dir);
        let is_final =
            to == hunt.map().treasure || hunt.enemies().iter().any(|enemy| enemy.at == to);
        if hunt.by_turns && is_final {
            Way::Final
        } else {
            Way::open_if(hunt.can_step(dir))
        }
    }
}
