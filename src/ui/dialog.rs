//! The one modal dialog, and what it holds.

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::icons::Icon;
use super::widgets::{icon_button, select_text};
use super::{import, menu, print, saves, settings, setup};
use crate::app::{Action, App, Dialog};
use crate::text::{self, Named, shell};
use crate::web;

/// The page's `<dialog>`, opened and closed in step with the app.
#[hook]
pub fn use_dialog() -> Html {
    let node = use_node_ref();
    let (name, title, sheet) =
        web::with_app(|app| app.dialog.as_ref().map(|dialog| sheet(app, dialog))).unwrap_or_default();
    use_effect_with((node.clone(), name), |(node, name)| {
        let Some(dialog) = node.cast::<HtmlDialogElement>() else { return };
        // Closing returns the focus to where it was, and opening anew moves it into the new content.
        dialog.close();
        if name.is_empty() {
            web::focus_board();
        } else {
            let _ = dialog.show_modal();
            // Pictures inside had no size until now.
            web::dispatch(Action::Redraw);
        }
    });
    let oncancel = |_| web::dispatch(Action::Close);
    // The sheet fills the dialog, so only a press on the backdrop lands on the dialog itself.
    let backdrop = node.clone();
    let onclick = move |event: MouseEvent| {
        if event.target().map(wasm_bindgen::JsValue::from) == backdrop.get().map(Into::into) {
            web::dispatch(Action::Close);
        }
    };
    html! { <dialog ref={node} class={name} aria-label={title} {oncancel} {onclick}>{ sheet }</dialog> }
}

/// The dialog's name for the stylesheet, its title, and what it shows.
fn sheet(app: &App, dialog: &Dialog) -> (&'static str, &'static str, Html) {
    let lang = app.lang();
    let (name, title, content) = match dialog {
        Dialog::Menu => ("menu", shell::MORE, menu::view(app)),
        Dialog::Setup(kind, query, was_rounded) => {
            ("setup", kind.name(), setup::view(lang, *kind, query, *was_rounded))
        }
        Dialog::Saves => ("saves", text::saves::SAVE_OR_LOAD, saves::dialog(app)),
        Dialog::Rename(key, name) => ("rename", text::saves::RENAME, saves::rename(lang, key, name)),
        Dialog::Settings => ("settings", shell::SETTINGS, settings::view(app)),
        Dialog::Import(import) => ("import", text::files::OPEN, import::view(app, import)),
        Dialog::Print { with_solution } => ("print", text::maze::PRINT, print::view(app, *with_solution)),
        Dialog::Link(url) => {
            let (label, value) = (lang.say(shell::COPY_THIS_LINK), url.clone());
            let input =
                html! { <input readonly=true autofocus=true aria-label={label} {value} onfocus={select_text} /> };
            ("link", shell::COPY_THIS_LINK, input)
        }
    };
    let sheet = html! {
        <div class="sheet" key={name}>
            <div class="heading">
                <h2>{ lang.say(title) }</h2>
                { icon_button(lang.say(shell::CLOSE), Icon::Close, "plain", Action::Close) }
            </div>
            { content }
        </div>
    };
    (name, lang.say(title), sheet)
}
