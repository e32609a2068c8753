//! The files that a board can be written as.

use yew::prelude::*;

use super::context::Ui;
use crate::app::view::ExportView;
use crate::app::{Action, Download, PageAction, text};

pub fn view(ui: &Ui, view: &ExportView) -> Html {
    let mut parts: Vec<_> = view
        .is_help
        .then(|| ui.note("caution", text::EXPORT_IS_HELP))
        .into_iter()
        .collect();
    parts.push(ui.button(
        text::GAME_FILE,
        "primary",
        Action::Page(PageAction::Download(Download::GameFile)),
    ));
    parts.push(ui.note("soft", text::GAME_FILE_IS));
    parts.extend(view.exports.dropped.map(|dropped| ui.note("soft", dropped)));
    parts.extend(view.exports.formats.iter().map(|&format| {
        ui.button(
            format.label,
            "",
            Action::Page(PageAction::Download(Download::Board(format))),
        )
    }));
    Html::from_iter(parts)
}
