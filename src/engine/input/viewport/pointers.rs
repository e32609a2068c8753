//! Mice, fingers and pens on the board, turned into input, pans and pinches.

use super::{Viewport, picks};
use crate::engine::Ms;
use crate::engine::game::PointerStyle;
use crate::engine::input::Viewed;
use crate::engine::input::fingers::{Fingers, Gesture};
use crate::engine::input::mouse::Mouse;
use crate::engine::scene::{Point, Pointing};
use crate::engine::session::Input;
use crate::grid::Pos;

/// On a board that can pan, only a drag as brief as this is a swipe.
const FLICK: Ms = 220;

/// A drag that begins this near the player's piece, in CSS pixels, leads it along.
const GRAB_DISTANCE: f64 = 22.0;

/// Which pointer event it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    Down,
    Move,
    Up,
    Cancel,
}

/// One event of a mouse, finger or pen on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    pub id: i32,
    pub phase: PointerPhase,
    pub at: Point,
    pub is_mouse: bool,
    /// No other finger was down before this one.
    pub is_first: bool,
    pub buttons: u16,
    pub shift: bool,
    /// The press is a Mac's right click: Ctrl with the only button.
    pub is_secondary: bool,
}

impl Viewport {
    pub fn is_pressed(&self) -> bool {
        self.fingers.is_down() || self.mouse.is_down()
    }

    pub fn release_pointers(&mut self) {
        self.fingers = Fingers::default();
        self.mouse = Mouse::default();
    }

    pub fn point(&mut self, viewed: &dyn Viewed, pointer: Pointer, now: Ms) -> Option<Input> {
        let Pointer { id, phase, at, .. } = pointer;
        self.shows_cursor &= phase != PointerPhase::Down;
        if phase == PointerPhase::Down && pointer.is_first {
            // Whatever seems to be down still had its release lost on the way.
            self.release_pointers();
        }
        let can_click = pointer.is_mouse && picks(viewed) && !self.fingers.is_down();
        let is_click = self.mouse.is_down() || phase == PointerPhase::Down && !pointer.shift;
        let gesture = match phase {
            PointerPhase::Cancel => {
                self.release_pointers();
                None
            }
            // The press is not recorded, so neither its moves nor its release do anything.
            PointerPhase::Down if viewed.is_paused() => return Some(Input::Resume),
            _ if can_click && is_click => {
                return match self.mouse.update(
                    pointer.buttons,
                    pointer.is_secondary,
                    self.cell_at(at),
                )? {
                    Input::Choose(cell) => Some(press(viewed, cell, true)),
                    other => Some(other),
                };
            }
            PointerPhase::Down if viewed.pointer() == PointerStyle::Paint => {
                self.is_leading = !pointer.shift && pointer.buttons <= 1;
                self.fingers.press(id, at, now);
                return Some(Input::ReleaseAll);
            }
            PointerPhase::Down => {
                let is_on_piece = (at - self.on_screen(Point::middle(viewed.focus()))).length()
                    <= GRAB_DISTANCE.max(self.camera.cell());
                self.is_leading = is_on_piece
                    && viewed.pointer()
                        == PointerStyle::Steer {
                            piece_follows_drag: true,
                        };
                self.fingers.press(id, at, now);
                None
            }
            PointerPhase::Move => self.fingers.slide(id, at),
            PointerPhase::Up => self
                .fingers
                .lift(id, now)
                .filter(|gesture| !pointer.is_mouse || matches!(gesture, Gesture::Tap(_))),
        };
        self.interpret(viewed, gesture?)
    }

    /// When a resting finger becomes a long press.
    pub fn next_due(&self, viewed: &dyn Viewed) -> Option<Ms> {
        let (_, since) = self.fingers.resting()?;
        picks(viewed).then_some(since + self.settings.long_press)
    }

    pub fn advance(&mut self, viewed: &dyn Viewed, now: Ms) -> Option<Input> {
        self.next_due(viewed)?;
        let hold = self.fingers.hold(now, self.settings.long_press)?;
        self.interpret(viewed, hold)
    }

    fn interpret(&mut self, viewed: &dyn Viewed, gesture: Gesture) -> Option<Input> {
        match gesture {
            Gesture::Tap(at) | Gesture::Hold(at) => Some(press(
                viewed,
                self.cell_at(at)?,
                matches!(gesture, Gesture::Tap(_)),
            )),
            Gesture::Drag { to, by }
                if self.is_leading && viewed.pointer() == PointerStyle::Paint =>
            {
                let (from, to) = (self.cell_at(to - by), self.cell_at(to));
                Some(Input::Drag {
                    from: from.or(to)?,
                    to: to.or(from)?,
                })
            }
            Gesture::Drag { to, .. } if self.is_leading => self.cell_at(to).map(Input::Lead),
            Gesture::Drag { to, by } => match viewed.pointer() {
                PointerStyle::Run { at_each_turn } if self.camera.shows_all() => {
                    let counts = at_each_turn || !self.fingers.has_steered();
                    self.fingers.steer(to).filter(|_| counts).map(Input::Run)
                }
                _ => {
                    self.camera.pan(by);
                    None
                }
            },
            Gesture::Swipe { dir, took } => {
                let steers = !picks(viewed) && !self.is_leading && !self.fingers.has_steered();
                let is_no_pan = took <= FLICK || self.camera.shows_all();
                (steers && is_no_pan).then_some(Input::Run(dir))
            }
            Gesture::Pinch { around, by, factor } => {
                self.zoom_by(factor, around);
                self.camera.pan(by);
                None
            }
        }
    }

    pub(super) fn pointing(&self) -> Option<Pointing> {
        self.mouse.pointing().or_else(|| {
            let (at, since) = self.fingers.resting()?;
            Some(Pointing::Holding {
                cell: self.cell_at(at)?,
                since,
                takes: self.settings.long_press,
            })
        })
    }
}

/// A tap or a click does what the switch shows, and a long press does the other thing.
fn press(viewed: &dyn Viewed, cell: Pos, is_short: bool) -> Input {
    if viewed.can_mark(cell) && viewed.taps_mark() == is_short {
        Input::Mark(cell)
    } else {
        Input::Choose(cell)
    }
}
