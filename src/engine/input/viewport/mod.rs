//! The board on the screen: how it is framed, zoomed and turned.

mod pointers;

pub use pointers::{Pointer, PointerPhase};

use super::Viewed;
use super::fingers::Fingers;
use super::mouse::Mouse;
use super::pointer_keys::PointerKeys;
use crate::engine::Ms;
use crate::engine::game::{CellSizes, PointerStyle, Toggle};
use crate::engine::scene::{self, Camera, CanvasSize, Frame, Point, Scene};
use crate::engine::session::Input;
use crate::grid::{Pos, Size};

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
    pub reduces_motion: bool,
    pub pointer_keys: Option<PointerKeys>,
}

/// The view of one board in play.
#[derive(Clone, Debug, Default)]
pub struct Viewport {
    pub camera: Camera,
    pub settings: InputSettings,
    /// The player's settings that are on, for the scene.
    pub toggles: Vec<Toggle>,
    /// Where the mouse is, while it is over the canvas.
    pub hover: Option<Point>,
    /// A cursor shows once the keyboard is used.
    pub shows_cursor: bool,
    canvas: CanvasSize,
    /// The cell size that the player chose, if any. It may be [`Camera::WHOLE_BOARD`].
    zoomed: Option<f64>,
    /// That size was chosen on an earlier board.
    is_zoom_remembered: bool,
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
            hover,
            ..
        } = *self;
        *self = Viewport {
            hover,
            toggles: std::mem::take(&mut self.toggles),
            settings,
            shows_cursor,
            zoomed,
            is_zoom_remembered: true,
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

    /// What a key does to the cell under the mouse, if it is one of those that act there.
    pub fn key_at_pointer(&self, viewed: &dyn Viewed, code: &str, key: &str) -> Option<Input> {
        if !picks(viewed) || viewed.is_paused() {
            return None;
        }
        let click = self.settings.pointer_keys?.click(code, key)?;
        Some(click.on(self.cell_at(self.hover?)?))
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
        self.camera.leave_margin(viewed.margin());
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
        if self.is_zoom_remembered && self.camera.shows_all() {
            // A size that was chosen on a larger board must not crop one that fits.
            let fitting = self.camera.cell();
            self.zoomed = self.zoomed.filter(|&cell| cell <= fitting);
        }
        if let Some(cell) = self.zoomed {
            self.camera.set_cell(cell, canvas.extent * 0.5);
        }
        let spot = viewed.spotlight(self.frame_at(None));
        self.camera.keep_in_view(self.turn(spot), 0.5);
        self.followed = Some(spot);
    }

    pub fn zoom(&mut self, viewed: &dyn Viewed, zoom: Zoom) {
        let focus = self.on_screen(viewed.spotlight(self.frame_at(None)));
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
                if !was_whole {
                    self.show_whole();
                }
            }
        }
    }

    pub fn show_whole(&mut self) {
        if !self.camera.shows_all() {
            self.zoomed = Some(Camera::WHOLE_BOARD);
            self.camera
                .set_cell(Camera::WHOLE_BOARD, self.camera.viewport * 0.5);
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
        self.is_zoom_remembered = false;
    }

    /// A board that fits, as it was dealt, has no use for them.
    pub fn needs_zoom_buttons(&self) -> bool {
        self.zoomed.is_some() || !self.camera.shows_all()
    }

    /// A cell that the player has just picked is on the screen already, and must not slide from under the pointer.
    pub fn skip_following(&mut self, viewed: &dyn Viewed, input: Input) {
        if let Input::Choose(cell) | Input::Chord(cell) | Input::Mark(cell) = input
            && picks(viewed)
            && viewed.focus() == cell
        {
            self.followed = Some(Point::middle(cell));
        }
    }

    /// Moves the camera after the player, and draws.
    pub fn frame<'a>(&mut self, viewed: &'a dyn Viewed, now: Ms) -> Scene<'a> {
        let input = self.frame_at((!self.settings.reduces_motion).then_some(now));
        let spot = viewed.spotlight(input);
        if self.followed.replace(spot) != Some(spot) {
            self.camera
                .keep_in_view(self.turn(spot), if picks(viewed) { 0.15 } else { 0.35 });
        }
        let mut scene = Scene {
            toggles: self.toggles.clone(),
            ..scene::floor(&self.camera)
        };
        if self.is_turned {
            let mut upright = Scene {
                toggles: self.toggles.clone(),
                ..Scene::default()
            };
            viewed.draw(&mut upright, &self.board_camera(), input);
            scene.add_turned(upright);
        } else {
            viewed.draw(&mut scene, &self.camera, input);
        }
        scene
    }

    fn frame_at(&self, now: Option<Ms>) -> Frame {
        Frame {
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
