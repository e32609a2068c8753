//! The board on the screen: its camera, and pointers turned into intents.

use super::draw::{self, Extras};
use super::fingers::{Fingers, Gesture};
use super::mouse::Mouse;
use super::{Camera, Point, Scene};
use crate::games::{Board, Kind};
use crate::grid::Pos;
use crate::play::{Intent, Ms, Notice, Phase, Session};

/// On a board that can pan, only a drag as brief as this is a swipe.
const FLICK: Ms = 220;
/// A drag that begins this near the maze's dot, in CSS pixels, leads it along.
const LEASH: f64 = 22.0;
const ZOOM_STEP: f64 = 1.4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerPhase {
    Down,
    Move,
    Up,
    Cancel,
}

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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    In,
    Out,
    /// The whole board, or back to the playing size if that already shows.
    Fit,
}

/// What a pointer is doing to a Minesweeper cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointing {
    Pressing(Pos),
    Chording(Pos),
    Inspecting(Pos),
    /// A long press that began then, and takes this long.
    Holding(Pos, Ms, Ms),
}

/// The player's settings and device, as far as they bear on the stage.
#[derive(Clone, Copy, Debug, Default)]
pub struct Habits {
    pub by_touch: bool,
    pub long_press: Ms,
    pub questions: bool,
    pub taps_flag: bool,
    pub shows_danger: bool,
    pub is_still: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Stage {
    pub camera: Camera,
    pub habits: Habits,
    /// Minesweeper's cursor shows once the keyboard is used.
    pub shows_cursor: bool,
    /// The cell size that the player chose, if any.
    zoomed: Option<f64>,
    /// The spot that the camera last moved to show. Until it changes, the player may look elsewhere.
    followed: Option<Point>,
    fingers: Fingers,
    mouse: Mouse,
    is_leading: bool,
}

impl Stage {
    /// Frames a new board.
    pub fn open(&mut self, session: &Session) {
        *self = Stage { camera: self.camera, habits: self.habits, shows_cursor: self.shows_cursor, ..Stage::default() };
        self.resize(session, self.camera.viewport, self.camera.ratio);
    }

    pub fn resize(&mut self, session: &Session, viewport: Point, ratio: f64) {
        let (size, centre) = (session.board().game().size(), viewport * 0.5);
        self.camera = Camera::for_play(session.kind(), size, viewport, ratio.max(0.25), self.habits.by_touch);
        if let Some(cell) = self.zoomed {
            self.camera.set_cell(cell, centre);
        }
        let spot = Point::middle(spotlight(session));
        self.camera.keep_in_view(spot, 0.5);
        self.followed = Some(spot);
    }

    pub fn zoom(&mut self, session: &Session, zoom: Zoom) {
        let Camera { viewport, ratio, .. } = self.camera;
        let focus = self.camera.origin() + Point::middle(spotlight(session)) * self.camera.cell();
        let around = if self.camera.cell_at(focus).is_some() { focus } else { viewport * 0.5 };
        match zoom {
            Zoom::In => self.zoom_by(ZOOM_STEP, around),
            Zoom::Out => self.zoom_by(1.0 / ZOOM_STEP, around),
            Zoom::Fit => {
                let was_whole = self.camera.shows_all();
                self.zoomed = None;
                self.resize(session, viewport, ratio);
                if !was_whole && !self.camera.shows_all() {
                    self.zoomed = Some(0.0);
                    self.camera.set_cell(0.0, around);
                }
            }
        }
    }

    pub fn zoom_by(&mut self, factor: f64, around: Point) {
        self.camera.zoom_by(factor, around);
        self.zoomed = Some(self.camera.cell());
    }

    /// A board that fits, as it was dealt, has no use for them.
    pub fn needs_zoom_buttons(&self) -> bool {
        self.zoomed.is_some() || !self.camera.shows_all()
    }

    pub fn let_go(&mut self) {
        (self.fingers, self.mouse) = Default::default();
    }

