//! Choosing a word or a picture for a maze's shape.

use std::rc::Rc;

use yew::prelude::*;

use super::{OwnShape, Source};
use crate::app::tool::{Files, Keeps, Layout, ToolPage};
use crate::app::{Action, Subject};
use crate::engine::game::Kind;
use crate::games::maze;
use crate::games::maze::Maze;
use crate::text::words;
use crate::tools::own_shape;
use crate::tools::own_shape::text;
use crate::ui::board::Board;
use crate::ui::context::use_ui;
use crate::ui::fields::TextField;
use crate::ui::notices;
use crate::ui::tool::{Descriptor, ToolProps, chips};
use crate::ui::widgets::{error, row};
use crate::web::{files, pixels};

/// A picture is traced at no more pixels a side than this.
const LONGEST_SIDE: u32 = 600;

pub const TOOL: Descriptor<OwnShape> = Descriptor {
    page: ToolPage {
        route: maze::OWN_SHAPE,
        name: text::TITLE,
        game: Some(Kind::of::<Maze>()),
        layout: Layout::Board,
        needs_worker: false,
        keeps: Keeps::Values,
        files: Files::None,
        offered: &[],
    },
    open: |values, _| Ok(OwnShape::open(values)),
    render: screen,
    style: include_str!("style.css"),
};

fn act(action: own_shape::Action) -> Action {
    Action::on_tool(OwnShape::act, action)
}

fn screen(tool: &OwnShape, ToolProps { ui, notices, .. }: &ToolProps) -> Html {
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
                if tool.shape.is_ok() {
                    <Board subject={Subject::ToolPicture(0)} />
                }
            </div>
            { notices::status(ui, notices, &tool.status(ui.lang), "") }
            <div class="side">
                <div class="findings">
                    <WordField word={tool.word.clone()} is_drawn={!matches!(tool.source, Source::None)} />
                    <label class="button chooser">{ ui.say(text::CHOOSE_PICTURE) }<input type="file" accept="image/*" {onchange} /></label>
                    if matches!(tool.source, Source::Word(_) | Source::Picture(_)) { { chips(ui, words::SIZE, tool.detail, |detail| act(own_shape::Action::Detail(detail))) } }
                    { error(tool.problem().map(|why| ui.lang.text(why)).as_ref()) }
                </div>
                if let Some((play, print)) = tool.play_address().zip(tool.print_address()) {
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

/// The word, and whether the browser has drawn it. One that came in the address is not drawn yet.
#[derive(PartialEq, Properties)]
struct WordProps {
    word: String,
    is_drawn: bool,
}

#[component]
fn WordField(WordProps { word, is_drawn }: &WordProps) -> Html {
    let on_typing = use_ui().send(drawn);
    let draw = on_typing.clone();
    use_effect_with(
        (!is_drawn && !word.is_empty()).then(|| word.clone()),
        move |word| {
            if let Some(word) = word.clone() {
                yew::platform::spawn_local(async move { draw.emit(word) });
            }
        },
    );
    html! { <TextField label={text::WORD} value={word.clone()} most_characters={own_shape::LONGEST_WORD} {on_typing} /> }
}
