//! The board on the screen: its camera, and pointers turned into input.

use super::fingers::{Fingers, Gesture};
use super::mouse::Mouse;
use crate::engine::Ms;
use crate::engine::game::{Outcome, PointerStyle};
use crate::engine::scene::{self, Camera, CanvasSize, Frame, Point, Pointing, Scene};
use crate::engine::session::{Input, Phase, Session};
use crate::grid::Pos;

/// On a board that can pan, only a drag as brief as this is a swipe.
const FLICK: Ms = 220;
/// A drag that begins this near the player's piece, in CSS pixels, leads it along.
const GRAB_DISTANCE: f64 = 22.0;
const ZOOM_STEP: f64 = 1.4;
/// How much a pixel of wheel movement zooms, and the most that one event does.
const WHEEL_ZOOM: f64 = 0.003;
/// A pinch on a trackpad arrives as the wheel with Ctrl, in much smaller steps.
const PINCH_ZOOM: f64 = 0.01;
const MOST_WHEEL_ZOOM: f64 = 0.4;
const FLOURISH: Ms = 900;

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

/// A step of zoom, by key or button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zoom {
    In,
    Out,
    /// The whole board, or back to the playing size if that already shows.
    Fit,
}

/// The player's settings and device, as far as they bear on the board.
#[derive(Clone, Copy, Debug, Default)]
pub struct InputSettings {
    pub by_touch: bool,
    pub long_press: Ms,
    pub is_still: bool,
}

/// The view of one board in play.
#[derive(Clone, Debug, Default)]
pub struct Viewport {
    pub camera: Camera,
    pub settings: InputSettings,
    /// A tap marks and a long press opens, instead of the other way round.
    pub taps_mark: bool,
    /// A cursor shows once the keyboard is used.
    pub shows_cursor: bool,
    canvas: CanvasSize,
    /// The cell size that the player chose, if any.
    zoomed: Option<f64>,
    /// The spot that the camera last moved to show. Until it changes, the player may look elsewhere.
    followed: Option<Point>,
    fingers: Fingers,
    mouse: Mouse,
    is_leading: bool,
}

impl Viewport {
    /// Frames a new board.
    pub fn open(&mut self, session: &Session) {
        let Viewport {
            settings,
            shows_cursor,
            canvas,
            ..
        } = *self;
        *self = Viewport {
            settings,
            shows_cursor,
            ..Viewport::default()
        };
        self.resize(session, canvas);
    }

    /// Frames the board anew if a move has changed its size.
    pub fn keep_framed(&mut self, session: &Session) {
        if session.board().size() != self.camera.board() {
            self.open(session);
        }
    }

    pub fn resize(&mut self, session: &Session, canvas: CanvasSize) {
        let info = session.info();
        let sizes = if self.settings.by_touch {
            info.cells_by_touch
        } else {
            info.cells_by_mouse
        };
        self.canvas = canvas;
        self.camera = Camera::for_play(session.board().size(), canvas, sizes);
        if let Some(cell) = self.zoomed {
            self.camera.set_cell(cell, canvas.extent * 0.5);
        }
        let spot = Point::middle(spotlight(session));
        self.camera.keep_in_view(spot, 0.5);
        self.followed = Some(spot);
    }

    pub fn zoom(&mut self, session: &Session, zoom: Zoom) {
        let focus = self.on_screen(spotlight(session));
        let around = if self.camera.cell_at(focus).is_some() {
            focus
        } else {
            self.camera.viewport * 0.5
        };
        match zoom {
            Zoom::In => self.zoom_by(ZOOM_STEP, around),
            Zoom::Out => self.zoom_by(1.0 / ZOOM_STEP, around),
            Zoom::Fit => {
                let was_whole = self.camera.shows_all();
                self.zoomed = None;
                self.resize(session, self.canvas);
                if !was_whole && !self.camera.shows_all() {
                    self.zoomed = Some(0.0);
                    self.camera.set_cell(0.0, around);
                }
            }
        }
    }

    /// Where a drag pans, the wheel zooms. Where a drag is a press, the wheel pans.
    pub fn wheel(&mut self, session: &Session, at: Point, by: Point, ctrl: bool) {
        if ctrl || !picks(session) {
            let rate = if ctrl { PINCH_ZOOM } else { WHEEL_ZOOM };
            let factor = 1.0 + (by.y * rate).abs().min(MOST_WHEEL_ZOOM);
            self.zoom_by(if by.y < 0.0 { factor } else { 1.0 / factor }, at);
        } else {
            self.camera.pan(by * -1.0);
        }
    }

    fn zoom_by(&mut self, factor: f64, around: Point) {
        self.camera.zoom_by(factor, around);
        self.zoomed = Some(self.camera.cell());
    }

    /// A board that fits, as it was dealt, has no use for them.
    pub fn needs_zoom_buttons(&self) -> bool {
        self.zoomed.is_some() || !self.camera.shows_all()
    }

    pub fn is_pressed(&self) -> bool {
        self.fingers.is_down() || self.mouse.is_down()
    }

