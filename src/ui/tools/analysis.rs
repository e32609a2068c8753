//! The analysis board: the brushes under it, and its size and findings beside it.

use yew::prelude::*;

use super::ToolProps;
use super::frame::{Parts, frame};
use crate::app::{self, Action, Dialog};
use crate::engine::link::{HEIGHT, Param, WIDTH};
use crate::engine::session::Input;
use crate::games::mines::{Cell, MINES};
use crate::text::words;
use crate::tools::ToolEvent;
use crate::tools::analysis::{self, AnalysisView, text};
use crate::ui::context::Ui;
use crate::ui::fields::TextField;
use crate::ui::widgets::{error, note, row};

fn act(action: analysis::Action) -> Action {
    Action::Tool(ToolEvent::Analysis(action))
}

pub fn screen(props: &ToolProps, view: &AnalysisView) -> Html {
    let ui = &props.ui;
    let brush = |brush: Option<Cell>| {
        let label = brush.map_or_else(|| ui.lang.text(text::WHY), |cell| cell_label(ui, cell));
        super::frame::switch(
            ui,
            &label,
            brush == view.brush,
            act(analysis::Action::Brush(brush)),
        )
    };
    let brushes = cells().map(Some).chain([None]);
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
    let first = match view.next_step {
        Some(label) => ui.button(label, "primary", act(analysis::Action::NextStep)),
        None if view.is_empty => ui.button(
            text::EXAMPLE,
            "primary",
            Action::Visit(analysis::EXAMPLE.to_owned()),
        ),
        None => Html::default(),
    };
    let findings = vec![
        row("buttons", vec![first]),
        row(
            "fields",
            [WIDTH, HEIGHT, MINES]
                .map(|param| field(ui, param, view))
                .into(),
        ),
        error(view.error.as_ref()),
        row("buttons", edits),
        row(
            "notes",
            view.notes
                .iter()
                .map(|text| note("", text.clone()))
                .collect(),
        ),
        ui.note("soft keys", text::KEYS),
        row("buttons", files),
    ];
    let panel = vec![row("findings", findings)];
    frame(
        props,
        Parts {
            class: "analysis",
            board: &view.board,
            status: &view.status,
            unseen: &view.surroundings,
            controls,
            panel,
        },
    )
}

/// It counts once the player has finished typing, since a width of 3 on the way to 30 would cut the position short.
fn field(ui: &Ui, param: Param, view: &AnalysisView) -> Html {
    let on_done = ui.send(move |typed| act(analysis::Action::Field(param, typed)));
    let value = view.fields.get(param).unwrap_or_default().to_owned();
    html! { <TextField label={param.label} {value} is_numeric=true {on_done} /> }
}

/// All that a cell can be.
pub fn cells() -> impl Iterator<Item = Cell> {
    (0..=8).map(Cell::Number).chain([Cell::Flag, Cell::Closed])
}

pub fn cell_label(ui: &Ui, cell: Cell) -> String {
    match cell {
        Cell::Number(number) => number.to_string(),
        Cell::Flag => ui.lang.text(text::FLAG),
        _ => ui.lang.text(text::CLOSED),
    }
}
