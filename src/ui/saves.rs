//! The Saves page, and the dialogs for saving and renaming.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::import::open_button;
use super::picture::picture;
use super::widgets::{button, form, note, row, select_text};
use crate::app::{Action, App, Dialog, Export, Subject};
use crate::games::{Keyword, Kind};
use crate::store::{Key, Slot};
use crate::text::{Lang, Named, Phrase, saves, setup, shell};
use crate::web;

pub fn page(app: &App) -> Html {
    let lang = app.lang();
    let back_up = button(lang.say(saves::BACK_UP), "", Action::Export(Export::Backup));
    html! {
        <>
            <h1>{ lang.say(shell::SAVES) }</h1>
            { note("soft", lang.fill(saves::BACKUP_IS, &[])) }
            { row("buttons", vec![back_up, open_button(lang)]) }
            if app.slots.is_empty() { { note("empty", lang.fill(saves::NO_SAVES, &[])) } }
            { list(app, None) }
        </>
    }
}

pub fn dialog(app: &App) -> Html {
    let (lang, Some(session)) = (app.lang(), app.session()) else { return Html::default() };
    let suggestion = [lang.fill(session.kind().name(), &[]), web::format_date(app.now.wall, lang)].join(" ");
    let save = Callback::from(|name| web::dispatch(Action::Save(None, name)));
    html! { <>{ name_form(lang, &suggestion, saves::SAVE, save) }{ list(app, Some(session.kind())) }</> }
}

pub fn rename(lang: Lang, key: &Key, name: &str) -> Html {
    let key = key.clone();
    let rename = Callback::from(move |name| web::dispatch(Action::Rename(key.clone(), name)));
    name_form(lang, name, saves::RENAME, rename)
}

/// Every slot or, inside a game, that game's.
fn list(app: &App, only: Option<Kind>) -> Html {
    let is_listed = |slot: &Slot| {
        only.is_none_or(|kind| {
            slot.key != Key::Autosave(kind) && slot.save.as_ref().is_ok_and(|save| save.board.kind() == kind)
        })
    };
    let slots = app.slots.iter().enumerate().filter(|(_, slot)| is_listed(slot));
    html! { <ul class="slots">{ for slots.map(|(index, slot)| item(app, index, slot, only.is_some())) }</ul> }
}

fn item(app: &App, index: usize, Slot { key, save }: &Slot, is_brief: bool) -> Html {
    let lang = app.lang();
    let verb = |label: Phrase, class, action| button(lang.say(label), class, action);
    let is_autosave = matches!(key, Key::Autosave(_));
    let mut buttons = Vec::new();
    let (name, facts) = match save {
        Err(why) => (lang.fill(saves::UNREADABLE, &[]), vec![saves::unreadable(lang, *why)]),
        Ok(save) => {
            let name = save
                .name
                .clone()
                .unwrap_or_else(|| lang.fill(if is_autosave { saves::AUTOSAVE } else { saves::PREVIOUS_GAME }, &[]));
            buttons.push(verb(saves::LOAD, "primary", Action::Load(key.clone())));
            if save.name.is_some() && app.game(save.board.kind()).is_some() {
                buttons.push(verb(saves::OVERWRITE, "", Action::Save(Some(key.clone()), name.clone())));
            }
            if !is_brief && !is_autosave {
                buttons.push(verb(saves::RENAME, "", Action::Open(Dialog::Rename(key.clone(), name.clone()))));
            }
            let sort =
                [lang.fill(save.board.kind().name(), &[]), setup::title_of_attempt(lang, &save.attempt)].join(" · ");
            (name, vec![sort, saves::progress(lang, save), web::format_date(save.saved_at, lang)])
        }
    };
    if !is_brief {
        buttons.push(verb(saves::DOWNLOAD, "", Action::Export(Export::Slot(key.clone()))));
        buttons.extend(
            (!is_autosave || save.is_err()).then(|| verb(saves::DELETE, "", Action::Delete(vec![key.clone()]))),
        );
    }
    html! {
        <li key={key.name()} data-game={save.as_ref().ok().map(|save| save.board.kind().word())}>
            if save.is_ok() { { picture(Subject::Slot(index)) } }
            <div class="facts"><b>{ name }</b>{ for facts.into_iter().map(|fact| note("soft", fact)) }</div>
            { row("buttons", buttons) }
        </li>
    }
}

/// The input keeps its own text, so that a render cannot disturb an input method halfway through a word.
fn name_form(lang: Lang, suggestion: &str, verb: Phrase, submit: Callback<String>) -> Html {
    let input = NodeRef::default();
    let content = html! {
        <div class="fields naming">
            <label class="field">
                <span>{ lang.say(saves::SLOT_NAME) }</span>
                <input ref={&input} ~defaultValue={suggestion} autofocus=true maxlength="60" onfocus={select_text} />
            </label>
            <button class="primary">{ lang.say(verb) }</button>
        </div>
    };
    form(
        content,
        submit.reform(move |()| input.cast::<HtmlInputElement>().map(|input| input.value()).unwrap_or_default()),
    )
}
