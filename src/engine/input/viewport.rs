//! The board on the screen: its camera, and pointers turned into input.

use super::fingers::{Fingers, Gesture};
use super::mouse::Mouse;
use super::{FrameInput, Viewed};
use crate::engine::Ms;
use crate::engine::game::{CellSizes, PointerStyle};
use crate::engine::scene::{self, Camera, CanvasSize, Point, Pointing, Scene};
use crate::engine::session::Input;
use crate::grid::{Pos, Size};

/// On a board that can pan, only a drag as brief as this is a swipe.
const FLICK: Ms = 220;
/// A drag that begins this near the player's piece, in CSS pixels, leads it along.
const GRAB_DISTANCE: f64 = 22.0;
const ZOOM_STEP: f64 = 1.4;

/// A larger board is panned whichever way it lies, and may be drawn as an overview, which cannot be turned.
const MOST_CELLS_TURNED: usize = 1200;
/// A turned board shows whole if its cells are then this large, in CSS pixels.
const SMALLEST_TURNED: f64 = 20.0;
/// How much a pixel of wheel movement zooms, and the most that one event does.
const WHEEL_ZOOM: f64 = 0.003;
/// A pinch on a trackpad arrives as the wheel with Ctrl, in much smaller steps.
const PINCH_ZOOM: f64 = 0.01;
const MOST_WHEEL_ZOOM: f64 = 0.4;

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
    /// The board's rows are shown as columns. The camera works on the board as it is shown.
    is_turned: bool,
}

impl Viewport {
    /// Frames a new board, with cells of the size `zoomed` if one is given.
    pub fn open(&mut self, viewed: &dyn Viewed, zoomed: Option<f64>) {
        let Viewport {
            settings,
            shows_cursor,
            canvas,
            ..
        } = *self;
        *self = Viewport {
            settings,
            shows_cursor,
            zoomed,
            ..Viewport::default()
        };
        self.resize(viewed, canvas);
    }

    /// Frames the board anew if a move has changed its size.
    pub fn keep_framed(&mut self, viewed: &dyn Viewed) {
        if viewed.size() != self.board_camera().board() {
            self.open(viewed, None);
        }
    }

    pub fn zoomed(&self) -> Option<f64> {
        self.zoomed
    }

    pub fn is_turned(&self) -> bool {
        self.is_turned
    }

    /// The input as the game should get it: a direction on the screen is another on a turned board.
    pub fn on_board(&self, input: Input) -> Input {
        match input {
            _ if !self.is_turned => input,
            Input::Press(dir) => Input::Press(dir.transposed()),
            Input::Release(dir) => Input::Release(dir.transposed()),
            Input::Run(dir) => Input::Run(dir.transposed()),
            _ => input,
        }
    }

    fn board_camera(&self) -> Camera {
        if self.is_turned {
            self.camera.transposed()
        } else {
            self.camera
        }
    }

    /// Takes a point between the board or the screen as they are and as they are shown.
    fn turn(&self, point: Point) -> Point {
        if self.is_turned {
            point.transposed()
        } else {
            point
        }
    }

    fn cell_at(&self, screen: Point) -> Option<Pos> {
        self.board_camera().cell_at(self.turn(screen))
    }

    pub fn resize(&mut self, viewed: &dyn Viewed, canvas: CanvasSize) {
        let sizes = viewed.cell_sizes(self.settings.by_touch);
        self.canvas = canvas;
        let size = viewed.size();
        self.camera = Camera::for_play(size, canvas, sizes);
        let lies_across =
            size.w > size.h && canvas.extent.x < canvas.extent.y && self.settings.by_touch;
        self.is_turned = viewed.can_turn()
            && lies_across
            && size.area() <= MOST_CELLS_TURNED
            && !self.camera.shows_all();
        if self.is_turned {
            let sizes = CellSizes {
                smallest: SMALLEST_TURNED,
                comfortable: sizes.smallest,
                ..sizes
            };
            self.camera = Camera::for_play(Size::new(size.h, size.w), canvas, sizes);
        }
        if let Some(cell) = self.zoomed {
            self.camera.set_cell(cell, canvas.extent * 0.5);
        }
        let spot = viewed.spotlight(self.frame_input(None));
        self.camera.keep_in_view(self.turn(spot), 0.5);
        self.followed = Some(spot);
    }

