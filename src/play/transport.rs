//! Play, pause, step and speed, for anything that the computer does while the player watches.

use super::Ms;
use crate::games::keywords;

keywords! {
    Speed { Slowest = "0.1", Slow = "0.25", Normal = "1", Double = "2", Fast = "4", Faster = "16", Fastest = "64" }
}

impl Speed {
    fn percent(self) -> u64 {
        [10, 25, 100, 200, 400, 1600, 6400][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    PlayOrPause,
    Step,
    Speed(Speed),
}

/// One step, in the unit of `credit`: steps a second × percent × milliseconds.
const STEP: u64 = 100_000;
/// After a stall or a pause, no more than this much time is made up.
const MOST_CATCH_UP: Ms = 250;
const FRAME: Ms = 16;

#[derive(Clone, Debug)]
pub struct Transport {
    pub running: bool,
    pub speed: Speed,
    credit: u64,
    last: Ms,
}

impl Transport {
    pub fn new(now: Ms) -> Transport {
        Transport { running: true, speed: Speed::Normal, credit: 0, last: now }
    }

    pub fn control(&mut self, control: Control, now: Ms) {
        self.last = now;
        match control {
            Control::PlayOrPause => self.running = !self.running,
            Control::Step => {
                self.running = false;
                self.credit += STEP;
            }
            Control::Speed(speed) => self.speed = speed,
        }
    }

    /// The steps that have fallen due, at `pace` a second before the chosen speed.
    pub fn take_steps(&mut self, now: Ms, pace: u32) -> u32 {
        if self.running {
            self.credit += now.saturating_sub(self.last).min(MOST_CATCH_UP) * u64::from(pace) * self.speed.percent();
        }
        self.last = now;
        let steps = self.credit / STEP;
        self.credit %= STEP;
        steps as u32
    }

    pub fn next_due(&self, pace: u32) -> Option<Ms> {
        let wait = STEP.saturating_sub(self.credit).div_ceil(u64::from(pace) * self.speed.percent());
        self.running.then_some(self.last + wait.clamp(FRAME, MOST_CATCH_UP))
    }
}
