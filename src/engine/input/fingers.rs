//! Tells taps, long presses, drags, swipes and pinches apart. A mouse that drags counts as a finger too.

use crate::engine::Ms;
use crate::engine::scene::Point;
use crate::grid::Dir;

/// A finger that strays no further than this, in CSS pixels, has not moved.
const WOBBLE: f64 = 9.0;
const SHORTEST_SWIPE: f64 = 22.0;

/// What one or two fingers did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Tap(Point),
    Hold(Point),
    /// The finger moved by `by`, to `to`.
    Drag {
        to: Point,
        by: Point,
    },
    /// A drag ended, having gone mostly one way.
    Swipe {
        dir: Dir,
        took: Ms,
    },
    Pinch {
        around: Point,
        by: Point,
        factor: f64,
    },
}

/// What the fingers that are down have done so far.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum State {
    Still,
    Dragging,
    /// After a long press or a pinch, nothing more happens until every finger lifts.
    #[default]
    Spent,
}

/// The fingers that are on the board.
#[derive(Clone, Debug, Default)]
pub struct Fingers {
    down: Vec<(i32, Point)>,
    state: State,
    first: Point,
    since: Ms,
    /// Where a finger that steers last did so, and which way.
    steered: Option<(Point, Dir)>,
}

fn main_dir(way: Point) -> Dir {
    let across = if way.x < 0.0 { Dir::Left } else { Dir::Right };
    let down = if way.y < 0.0 { Dir::Up } else { Dir::Down };
    if way.x.abs() > way.y.abs() {
        across
    } else {
        down
    }
}

impl Fingers {
    /// The new direction of a finger that has been dragged to `to`, if it has gone far enough in one.
    pub fn steer(&mut self, to: Point) -> Option<Dir> {
        let way = to - self.steered.map_or(self.first, |(at, _)| at);
        // A stroke that is nearly diagonal is a thumb curling, or rounding a corner.
        let is_clear = way.x.abs().max(way.y.abs()) >= 1.4 * way.x.abs().min(way.y.abs());
        if way.length() < SHORTEST_SWIPE || !is_clear && way.length() < 2.0 * SHORTEST_SWIPE {
            return None;
        }
        let (dir, before) = (main_dir(way), self.steered.map(|(_, dir)| dir));
        self.steered = Some((to, dir));
        (before != Some(dir)).then_some(dir)
    }

    pub fn has_steered(&self) -> bool {
        self.steered.is_some()
    }
    pub fn is_down(&self) -> bool {
        !self.down.is_empty()
    }

    /// Where and since when one finger has rested.
    pub fn resting(&self) -> Option<(Point, Ms)> {
        (self.state == State::Still).then_some((self.first, self.since))
    }

    pub fn press(&mut self, id: i32, at: Point, now: Ms) {
        self.down.retain(|&(other, _)| other != id);
        self.down.push((id, at));
        self.first = at;
        self.since = now;
        self.steered = None;
        self.state = if self.down.len() == 1 {
            State::Still
        } else {
            State::Spent
        };
    }

    pub fn slide(&mut self, id: i32, to: Point) -> Option<Gesture> {
        let index = self.down.iter().position(|&(other, _)| other == id)?;
        let from = std::mem::replace(&mut self.down[index].1, to);
        match (self.state, self.down.as_slice()) {
            (_, &[a, b]) => {
                let other = if index == 0 { b.1 } else { a.1 };
                let factor =
                    (to - other).length().max(WOBBLE) / (from - other).length().max(WOBBLE);
                Some(Gesture::Pinch {
                    around: from.mix(other, 0.5),
                    by: (to - from) * 0.5,
                    factor,
                })
            }
            (State::Still, _) if (to - self.first).length() > WOBBLE => {
                self.state = State::Dragging;
                Some(Gesture::Drag {
                    to,
                    by: to - self.first,
                })
            }
            (State::Dragging, _) => Some(Gesture::Drag { to, by: to - from }),
            _ => None,
        }
    }

    pub fn lift(&mut self, id: i32, now: Ms) -> Option<Gesture> {
        let (_, last) = self
            .down
            .remove(self.down.iter().position(|&(other, _)| other == id)?);
        let way = last - self.first;
        match std::mem::take(&mut self.state) {
            State::Still => Some(Gesture::Tap(self.first)),
            State::Dragging if way.length() >= SHORTEST_SWIPE => Some(Gesture::Swipe {
                dir: main_dir(way),
                took: now - self.since,
            }),
            _ => None,
        }
    }

    pub fn hold(&mut self, now: Ms, long_press: Ms) -> Option<Gesture> {
        let (at, _) = self
            .resting()
            .filter(|&(_, since)| now >= since + long_press)?;
        self.state = State::Spent;
        Some(Gesture::Hold(at))
    }
}
