//! Sprites on a canvas. Each is drawn once for a size, and copied from then on.

use web_sys::{CanvasRenderingContext2d, CanvasWindingRule, HtmlCanvasElement, Path2d};

use crate::engine::scene::{PlacedSprite, Point, Sprite};

/// A pinch goes through many sizes, so only the latest are kept.
const MOST_KEPT: usize = 48;

/// All that decides a copy's pixels.
#[derive(PartialEq)]
struct Look {
    sprite: Sprite,
    /// In pixels.
    side: u32,
    outline_width: f64,
    outline_colour: String,
}

/// The copies that one canvas has used, the oldest first.
#[derive(Default)]
pub struct SpriteCache(Vec<(Look, HtmlCanvasElement)>);

impl SpriteCache {
    /// The sprite and the width of its outline are in the canvas's pixels.
    pub fn draw(
        &mut self,
        context: &CanvasRenderingContext2d,
        placed: PlacedSprite,
        outline_width: f64,
        outline_colour: &str,
    ) -> Option<()> {
        let look = Look {
            sprite: placed.sprite,
            side: placed.side.round().max(1.0) as u32,
            outline_width: (2.0 * outline_width).round() / 2.0,
            outline_colour: outline_colour.to_owned(),
        };
        let copy = self.copy(look)?;
        let half = f64::from(copy.width()) / 2.0;
        // With its corner on a whole pixel, an upright copy stays sharp.
        let centre = Point::new(
            (placed.centre.x - half).round(),
            (placed.centre.y - half).round(),
        ) + Point::both(half);
        let Point { x: cos, y: sin } = placed.facing;
        let across = placed.facing * if placed.is_mirrored { -1.0 } else { 1.0 };
        context
            .set_transform(across.x, across.y, -sin, cos, centre.x, centre.y)
            .ok()?;
        let drawn = context.draw_image_with_html_canvas_element(copy, -half, -half);
        drawn.and(context.reset_transform()).ok()
    }

    fn copy(&mut self, look: Look) -> Option<&HtmlCanvasElement> {
        if let Some(index) = self.0.iter().position(|(known, _)| *known == look) {
            return Some(&self.0[index].1);
        }
        if self.0.len() == MOST_KEPT {
            self.0.remove(0);
        }
        let canvas = render(&look)?;
        self.0.push((look, canvas));
        self.0.last().map(|(_, canvas)| canvas)
    }
}

fn render(look: &Look) -> Option<HtmlCanvasElement> {
    let canvas = super::new_canvas()?;
    let margin = (look.outline_width / 2.0).ceil();
    canvas.set_width(look.side + 2 * margin as u32);
    canvas.set_height(canvas.width());
    let context = super::context_of(&canvas)?;
    let scale = f64::from(look.side) / Sprite::SIDE;
    context
        .set_transform(scale, 0.0, 0.0, scale, margin, margin)
        .ok()?;
    let paths: Vec<Path2d> = look
        .sprite
        .0
        .iter()
        .map(|patch| Path2d::new_with_path_string(patch.path).ok())
        .collect::<Option<_>>()?;
    if look.outline_width > 0.0 {
        context.set_stroke_style_str(&look.outline_colour);
        context.set_line_width(look.outline_width / scale);
        context.set_line_join("round");
        for path in &paths {
            context.stroke_with_path(path);
        }
    }
    for (patch, path) in look.sprite.0.iter().zip(&paths) {
        context.set_fill_style_str(&patch.colour.to_string());
        context.set_global_alpha(patch.opacity());
        let rule = if patch.is_even_odd {
            CanvasWindingRule::Evenodd
        } else {
            CanvasWindingRule::Nonzero
        };
        context.fill_with_path_2d_and_winding(path, rule);
    }
    Some(canvas)
}
