//! One choice among a few, shown as cards, chips or thumbnails. They are radio buttons, so the arrow keys work.

use yew::prelude::*;

use super::board::picture;
use super::context::Ui;
use super::icons;
use crate::app::{Action, Picture};
use crate::engine::game::Art;
use crate::text::Phrase;

/// One of the choices.
pub struct Radio<'a> {
    pub label: Phrase,
    pub detail: Option<&'a str>,
    pub picture: Option<&'a Picture>,
    pub art: Option<Art>,
    pub is_chosen: bool,
    pub action: Action,
}

/// `class` says how they look: `presets`, `chips` or `thumbnails`.
pub fn radios(ui: &Ui, legend: Phrase, class: &'static str, radios: Vec<Radio>) -> Html {
    let name = ui.say(legend);
    let radio = |Radio {
                     label,
                     detail,
                     picture: board,
                     art,
                     is_chosen,
                     action,
                 }| {
        let onchange = ui.send(move |_: Event| action.clone());
        html! {
            <label class="choice">
                <input type="radio" {name} checked={is_chosen} {onchange} />
                if let Some(board) = board { { picture(board) } }
                if let Some(Art::Silhouette(glyph)) = art { { icons::glyph(glyph) } }
                if let Some(Art::Sprite(sprite)) = art { { icons::sprite(sprite) } }
                <b>{ ui.say(label) }</b>
                if let Some(detail) = detail { <span>{ detail }</span> }
            </label>
        }
    };
    html! { <fieldset><legend>{ name }</legend><div {class}>{ for radios.into_iter().map(radio) }</div></fieldset> }
}
