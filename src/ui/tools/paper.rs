//! A page of a book as SVG, which is both its preview and what prints.

use yew::prelude::*;

use crate::engine::scene::{Glyph, Point, Polylines};
use crate::tools::worksheet::page::{Item, Page, Paint};
use crate::ui::context::Shows;

#[component]
pub fn PageDrawing(Shows { view: page }: &Shows<Page>) -> Html {
    let Point { x, y } = page.size();
    html! { <svg viewBox={format!("0 0 {x} {y}")}>{ for page.items.iter().map(item) }</svg> }
}

fn item(item: &Item) -> Html {
    match *item {
        Item::Text {
            ref text,
            foot,
            size,
        } => html! {
            <text x={foot.x.to_string()} y={foot.y.to_string()} font-size={size.to_string()}>{ text }</text>
        },
        Item::Glyph {
            glyph,
            centre,
            side,
        } => {
            let transform = placed(centre - Point::both(side / 2.0), side / Glyph::SIDE);
            html! { <path d={glyph.path()} {transform} /> }
        }
        Item::Lines {
            ref lines,
            origin,
            scale,
            paint,
        } => {
            let step = scale / Polylines::STEPS_TO_A_UNIT;
            let (class, width) = match paint {
                Paint::Filled => ("filled", 0.0),
                Paint::Black(width) => ("black", width),
                Paint::Grey(width) => ("grey", width),
            };
            html! {
                <g {class} transform={placed(origin, step)} stroke-width={(width / step).to_string()}><Path view={lines.clone()} /></g>
            }
        }
    }
}

fn placed(origin: Point, scale: f64) -> String {
    format!("translate({} {}) scale({scale})", origin.x, origin.y)
}

/// A component of its own, so that a maze's path is written once however often its page changes.
#[component]
fn Path(Shows { view: lines }: &Shows<Polylines>) -> Html {
    html! { <path d={lines.path()} /> }
}