    pub fn zoom(&mut self, viewed: &dyn Viewed, zoom: Zoom) {
        let focus = self.on_screen(viewed.spotlight(self.frame_input(None)));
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
                self.resize(viewed, self.canvas);
                if !was_whole && !self.camera.shows_all() {
                    self.zoomed = Some(0.0);
                    self.camera.set_cell(0.0, around);
                }
            }
        }
    }

    /// Where a drag pans, the wheel zooms. Where a drag is a press, the wheel pans.
    pub fn wheel(&mut self, viewed: &dyn Viewed, at: Point, by: Point, ctrl: bool) {
        if ctrl || !picks(viewed) {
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

    pub fn point(&mut self, viewed: &dyn Viewed, pointer: Pointer, now: Ms) -> Option<Input> {
        let Pointer { id, phase, at, .. } = pointer;
        self.shows_cursor &= phase != PointerPhase::Down;
        if phase == PointerPhase::Down && pointer.is_first {
            // Whatever seems to be down still had its release lost on the way.
            self.let_go();
        }
        let can_click = pointer.is_mouse && picks(viewed) && !self.fingers.is_down();
        let is_click = self.mouse.is_down() || phase == PointerPhase::Down && !pointer.shift;
        let gesture = match phase {
            PointerPhase::Cancel => {
                self.let_go();
                None
            }
            // The press is not recorded, so neither its moves nor its release do anything.
            PointerPhase::Down if viewed.is_paused() => return Some(Input::Resume),
            _ if can_click && is_click => {
                return self
                    .mouse
                    .update(pointer.buttons, pointer.is_secondary, self.cell_at(at));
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
        let (_, since) = self.fingers.resting().filter(|_| picks(viewed))?;
        Some(since + self.settings.long_press)
    }

    pub fn advance(&mut self, viewed: &dyn Viewed, now: Ms) -> Option<Input> {
        self.next_due(viewed)?;
        let hold = self.fingers.hold(now, self.settings.long_press)?;
        self.interpret(viewed, hold)
    }

    fn interpret(&mut self, viewed: &dyn Viewed, gesture: Gesture) -> Option<Input> {
        match gesture {
            Gesture::Tap(at) | Gesture::Hold(at) => {
                let cell = self.cell_at(at)?;
                let is_tap = matches!(gesture, Gesture::Tap(_));
                let marks = viewed.can_mark(cell) && self.taps_mark == is_tap;
                Some(if marks {
                    Input::Mark(cell)
                } else {
                    Input::Choose(cell)
                })
            }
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
            Gesture::Drag { by, .. } => {
                self.camera.pan(by);
                None
            }
            Gesture::Swipe { dir, took } => {
                let steers = !picks(viewed) && !self.is_leading;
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
                cell: self.cell_at(at)?,
                since,
                takes: self.settings.long_press,
            })
        })
    }

    /// A cell that the player has just picked is on the screen already, and must not slide from under the pointer.
    pub fn stay_put(&mut self, viewed: &dyn Viewed, input: Input) {
        if let Input::Choose(cell) | Input::Chord(cell) | Input::Mark(cell) = input
            && picks(viewed)
            && viewed.focus() == cell
        {
            self.followed = Some(Point::middle(cell));
        }
    }

    /// Moves the camera after the player, and draws.
    pub fn frame<'a>(&mut self, viewed: &'a dyn Viewed, now: Ms) -> Scene<'a> {
        let input = self.frame_input((!self.settings.is_still).then_some(now));
        let spot = viewed.spotlight(input);
        if self.followed.replace(spot) != Some(spot) {
            self.camera
                .keep_in_view(self.turn(spot), if picks(viewed) { 0.15 } else { 0.35 });
        }
        let mut scene = scene::floor(&self.camera);
        if self.is_turned {
            let mut upright = Scene::default();
            viewed.draw(&mut upright, &self.board_camera(), input);
            scene.add_turned(upright);
        } else {
            viewed.draw(&mut scene, &self.camera, input);
        }
        scene
    }

    fn frame_input(&self, now: Option<Ms>) -> FrameInput {
        FrameInput {
            now,
            pointing: self.pointing(),
            by_touch: self.settings.by_touch,
            shows_cursor: self.shows_cursor,
        }
    }

    fn on_screen(&self, spot: Point) -> Point {
        self.camera.origin() + self.turn(spot) * self.camera.cell()
    }
}

fn picks(viewed: &dyn Viewed) -> bool {
    viewed.pointer() == PointerStyle::Pick
}
