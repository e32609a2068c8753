//! A worksheet: its choices, and the very pages that print.

use std::rc::Rc;

use gloo::utils::window;
use yew::prelude::*;

use super::ToolProps;
use super::frame::{chips, switch};
use super::paper::PageDrawing;
use crate::app::Action;
use crate::engine::link::Param;
use crate::games::maze::{self, Shape};
use crate::text::{Keyword, Named, Phrase};
use crate::tools::ToolEvent;
use crate::tools::worksheet::choices::{self, Choices, Levels, PerPage};
use crate::tools::worksheet::page::Page;
use crate::tools::worksheet::{self, Age, WorksheetView, text};
use crate::ui::context::Ui;
use crate::ui::fields::TextField;
use crate::ui::notices;
use crate::ui::widgets::{error, row};

fn act(action: worksheet::Action) -> Action {
    Action::Tool(ToolEvent::Worksheet(action))
}

fn set(param: Param, value: impl ToString) -> Action {
    act(worksheet::Action::Set(param, value.to_string()))
}

pub fn screen(ToolProps { ui, notices, .. }: &ToolProps, view: &WorksheetView) -> Html {
    let choices = &view.choices;
    let disabled = view.progress.is_some() || view.refused.is_some();
    let age = |age: Age| {
        let label = if age.is_adult() {
            ui.lang.text(text::ADULT)
        } else {
            age.word()
        };
        switch(
            ui,
            &label,
            choices.age == Some(age),
            act(worksheet::Action::Age(age)),
        )
    };
    html! {
        <main class="worksheet" aria-busy={view.progress.is_some().to_string()}>
            <section class="pages" tabindex="0" aria-label={ui.say(text::PAGES)}>{ for view.pages.iter().map(|it| leaf(ui, choices, it)) }</section>
            <div class="choices">
                { notices::alert(ui, notices) }
                <h1>{ ui.say(maze::text::WORKSHEETS) }</h1>
                { group(ui, text::AGE, "ages", Age::all().map(age).collect()) }
                { field(ui, view, choices::CHILD, choices.child.clone()) }
                <div class="buttons">
                    <button type="button" class="primary" {disabled} onclick={ui.on_click(act(worksheet::Action::DownloadPdf))}>{ ui.say(text::DOWNLOAD) }</button>
                    <button type="button" {disabled} onclick={|_| drop(window().print())}>{ ui.lang.fill(text::PRINT, &[&view.pages.len()]) }</button>
                    { ui.button(text::REPLACE_ALL, "", act(worksheet::Action::ReplaceAll)) }
                </div>
                <div class="standing">
                    <p class="soft" role="status">{ &view.status }</p>
                    if let Some((done, all)) = view.progress {
                        <progress value={done.to_string()} max={all.to_string()} aria-label={ui.say(text::PAGES)} />
                    }
                </div>
                <details open={choices.age.is_none()}>
                    <summary>{ ui.say(text::MORE_OPTIONS) }</summary>
                    { row("options", options(ui, view)) }
                </details>
                { error(view.refused.as_ref().map(|bad| bad.in_form(ui.lang)).as_ref()) }
                for warning in &view.warnings { <p class="caution" role="alert">{ warning }</p> }
            </div>
        </main>
    }
}

fn group(ui: &Ui, label: Phrase, class: &'static str, buttons: Vec<Html>) -> Html {
    html! { <fieldset><legend>{ ui.say(label) }</legend>{ row(class, buttons) }</fieldset> }
}

/// A refused value stays as it was typed.
fn field(ui: &Ui, view: &WorksheetView, param: Param, value: String) -> Html {
    let value = view
        .refused
        .as_ref()
        .filter(|bad| bad.param == param)
        .map_or(value, |bad| bad.value.clone());
    let label = if param == maze::SIZE {
        text::CELLS_ACROSS
    } else {
        param.label
    };
    let is_numeric = [choices::COUNT, maze::SIZE].contains(&param);
    html! { <TextField {label} {value} {is_numeric} on_typing={ui.send(move |typed: String| set(param, typed))} /> }
}

fn options(ui: &Ui, view: &WorksheetView) -> Vec<Html> {
    let choices = &view.choices;
    let offered = Shape::ALL
        .iter()
        .filter(|&&shape| shape != Shape::Mask || choices.own.is_some());
    let mut shapes = Vec::from_iter(offered.map(|&shape| {
        switch(
            ui,
            ui.say(shape.name()),
            choices.shapes.contains(&shape),
            act(worksheet::Action::Toggle(shape)),
        )
    }));
    shapes.push(html! { <a class="button" href="#/shape">{ ui.say(maze::text::OWN_SHAPE) }</a> });
    let by_age = choices.age.map(|_| {
        switch(
            ui,
            ui.say(text::BY_AGE),
            choices.levels.is_none(),
            set(maze::LEVEL, ""),
        )
    });
    let levels = Levels::ALL.iter().map(|&levels| {
        switch(
            ui,
            ui.say(levels.name()),
            choices.levels == Some(levels),
            set(maze::LEVEL, levels.word()),
        )
    });
    let per_page = PerPage::ALL.iter().map(|&per_page| {
        switch(
            ui,
            per_page.word(),
            per_page == choices.per_page,
            set(choices::PER_PAGE, per_page.word()),
        )
    });
    let checks = [
        (choices::COVER, choices.has_cover),
        (choices::STORIES, choices.has_stories),
        (choices::NAME_LINE, choices.has_name_line),
        (choices::ANSWERS, choices.has_answers),
        (choices::CODES, choices.has_codes),
        (choices::BOOKLET, choices.is_booklet),
    ];
    let mut checks = Vec::from(
        checks.map(|(param, is_on)| ui.checkbox(param.label, is_on, set(param, u8::from(!is_on)))),
    );
    checks.extend(
        choices
            .is_booklet
            .then(|| ui.note("soft", text::HOW_TO_FOLD)),
    );
    vec![
        row(
            "fields",
            vec![
                field(ui, view, choices::COUNT, choices.count.to_string()),
                field(
                    ui,
                    view,
                    maze::SIZE,
                    choices
                        .size
                        .map(|size| size.to_string())
                        .unwrap_or_default(),
                ),
            ],
        ),
        group(ui, text::SHAPES, "buttons", shapes),
        group(
            ui,
            maze::LEVEL.label,
            "buttons",
            by_age.into_iter().chain(levels).collect(),
        ),
        group(ui, text::PER_PAGE, "buttons", per_page.collect()),
        field(ui, view, choices::TITLE, choices.title.clone()),
        chips(ui, text::PAPER, choices.paper, |paper| {
            set(choices::PAPER, paper.word())
        }),
        row("", checks),
    ]
}

fn leaf(ui: &Ui, choices: &Choices, page: &Rc<Page>) -> Html {
    html! {
        <div class={classes!("leaf", page.is_sideways.then_some("sideways"))}>
            <PageDrawing view={page.clone()} />
            <div class="replace" data-per={choices.per_page.word()}>
                for &number in &page.mazes {
                    <button type="button" data-repeats="" aria-label={ui.lang.fill(text::REPLACE_ONE, &[&number])}
                        onclick={ui.on_click(act(worksheet::Action::Replace(number)))} />
                }
            </div>
        </div>
    }
}
