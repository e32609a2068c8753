//! Opening a file: choosing it, and a preview of what was understood.

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::board::picture;
use super::context::Ui;
use super::notices::busy;
use super::widgets::{SelectOption, error, note};
use crate::app::view::ImportView;
use crate::app::{Action, Dialog, text};
use crate::engine::game::Kind;
use crate::{games, web};

pub fn open_button(ui: &Ui) -> Html {
    ui.button(
        text::OPEN,
        "",
        Action::Open(Dialog::Import(Default::default())),
    )
}

pub fn view(ui: &Ui, view: &ImportView) -> Html {
    let dispatcher = ui.dispatcher.clone();
    let choose = move |event: Event| {
        let input = event.target_unchecked_into::<HtmlInputElement>();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            web::files::import_file(&dispatcher, file);
        }
        // Otherwise choosing the same file again, once mended, would be no change.
        input.set_value("");
    };
    let dispatcher = ui.dispatcher.clone();
    let paste = move |event: InputEvent| {
        web::files::import_text(
            &dispatcher,
            &event.target_unchecked_into::<HtmlTextAreaElement>().value(),
        );
    };
    html! {
        <>
            <label class="button chooser">{ ui.say(text::CHOOSE_FILE) }<input type="file" onchange={choose} /></label>
            <label class="field">
                <span>{ ui.say(text::OR_PASTE) }</span>
                <textarea rows="2" spellcheck="false" wrap="off" oninput={paste} />
            </label>
            { busy(ui, text::WORKING, view.busy) }
            { error(view.error.as_ref()) }
            <div class="preview" aria-live="polite">
                if let Some(board) = &view.picture { { picture(board) } }
                { view.notes.iter().map(|text| note("", text.clone())).collect::<Html>() }
                { game_choice(ui, view) }
                if let Some(label) = view.accept { { ui.button(label, "primary", Action::AcceptImport) } }
            </div>
        </>
    }
}

fn game_choice(ui: &Ui, view: &ImportView) -> Option<Html> {
    let (read_as, bytes) = view.read_as.as_ref()?;
    let option = |&kind: &Kind| SelectOption {
        value: kind.info().word.into(),
        label: ui.lang.text(kind.info().name),
        is_chosen: kind == *read_as,
        action: Action::Import {
            bytes: bytes.clone(),
            game: Some(kind),
        },
    };
    Some(ui.select(text::PLAY_AS, games::ALL.iter().map(option).collect()))
}
