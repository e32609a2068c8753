//! A worksheet: its choices, and the very pages that print.

use std::rc::Rc;

use gloo::utils::window;
use yew::prelude::*;

use super::Worksheet;
use super::choices::Choices;
use crate::app::Action;
use crate::app::tool::{Files, Keeps, Layout, Offered, ToolPage};
use crate::engine::game::Kind;
use crate::engine::link::{ParamName, Query, Spell};
use crate::engine::scene::sprites;
use crate::games::maze::{self, Maze, Shape};
use crate::text::{Keyword, Named, Phrase};
use crate::tools::worksheet;
use crate::tools::worksheet::choices::{Levels, PerPage};
use crate::tools::worksheet::page::Page;
use crate::tools::worksheet::{Age, choices, text};
use crate::ui::context::{Shows, Ui, use_ui};
use crate::ui::fields::TextField;
use crate::ui::notices;
use crate::ui::tool::{Descriptor, ToolProps, chips, switch};
use crate::ui::widgets::{error, row};
use crate::web::pixels;

pub const TOOL: Descriptor<Worksheet> = Descriptor {
    page: ToolPage {
        route: super::ROUTE,
        name: maze::text::WORKSHEETS,
        game: Some(Kind::of::<Maze>()),
        layout: Layout::Scrolling,
        needs_worker: true,
        keeps: Keeps::Values,
        files: Files::None,
        offered: &[Offered::OnHome {
            label: text::BOOKS,
            sprite: sprites::BOOK,
        }],
    },
    open: Worksheet::open,
    render: screen,
    style: include_str!("style.css"),
};

fn act(action: worksheet::Action) -> Action {
    Action::on_tool(Worksheet::act, action)
}

fn set(changes: Query) -> Action {
    act(worksheet::Action::Set(changes))
}

fn screen(tool: &Worksheet, ToolProps { ui, notices, .. }: &ToolProps) -> Html {
    let (pages, progress) = (&tool.book.pages, tool.progress());
    let choices = &tool.choices;
    let disabled = progress.is_some() || tool.refused.is_some();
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
        <main class="worksheet" aria-busy={progress.is_some().to_string()}>
            <section class="pages" tabindex="0" aria-label={ui.say(text::PAGES)}>{ for pages.iter().map(|it| leaf(ui, choices, it)) }</section>
            <div class="choices">
                { notices::alert(ui, notices) }
                <h1>{ ui.say(maze::text::WORKSHEETS) }</h1>
                { group(ui, text::AGE, "ages", Age::all().map(age).collect()) }
                { field(ui, tool, choices::CHILD.name, choices.child.clone()) }
                <Initial letter={tool.undrawn_initial()} />
                if choices.has_stories {
                    { ui.keyword_select(text::THEME, choices.theme, |theme| set(choices::THEME.set_to(theme))) }
                }
                { ui.checkbox(text::COLOUR, choices.is_in_colour, set(choices::COLOUR.set_to(!choices.is_in_colour))) }
                <div class="buttons">
                    <button type="button" class="primary" {disabled} onclick={ui.on_click(act(worksheet::Action::DownloadPdf(pixels::of_line)))}>{ ui.say(text::DOWNLOAD) }</button>
                    <button type="button" {disabled} onclick={|_| drop(window().print())}>{ ui.lang.fill(text::PRINT, &[&pages.len()]) }</button>
                    { ui.button(text::REPLACE_ALL, "", act(worksheet::Action::ReplaceAll)) }
                </div>
                <div class="standing">
                    <p class="soft" role="status">{ tool.status(ui.lang) }</p>
                    if let Some((done, all)) = progress {
                        <progress value={done.to_string()} max={all.to_string()} aria-label={ui.say(text::PAGES)} />
                    }
                </div>
                <details open={choices.age.is_none()}>
                    <summary>{ ui.say(crate::app::text::MORE_OPTIONS) }</summary>
                    { row("options", options(ui, tool)) }
                </details>
                { error(tool.refused.as_ref().map(|bad| bad.in_form(ui.lang)).as_ref()) }
                for warning in tool.warnings(ui.lang) { <p class="caution" role="alert">{ warning }</p> }
            </div>
        </main>
    }
}

fn group(ui: &Ui, label: Phrase, class: &'static str, buttons: Vec<Html>) -> Html {
    html! { <fieldset><legend>{ ui.say(label) }</legend>{ row(class, buttons) }</fieldset> }
}

