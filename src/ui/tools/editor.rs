//! The editor of heists: the pieces under the room, and its name and size beside it.

use std::rc::Rc;

use yew::prelude::*;

use super::ToolProps;
use super::frame::{Parts, frame};
use crate::app::{self, Action};
use crate::engine::link::{HEIGHT, Param, Recipe, WIDTH};
use crate::engine::scene::Drawing;
use crate::engine::session::Input;
use crate::games::heist::{Heist, Piece, Room, Spec, draw_room, stages};
use crate::grid::{Grid, Size};
use crate::text::{Named, words};
use crate::tools::ToolEvent;
use crate::tools::editor::{self, EditorView, text};
use crate::ui::board::drawing;
use crate::ui::context::{Shows, Ui, use_ui};
use crate::ui::fields::{SelectOption, TextField};
use crate::ui::widgets::{error, row};

fn act(action: editor::Action) -> Action {
    Action::Tool(ToolEvent::Editor(action))
}

pub fn screen(props: &ToolProps, view: &EditorView) -> Html {
    let ui = &props.ui;
    let button = |label, class: &'static str, is_enabled: bool, action| {
        html! {
            <button type="button" {class} disabled={!is_enabled} onclick={ui.on_click(act(action))}>{ ui.say(label) }</button>
        }
    };
    let side = |param: Param| {
        html! {
            <TextField label={param.label} value={view.fields.get(param).unwrap_or_default().to_owned()} is_numeric=true
                on_done={ui.send(move |typed| act(editor::Action::Field(param, typed)))} />
        }
    };
    let mut naming = vec![
        html! { <TextField label={text::NAME} value={view.name.clone()} most_characters={editor::LONGEST_NAME} on_typing={ui.send(|name| act(editor::Action::Name(name)))} /> },
        button(
            if view.is_kept_as_it_is {
                text::KEPT
            } else {
                text::KEEP
            },
            "",
            !view.is_kept_as_it_is,
            editor::Action::Keep,
        ),
    ];
    naming.extend(
        view.is_kept
            .then(|| button(text::REMOVE, "", true, editor::Action::Remove)),
    );
    let findings = vec![
        row(
            "buttons",
            vec![
                button(
                    text::PLAY,
                    "primary",
                    view.is_winnable,
                    editor::Action::Play,
                ),
                button(
                    app::text::SHARE_RESULT,
                    "",
                    view.is_winnable,
                    editor::Action::Share,
                ),
                ui.button(words::UNDO, "", Action::Play(Input::Undo)),
                button(text::CLEAR, "", true, editor::Action::Clear),
            ],
        ),
        row("fields naming", naming),
        row("fields", vec![side(WIDTH), side(HEIGHT)]),
        error(view.error.as_ref()),
        stage_choice(ui, view.stage),
        ui.note("soft", text::TURNING),
        ui.note("soft", text::KEPT_WHERE),
        ui.note("soft keys", text::KEYS),
    ];
    let controls = vec![html! { <Brushes view={Rc::new(view.brush)} /> }];
    frame(
        props,
        Parts {
            class: "editor",
            board: &view.board,
            status: &view.status,
            unseen: &view.at_cursor,
            controls,
            panel: vec![row("findings", findings)],
        },
    )
}

#[component]
fn Brushes(Shows { view: chosen }: &Shows<Piece>) -> Html {
    let ui = use_ui();
    let pictures = use_memo((), |()| {
        editor::BRUSHES.map(|piece| {
            let room = Room(Grid::filled(Size::new(1, 1), piece));
            Rc::new(Drawing::new(room.size(), &|scene, camera| {
                draw_room::room(scene, &room, stages::place(None), camera);
            }))
        })
    });
    html! {
        <div class="pieces" role="group" aria-label={ui.say(text::BRUSH)}>
            for (piece, picture) in editor::BRUSHES.into_iter().zip(pictures.iter()) {
                <button type="button" title={ui.say(piece.name())} aria-pressed={(piece == **chosen).to_string()} onclick={ui.on_click(act(editor::Action::Brush(piece)))}>
                    { drawing(picture) }<span>{ ui.say(piece.name()) }</span>
                </button>
            }
        </div>
    }
}

fn stage_choice(ui: &Ui, chosen: Option<u32>) -> Html {
    let prompt = SelectOption {
        value: "".into(),
        label: ui.lang.text(text::CHOOSE),
        is_chosen: chosen.is_none(),
        action: Action::Tick,
    };
    let stage = |id: u32| SelectOption {
        value: id.to_string().into(),
        label: Recipe::of::<Heist>(&Spec::Stage(id)).title(ui.lang),
        is_chosen: chosen == Some(id),
        action: act(editor::Action::Stage(id)),
    };
    ui.select(
        text::FROM_STAGE,
        [prompt]
            .into_iter()
            .chain(stages::in_campaign().chain(stages::extras()).map(stage))
            .collect(),
    )
}
