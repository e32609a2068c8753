//! The lab's parts for homework and lectures: questions, answers, exports and the presentation.

use std::rc::Rc;

use gloo::utils::{document, document_element};
use web_sys::{Element, HtmlInputElement};
use yew::html::ChildrenProps;
use yew::prelude::*;

use super::Lab;
use super::screen::{act, choose, select};
use crate::tools::lab;
use crate::tools::lab::choices::{self, Topic};
use crate::tools::lab::{Exercise, Export, Order, Table, text};
use crate::ui::context::{Shows, Ui, use_ui};
use crate::ui::fields::{SelectOption, TextField};
use crate::ui::tool::switch;
use crate::ui::widgets::{button_with, form, row};

/// The fields of whatever the student is being asked.
pub fn task(ui: &Ui, tool: &Lab, can_print: bool) -> Html {
    html! {
        <div class="notes">
            if !tool.asked_scores().is_empty() { <InView><ScoreForm view={Rc::new(tool.asked_scores())} /></InView> }
            if tool.is_your_turn() {
                <div class="buttons">
                    if can_print { { button_with(ui.say(text::PRINT_EXERCISE), "", Callback::from(|_| drop(gloo::utils::window().print()))) } }
                    { ui.button(text::SHARE, "", act(lab::Action::Export(Export::Link))) }
                </div>
            }
            if let Some(answer) = tool.checked_answer().map(str::to_owned) {
                <InView><TextField label={text::YOUR_ORDER} value={answer} on_typing={ui.send(|typed| act(lab::Action::Answer(typed)))} /></InView>
            }
        </div>
    }
}

/// Scrolls the panel to its children when they appear, because a phone shows only a few of its lines.
#[component]
fn InView(ChildrenProps { children }: &ChildrenProps) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        if let Some(element) = node.cast::<Element>() {
            element.scroll_into_view_with_bool(false);
        }
    });
    html! { <div ref={node}>{ children.clone() }</div> }
}

#[component]
fn ScoreForm(Shows { view: names }: &Shows<&'static [&'static str]>) -> Html {
    let (ui, fields) = (use_ui(), [use_node_ref(), use_node_ref()]);
    let inputs = names.iter().zip(fields.clone()).map(|(name, field)| html! {
        <label class="field"><span>{ *name }</span><input ref={field} inputmode="decimal" autocomplete="off" /></label>
    });
    let content = html! {
        <div class="fields">
            { for inputs }
            <button class="primary">{ ui.say(text::CHECK) }</button>
            { ui.button(text::TELL_ME, "", act(lab::Action::Scores(None))) }
        </div>
    };
    let typed = move || {
        fields.clone().map(|field| {
            field
                .cast::<HtmlInputElement>()
                .map(|input| input.value())
                .unwrap_or_default()
        })
    };
    form(
        content,
        ui.send(move |()| act(lab::Action::Scores(Some(typed())))),
    )
}

pub fn homework(ui: &Ui, tool: &Lab) -> Html {
    let order = |order: Order| SelectOption {
        value: order.word().into(),
        label: order.in_words(ui.lang),
        is_chosen: order == tool.choices.order,
        action: choose(&choices::ORDER, order),
    };
    let cost = |cost: u8| SelectOption {
        value: cost.to_string().into(),
        label: cost.to_string(),
        is_chosen: cost == tool.editor.cost,
        action: act(lab::Action::Cost(cost)),
    };
    html! {
        <details>
            <summary>{ ui.say(text::HOMEWORK) }</summary>
            <div class="notes">
                { ui.select(text::ORDER, Order::all().map(order).collect()) }
                { row("fields", vec![select(ui, &choices::TIES, tool.choices.ties), ui.select(text::MUD_COSTS, (1..=9).map(cost).collect())]) }
                { switch(ui, ui.say(text::CHECK_ANSWER), tool.checked_answer().is_some(), act(lab::Action::Checking(tool.checked_answer().is_none()))) }
            </div>
        </details>
    }
}

pub fn take_away(ui: &Ui, tool: &Lab) -> Html {
    let trace = tool.trace(ui.lang);
    let export = |(label, export)| ui.button(label, "", act(lab::Action::Export(export)));
    html! {
        <details>
            <summary>{ ui.say(text::TAKE_AWAY) }</summary>
            <div class="notes">
                <div class="buttons">
                    { ui.button(text::PRESENT, "", act(lab::Action::Present(true))) }
                    { for [(text::SHARE, Export::Link), (text::SVG, Export::Svg), (text::PNG, Export::Png)].map(export) }
                </div>
                if tool.choices.topic == Topic::Search && !tool.is_your_turn() {
                    <div class="buttons">
                        { switch(ui, ui.say(text::TRACE), trace.is_some(), act(lab::Action::ShowTrace(trace.is_none()))) }
                        { for [(text::COPY_TRACE, Export::CopiedTrace), (text::CSV, Export::Csv)].map(export) }
                    </div>
                }
                if let Some(trace) = &trace {
                    <div class="trace" tabindex="0" role="group" aria-label={ui.say(text::TRACE)}>{ table(trace) }</div>
                }
            </div>
        </details>
    }
}

fn table(Table { columns, rows }: &Table) -> Html {
    html! {
        <table>
            <thead><tr>for column in columns { <th scope="col">{ column }</th> }</tr></thead>
            <tbody>for values in rows { <tr>for value in values { <td>{ value }</td> }</tr> }</tbody>
        </table>
    }
}

/// Two pages that show only in print. The maps are our own SVG, with nothing in them that a player wrote.
pub fn exercise(
    ui: &Ui,
    Exercise {
        question,
        maps,
        key,
    }: &Exercise,
) -> Html {
    let empty = Table {
        columns: key.columns.clone(),
        rows: (1..=Exercise::TURNS)
            .map(|turn| {
                [
                    vec![turn.to_string()],
                    vec![String::new(); key.columns.len() - 1],
                ]
                .concat()
            })
            .collect(),
    };
    let [before, after] = maps
        .clone()
        .map(|svg| Html::from_html_unchecked(svg.into()));
    html! {
        <div class="exercise">
            <section><p>{ question }</p>{ before }{ table(&empty) }</section>
            <section><h2>{ ui.say(text::KEY) }</h2>{ after }{ table(key) }</section>
        </div>
    }
}

pub fn presenting(ui: &Ui) -> Html {
    html! { <><FullScreen />{ ui.button(text::STOP_PRESENTING, "plain", act(lab::Action::Present(false))) }</> }
}

/// Asks for the whole screen for as long as it is there. Where that is refused, the window is filled all the same.
#[component]
fn FullScreen() -> Html {
    use_effect_with((), |()| {
        if document().fullscreen_enabled() {
            let _ = document_element().request_fullscreen();
        }
        || {
            if document().fullscreen_element().is_some() {
                document().exit_fullscreen();
            }
        }
    });
    Html::default()
}