    pub fn point(&mut self, session: &Session, pointer: Pointer, now: Ms) -> Option<Intent> {
        let Pointer { id, phase, at, .. } = pointer;
        self.shows_cursor &= phase != PointerPhase::Down;
        if phase == PointerPhase::Down && pointer.is_first {
            // Whatever seems to be down still had its release lost on the way.
            self.let_go();
        }
        let is_clicking = pointer.is_mouse && session.kind() == Kind::Mines && !self.fingers.is_down();
        let gesture = match phase {
            PointerPhase::Cancel => {
                self.let_go();
                None
            }
            // The press is not recorded, so neither its moves nor its release do anything.
            PointerPhase::Down if session.phase() == Phase::Paused => return Some(Intent::Resume),
            _ if is_clicking && (self.mouse.is_down() || phase == PointerPhase::Down && !pointer.shift) => {
                return self.mouse.update(pointer.buttons, self.camera.cell_at(at), self.habits.questions);
            }
            PointerPhase::Down => {
                let dot = self.camera.origin() + Point::middle(session.board().game().focus()) * self.camera.cell();
                self.is_leading = session.kind() == Kind::Maze && (at - dot).length() <= LEASH.max(self.camera.cell());
                self.fingers.press(id, at, now);
                None
            }
            PointerPhase::Move => self.fingers.slide(id, at),
            PointerPhase::Up => {
                self.fingers.lift(id, now).filter(|it| !pointer.is_mouse || matches!(it, Gesture::Tap(_)))
            }
        };
        self.interpret(session, gesture?)
    }

    pub fn next_due(&self, session: &Session) -> Option<Ms> {
        self.fingers
            .resting()
            .filter(|_| session.kind() == Kind::Mines)
            .map(|(_, since)| since + self.habits.long_press)
    }

    pub fn advance(&mut self, session: &Session, now: Ms) -> Option<Intent> {
        self.next_due(session)?;
        let hold = self.fingers.hold(now, self.habits.long_press)?;
        self.interpret(session, hold)
    }

    fn interpret(&mut self, session: &Session, gesture: Gesture) -> Option<Intent> {
        match gesture {
            Gesture::Tap(at) | Gesture::Hold(at) => {
                let cell = self.camera.cell_at(at)?;
                let is_closed = matches!(session.board(), Board::Mines(game) if !game.open_cells().has(cell));
                let flags = is_closed && self.habits.taps_flag == matches!(gesture, Gesture::Tap(_));
                return Some(if flags {
                    Intent::Mark { cell, questions: self.habits.questions }
                } else {
                    Intent::Choose(cell)
                });
            }
            Gesture::Drag { to, .. } if self.is_leading => return self.camera.cell_at(to).map(Intent::Choose),
            Gesture::Drag { by, .. } => self.camera.pan(by),
            Gesture::Swipe(dir, took) => {
                let steers = session.kind() != Kind::Mines && !self.is_leading;
                return (steers && (took <= FLICK || self.camera.shows_all())).then_some(Intent::Run(dir));
            }
            Gesture::Pinch { around, by, factor } => {
                self.zoom_by(factor, around);
                self.camera.pan(by);
            }
        }
        None
    }

    pub fn pointing(&self) -> Option<Pointing> {
        let holding = |(at, since)| Some(Pointing::Holding(self.camera.cell_at(at)?, since, self.habits.long_press));
        self.mouse.pointing().or_else(|| self.fingers.resting().and_then(holding))
    }

    /// A cell that the player pointed at is on the screen already, and must not slide from under the pointer.
    pub fn stay_put(&mut self, cell: Pos) {
        self.followed = Some(Point::middle(cell));
    }

    /// Moves the camera after the player, and draws.
    pub fn frame<'a>(&mut self, session: &'a Session, now: Ms) -> Scene<'a> {
        let extras = Extras {
            session: Some(session),
            now: (!self.habits.is_still).then_some(now),
            pointing: self.pointing(),
            by_touch: self.habits.by_touch,
            shows_cursor: self.shows_cursor,
            shows_danger: self.habits.shows_danger,
        };
        let (spot, share) = match session.kind() {
            Kind::Mines => (Point::middle(spotlight(session)), 0.15),
            _ => (extras.player(session.board().game().focus()), 0.35),
        };
        if self.followed.replace(spot) != Some(spot) {
            self.camera.keep_in_view(spot, share);
        }
        draw::board(session.board(), &self.camera, &extras)
    }
}

/// The cell that matters most: what a hint or verdict points to, or else the player.
fn spotlight(session: &Session) -> Pos {
    use crate::games::mines::solver::Verdict::{Forced, Needless};
    let focus = session.board().game().focus();
    match session.notice() {
        Notice::LookAt(proof) => proof.numbers.first().copied().unwrap_or(focus),
        Notice::Verdict(Needless(_, cell) | Forced(_, cell, _)) => *cell,
        _ => focus,
    }
}