    pub fn let_go(&mut self) {
        self.fingers = Fingers::default();
        self.mouse = Mouse::default();
    }

    pub fn point(&mut self, session: &Session, pointer: Pointer, now: Ms) -> Option<Input> {
        let Pointer { id, phase, at, .. } = pointer;
        self.shows_cursor &= phase != PointerPhase::Down;
        if phase == PointerPhase::Down && pointer.is_first {
            // Whatever seems to be down still had its release lost on the way.
            self.let_go();
        }
        let can_click = pointer.is_mouse && picks(session) && !self.fingers.is_down();
        let is_click = self.mouse.is_down() || phase == PointerPhase::Down && !pointer.shift;
        let gesture = match phase {
            PointerPhase::Cancel => {
                self.let_go();
                None
            }
            // The press is not recorded, so neither its moves nor its release do anything.
            PointerPhase::Down if session.phase() == Phase::Paused => return Some(Input::Resume),
            _ if can_click && is_click => {
                return self.mouse.update(
                    pointer.buttons,
                    pointer.is_secondary,
                    self.camera.cell_at(at),
                );
            }
            PointerPhase::Down => {
                let is_on_piece = (at - self.on_screen(session.board().focus())).length()
                    <= GRAB_DISTANCE.max(self.camera.cell());
                self.is_leading = is_on_piece
                    && session.info().pointer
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
        self.interpret(session, gesture?)
    }

    /// When a resting finger becomes a long press.
    pub fn next_due(&self, session: &Session) -> Option<Ms> {
        let (_, since) = self.fingers.resting().filter(|_| picks(session))?;
        Some(since + self.settings.long_press)
    }

    pub fn advance(&mut self, session: &Session, now: Ms) -> Option<Input> {
        self.next_due(session)?;
        let hold = self.fingers.hold(now, self.settings.long_press)?;
        self.interpret(session, hold)
    }

    fn interpret(&mut self, session: &Session, gesture: Gesture) -> Option<Input> {
        match gesture {
            Gesture::Tap(at) | Gesture::Hold(at) => {
                let cell = self.camera.cell_at(at)?;
                let is_tap = matches!(gesture, Gesture::Tap(_));
                let marks = session.board().can_mark(cell) && self.taps_mark == is_tap;
                Some(if marks {
                    Input::Mark(cell)
                } else {
                    Input::Choose(cell)
                })
            }
            Gesture::Drag { to, .. } if self.is_leading => self.camera.cell_at(to).map(Input::Lead),
            Gesture::Drag { by, .. } => {
                self.camera.pan(by);
                None
            }
            Gesture::Swipe { dir, took } => {
                let steers = !picks(session) && !self.is_leading;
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

    fn pointing(&self) -> Option<Pointing> {
        self.mouse.pointing().or_else(|| {
            let (at, since) = self.fingers.resting()?;
            Some(Pointing::Holding {
                cell: self.camera.cell_at(at)?,
                since,
                takes: self.settings.long_press,
            })
        })
    }

    /// A cell that the player has just picked is on the screen already, and must not slide from under the pointer.
    pub fn stay_put(&mut self, session: &Session, input: Input) {
        if let Input::Choose(cell) | Input::Chord(cell) | Input::Mark(cell) = input
            && picks(session)
            && session.board().focus() == cell
        {
            self.followed = Some(Point::middle(cell));
        }
    }

    /// Moves the camera after the player, and draws.
    pub fn frame<'a>(&mut self, session: &'a Session, now: Ms) -> Scene<'a> {
        let board = session.board();
        let frame = Frame {
            state: session.state(),
            now: (!self.settings.is_still).then_some(now),
            pointing: self.pointing(),
            by_touch: self.settings.by_touch,
            shows_cursor: self.shows_cursor,
        };
        let (spot, margin) = match session.info().pointer {
            PointerStyle::Pick => (Point::middle(spotlight(session)), 0.15),
            PointerStyle::Steer { .. } => (frame.player(board.focus()), 0.35),
        };
        if self.followed.replace(spot) != Some(spot) {
            self.camera.keep_in_view(spot, margin);
        }

        let mut scene = scene::floor(&self.camera);
        session.play().draw(&mut scene, &self.camera, &frame);
        let won_at = frame
            .state
            .motion
            .finish
            .filter(|_| board.outcome() == Some(Outcome::Won));
        if let Some(share) = won_at.and_then(|since| frame.progress(since, FLOURISH)) {
            scene::flourish(
                &mut scene,
                Point::middle(board.focus()),
                share,
                &self.camera,
            );
        }
        scene
    }

    fn on_screen(&self, cell: Pos) -> Point {
        self.camera.origin() + Point::middle(cell) * self.camera.cell()
    }
}

fn picks(session: &Session) -> bool {
    session.info().pointer == PointerStyle::Pick
}

/// The cell that matters most: what a hint or verdict points to, or else the player.
fn spotlight(session: &Session) -> Pos {
    session
        .play()
        .spotlight()
        .unwrap_or(session.board().focus())
}
