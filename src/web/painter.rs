//! Paints a scene on a canvas, with every straight edge on a whole pixel.

use std::f64::consts::TAU;
use std::ops::Range;

use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::context_of;
use super::overview::OverviewCanvas;
use super::palette::ColourOf;
use super::sprites::SpriteCache;
use crate::engine::scene::{
    Backdrop, Bounds, Camera, Colours, Ink, Overview, Pen, Place, PlacedSprite, Point, Scene,
    Shape, Strokes, damage,
};

/// How many pixels past its bounds a shape may reach, once it is snapped and smoothed.
const SPILL: f64 = 2.0;
/// When more than this share of the view has changed, moving the rest costs more than painting it.
const MOST_STALE: f64 = 0.75;

/// As in the stylesheet.
const FONT: &str =
    r#"-apple-system, BlinkMacSystemFont, "Segoe UI", Roboto, system-ui, sans-serif"#;

/// What is on a canvas.
struct Shown {
    camera: Camera,
    place: Option<&'static Place>,
    strokes: Strokes,
}

/// A canvas, and what it takes to paint it again in part.
pub struct Painter {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    overview: Option<OverviewCanvas>,
    shown: Option<Shown>,
    sprites: SpriteCache,
    /// The last backdrop, and a canvas that holds its pixels.
    backdrop: Option<(Backdrop, HtmlCanvasElement)>,
    /// A board that pans may show thousands of walls at once, so its straight lines are plain, quick rectangles.
    has_square_lines: bool,
    /// The board's corner and a cell's side, in canvas pixels.
    origin: Point,
    scale: f64,
}

impl Painter {
    pub fn new(canvas: HtmlCanvasElement) -> Option<Painter> {
        Some(Painter {
            context: context_of(&canvas)?,
            canvas,
            overview: None,
            shown: None,
            sprites: SpriteCache::default(),
            backdrop: None,
            has_square_lines: false,
            origin: Point::default(),
            scale: 1.0,
        })
    }

    /// Paints only what differs from the last scene. For a pan, it moves what is there and paints what comes into view.
    pub fn paint(&mut self, scene: Scene, camera: &Camera, colour: ColourOf) {
        if self.backdrop.as_ref().map(|(backdrop, _)| backdrop) != scene.backdrop.as_ref() {
            self.backdrop = scene
                .backdrop
                .clone()
                .and_then(|backdrop| Some((super::pixels::on_canvas(&backdrop.pixels)?, backdrop)))
                .map(|(canvas, backdrop)| (backdrop, canvas));
            self.shown = None;
        }
        let old_origin = self.origin;
        let size = self.fit(camera);
        let view = camera.view();
        let parts = self
            .shown
            .take()
            .filter(|shown| {
                shown.camera.is_pan_of(camera)
                    && shown.place == scene.place
                    && scene.overview.is_none()
            })
            .map(|shown| {
                let kept = shown.camera.view().within(view);
                let changed = damage(&shown.strokes, &scene.strokes, kept);
                view.without(kept).chain(changed).collect::<Vec<_>>()
            })
            .filter(|parts| {
                parts.iter().map(|part| part.area()).sum::<f64>() < MOST_STALE * view.area()
            });
        if parts.is_some() {
            self.shift(self.origin - old_origin);
        }
        for stale in parts.unwrap_or(vec![view]) {
            // A curve that the clip cuts is smoothed a little differently, so the clip runs between cells.
            let stale = stale.grown(SPILL / self.scale).to_whole_cells();
            let [least, most] = [stale.least, stale.most]
                .map(|corner| round(self.place(corner)).within(Point::default(), size));
            self.context.save();
            self.context.begin_path();
            self.context
                .rect(least.x, least.y, most.x - least.x, most.y - least.y);
            self.context.clip();
            self.context.clear_rect(0.0, 0.0, size.x, size.y);
            self.draw(&scene, Some(stale.grown(SPILL / self.scale)), colour);
            self.context.restore();
        }
        self.shown = scene.overview.is_none().then_some(Shown {
            camera: *camera,
            place: scene.place,
            strokes: scene.strokes,
        });
    }

    fn shift(&self, by: Point) {
        if by != Point::default() {
            self.context.save();
            // The floor's corners are transparent, so the picture must replace itself, and not lie over itself.
            let _ = self.context.set_global_composite_operation("copy");
            let _ = self
                .context
                .draw_image_with_html_canvas_element(&self.canvas, by.x, by.y);
            self.context.restore();
        }
    }

    /// For when the browser has wiped the canvas, or the colours have changed.
    pub fn forget(&mut self) {
        self.shown = None;
        self.overview = None;
        self.sprites = SpriteCache::default();
    }

    /// Paints on white.
    pub fn print(&mut self, scene: &Scene, camera: &Camera, colours: Colours) {
        let size = self.fit(camera);
        self.context
            .set_fill_style_str(Colours::BlackOnWhite.of(Ink::Floor));
        self.context.fill_rect(0.0, 0.0, size.x, size.y);
        self.draw(scene, None, &|ink| colours.of(ink).to_owned());
    }

    fn fit(&mut self, camera: &Camera) -> Point {
        let size = round(camera.viewport * camera.ratio);
        if (self.canvas.width(), self.canvas.height()) != (size.x as u32, size.y as u32) {
            self.canvas.set_width(size.x as u32);
            self.canvas.set_height(size.y as u32);
        }
        self.origin = round(camera.origin() * camera.ratio);
        self.scale = camera.cell() * camera.ratio;
        self.has_square_lines = !camera.shows_all();
        size
    }

