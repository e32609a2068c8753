//! The form for choosing a board, as its game describes it.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::context::Ui;
use super::widgets::{SelectOption, error, form, note, row};
use crate::app::view::SetupView;
use crate::app::{Action, text};
use crate::engine::game::{Choice, Field};
use crate::engine::link::{Param, Query};

pub fn view(ui: &Ui, view: &SetupView) -> Html {
    let remark = match &view.adjustment {
        Some(adjustment) => note("soft", adjustment.clone()),
        None => error(view.error.as_ref()),
    };
    // Keys let a field keep its element and the focus while others come and go.
    let fields = view
        .fields
        .iter()
        .zip(0u32..)
        .map(|(it, key)| html! { <key={key}>{ field(ui, it, &view.values) }</> });
    // Messages go below the button, so that it cannot move between a press and its release.
    let content = html! {
        <>
            { fields.collect::<Html>() }
            <button class="primary">{ ui.say(text::START) }</button>
            { row("remark", vec![remark]) }
        </>
    };
    form(content, ui.send(|()| Action::SubmitSetup))
}

fn field(ui: &Ui, field: &Field, values: &Query) -> Html {
    match field {
        Field::Choices { label, choices } => {
            let option = |choice: &Choice| SelectOption {
                value: choice.word,
                label: ui.lang.text(choice.label),
                is_chosen: choice.is_chosen,
                action: Action::EditSetup {
                    values: choice.values.clone(),
                    is_final: true,
                },
            };
            ui.select(*label, choices.iter().map(option).collect())
        }
        Field::Numbers(params) => row(
            "fields",
            params
                .iter()
                .map(|&param| number(ui, param, values))
                .collect(),
        ),
        Field::Switches(params) => row(
            "fields",
            params
                .iter()
                .map(|&param| switch(ui, param, values))
                .collect(),
        ),
        Field::Note(phrase) => ui.note("soft", *phrase),
    }
}

fn number(ui: &Ui, param: Param, values: &Query) -> Html {
    let edit = move |event: &Event, is_final| {
        let typed = event.target_unchecked_into::<HtmlInputElement>().value();
        Action::EditSetup {
            values: Query::default().with(param, typed),
            is_final,
        }
    };
    let oninput = ui.send(move |event: InputEvent| edit(&event, false));
    let onchange = ui.send(move |event: Event| edit(&event, true));
    let value = values.get(param).unwrap_or_default().to_owned();
    html! {
        <label class="field">
            <span>{ ui.say(param.label) }</span>
            <input inputmode="numeric" autocomplete="off" {value} {oninput} {onchange} />
        </label>
    }
}

fn switch(ui: &Ui, param: Param, values: &Query) -> Html {
    let is_on = values.switch(param) == Ok(true);
    let values = Query::default().with(param, u8::from(!is_on));
    ui.checkbox(
        param.label,
        is_on,
        Action::EditSetup {
            values,
            is_final: true,
        },
    )
}
