//! The one modal dialog, and what it holds.

use std::rc::Rc;

use web_sys::{HtmlDialogElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::context::{Ui, use_ui};
use super::icons::Icon;
use super::widgets::{note, row};
use super::{dailies, export, import, menu, parts, print, saves, settings, setup};
use crate::app::view::DialogView;
use crate::app::{Action, Confirmation, text};
use crate::text::Phrase;
use crate::web;

/// What a dialog holds.
pub struct Sheet {
    /// For the stylesheet.
    class: &'static str,
    title: Phrase,
    content: Html,
}

/// The dialog that is open, if one is.
#[derive(PartialEq, Properties)]
pub struct DialogProps {
    pub view: Rc<Option<DialogView>>,
    pub has_update: bool,
}

/// The page's `<dialog>`, opened and closed in step with the view.
#[component]
pub fn DialogHost(DialogProps { view, has_update }: &DialogProps) -> Html {
    let ui = use_ui();
    let node = use_node_ref();
    let sheet = match &**view {
        None => None,
        Some(DialogView::Missing(why)) => Some(Sheet {
            class: "awaiting",
            title: text::APP,
            content: parts::missing(&ui, *why, *has_update),
        }),
        Some(view) => parts::sheet(&ui, view),
    };
    let class = sheet.as_ref().map(|sheet| sheet.class);
    let dialog = node.clone();
    use_effect_with(class, move |class| {
        let Some(dialog) = dialog.cast::<HtmlDialogElement>() else {
            return;
        };
        // Closing returns the focus to where it was, and opening anew moves it into the new content.
        dialog.close();
        match class {
            Some(_) => drop(dialog.show_modal()),
            None => web::focus_board(),
        }
    });
    // The sheet fills the dialog, so only what is aimed at the backdrop lands on the dialog itself. A selection that
    // ends there clicks it too, and a file picker's `cancel` bubbles up to it, and neither should close it.
    let backdrop = node.clone();
    let is_own = move |event: &Event| event.target_dyn_into() == backdrop.get();
    let is_pressed = use_mut_ref(|| false);
    let close = ui.send(|()| Action::Close);
    let oncancel = {
        let (is_own, close) = (is_own.clone(), close.clone());
        move |event: Event| {
            if is_own(&event) {
                close.emit(());
            }
        }
    };
    let onpointerdown = {
        let (is_own, is_pressed) = (is_own.clone(), is_pressed.clone());
        move |event: PointerEvent| *is_pressed.borrow_mut() = is_own(&event)
    };
    let onclick = move |event: MouseEvent| {
        if is_pressed.take() && is_own(&event) {
            close.emit(());
        }
    };
    html! {
        <dialog ref={node} {class} aria-label={sheet.as_ref().map(|sheet| ui.say(sheet.title))} {oncancel} {onpointerdown} {onclick}>
            if let Some(Sheet { class, title, content }) = sheet {
                <div class="sheet" key={class}>
                    <div class="heading">
                        <h2>{ ui.say(title) }</h2>
                        { ui.icon_button(text::CLOSE, Icon::Close, "plain", Action::Close) }
                    </div>
                    { content }
                </div>
            }
        </dialog>
    }
}

pub fn sheet(ui: &Ui, view: &DialogView) -> Option<Sheet> {
    let sheet = |class, title, content| Sheet {
        class,
        title,
        content,
    };

    Some(match view {
        DialogView::Missing(_) => return None,
        DialogView::Menu(groups) => sheet("menu", text::MORE, menu::view(ui, groups)),
        DialogView::Setup(view) => sheet("setup", text::NEW_GAME, setup::view(ui, view)),
        DialogView::Saves(view) => sheet("saves", text::SAVE_OR_LOAD, saves::dialog(ui, view)),
        DialogView::Rename(view) => sheet("rename", text::RENAME, saves::rename(ui, view)),
        DialogView::Settings(view, device) => sheet(
            "settings",
            text::SETTINGS,
            settings::view(ui, view, *device),
        ),
        DialogView::Import(view) => sheet("import", text::OPEN, import::view(ui, view)),
        DialogView::Print(view) => sheet("print", text::PRINT, print::view(ui, view)),
        DialogView::Challenge(view) => sheet(
            "send",
            text::CHALLENGE_A_FRIEND,
            super::send::view(ui, view),
        ),
        DialogView::Export(view) => sheet("export", text::EXPORT, export::view(ui, view)),
        DialogView::Calendar(view) => {
            sheet("calendar", text::CALENDAR, dailies::calendar(ui, view))
        }
        DialogView::Day(day) => sheet("day", text::YOUR_DAY, dailies::summary(ui, day)),
        DialogView::Confirm(Confirmation {
            title,
            question,
            yes,
        }) => {
            let buttons = vec![
                ui.button(text::CANCEL, "", Action::Close),
                ui.button(yes.label, "primary", yes.action.clone()),
            ];
            sheet(
                "confirm",
                *title,
                Html::from_iter([note("", question.clone()), row("buttons", buttons)]),
            )
        }
        DialogView::Copy(words) => {
            let label = ui.say(text::COPY_THIS);
            let onfocus = |event: FocusEvent| {
                event
                    .target_unchecked_into::<HtmlTextAreaElement>()
                    .select();
            };
            let field = html! { <textarea rows="4" readonly=true autofocus=true aria-label={label} value={words.clone()} {onfocus} /> };
            sheet("copy", text::COPY_THIS, field)
        }
    })
}
