//! A worksheet: its choices, and the very pages that print.

use std::rc::Rc;

use gloo::utils::window;
use yew::prelude::*;

use super::ToolProps;
use super::frame::chips;
use super::frame::switch;
use crate::app::Action;
use crate::engine::link::Param;
use crate::games::maze::Printed;
use crate::games::maze::Shape;
use crate::games::maze::{self};
use crate::text::Keyword;
use crate::text::Named;
use crate::text::Phrase;
use crate::tools::ToolEvent;
use crate::tools::worksheet::Figure;
use crate::tools::worksheet::Sheet;
use crate::tools::worksheet::WorksheetView;
use crate::tools::worksheet::choices::Choices;
use crate::tools::worksheet::choices::PerPage;
use crate::tools::worksheet::choices::{self};
use crate::tools::worksheet::text;
use crate::tools::worksheet::{self};
use crate::ui::context::Ui;
use crate::ui::fields::TextField;
use crate::ui::notices;
use crate::ui::widgets::error;
use crate::ui::widgets::note;
use crate::ui::widgets::row;

fn act(action: worksheet::Action) -> Action {
    Action::Tool(ToolEvent::Worksheet(action))
}

fn set(param: Param, value: impl ToString) -> Action {
    act(worksheet::Action::Set(param, value.to_string()))
}

pub fn screen(ToolProps { ui, notices, .. }: &ToolProps, view: &WorksheetView) -> Html {
    let choices = &view.choices;
    let is_ready = view.made == choices.count;
    let status = if is_ready {
        ui.lang.text(text::HOW_TO_REPLACE)
    } else {
        ui.lang.fill(text::MAKING, &[&view.made, &choices.count])
    };
    html! {
        <main class="worksheet" aria-busy={(!is_ready).to_string()}>
            <div class="choices">
                { notices::alert(ui, notices) }
                <h1>{ ui.say(maze::text::WORKSHEETS) }</h1>
                { Html::from_iter(fields(ui, view)) }
                { error(view.refused.as_ref().map(|bad| bad.in_form(ui.lang)).as_ref()) }
                if let Some(warning) = &view.warning {
                    <p class="caution" role="alert">{ warning }</p>
                }
                <div class="buttons">
                    { ui.button(text::REPLACE_ALL, "", act(worksheet::Action::ReplaceAll)) }
                    <button type="button" class="primary" disabled={!is_ready || view.refused.is_some()} onclick={|_| drop(window().print())}>{ ui.lang.fill(text::PRINT, &[&view.sheets.len()]) }</button>
                </div>
                <p class="soft" role="status">{ status }</p>
                if !is_ready {
                    <progress value={view.made.to_string()} max={choices.count.to_string()} aria-label={ui.say(text::PAGES)} />
                }
            </div>
            <section class="pages" aria-label={ui.say(text::PAGES)}>{ for view.sheets.iter().map(|it| sheet(ui, choices, it)) }</section>
        </main>
    }
}

fn fields(ui: &Ui, view: &WorksheetView) -> Vec<Html> {
    let choices = &view.choices;
    let shapes = Shape::ALL
        .iter()
        .filter(|&&shape| shape != Shape::Mask || choices.own.is_some());
    let mut shapes: Vec<Html> = shapes
        .map(|&shape| {
            switch(
                ui,
                ui.say(shape.name()),
                choices.shapes.contains(&shape),
                act(worksheet::Action::Toggle(shape)),
            )
        })
        .collect();
    shapes.push(html! { <a class="button" href="#/shape">{ ui.say(maze::text::OWN_SHAPE) }</a> });
    let per_page = PerPage::ALL.iter().map(|&per_page| {
        let choose = set(choices::PER_PAGE, per_page.word());
        switch(ui, per_page.word(), per_page == choices.per_page, choose)
    });
    let group = |label: Phrase, buttons| html! { <fieldset><legend>{ ui.say(label) }</legend>{ row("buttons", buttons) }</fieldset> };
    let field = |label: Phrase, param: Param, value: String, mode: &'static str| {
        let value = view
            .refused
            .as_ref()
            .filter(|bad| bad.param == param)
            .map_or(value, |bad| bad.value.clone());
        let on_typing = ui.send(move |typed: String| set(param, typed));
        html! { <TextField {label} {value} is_numeric={mode == "numeric"} {on_typing} /> }
    };
    let check =
        |param: Param, is_on: bool| ui.checkbox(param.label, is_on, set(param, u8::from(!is_on)));
    vec![
        group(text::SHAPES, shapes),
        chips(ui, maze::LEVEL.label, choices.levels, |levels| {
            set(maze::LEVEL, levels.word())
        }),
        row(
            "fields",
            vec![
                field(
                    text::COUNT,
                    choices::COUNT,
                    choices.count.to_string(),
                    "numeric",
                ),
                field(
                    text::CELLS_ACROSS,
                    maze::SIZE,
                    choices.size.to_string(),
                    "numeric",
                ),
            ],
        ),
        group(text::PER_PAGE, per_page.collect()),
        field(text::TITLE, choices::TITLE, choices.title.clone(), "text"),
        row(
            "",
            vec![
                check(choices::NAME_LINE, choices.has_name_line),
                check(choices::ANSWERS, choices.has_answers),
            ],
        ),
    ]
}

fn sheet(ui: &Ui, choices: &Choices, sheet: &Sheet) -> Html {
    let figure = |Figure {
                      number,
                      caption,
                      printed,
                  }: &Figure| {
        html! {
            <figure>
                <button type="button" data-repeats="" aria-label={ui.lang.fill(text::REPLACE_ONE, &[number])} onclick={ui.on_click(act(worksheet::Action::Replace(*number)))}>
                    if let Some(printed) = printed.clone() {
                        <Drawing {printed} is_answer={sheet.is_answers} />
                    }
                </button>
                <figcaption>{ caption }</figcaption>
            </figure>
        }
    };
    html! {
        <div class="leaf">
            <div class="print-area" data-per={choices.per_page.word()}>
                <div class="head">
                    { note("title", sheet.title.clone()) }
                    if choices.has_name_line && !sheet.is_answers {
                        { ui.note("name", text::NAME) }
                    }
                </div>
                { for sheet.figures.iter().map(figure) }
            </div>
        </div>
    }
}

/// A maze or its answer.
#[derive(Properties)]
struct DrawingProps {
    printed: Rc<Printed>,
    is_answer: bool,
}

/// Comparing the drawings themselves would make each new maze cost as much as all those before it.
impl PartialEq for DrawingProps {
    fn eq(&self, other: &DrawingProps) -> bool {
        Rc::ptr_eq(&self.printed, &other.printed) && self.is_answer == other.is_answer
    }
}

/// The markup is made of numbers and our own two labels, with nothing in it that a player wrote.
#[component]
fn Drawing(DrawingProps { printed, is_answer }: &DrawingProps) -> Html {
    Html::from_html_unchecked(
        if *is_answer {
            &printed.answer
        } else {
            &printed.puzzle
        }
        .clone()
        .into(),
    )
}
