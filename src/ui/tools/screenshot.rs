//! Solve a screenshot: the way in, and the answer with the means to mend it.

use std::rc::Rc;

use yew::prelude::*;

use super::ToolProps;
use super::analysis::{cell_label, cells};
use super::frame::{Parts, frame, switch};
use crate::app::Action;
use crate::engine::session::Input;
use crate::grid::Dir;
use crate::store::link::{Page, ToolPage};
use crate::text::words;
use crate::tools::ToolEvent;
use crate::tools::screenshot::{self, ScreenshotView, SolvedView, Task, text};
use crate::ui::board::drawing;
use crate::ui::context::Ui;
use crate::ui::fields::TextField;
use crate::ui::import::chooser;
use crate::ui::notices;
use crate::ui::widgets::{error, row};

const PICTURES: Option<&str> = Some("image/*");

/// A screenshot of our own Classic skin.
const EXAMPLE: &[u8] = include_bytes!("../../../static/example.png");

fn act(action: screenshot::Action) -> Action {
    Action::Tool(ToolEvent::Screenshot(action))
}

pub fn screen(props: &ToolProps, ScreenshotView(view): &ScreenshotView) -> Html {
    let ui = &props.ui;
    let Some(view) = view else {
        return html! {
            <main class="game tool welcome">
                { notices::alert(ui, &props.notices) }
                { drawing(&Rc::new(screenshot::example())) }
                { ui.note("", text::PITCH) }
                { chooser(ui, text::CHOOSE, "primary", PICTURES) }
                { ui.note("soft", text::PRIVATE) }
                { ui.button(text::TRY_EXAMPLE, "", Action::Import(EXAMPLE.into())) }
                { ui.link(text::TYPE_IT, "button", Page::Tool(ToolPage::Analysis), false) }
            </main>
        };
    };
    frame(
        props,
        Parts {
            class: "screenshot",
            board: &view.board,
            status: &view.status,
            unseen: &view.surroundings,
            controls: controls(ui, view),
            panel: vec![row("findings", panel(ui, view))],
        },
    )
}

fn controls(ui: &Ui, view: &SolvedView) -> Vec<Html> {
    let task = |label, class, task| ui.button(label, class, act(screenshot::Action::Switch(task)));
    match view.task {
        Task::MovingCorners => vec![task(text::DONE, "primary", Task::Solving)],
        Task::Fixing => {
            let name = |cell| html! { <button type="button" disabled={!view.has_cursor} onclick={ui.on_click(act(screenshot::Action::Name(cell)))}>{ cell_label(ui, cell) }</button> };
            vec![row(
                "brushes",
                cells()
                    .map(name)
                    .chain([task(text::DONE, "primary", Task::Solving)])
                    .collect(),
            )]
        }
        Task::Solving if view.has_doubts => vec![
            task(text::FIX, "", Task::Fixing),
            ui.button(
                text::ALL_RIGHT,
                "primary",
                act(screenshot::Action::ConfirmDoubtful),
            ),
        ],
        Task::Solving => vec![
            task(text::FIX, "", Task::Fixing),
            switch(
                ui,
                ui.say(text::ODDS),
                view.shows_odds,
                Action::Play(Input::ToggleAnalysis),
            ),
            view.next_step
                .map(|label| ui.button(label, "primary", act(screenshot::Action::NextStep)))
                .unwrap_or_default(),
        ],
    }
}

fn panel(ui: &Ui, view: &SolvedView) -> Vec<Html> {
    let corners = ui.button(
        text::MOVE_CORNERS,
        "",
        act(screenshot::Action::Switch(Task::MovingCorners)),
    );
    if view.task == Task::Fixing {
        let only_this = ui.checkbox(
            text::ONLY_THIS,
            view.changes_one_cell,
            act(screenshot::Action::OnlyThisCell(!view.changes_one_cell)),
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
        let is_cut = view.cut.contains(&side);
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
    let total = html! {
        if view.cut.is_empty() {
            <div class="fields">
                <TextField label={text::TOTAL} value={view.total.clone()} is_numeric=true on_done={ui.send(|typed| act(screenshot::Action::Total(typed)))} />
                if let Some(total) = view.usual_total {
                    <button type="button" onclick={ui.on_click(act(screenshot::Action::Total(total.to_string())))}>{ ui.lang.fill(text::USE_TOTAL, &[&total]) }</button>
                }
            </div>
        }
    };
    let is_estimate = view.total.is_empty() || !view.cut.is_empty();
    vec![
        total,
        error(view.error.as_ref()),
        html! { if is_estimate { { ui.note("soft", text::NO_TOTAL) } } },
        html! { <fieldset><legend>{ ui.say(text::CUT) }</legend>{ row("buttons", sides.collect()) }</fieldset> },
        row(
            "buttons",
            vec![
                chooser(ui, text::ANOTHER, "", PICTURES),
                corners,
                view.analysis
                    .clone()
                    .map(|address| ui.button(text::ANALYSE, "", Action::Visit(address)))
                    .unwrap_or_default(),
            ],
        ),
    ]
}
