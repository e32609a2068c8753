//! The Saves page, and the dialogs for saving and renaming.

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::board::picture;
use super::context::Ui;
use super::import::open_button;
use super::widgets::{button_with, empty, form, note, row, select_text};
use crate::app::view::{RenameView, SaveDialog, SaveItem, SaveList, SavesPage};
use crate::app::{Action, Download, Offer, PageAction, text};
use crate::engine::scene::sprites;
use crate::store::LONGEST_NAME;
use crate::text::{Keyword, Phrase};
use crate::web::{self, DateStyle};

pub fn page(ui: &Ui, SavesPage { list, advice }: &SavesPage) -> Html {
    let back_up = ui.button(
        text::BACK_UP,
        "",
        Action::Page(PageAction::Download(Download::Backup)),
    );
    html! {
        <>
            <h1>{ ui.say(text::SAVES) }</h1>
            { advice.map_or_else(|| ui.note("soft", text::BACKUP_IS), |advice| ui.note("caution", advice)) }
            { row("buttons", vec![back_up, open_button(ui)]) }
            if list.saves.is_empty() { { empty(ui, sprites::CHEST, text::NO_SAVES) } }
            { items(ui, list) }
        </>
    }
}

pub fn dialog(ui: &Ui, SaveDialog { kind, list }: &SaveDialog) -> Html {
    let suggestion = [
        ui.lang.text(kind.info().name),
        web::format_moment(web::wall_clock(), DateStyle::WithTime, ui.lang),
    ]
    .join(" ");
    let save = ui.send(|name| Action::Page(PageAction::Save { over: None, name }));
    html! { <>{ name_form(ui, &suggestion, text::SAVE, save) }{ items(ui, list) }</> }
}

pub fn rename(ui: &Ui, RenameView { key, name }: &RenameView) -> Html {
    let key = key.clone();
    name_form(
        ui,
        name,
        text::RENAME,
        ui.send(move |name| {
            Action::Page(PageAction::Rename {
                key: key.clone(),
                name,
            })
        }),
    )
}

fn items(ui: &Ui, view: &SaveList) -> Html {
    let list = |items: &[SaveItem]| html! { <ul class="slots">{ for items.iter().map(|save| item(ui, save)) }</ul> };
    html! {
        <>
            { list(&view.saves) }
            if !view.recent.is_empty() {
                <h2>{ ui.say(text::RECENT_GAMES) }</h2>
                { ui.note("soft", text::RECENT_GAMES_ARE) }
                { list(&view.recent) }
            }
            if view.has_more { { ui.button(text::SHOW_MORE, "", Action::ShowMoreSaves) } }
        </>
    }
}

fn item(ui: &Ui, save: &SaveItem) -> Html {
    let button = |offer: &Offer| {
        if matches!(offer.action, Action::Page(PageAction::Delete(_))) {
            let action = offer.action.clone();
            return button_with(
                ui.say(offer.label),
                "",
                ui.send(move |event: MouseEvent| {
                    focus_next_row(&event.target_unchecked_into());
                    action.clone()
                }),
            );
        }
        ui.button(
            offer.label,
            if matches!(offer.action, Action::Load(_)) {
                "primary"
            } else {
                ""
            },
            offer.action.clone(),
        )
    };
    let date = save
        .saved_at
        .map(|wall| web::format_moment(wall, DateStyle::WithTime, ui.lang));
    let facts = save.facts.iter().cloned().chain(date);
    html! {
        <li key={save.key.as_str()} data-accent={save.kind.map(|kind| kind.info().accent.word())}>
            if let Some(board) = &save.picture { { picture(board) } }
            <div class="facts"><b>{ &save.name }</b>{ for facts.map(|fact| note("soft", fact)) }</div>
            { row("buttons", save.buttons.iter().map(button).collect()) }
        </li>
    }
}

/// The row of a button is about to go, and would take the focus with it.
fn focus_next_row(button: &web_sys::Element) -> Option<()> {
    let row = button.closest("li").ok()??;
    let next = row
        .next_element_sibling()
        .or_else(|| row.previous_element_sibling())?;
    next.query_selector("button")
        .ok()??
        .dyn_into::<web_sys::HtmlElement>()
        .ok()?
        .focus()
        .ok()
}

/// The input keeps its own text, so that a render cannot disturb an input method halfway through a word.
fn name_form(ui: &Ui, suggestion: &str, verb: Phrase, submit: Callback<String>) -> Html {
    let input = NodeRef::default();
    let content = html! {
        <div class="fields naming">
            <label class="field">
                <span>{ ui.say(text::SLOT_NAME) }</span>
                <input ref={&input} ~defaultValue={suggestion} autofocus=true maxlength={LONGEST_NAME.to_string()} onfocus={select_text} />
            </label>
            <button class="primary">{ ui.say(verb) }</button>
        </div>
    };
    let typed = move |()| {
        input
            .cast::<HtmlInputElement>()
            .map(|input| input.value())
            .unwrap_or_default()
    };
    form(content, submit.reform(typed))
}
