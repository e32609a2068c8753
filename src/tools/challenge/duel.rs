//! Two runs on one board: how the lead went, and both played back on one clock.

use crate::engine::Ms;
use crate::engine::game::Board;
use crate::engine::session::rival::{Sighting, sighting_at};
use crate::engine::session::{Playback, PlaybackControl, PlaybackView};
use crate::store::challenge::Entry;
use crate::tools::review::Timeline;

/// The chart's side, in its own units.
pub const SIDE: u32 = 1000;
const CHART_POINTS: u32 = 100;
/// A lead counts once it is this many thousandths.
const CLEAR_LEAD: u16 = 20;
const TICK_MS: u32 = 40;

/// The player's run, and the other's.
pub struct Duel {
    curves: [Vec<u16>; 2],
    /// `None` unless both runs' moves are known.
    timelines: Option<[Timeline; 2]>,
    duration_ms: u32,
    clock_ms: u32,
    playback: Playback,
}

/// The chart and the playback.
#[derive(Debug, PartialEq)]
pub struct DuelView {
    /// For each run, how far it had come at evenly spaced times. They are empty in a game with no race.
    pub curves: [Vec<u16>; 2],
    /// The points of the curves at which the lead changed.
    pub lead_changes: Vec<usize>,
    pub playback: Option<PlaybackView>,
    pub playhead: u32,
    pub clock_ms: u32,
    pub duration_ms: u32,
}

impl Duel {
    pub fn new(entries: [&Entry; 2], opening: &Board, now: Ms) -> Duel {
        let duration_ms = entries[0].finish.ms.max(entries[1].finish.ms).max(1);
        let curve = |track: Vec<Sighting>| {
            (0..=CHART_POINTS)
                .filter_map(|point| {
                    Some(sighting_at(&track, part(duration_ms, point, CHART_POINTS))?.done)
                })
                .collect()
        };
        let [own, theirs] = entries.map(|entry| {
            entry
                .replay(opening)
                .ok()
                .flatten()
                .and_then(|(log, end)| Timeline::new(log, &end).ok())
        });
        let mut playback = Playback::new(now);
        playback.is_running = false;
        Duel {
            curves: entries.map(|entry| curve(entry.track(opening))),
            timelines: own.zip(theirs).map(Into::into),
            duration_ms,
            clock_ms: 0,
            playback,
        }
    }

    pub fn board(&self, index: usize) -> Option<&Board> {
        Some(self.timelines.as_ref()?.get(index)?.board())
    }

    fn seek(&mut self, clock_ms: u32) {
        self.clock_ms = clock_ms.min(self.duration_ms);
        self.playback.is_running &= clock_ms < self.duration_ms;
        for timeline in self.timelines.iter_mut().flatten() {
            timeline.seek(timeline.step_at(self.clock_ms));
        }
    }

    pub fn scrub(&mut self, share: u32) {
        self.playback.is_running = false;
        self.seek(part(self.duration_ms, share.min(SIDE), SIDE));
    }

    pub fn control(&mut self, control: PlaybackControl, now: Ms) {
        if self.clock_ms == self.duration_ms {
            self.seek(0);
        }
        self.playback.control(control, now);
    }

    pub fn play_on(&mut self, now: Ms) {
        while self.playback.take_step(now, 1000 / TICK_MS) {
            self.seek(self.clock_ms.saturating_add(TICK_MS));
        }
    }

    pub fn next_due(&self) -> Option<Ms> {
        self.playback.next_due(1000 / TICK_MS)
    }

    pub fn view(&self) -> DuelView {
        let [own, theirs] = &self.curves;
        let leads = own
            .iter()
            .zip(theirs)
            .enumerate()
            .filter(|(_, (own, theirs))| own.abs_diff(**theirs) >= CLEAR_LEAD);
        let leads: Vec<_> = leads
            .map(|(point, (own, theirs))| (point, own > theirs))
            .collect();
        DuelView {
            curves: self.curves.clone(),
            lead_changes: leads
                .windows(2)
                .filter(|pair| pair[0].1 != pair[1].1)
                .map(|pair| pair[1].0)
                .collect(),
            playback: self.timelines.as_ref().map(|_| self.playback.view()),
            playhead: part(SIDE, self.clock_ms, self.duration_ms),
            clock_ms: self.clock_ms,
            duration_ms: self.duration_ms,
        }
    }
}

fn part(whole: u32, share: u32, of: u32) -> u32 {
    (u64::from(whole) * u64::from(share) / u64::from(of)) as u32
}
