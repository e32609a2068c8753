//! Choosing a word or a picture for a maze's shape.

use std::rc::Rc;

use yew::prelude::*;

use super::ToolProps;
use super::frame::chips;
use crate::app::{Action, Subject};
use crate::text::words;
use crate::tools::ToolEvent;
use crate::tools::own_shape::{self, OwnShapeView, text};
use crate::ui::board::Board;
use crate::ui::context::{Shows, use_ui};
use crate::ui::fields::TextField;
use crate::ui::notices;
use crate::ui::widgets::{error, row};
use crate::web::{files, pixels};

/// A picture is traced at no more pixels a side than this.
const LONGEST_SIDE: u32 = 600;

fn act(action: own_shape::Action) -> Action {
    Action::Tool(ToolEvent::OwnShape(action))
}

pub fn screen(ToolProps { ui, notices, .. }: &ToolProps, view: &OwnShapeView) -> Html {
    let send = ui.send(|pixels| act(own_shape::Action::Picture(pixels)));
    let onchange = move |event: Event| {
        if let Some(file) = files::take_chosen(&event.target_unchecked_into()) {
            let send = send.clone();
            yew::platform::spawn_local(async move {
                send.emit(pixels::of_picture(&file, LONGEST_SIDE).await.map(Rc::new));
            });
        }
    };
    html! {
        <main class="game tool form-first">
            { notices::alert(ui, notices) }
            <div class="stage">
                if view.links.is_some() {
                    <Board subject={Subject::ToolPicture(0)} />
                }
            </div>
            { notices::status(ui, notices, &view.status, "") }
            <div class="side">
                <div class="findings">
                    <WordField view={Rc::new(OwnShapeView::clone(view))} />
                    <label class="button chooser">{ ui.say(text::CHOOSE_PICTURE) }<input type="file" accept="image/*" {onchange} /></label>
                    if let Some(detail) = view.detail { { chips(ui, words::SIZE, detail, |detail| act(own_shape::Action::Detail(detail))) } }
                    { error(view.error.map(|why| ui.lang.text(why)).as_ref()) }
                </div>
                if let Some(own_shape::ShapeLinks { play, print }) = view.links.clone() {
                    { row("buttons", vec![ui.button(text::PRINT, "", Action::Visit(print)), ui.button(text::PLAY, "primary", Action::Visit(play))]) }
                }
            </div>
        </main>
    }
}

fn drawn(word: String) -> Action {
    let letters = Some(word.trim())
        .filter(|word| !word.is_empty())
        .and_then(pixels::of_word)
        .map(Rc::new);
    act(own_shape::Action::Word(word, letters))
}

#[component]
fn WordField(Shows { view }: &Shows<OwnShapeView>) -> Html {
    let on_typing = use_ui().send(drawn);
    let draw = on_typing.clone();
    use_effect_with(view.needs_letters.then(|| view.word.clone()), move |word| {
        if let Some(word) = word.clone() {
            yew::platform::spawn_local(async move { draw.emit(word) });
        }
    });
    html! { <TextField label={text::WORD} value={view.word.clone()} most_characters={own_shape::LONGEST_WORD} {on_typing} /> }
}
