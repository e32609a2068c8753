//! Play, pause, step and speed, for anything that the computer does while the player watches.

use crate::engine::Ms;
use crate::text::keywords;

keywords! {
    /// How fast playback runs, as a multiple of its usual pace.
    Speed { Slowest = "0.1", Slow = "0.25", Normal = "1", Double = "2", Fast = "4", Faster = "16", Fastest = "64" }
}

impl Speed {
    fn percent(self) -> u64 {
        match self {
            Speed::Slowest => 10,
            Speed::Slow => 25,
            Speed::Normal => 100,
            Speed::Double => 200,
            Speed::Fast => 400,
            Speed::Faster => 1600,
            Speed::Fastest => 6400,
        }
    }
}

/// What the player does to a playback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaybackControl {
    PlayOrPause,
    Step,
    Speed(Speed),
}

/// One step, in the unit of `credit`: steps a second × percent × milliseconds.
const STEP: u64 = 100_000;
/// After a stall or a pause, no more than this much time is made up.
const MOST_CATCH_UP: Ms = 250;
const FRAME: Ms = 16;

/// Turns passing time into steps.
#[derive(Clone, Debug)]
pub struct Playback {
    pub is_running: bool,
    pub speed: Speed,
    credit: u64,
    last: Ms,
}

/// How a playback's buttons stand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlaybackView {
    pub is_running: bool,
    pub speed: Speed,
}

impl Playback {
    pub fn view(&self) -> PlaybackView {
        PlaybackView {
            is_running: self.is_running,
            speed: self.speed,
        }
    }

    pub fn new(now: Ms) -> Playback {
        Playback {
            is_running: true,
            speed: Speed::Normal,
            credit: 0,
            last: now,
        }
    }

    pub fn control(&mut self, control: PlaybackControl, now: Ms) {
        self.last = now;
        if self.is_running {
            // Steps that fell due but were not taken must not come after a pause.
            self.credit %= STEP;
        }
        match control {
            PlaybackControl::PlayOrPause => self.is_running = !self.is_running,
            PlaybackControl::Step => {
                self.is_running = false;
                self.credit += STEP;
            }
            PlaybackControl::Speed(speed) => self.speed = speed,
        }
    }

    /// Takes one step if it has fallen due, at `pace` a second before the chosen speed.
    pub fn take_step(&mut self, now: Ms, pace: u32) -> bool {
        if self.is_running {
            let per_ms = u64::from(pace) * self.speed.percent();
            let earned = now.saturating_sub(self.last).min(MOST_CATCH_UP) * per_ms;
            self.credit = (self.credit + earned).min(STEP + MOST_CATCH_UP * per_ms);
        }
        self.last = now;
        let is_due = self.credit >= STEP;
        if is_due {
            self.credit -= STEP;
        }
        is_due
    }

    pub fn next_due(&self, pace: u32) -> Option<Ms> {
        let wait = STEP
            .saturating_sub(self.credit)
            .div_ceil(u64::from(pace) * self.speed.percent());
        self.is_running
            .then_some(self.last + wait.clamp(FRAME, MOST_CATCH_UP))
    }
}