/// A refused value stays as it was typed.
fn field(ui: &Ui, tool: &Worksheet, name: ParamName, value: String) -> Html {
    let value = match &tool.refused {
        Some(bad) if bad.name == name => bad.value.clone(),
        _ => value,
    };
    let is_numeric = [choices::COUNT.name, choices::ACROSS.name].contains(&name);
    let on_typing = ui.send(move |typed: String| set(Query::default().with_text(name, &typed)));
    html! { <TextField label={name.label} {value} {is_numeric} {on_typing} /> }
}

fn options(ui: &Ui, tool: &Worksheet) -> Vec<Html> {
    let choices = &tool.choices;
    let offered = Shape::ALL
        .iter()
        .filter(|&&shape| shape != Shape::Mask || choices.mask.is_some());
    let mut shapes: Vec<_> = offered
        .map(|&shape| {
            switch(
                ui,
                ui.say(shape.name()),
                choices.shapes.contains(&shape),
                act(worksheet::Action::Toggle(shape)),
            )
        })
        .collect();
    shapes.push(ui.link_to(maze::text::OWN_SHAPE, "button", maze::OWN_SHAPE.address()));
    let by_age = choices.age.map(|_| {
        switch(
            ui,
            ui.say(text::BY_AGE),
            choices.levels.is_none(),
            set(choices::LEVELS.set_to(None)),
        )
    });
    let levels = Levels::ALL.iter().map(|&levels| {
        switch(
            ui,
            ui.say(levels.name()),
            choices.levels == Some(levels),
            set(choices::LEVELS.set_to(Some(levels))),
        )
    });
    let per_page = PerPage::ALL.iter().map(|&per_page| {
        switch(
            ui,
            per_page.word(),
            per_page == choices.per_page,
            set(choices::PER_PAGE.set_to(per_page)),
        )
    });
    let mut checks = vec![
        (choices::COVER, choices.has_cover),
        (choices::STORIES, choices.has_stories),
        (choices::NAME_LINE, choices.has_name_line),
        (choices::ANSWERS, choices.has_answers),
        (choices::CODES, choices.has_codes),
        (choices::BOOKLET, choices.is_booklet),
    ];
    if let Some(age) = choices.age {
        checks.insert(2, (choices::RULES, choices.has_rules));
        if !age.is_adult() {
            checks.insert(3, (choices::CERTIFICATE, choices.has_certificate));
        }
    }
    let mut checks: Vec<Html> = checks
        .into_iter()
        .map(|(param, is_on)| ui.checkbox(param.name.label, is_on, set(param.set_to(!is_on))))
        .collect();
    checks.extend(
        choices
            .is_booklet
            .then(|| ui.note("soft", text::HOW_TO_FOLD)),
    );
    vec![
        row(
            "fields",
            vec![
                field(ui, tool, choices::COUNT.name, choices.count.to_string()),
                field(ui, tool, choices::ACROSS.name, choices.size.spell()),
            ],
        ),
        group(ui, text::SHAPES, "buttons", shapes),
        group(
            ui,
            choices::LEVELS.name.label,
            "buttons",
            by_age.into_iter().chain(levels).collect(),
        ),
        group(ui, text::PER_PAGE, "buttons", per_page.collect()),
        field(ui, tool, choices::TITLE.name, choices.title.clone()),
        chips(ui, text::PAPER, choices.paper, |paper| {
            set(choices::PAPER.set_to(paper))
        }),
        row("", checks),
    ]
}

fn leaf(ui: &Ui, choices: &Choices, page: &Rc<Page>) -> Html {
    html! {
        <div class={classes!("leaf", page.is_sideways().then_some("sideways"))}>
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

/// A component of its own, so that a page's SVG is written only when the page changes.
#[component]
fn PageDrawing(Shows { view: page }: &Shows<Page>) -> Html {
    Html::from_html_unchecked(page.drawing.svg(page.colours).into())
}

/// The letter that a maze is to be shaped like.
#[derive(PartialEq, Properties)]
struct InitialProps {
    letter: Option<String>,
}

/// Shows nothing. It has the browser draw the letter.
#[component]
fn Initial(InitialProps { letter }: &InitialProps) -> Html {
    let send = use_ui().send(act);
    use_effect_with(letter.clone(), move |letter| {
        if let Some(letter) = letter.clone() {
            let drawn = pixels::of_word(&letter).map(Rc::new);
            yew::platform::spawn_local(async move {
                send.emit(worksheet::Action::Initial(letter, drawn));
            });
        }
    });
    Html::default()
}
