//! The dialog that makes a link of a challenge.

use yew::prelude::*;

use super::context::Ui;
use super::fields::TextField;
use super::widgets::note;
use crate::app::view::SendView;
use crate::app::{Action, PageAction, Sending, text};
use crate::engine::scene::qr;
use crate::store::challenge::LONGEST_NAME;
use crate::web::share;

pub fn view(ui: &Ui, view: &SendView) -> Html {
    html! {
        <>
            { note("dare", view.dare.clone()) }
            <TextField label={text::OWN_NAME} value={view.name.clone()} most_characters={LONGEST_NAME} on_typing={ui.send(|it| Action::Page(PageAction::NameChallenger(it)))} />
            { ui.note("soft", text::NAME_IS_OPTIONAL) }
            <div class="fields">
                if view.has_share_sheet { { ui.button(text::SHARE_RESULT, "primary", Action::Page(PageAction::SendChallenge(Sending::ShareSheet))) } }
                { ui.button(text::COPY_LINK, if view.has_share_sheet { "" } else { "primary" }, Action::Page(PageAction::SendChallenge(Sending::Clipboard))) }
            </div>
            if let Some(modules) = qr::modules(&share::url(&view.short_address)) {
                <svg class="qr" role="img" aria-label={ui.say(text::QR_CODE)} viewBox={format!("0 0 {0} {0}", modules.size().w)}>
                    <path d={modules.iter().map(|at| format!("M{} {}h1v1h-1z", at.x, at.y)).collect::<Vec<_>>().concat()} />
                </svg>
            }
        </>
    }
}
