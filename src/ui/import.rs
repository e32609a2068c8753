//! Opening a file: choosing it, and a preview of what was understood.

use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

use super::board::{drawing, picture};
use super::context::Ui;
use super::fields::{Select, SelectOption};
use super::notices::busy;
use super::widgets::{error, note};
use crate::app::view::ImportView;
use crate::app::{Action, Correction, Dialog, PageAction, text};
use crate::engine::game::Kind;
use crate::files::{LegendEntry, Role};
use crate::text::{Keyword, Named, Phrase};
use crate::{games, web};

pub fn open_button(ui: &Ui) -> Html {
    ui.button(
        text::OPEN,
        "",
        Action::Open(Dialog::Import(Default::default())),
    )
}

/// A button that opens a file, of some types or of any.
pub fn chooser(ui: &Ui, label: Phrase, class: &'static str, accept: Option<&'static str>) -> Html {
    let dispatcher = ui.dispatcher;
    let onchange = move |event: Event| {
        if let Some(file) = web::files::take_chosen(&event.target_unchecked_into()) {
            web::files::import_file(&dispatcher, file);
        }
    };
    html! { <label class={classes!("button", "chooser", class)}>{ ui.say(label) }<input type="file" {accept} {onchange} /></label> }
}

pub fn view(ui: &Ui, view: &ImportView) -> Html {
    let dispatcher = ui.dispatcher;
    let paste = move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        // Text that arrives whole was pasted or dropped.
        let is_whole = event.input_type().starts_with("insertFrom")
            || event
                .data()
                .is_some_and(|data| data.len() > 3 && data == text);
        let bytes = text.as_bytes().into();
        dispatcher.dispatch(Action::Page(if is_whole {
            PageAction::Import(bytes)
        } else {
            PageAction::ImportTyped(bytes)
        }));
    };
    html! {
        <>
            { chooser(ui, text::CHOOSE_FILE, "", None) }
            <label class="field">
                <span>{ ui.say(text::OR_PASTE) }</span>
                <textarea rows="2" spellcheck="false" wrap="off" oninput={paste} />
            </label>
            { busy(ui, text::WORKING, view.busy) }
            { error(view.error.as_ref()) }
            <div class="preview" aria-live="polite">
                if let Some(board) = &view.picture { { picture(board) } }
                if let Some(position) = &view.position { { drawing(position) } }
                { view.notes.iter().map(|text| note("", text.clone())).collect::<Html>() }
                if let Some(guess) = &view.guess { { note("guess", guess.clone()) } }
                if let Some(kind) = view.read_as { { game_choice(ui, kind) }{ legend(ui, view) } }
                if let Some(label) = view.accept { { ui.button(label, "primary", Action::Page(PageAction::AcceptImport)) } }
            </div>
        </>
    }
}

fn game_choice(ui: &Ui, read_as: Kind) -> Html {
    let option = |&kind: &Kind| SelectOption {
        value: kind.info().word.into(),
        label: ui.lang.text(kind.info().name),
        is_chosen: kind == read_as,
        action: Action::Page(PageAction::CorrectImport(Correction::Game(kind))),
    };
    let kinds = games::ALL
        .iter()
        .copied()
        .filter(|kind| kind.info().host.is_none());
    ui.select(text::PLAY_AS, kinds.map(|kind| option(&kind)).collect())
}

fn legend(ui: &Ui, view: &ImportView) -> Html {
    let line = |key: &LegendEntry| {
        let option = |&role: &Role| SelectOption {
            value: role.word().into(),
            label: ui.lang.text(role.name()),
            is_chosen: Some(role) == key.role,
            action: Action::Page(PageAction::CorrectImport(Correction::Role(
                key.symbol, role,
            ))),
        };
        let unchosen = key.role.is_none().then(|| SelectOption {
            value: "".into(),
            label: ui.lang.text(text::NO_ROLE),
            is_chosen: true,
            action: Action::Tick,
        });
        let options: Vec<SelectOption> = unchosen
            .into_iter()
            .chain(view.roles.iter().map(option))
            .collect();
        html! {
            <li key={key.symbol.index()}>
                <span><kbd>{ &key.label }</kbd><small>{ ui.lang.fill(text::CELLS, &[&key.count]) }</small></span>
                <Select label={ui.lang.fill(text::ROLE_OF, &[&key.label])} {options} />
            </li>
        }
    };
    html! { <fieldset class="symbols"><legend>{ ui.say(text::LEGEND) }</legend><ul>{ for view.legend.iter().map(line) }</ul></fieldset> }
}
