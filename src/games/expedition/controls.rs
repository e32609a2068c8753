//! Input and time, as a run takes them.

use super::film::{Film, Recent};
use super::prizes::{Gain, Prize};
use super::rules::{Expedition, Move};
use super::walker::TICK_MS;
use super::world::End;
use crate::engine::Ms;
use crate::engine::game::Refusal;
use crate::engine::game::Rules;
use crate::engine::session::{AttemptKind, Controls, Cue, Input, Motion, Phase, SessionState, Way};
use crate::grid::Dir;

/// After a stall no more time than this is made up, so that nobody is caught unseen.
const MOST_CATCH_UP_MS: u32 = 2 * TICK_MS;
/// How long a prize's points show.
pub const POINTS_SHOWN: Ms = 900;

/// What a run remembers of the last seconds.
#[derive(Default)]
pub struct RunControls {
    /// The time that has passed since the last tick fell due.
    unspent_ms: u32,
    pub recent: Recent,
    /// When the latest world began to replace the one before.
    pub moved_at: Ms,
    pub gains: Vec<(Gain, Ms)>,
    /// With the time at which it was last started.
    pub film: Option<(Film, Ms)>,
    /// The choice that the keys are on.
    pub marked: usize,
}

impl Expedition {
    /// What the player can choose between once a try is over.
    pub(super) fn choices(&self) -> Vec<Move> {
        if self.is_over() || self.world.end.is_none() {
            return Vec::new();
        }
        let mut choices: Vec<Move> = self.offer().into_iter().map(Move::Pick).collect();
        if choices.is_empty() {
            choices.push(Move::GoOn);
        }
        choices.extend(self.can_go_home().then_some(Move::GoHome));
        choices
    }

    /// Whether this stride would end in a catch.
    pub(super) fn is_caught_by(&self, stride: Option<Dir>) -> bool {
        let mut world = self.world.clone();
        world.stride(stride, &mut |_| {});
        matches!(world.end, Some(End::Caught(_)))
    }
}

impl RunControls {
    fn choose(&mut self, run: &Expedition, input: Input, now: Ms) -> Option<Move> {
        let choices = run.choices();
        match input {
            Input::Pick(index) => return choices.get(index).copied(),
            Input::Confirm => return choices.get(self.marked).copied(),
            Input::Step(Dir::Up) => self.marked = self.marked.saturating_sub(1),
            Input::Step(Dir::Down) if self.marked + 1 < choices.len() => self.marked += 1,
            Input::Hint => self.film = self.film.take().map(|(film, _)| (film, now)),
            _ => {}
        }
        None
    }

    fn steer(run: &Expedition, dir: Dir, state: &mut SessionState) -> Option<Move> {
        let world = &run.world;
        if run.is_relaxed() {
            Some(Move::Stride(Some(dir)))
        } else if !world.is_running && world.hero.is_on_cell() && !world.can_go(dir) {
            state.bumped(dir);
            None
        } else {
            // A key that is still held must not take back a turn that has been asked for since.
            (state.phase != Phase::Playing || !world.is_running || dir != world.hero.dir)
                .then_some(Move::Steer(dir))
        }
    }
}

impl Controls for RunControls {
    type Game = Expedition;

    fn begin(&mut self, run: &Expedition, state: &mut SessionState) {
        self.recent.note(&run.world);
        if run.spec.round.is_some() {
            state.attempt.kind = AttemptKind::Practice;
        }
    }

    fn interpret(
        &mut self,
        run: &Expedition,
        input: Input,
        state: &mut SessionState,
    ) -> Option<Move> {
        match input {
            _ if run.world.end.is_some() => self.choose(run, input, state.now),
            Input::Step(dir) | Input::Run(dir) => RunControls::steer(run, dir, state),
            Input::Choose(cell) if run.is_relaxed() => {
                Some(Move::Stride(Some(run.focus().dir_to(cell)?)))
            }
            Input::Confirm if run.is_relaxed() => Some(Move::Stride(None)),
            _ => None,
        }
    }

    fn observe(
        &mut self,
        run: &Expedition,
        action: &Move,
        result: Result<Vec<Gain>, Refusal>,
        state: &mut SessionState,
    ) {
        let gains = match (result, *action) {
            (Err(_), Move::Stride(Some(dir))) => return state.bumped(dir),
            (Err(_), _) => return,
            (Ok(_), Move::Steer(_)) => return state.count_action(),
            (Ok(_), Move::Pick(_) | Move::GoOn | Move::GoHome) => {
                *self = RunControls::default();
                self.recent.note(&run.world);
                state.count_action();
                (state.phase, state.motion) = (Phase::Ready, Motion::default());
                return;
            }
            (Ok(gains), Move::Tick | Move::Stride(_)) => gains,
        };
        // The end of a try counts, so that a save from before it is known to be older.
        if run.is_relaxed() || run.world.end.is_some() {
            state.count_action();
        }
        self.recent.note(&run.world);
        self.moved_at = state.now.saturating_sub(self.unspent_ms.into());
        self.gains
            .retain(|&(_, since)| state.now < since + POINTS_SHOWN);
        for gain in gains {
            self.gains.push((gain, state.now));
            state.cue(match gain.prize {
                Prize::Coin => Cue::Coin,
                Prize::Line(_) | Prize::EveryCoin | Prize::Gem => Cue::Prize,
                Prize::Lamp => Cue::Power,
                Prize::Enemy | Prize::Escape => Cue::Hit,
                Prize::Chest => continue,
            });
        }
        if run.world.lamp == super::walker::SECOND {
            state.cue(Cue::Warning);
        }
        if let Some(End::Caught(_)) = run.world.end {
            self.film = self.recent.film().map(|film| (film, state.now));
        }
    }

    fn pass_time(&mut self, run: &Expedition, ms: u32) {
        if !run.is_relaxed() {
            self.unspent_ms += ms.min(MOST_CATCH_UP_MS);
        }
    }

    fn due_move(&mut self, run: &Expedition, _: &mut SessionState) -> Option<Move> {
        self.unspent_ms = self.unspent_ms.checked_sub(TICK_MS)?;
        run.world.end.is_none().then_some(Move::Tick)
    }

    fn next_due(&self, run: &Expedition, state: &SessionState) -> Option<Ms> {
        (!run.is_relaxed()).then(|| state.now + Ms::from(TICK_MS.saturating_sub(self.unspent_ms)))
    }

    /// A runner remembers early turns by the rules, so for them every way counts as open.
    fn way(&self, run: &Expedition, dir: Dir) -> Way {
        match run.world.end {
            Some(_) => Way::Final,
            None if !run.is_relaxed() => Way::Open,
            None if !run.world.can_go(dir) => Way::Blocked,
            None if run.is_caught_by(Some(dir)) => Way::Final,
            None => Way::Open,
        }
    }
}
