//! Buttons, fields and figures, written once.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::icons::Icon;
use crate::app::Action;
use crate::games::Keyword;
use crate::text::{Lang, Named, Phrase};
use crate::web;

/// After a click the keys belong to the board again, so that Space does not press the button a second time.
pub fn on_click(action: Action) -> Callback<MouseEvent> {
    Callback::from(move |event: MouseEvent| {
        if event.detail() > 0 && web::with_app(|app| app.dialog.is_none()) {
            web::focus_board();
        }
        web::dispatch(action.clone());
    })
}

pub fn button(label: &'static str, class: &'static str, action: Action) -> Html {
    button_with(label, class, on_click(action))
}

pub fn button_with(label: &'static str, class: &'static str, onclick: Callback<MouseEvent>) -> Html {
    html! { <button type="button" {class} {onclick}>{ label }</button> }
}

pub fn icon_button(label: &'static str, icon: Icon, class: &'static str, action: Action) -> Html {
    html! {
        <button type="button" class={classes!("icon", class)} aria-label={label} title={label} onclick={on_click(action)}>
            { icon.view() }
        </button>
    }
}

pub fn link(label: &'static str, class: &'static str, href: String, is_current: bool) -> Html {
    html! { <a {class} {href} aria-current={is_current.then_some("page")}>{ label }</a> }
}

/// A form that only Enter or its own button submits. Enter that picks an input method's candidate submits nothing.
pub fn form(content: Html, submit: Callback<()>) -> Html {
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        submit.emit(());
    };
    html! { <form novalidate=true {onsubmit}>{ content }</form> }
}

/// The values and labels of a keyword's choices.
pub fn options<K: Keyword + Named>(lang: Lang) -> Vec<(&'static str, &'static str)> {
    K::ALL.iter().map(|&choice| (choice.word(), lang.say(choice.name()))).collect()
}

/// Yew matches unkeyed siblings by place, so a select must keep its place, or it becomes another field.
pub fn select(
    label: &'static str,
    options: &[(&'static str, &'static str)],
    chosen: &str,
    choose: Callback<String>,
) -> Html {
    let onchange = move |event: Event| choose.emit(event.target_unchecked_into::<HtmlSelectElement>().value());
    // Once the player has chosen, an option's `selected` attribute no longer moves a select, so its index is set too.
    let index = options.iter().position(|&(value, _)| value == chosen).unwrap_or(0) as u32;
    html! {
        <label class="field">
            <span>{ label }</span>
            <select aria-label={label} ~selectedIndex={index} {onchange}>
                for &(value, name) in options {
                    <option {value} selected={value == chosen}>{ name }</option>
                }
            </select>
        </label>
    }
}

pub fn select_text(event: FocusEvent) {
    event.target_unchecked_into::<HtmlInputElement>().select();
}

pub fn checkbox(label: &'static str, checked: bool, set: Callback<bool>) -> Html {
    let onchange = move |event: Event| set.emit(event.target_unchecked_into::<HtmlInputElement>().checked());
    html! { <label class="check"><input type="checkbox" {checked} {onchange} /><span>{ label }</span></label> }
}

/// Labelled values, the value above its label.
pub fn figures(lang: Lang, figures: &[(Phrase, String)]) -> Html {
    html! {
        <dl class="figures">
            for (label, value) in figures {
                <div><dt>{ lang.say(*label) }</dt><dd>{ value }</dd></div>
            }
        </dl>
    }
}

pub fn note(class: &'static str, text: String) -> Html {
    html! { <p {class}>{ text }</p> }
}

pub fn error(text: Option<String>) -> Html {
    text.map(|text| html! { <p class="error" role="alert">{ text }</p> }).unwrap_or_default()
}

pub fn row(class: &'static str, items: Vec<Html>) -> Html {
    html! { <div {class}>{ Html::from_iter(items) }</div> }
}
