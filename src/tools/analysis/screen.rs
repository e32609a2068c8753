//! The analysis board: the brushes under it, and its size and findings beside it.

use yew::prelude::*;

use super::Analysis;
use crate::app::tool::{Files, Keeps, Layout, ToolPage};
use crate::app::{self, Action, Dialog};
use crate::engine::game::Kind;
use crate::engine::link::{HEIGHT, Query, WIDTH};
use crate::engine::session::Input;
use crate::games::mines;
use crate::games::mines::{Cell, MINES, Mines};
use crate::text::words;
use crate::tools::analysis::text;
use crate::tools::{analysis, study_panel};
use crate::ui::tool::{Areas, Descriptor, ToolProps, frame, number_field, switch};
use crate::ui::widgets::{error, note, row};

pub const TOOL: Descriptor<Analysis> = Descriptor {
    page: ToolPage {
        route: mines::ANALYSIS,
        name: text::TITLE,
        game: Some(Kind::of::<Mines>()),
        layout: Layout::Board,
        needs_worker: true,
        keeps: Keeps::Values,
        files: Files::Positions,
        offered: &[],
    },
    open: |values, _| Ok(Analysis::open(values)),
    render: screen,
    style: include_str!("style.css"),
};

fn act(action: analysis::Action) -> Action {
    Action::on_tool(Analysis::act, action)
}

fn screen(tool: &Analysis, props: &ToolProps) -> Html {
    let ui = &props.ui;
    let brush = |(brush, label): (Option<Cell>, String)| {
        switch(
            ui,
            &label,
            brush == tool.brush,
            act(analysis::Action::Brush(brush)),
        )
    };
    let brushes = study_panel::cell_choices(ui.lang)
        .map(|(cell, label)| (Some(cell), label))
        .chain([(None, ui.lang.text(text::WHY))]);
    let controls = vec![
        html! { <div class="brushes" role="group" aria-label={ui.say(text::BRUSH)}>{ for brushes.map(brush) }</div> },
    ];
    let files = vec![
        ui.button(
            text::OPEN,
            "",
            Action::Open(Dialog::Import(Default::default())),
        ),
        ui.button(app::text::SHARE_RESULT, "", act(analysis::Action::Share)),
        ui.button(text::COPY, "", act(analysis::Action::Copy)),
        ui.button(text::DOWNLOAD, "", act(analysis::Action::Download)),
    ];
    let edits = vec![
        ui.button(words::UNDO, "", Action::Play(Input::Undo)),
        ui.button(text::CLEAR, "", act(analysis::Action::Clear)),
    ];
    let first = match tool.panel.step_label() {
        Some(label) => ui.button(label, "primary", act(analysis::Action::NextStep)),
        None if tool.open.count() == 0 => ui.button(
            text::EXAMPLE,
            "primary",
            Action::Visit(mines::ANALYSIS.with(&Query::parse(analysis::EXAMPLE))),
        ),
        None => Html::default(),
    };
    let field = |(name, value)| {
        number_field(ui, name, value, tool.refused.as_ref(), |name, typed| {
            act(analysis::Action::Field(name, typed))
        })
    };
    let size = tool.diagram.size();
    let numbers = [
        (WIDTH, size.w.into()),
        (HEIGHT, size.h.into()),
        (MINES.name, tool.diagram.position.mines),
    ];
    let findings = vec![
        row("buttons", vec![first]),
        row("fields", numbers.map(field).into()),
        error(tool.error(ui.lang).as_ref()),
        row("buttons", edits),
        row(
            "notes",
            tool.notes(ui.lang)
                .into_iter()
                .map(|text| note("", text))
                .collect(),
        ),
        ui.note("soft keys", text::KEYS),
        row("buttons", files),
    ];
    let panel = vec![row("findings", findings)];
    frame(
        props,
        Areas {
            class: "analysis",
            board: &tool.facts(),
            status: &tool.status(ui.lang),
            unseen: &tool.surroundings(ui.lang),
            controls,
            panel,
        },
    )
}
