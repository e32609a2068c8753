//! Everything that sits one click away from a game.

use yew::prelude::*;

use super::context::Ui;
use super::widgets::row;
use crate::app::Action;
use crate::app::view::MenuItem;

pub fn view(ui: &Ui, groups: &[Vec<MenuItem>]) -> Html {
    let item = |item: &MenuItem| match item {
        MenuItem::Button(offer) => ui.button(
            offer.label,
            if offer.action == Action::Update {
                "primary"
            } else {
                ""
            },
            offer.action.clone(),
        ),
        MenuItem::Link { label, page } => ui.link(*label, "button", *page, false),
    };
    groups
        .iter()
        .map(|group| row("group", group.iter().map(item).collect()))
        .collect()
}
