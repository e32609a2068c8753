//! Opening a file: choosing it, and a preview of what was understood.

use std::rc::Rc;

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::game::busy;
use super::picture::picture;
use super::widgets::{button, error, note, options, select};
use crate::app::{Action, App, Dialog, Import, Subject};
use crate::games::{Keyword, Kind};
use crate::text::{Lang, Named, files, saves, shell};
use crate::web;

pub fn open_button(lang: Lang) -> Html {
    button(lang.say(files::OPEN), "", Action::Open(Dialog::Import(Default::default())))
}

pub fn view(app: &App, import: &Import) -> Html {
    let lang = app.lang();
    let choose = |event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            web::files::import_file(file);
        }
        // Otherwise choosing the same file again, once mended, would be no change.
        input.set_value("");
    };
    let paste =
        |event: InputEvent| web::files::import_text(&event.target_unchecked_into::<HtmlTextAreaElement>().value());
    html! {
        <>
            <label class="button chooser">{ lang.say(files::CHOOSE_FILE) }<input type="file" onchange={choose} /></label>
            <label class="field">
                <span>{ lang.say(files::OR_PASTE) }</span>
                <textarea rows="2" spellcheck="false" wrap="off" oninput={paste} />
            </label>
            { busy(app, shell::WORKING) }
            { error(import.error.clone()) }
            <div class="preview" aria-live="polite">{ preview(lang, import) }</div>
        </>
    }
}

fn preview(lang: Lang, import: &Import) -> Html {
    let correct = |(kind, bytes): (Kind, Rc<[u8]>)| {
        let read_as = move |word: String| web::dispatch(Action::Import(bytes.clone(), Kind::from_word(&word)));
        select(lang.say(files::PLAY_AS), &options::<Kind>(lang), kind.word(), read_as.into())
    };
    let accept = import.game.as_ref().map(|_| shell::PLAY).or(import.backup.as_ref().map(|_| files::MERGE));
    let mut items = Vec::new();
    if let Some(save) = &import.game {
        items.push(picture(Subject::Import));
        if import.read_as.is_none() {
            let name = save.name.clone().unwrap_or_else(|| lang.fill(save.board.kind().name(), &[]));
            items.push(note("", [name, saves::progress(lang, save)].join(" · ")));
        }
    }
    items.extend(import.notes.iter().map(|text| note("", text.clone())));
    html! {
        <>
            { Html::from_iter(items) }
            { import.read_as.zip(import.bytes.clone()).map(correct) }
            { accept.map(|label| button(lang.say(label), "primary", Action::AcceptImport)) }
        </>
    }
}