    fn draw(&mut self, scene: &Scene, within: Option<Bounds>, colour: ColourOf) {
        if let Some((backdrop, image)) = &self.backdrop {
            let (corner, size) = (
                self.place(backdrop.place.least),
                (backdrop.place.most - backdrop.place.least) * self.scale,
            );
            self.context.set_image_smoothing_enabled(true);
            let _ = self
                .context
                .draw_image_with_html_canvas_element_and_dw_and_dh(
                    image, corner.x, corner.y, size.x, size.y,
                );
        }
        if let Some(overview) = &scene.overview {
            let rows = within.map_or(0..usize::MAX, |Bounds { least, most }| {
                least.y as usize..most.y as usize + 1
            });
            self.draw_overview(overview, rows, colour);
        }
        let context = self.context.clone();
        context.set_line_cap("round");
        context.set_line_join("round");
        context.set_text_align("center");
        for (pen, shapes) in &scene.strokes {
            let width = (pen.width * self.scale).round().max(1.0);
            let ink = colour(pen.ink);
            context.set_fill_style_str(&ink);
            context.set_stroke_style_str(&ink);
            context.set_line_width(width);
            let mut font_size = 0.0;
            for shape in shapes
                .iter()
                .filter(|shape| within.is_none_or(|within| within.meets(Bounds::of(pen, shape))))
            {
                match shape {
                    Shape::Text { centre, size, text } => {
                        let (at, size) = (self.place(*centre), (size * self.scale).round());
                        if std::mem::replace(&mut font_size, size) != size {
                            context.set_font(&format!("700 {}px {FONT}", size as u32));
                        }
                        // Digits stand about 0.72 of the font's size above the baseline.
                        let _ = context.fill_text(text, at.x, (at.y + 0.36 * size).round());
                    }
                    &Shape::Sprite(placed) => {
                        let on_canvas = PlacedSprite {
                            centre: self.place(placed.centre),
                            side: placed.side * self.scale,
                            ..placed
                        };
                        self.sprites
                            .draw(&context, on_canvas, pen.width * self.scale, &ink);
                    }
                    _ => self.draw_figure(pen, width, shape),
                }
            }
        }
    }

    /// Each shape is painted alone: browsers have fast ways for simple shapes, and none for a path of thousands.
    fn draw_figure(&self, pen: &Pen, width: f64, shape: &Shape) {
        let (context, fills) = (&self.context, pen.width == 0.0);
        // An outline of odd width is sharp only when it runs through the middle of pixels.
        let half = Point::both(if fills { 0.0 } else { width % 2.0 / 2.0 });
        let snap = |point: Point| round(self.place(point) - half + Point::both(0.01)) + half;
        match *shape {
            Shape::Rect {
                corner,
                size,
                radius,
            } => {
                let corner_on_canvas = snap(corner);
                let size = (snap(corner + size) - corner_on_canvas)
                    .within(Point::both(1.0), Point::both(f64::MAX));
                if fills && radius == 0.0 {
                    return context.fill_rect(
                        corner_on_canvas.x,
                        corner_on_canvas.y,
                        size.x,
                        size.y,
                    );
                }
                context.begin_path();
                let _ = context.round_rect_with_f64(
                    corner_on_canvas.x,
                    corner_on_canvas.y,
                    size.x,
                    size.y,
                    radius * self.scale,
                );
            }
            Shape::Circle { centre, radius } => {
                context.begin_path();
                let _ = context.arc(
                    self.place(centre).x,
                    self.place(centre).y,
                    radius * self.scale,
                    0.0,
                    TAU,
                );
            }
            Shape::Line(from, to)
                if self.has_square_lines && (from.x == to.x || from.y == to.y) =>
            {
                let (from, to) = (snap(from), snap(to));
                let corner =
                    Point::new(from.x.min(to.x), from.y.min(to.y)) - Point::both(width / 2.0);
                return context.fill_rect(
                    corner.x,
                    corner.y,
                    (to.x - from.x).abs() + width,
                    (to.y - from.y).abs() + width,
                );
            }
            Shape::Line(from, to) => {
                context.begin_path();
                for end in [snap(from), snap(to)] {
                    context.line_to(end.x, end.y);
                }
            }
            Shape::Polygon(ref corners) | Shape::Curve(ref corners) => {
                context.begin_path();
                for corner in corners.iter().map(|&corner| self.place(corner)) {
                    context.line_to(corner.x, corner.y);
                }
                if matches!(shape, Shape::Polygon(_)) {
                    context.close_path();
                }
            }
            Shape::Lines(ref lines) => {
                context.begin_path();
                for (index, point) in lines.runs().flat_map(Iterator::enumerate) {
                    let Point { x, y } = self.place(point);
                    if index == 0 {
                        context.move_to(x, y);
                    } else {
                        context.line_to(x, y);
                    }
                }
            }
            Shape::Text { .. } | Shape::Sprite(_) => return,
        }
        if fills {
            context.fill();
        } else {
            context.stroke();
        }
    }

    fn draw_overview(&mut self, overview: &Overview, rows: Range<usize>, colour: ColourOf) {
        self.overview = self.overview.take().or_else(OverviewCanvas::new);
        if let Some(image) = self
            .overview
            .as_mut()
            .map(|canvas| canvas.update(overview, rows, colour))
        {
            let size = Point::new(image.width().into(), image.height().into()) * self.scale;
            self.context.set_image_smoothing_enabled(self.scale < 3.0);
            let Point { x, y } = self.origin;
            let _ = self
                .context
                .draw_image_with_html_canvas_element_and_dw_and_dh(image, x, y, size.x, size.y);
        }
    }

    fn place(&self, point: Point) -> Point {
        self.origin + point * self.scale
    }
}

fn round(point: Point) -> Point {
    Point::new(point.x.round(), point.y.round())
}
