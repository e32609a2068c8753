//! Solve a screenshot: the way in, and the answer with the means to mend it.

use std::rc::Rc;

use yew::prelude::*;

use super::ScreenshotTool;
use super::board::PicturedBoard;
use crate::app::tool::{Files, Keeps, Layout, Offered, ToolPage};
use crate::app::{Action, PageAction};
use crate::engine::game::Kind;
use crate::engine::link::{Route, Spell};
use crate::engine::scene::sprites;
use crate::engine::session::Input;
use crate::games::mines;
use crate::games::mines::Mines;
use crate::grid::Dir;
use crate::text::words;
use crate::tools::screenshot::{Task, text};
use crate::tools::{screenshot, study_panel};
use crate::ui::board::drawing;
use crate::ui::context::Ui;
use crate::ui::fields::TextField;
use crate::ui::import::chooser;
use crate::ui::notices;
use crate::ui::tool::{Areas, Descriptor, ToolProps, frame, switch};
use crate::ui::widgets::{error, row};
use crate::web;

const PICTURES: Option<&str> = Some("image/*");

/// A screenshot of our own game.
const EXAMPLE: &[u8] = include_bytes!("../../../static/example.png");

pub const TOOL: Descriptor<ScreenshotTool> = Descriptor {
    page: ToolPage {
        route: Route("screenshot"),
        name: text::TITLE,
        game: Some(Kind::of::<Mines>()),
        layout: Layout::Board,
        needs_worker: false,
        keeps: Keeps::Everything,
        files: Files::Screenshots,
        offered: &[Offered::OnHome {
            label: text::TITLE,
            sprite: sprites::CAMERA,
        }],
    },
    open: |_, context| Ok(ScreenshotTool::open(context)),
    render: screen,
    style: include_str!("style.css"),
};

fn act(action: screenshot::Action) -> Action {
    Action::on_tool(ScreenshotTool::act, action)
}

fn screen(tool: &ScreenshotTool, props: &ToolProps) -> Html {
    let ui = &props.ui;
    let Some((board, facts)) = tool.board.as_ref().zip(tool.facts()) else {
        return html! {
            <main class="game tool welcome">
                { notices::alert(ui, props.notices) }
                { drawing(&Rc::new(super::draw::example())) }
                { ui.note("", if props.sources.by_touch { text::PITCH_BY_TOUCH } else { text::PITCH }) }
                { chooser(ui, text::CHOOSE, "primary", PICTURES) }
                { paste_button(ui) }
                { ui.note("soft", text::PRIVATE) }
                { ui.button(text::TRY_EXAMPLE, "", Action::Page(PageAction::Import(EXAMPLE.into()))) }
                { ui.link_to(text::TYPE_IT, "button", mines::ANALYSIS.address()) }
            </main>
        };
    };
    frame(
        props,
        Areas {
            class: "screenshot",
            board: &facts,
            status: &tool.status(ui.lang, props.sources.by_touch),
            unseen: &tool.surroundings(ui.lang),
            controls: controls(ui, tool),
            panel: vec![row("findings", panel(ui, tool, board))],
        },
    )
}

fn paste_button(ui: &Ui) -> Html {
    let dispatcher = ui.dispatcher;
    html! {
        if web::supports("clipboard") {
            <button type="button" onclick={move |_| web::files::paste_picture(&dispatcher, text::NOTHING_TO_PASTE)}>{ ui.say(text::PASTE) }</button>
        }
    }
}

fn controls(ui: &Ui, tool: &ScreenshotTool) -> Vec<Html> {
    let task = |label, class, task| ui.button(label, class, act(screenshot::Action::Switch(task)));
    let name = |(cell, label)| {
        html! {
            <button type="button" disabled={tool.asked().or(tool.cursor).is_none()} onclick={ui.on_click(act(screenshot::Action::Name(cell)))}>{ label }</button>
        }
    };
    let choices = study_panel::cell_choices(ui.lang).map(name);
    match tool.task {
        Task::MovingCorners => vec![task(text::DONE, "primary", Task::Solving)],
        Task::Fixing => vec![row(
            "brushes",
            choices
                .chain([task(text::DONE, "primary", Task::Solving)])
                .collect(),
        )],
        Task::Solving if tool.asked().is_some() => vec![row("brushes", choices.collect())],
        Task::Solving => vec![
            task(text::FIX, "", Task::Fixing),
            switch(
                ui,
                ui.say(text::ODDS),
                tool.shows_odds,
                Action::Play(Input::ToggleAnalysis),
            ),
            tool.panel
                .step_label()
                .map(|label| ui.button(label, "primary", act(screenshot::Action::NextStep)))
                .unwrap_or_default(),
        ],
    }
}

fn panel(ui: &Ui, tool: &ScreenshotTool, board: &PicturedBoard) -> Vec<Html> {
    let corners = html! { if board.file.is_some() { { ui.button(text::MOVE_CORNERS, "", act(screenshot::Action::Switch(Task::MovingCorners))) } } };
    if tool.task == Task::Fixing {
        let only_this = ui.checkbox(
            text::ONLY_THIS,
            tool.changes_one_cell,
            act(screenshot::Action::OnlyThisCell(!tool.changes_one_cell)),
        );
        return vec![
            only_this,
            row(
                "buttons",
                vec![
                    ui.button(words::UNDO, "", Action::Play(Input::Undo)),
                    corners,
                ],
            ),
        ];
    }
    let side = |(side, label)| {
        let is_cut = board.cut.contains(&side);
        switch(
            ui,
            ui.say(label),
            is_cut,
            act(screenshot::Action::Cut(side, !is_cut)),
        )
    };
    let sides = Dir::ALL
        .into_iter()
        .zip([text::TOP, text::RIGHT, text::BOTTOM, text::LEFT])
        .map(side);
    let typed = match &tool.refused_total {
        Some(bad) => bad.value.clone(),
        None => board.total.spell(),
    };
    let total = html! {
        if board.cut.is_empty() {
            <div class="fields">
                <TextField label={text::TOTAL} value={typed} is_numeric=true on_done={ui.send(|typed| act(screenshot::Action::Total(typed)))} />
                if let (None, Some(total)) = (board.total, mines::screenshot::usual_total(board.diagram.size())) {
                    <button type="button" onclick={ui.on_click(act(screenshot::Action::Total(total.to_string())))}>{ ui.lang.fill(text::USE_TOTAL, &[&total]) }</button>
                }
            </div>
        }
    };
    let is_estimate = board.counted_total().is_none();
    vec![
        total,
        error(
            tool.refused_total
                .as_ref()
                .map(|bad| bad.in_form(ui.lang))
                .as_ref(),
        ),
        html! { if is_estimate { { ui.note("soft", if board.total.is_some() { text::TOTAL_UNUSED } else { text::NO_TOTAL }) } } },
        html! { <fieldset><legend>{ ui.say(text::CUT) }</legend>{ row("buttons", sides.collect()) }</fieldset> },
        row(
            "buttons",
            vec![
                html! { if !tool.earlier.is_empty() { { ui.button(words::UNDO, "", Action::Play(Input::Undo)) } } },
                chooser(ui, text::ANOTHER, "", PICTURES),
                paste_button(ui),
                corners,
                tool.analysis_address()
                    .map(|address| ui.button(text::ANALYSE, "", Action::Visit(address)))
                    .unwrap_or_default(),
            ],
        ),
    ]
}
