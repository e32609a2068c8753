//! The editor of heists: the pieces under the room, and its name and size beside it.

use std::rc::Rc;

use yew::prelude::*;

use super::{Editor, text};
use crate::app::tool::{BoardFacts, Files, Keeps, Layout, Offered, ToolPage};
use crate::app::{self, Action};
use crate::engine::game::Kind;
use crate::engine::link::{HEIGHT, Recipe, WIDTH};
use crate::engine::scene::Drawing;
use crate::engine::session::Input;
use crate::games::heist;
use crate::games::heist::{Heist, Piece, Room, Spec, draw_room, stages};
use crate::grid::{Grid, Size};
use crate::text::{Named, words};
use crate::tools::editor;
use crate::ui::board::drawing;
use crate::ui::context::{Shows, Ui, use_ui};
use crate::ui::fields::{SelectOption, TextField};
use crate::ui::tool::{Areas, Descriptor, ToolProps, frame, number_field};
use crate::ui::widgets::{error, form, row};

pub const TOOL: Descriptor<Editor> = Descriptor {
    page: ToolPage {
        route: editor::ROUTE,
        name: heist::text::BUILD,
        game: Some(Kind::of::<Heist>()),
        layout: Layout::Board,
        needs_worker: true,
        keeps: Keeps::Draft,
        files: Files::None,
        offered: &[Offered::InMenu {
            label: heist::text::BUILD,
            on_game: true,
        }],
    },
    open: Editor::open,
    render: screen,
    style: include_str!("style.css"),
};

fn act(action: editor::Action) -> Action {
    Action::on_tool(Editor::act, action)
}

fn screen(tool: &Editor, props: &ToolProps) -> Html {
    let ui = &props.ui;
    let size = tool.room.size();
    let store = props.sources.store;
    let is_saved = tool.is_saved(store, ui.lang);
    let stage = tool
        .stage
        .filter(|&id| stages::room(id).as_ref() == Some(&tool.room));
    let button = |label, class: &'static str, is_enabled: bool, action| {
        html! {
            <button type="button" {class} disabled={!is_enabled} onclick={ui.on_click(act(action))}>{ ui.say(label) }</button>
        }
    };
    let side = |name, value: u16| {
        number_field(
            ui,
            name,
            value.into(),
            tool.refused.as_ref(),
            |name, typed| act(editor::Action::Field(name, typed)),
        )
    };
    // Save stays enabled once it is done, so that it keeps the focus and a second Enter does no harm.
    let naming = html! {
        <div class="fields naming">
            <TextField label={text::NAME} value={tool.name.clone()} most_characters={heist::LONGEST_NAME} on_typing={ui.send(|name| act(editor::Action::Name(name)))} />
            <button>{ ui.say(if is_saved { text::KEPT } else { text::KEEP }) }</button>
        </div>
    };
    let findings = vec![
        row(
            "buttons",
            vec![
                button(text::PLAY, "primary", tool.can_play(), editor::Action::Play),
                button(
                    app::text::SHARE_RESULT,
                    "",
                    tool.can_share(&props.sources.history.records),
                    editor::Action::Share,
                ),
                ui.button(words::UNDO, "", Action::Play(Input::Undo)),
                button(text::CLEAR, "", true, editor::Action::Clear),
            ],
        ),
        form(naming, ui.send(|()| act(editor::Action::Keep))),
        row("fields", vec![side(WIDTH, size.w), side(HEIGHT, size.h)]),
        error(
            tool.refused
                .as_ref()
                .map(|bad| bad.in_form(ui.lang))
                .as_ref(),
        ),
        stage_choice(ui, stage),
        button(
            text::REMOVE,
            "",
            tool.kept(store).is_some(),
            editor::Action::Remove,
        ),
        ui.note("soft", text::TURNING),
        ui.note("soft", text::KEPT_WHERE),
        ui.note("soft keys", text::KEYS),
    ];
    let controls = vec![html! { <Brushes view={Rc::new(tool.brush)} /> }];
    frame(
        props,
        Areas {
            class: "editor",
            board: &BoardFacts::new(heist::text::BUILD, size, tool.cursor),
            status: &tool.status(ui.lang),
            unseen: &tool.at_cursor(ui.lang),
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
