//! The bevelled frame around a board, with its counters and face.

use yew::prelude::*;

use super::context::Ui;
use crate::app::{Action, text};
use crate::engine::session::Panel;

/// The seven bars of a digit, clockwise from the top and then the middle one, on a box of 13 by 23.
const BARS: [&str; 7] = [
    "M2 1h9l-2.5 2.5h-4z",
    "M11.5 1.5v9.5l-2.5-1.5v-5.5z",
    "M11.5 12v9.5l-2.5-2.5v-5.5z",
    "M2 22h9l-2.5-2.5h-4z",
    "M1.5 12v9.5l2.5-2.5v-5.5z",
    "M1.5 1.5v9.5l2.5-1.5v-5.5z",
    "M2.2 11.5l2.2-1.3h4.2l2.2 1.3l-2.2 1.3h-4.2z",
];
/// For each digit, a bit for each bar that is lit.
const DIGITS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
const MINUS: u8 = 0x40;

/// The bar has the same figures for a screen reader.
pub fn view(ui: &Ui, panel: Panel) -> Html {
    html! {
        <div class="panel">
            <div>
                { counter(Some(panel.left)) }
                <button type="button" aria-label={ui.say(text::NEW_BOARD)} onclick={ui.on_click(Action::NewGame)}>
                    { super::icons::glyph(panel.face) }
                </button>
                { counter(panel.right) }
            </div>
        </div>
    }
}

fn counter(value: Option<i32>) -> Html {
    let digit = |symbol: char| {
        let lit = symbol
            .to_digit(10)
            .map_or(MINUS, |digit| DIGITS[digit as usize]);
        let bars = BARS
            .iter()
            .enumerate()
            .filter(|(bar, _)| value.is_some() && lit >> bar & 1 == 1);
        html! {
            <svg viewBox="0 0 13 23">
                <path class="unlit" d={BARS.concat()} />
                <path d={bars.map(|(_, path)| *path).collect::<String>()} />
            </svg>
        }
    };
    html! { <span class="counter" aria-hidden="true">{ for format!("{:03}", value.unwrap_or(0)).chars().map(digit) }</span> }
}
