//! Buttons, fields and figures, written once.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::context::Ui;
use super::fields::{Select, SelectOption};
use super::icons;
use super::icons::Icon;
use crate::app::{Action, Dialog, Page};
use crate::engine::input::Zoom;
use crate::engine::scene::Sprite;
use crate::engine::session::{Figure, Input, PlaybackControl};
use crate::games;
use crate::text::chips::Piece;
use crate::text::{Keyword, Named, Phrase, chips};

impl Ui {
    pub fn button(&self, label: Phrase, class: &'static str, action: Action) -> Html {
        html! {
            <button type="button" {class} data-repeats={repeats(&action)} onclick={self.on_click(action.clone())}>{ self.say(label) }</button>
        }
    }

    pub fn icon_button(
        &self,
        label: Phrase,
        icon: Icon,
        class: &'static str,
        action: Action,
    ) -> Html {
        let label = self.say(label);
        html! {
            <button type="button" class={classes!("icon", class)} aria-label={label} title={label} data-repeats={repeats(&action)} onclick={self.on_click(action.clone())}>
                { icon.view() }
            </button>
        }
    }

    /// A button with an icon and its name. The stylesheet may leave the name to screen readers.
    pub fn labelled_button(
        &self,
        label: Phrase,
        icon: Icon,
        class: &'static str,
        action: Action,
    ) -> Html {
        html! {
            <button type="button" {class} data-repeats={repeats(&action)} onclick={self.on_click(action.clone())}>
                { icon.view() }<span>{ self.say(label) }</span>
            </button>
        }
    }

    pub fn link(&self, label: Phrase, class: &'static str, page: Page, is_current: bool) -> Html {
        html! { <a {class} href={page.address()} aria-current={is_current.then_some("page")}>{ self.say(label) }</a> }
    }

    pub fn link_to(&self, label: Phrase, class: &'static str, address: String) -> Html {
        html! { <a {class} href={address}>{ self.say(label) }</a> }
    }

    pub fn select(&self, label: Phrase, options: Vec<SelectOption>) -> Html {
        html! { <label class="field"><span>{ self.say(label) }</span><Select label={self.say(label)} {options} /></label> }
    }

    /// A select of every value of `K`.
    pub fn keyword_select<K: Keyword + Named>(
        &self,
        label: Phrase,
        chosen: K,
        action: impl Fn(K) -> Action,
    ) -> Html {
        let option = |&option: &K| SelectOption {
            value: option.word().into(),
            label: self.lang.text(option.name()),
            is_chosen: option == chosen,
            action: action(option),
        };
        self.select(label, K::ALL.iter().map(option).collect())
    }

    /// `action` is the one that switches it.
    pub fn checkbox(&self, label: Phrase, checked: bool, action: Action) -> Html {
        let onchange = self.send(move |_: Event| action.clone());
        html! { <label class="check"><input type="checkbox" {checked} {onchange} /><span>{ self.say(label) }</span></label> }
    }

    /// Labelled values, the value above its label.
    pub fn figures(&self, figures: &[Figure]) -> Html {
        html! {
            <dl class="figures">
                for figure in figures {
                    <div><dt>{ self.say(figure.label) }</dt><dd>{ &figure.value }</dd></div>
                }
            </dl>
        }
    }

    pub fn note(&self, class: &'static str, phrase: Phrase) -> Html {
        note(class, self.lang.text(phrase))
    }
}

pub fn button_with(
    label: &'static str,
    class: &'static str,
    onclick: Callback<MouseEvent>,
) -> Html {
    html! { <button type="button" {class} {onclick}>{ label }</button> }
}

/// Marks the buttons that are meant to be pressed again and again, which the guard against double clicks lets through.
fn repeats(action: &Action) -> Option<&'static str> {
    let repeats = matches!(
        action,
        Action::Zoom(Zoom::In | Zoom::Out)
            | Action::Play(
                Input::Hint | Input::Undo | Input::Confirm | Input::Playback(PlaybackControl::Step)
            )
            | Action::Open(Dialog::Calendar(_))
            | Action::Play(Input::Step(_))
    );
    repeats.then_some("")
}

/// A form that only Enter or its own button submits. Enter that picks an input method's candidate submits nothing.
pub fn form(content: Html, submit: Callback<()>) -> Html {
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        submit.emit(());
    };
    html! { <form novalidate=true {onsubmit}>{ content }</form> }
}

pub fn select_text(event: FocusEvent) {
    event.target_unchecked_into::<HtmlInputElement>().select();
}

pub fn note(class: &'static str, text: String) -> Html {
    html! { <p {class}>{ text }</p> }
}

/// A sentence with its chips.
pub fn sentence(text: &str) -> Html {
    let piece = |piece| match piece {
        Piece::Words(words) => html! { { words } },
        Piece::Chip { chip, label, place } => html! {
            <b class="chip" data-chip={chip.word()}>{ label }<span class="unseen">{ format!(" ({place})") }</span></b>
        },
    };
    chips::pieces(text).map(piece).collect()
}

pub fn error(text: Option<&String>) -> Html {
    text.map(|text| html! { <p class="error" role="alert">{ text }</p> })
        .unwrap_or_default()
}

pub fn row(class: &'static str, items: Vec<Html>) -> Html {
    html! { <div {class}>{ Html::from_iter(items) }</div> }
}

/// What a list with nothing in it shows: why, and the games to start with.
pub fn empty(ui: &Ui, sprite: Sprite, why: Phrase) -> Html {
    html! {
        <div class="empty">
            { icons::sprite(sprite) }
            { ui.note("", why) }
            <div class="buttons">
                for kind in games::listed() {
                    <a class="button primary" data-accent={kind.info().accent.word()} href={kind.info().address()}>{ ui.say(kind.info().listed_name()) }</a>
                }
            </div>
        </div>
    }
}
