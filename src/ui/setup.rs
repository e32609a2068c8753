//! The form for choosing a board, as its game describes it.

use yew::prelude::*;

use super::choices::{Radio, radios};
use super::context::Ui;
use super::widgets::{error, form, note, row};
use crate::app::view::SetupView;
use crate::app::{Action, PageAction, text};
use crate::engine::game::{ChoiceStyle, Field};
use crate::engine::link::{Param, ParamName, Query};
use crate::ui::fields::TextField;

pub fn view(ui: &Ui, view: &SetupView) -> Html {
    let remark = match &view.adjustment {
        Some(adjustment) => note("soft", adjustment.clone()),
        None => error(view.error.as_ref()),
    };
    // Messages go below the button, so that it cannot move between a press and its release.
    let content = html! {
        <>
            { options(ui, &view.fields, view) }
            <div class="start"><button class="primary">{ ui.say(text::START) }</button>{ remark }</div>
        </>
    };
    form(content, ui.send(|()| Action::Page(PageAction::SubmitSetup)))
}

/// Keys let a field keep its element and the focus while others come and go.
fn options(ui: &Ui, fields: &[Field], view: &SetupView) -> Html {
    let fields = fields
        .iter()
        .map(|it| html! { <key={key(ui, it)}>{ field(ui, it, view) }</> });
    html! { <div class="options">{ fields.collect::<Html>() }</div> }
}

fn key(ui: &Ui, field: &Field) -> &'static str {
    match field {
        Field::Choices { label, .. } => ui.say(*label),
        Field::Numbers(_) => "numbers",
        Field::Switches(_) => "switches",
        Field::Note(_) => "note",
        Field::More(_) => "more",
        Field::Link { .. } => "link",
    }
}

fn field(ui: &Ui, field: &Field, view: &SetupView) -> Html {
    let values = &view.values;
    match field {
        Field::Choices {
            label,
            style,
            choices,
        } => {
            let class = match style {
                ChoiceStyle::DetailedCards => "presets wordy",
                ChoiceStyle::Cards => "presets",
                ChoiceStyle::Chips => "chips",
                ChoiceStyle::Gallery => "gallery",
                ChoiceStyle::Thumbnails(_) => "thumbnails",
            };
            let picture = |label| {
                view.thumbnails
                    .iter()
                    .find(|(other, _)| *other == label)
                    .map(|(_, picture)| picture)
            };
            let all = choices.iter().map(|choice| Radio {
                art: choice.art,
                label: choice.label,
                detail: choice.detail.as_deref(),
                picture: picture(choice.label),
                is_chosen: choice.is_chosen,
                action: Action::Page(PageAction::EditSetup {
                    values: choice.values.clone(),
                    is_final: true,
                }),
            });
            radios(ui, *label, class, all.collect())
        }
        Field::Numbers(params) => row(
            "fields",
            params
                .iter()
                .map(|&name| number(ui, name, values))
                .collect(),
        ),
        Field::Switches(params) => row(
            "fields",
            params
                .iter()
                .map(|&name| switch(ui, name, values))
                .collect(),
        ),
        Field::Link { label, route } => {
            ui.button(*label, "plain aside", Action::Visit(route.address()))
        }
        Field::More(fields) => {
            html! { <details><summary>{ ui.say(text::MORE_OPTIONS) }</summary>{ options(ui, fields, view) }</details> }
        }
        Field::Note(phrase) => ui.note("soft sentence", *phrase),
    }
}

fn number(ui: &Ui, name: ParamName, values: &Query) -> Html {
    let edit = |is_final| {
        ui.send(move |typed: String| {
            Action::Page(PageAction::EditSetup {
                values: Field::typed(name, &typed),
                is_final,
            })
        })
    };
    let value = values.text(name).unwrap_or_default().to_owned();
    html! { <TextField label={name.label} {value} is_numeric=true on_typing={edit(false)} on_done={edit(true)} /> }
}

fn switch(ui: &Ui, name: ParamName, values: &Query) -> Html {
    let switch = Param::switch(name.key, name.label, false);
    let is_on = switch.shown(values);
    let values = switch.set_to(!is_on);
    ui.checkbox(
        name.label,
        is_on,
        Action::Page(PageAction::EditSetup {
            values,
            is_final: true,
        }),
    )
}
