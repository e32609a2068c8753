//! Messages, alerts and the sign that the worker is busy.

use yew::prelude::*;

use super::context::Ui;
use super::icons::Icon;
use super::widgets::{note, sentence};
use crate::app::view::Notices;
use crate::app::{Action, text};
use crate::text::{Phrase, format};

/// The one place for what has gone wrong. A warning cannot be dismissed: it goes when its cause does.
pub fn alert(ui: &Ui, notices: &Notices) -> Html {
    let mut lines: Vec<_> = notices
        .alert
        .clone()
        .map(|alert| note("", alert))
        .into_iter()
        .collect();
    lines.extend(notices.warning.map(|warning| ui.note("", warning)));
    html! {
        if !lines.is_empty() {
            <div class="alert">
                <div role="alert">{ Html::from_iter(lines) }</div>
                if notices.needs_update { { ui.button(text::UPDATE, "primary", Action::Update) } }
                if notices.alert.is_some() { { ui.icon_button(text::CLOSE, Icon::Close, "plain", Action::DismissAlert) } }
            </div>
        }
    }
}

pub fn merge_progress(ui: &Ui, notices: &Notices) -> Html {
    html! {
        if let Some(percent) = notices.merged_percent {
            <label class="banner">{ ui.say(text::MERGING) }<progress max="100" value={percent.to_string()} /></label>
        }
    }
}

pub fn update_banner(ui: &Ui, notices: &Notices) -> Html {
    html! {
        if notices.has_update && !notices.needs_update { <p class="banner">{ ui.say(text::UPDATE_READY) }{ ui.button(text::UPDATE, "primary", Action::Update) }</p>
        }
    }
}

/// The one place for messages. `unseen` is for screen readers alone.
pub fn status(ui: &Ui, notices: &Notices, usual: &str, unseen: &str) -> Html {
    let line = notices.message.as_deref().unwrap_or(usual);
    html! {
        <div class={classes!("status", line.is_empty().then_some("silent"), notices.message.is_some().then_some("message"))}>
            <p role="status" aria-atomic="false"><span>{ sentence(line) }</span>{ " " }<span class="unseen">{ sentence(unseen) }</span></p>
            if let Some(offer) = &notices.offer {
                { ui.button(offer.label, "offer", offer.action.clone()) }
            }
        </div>
    }
}

pub fn busy(ui: &Ui, label: Phrase, seconds: Option<u32>) -> Html {
    let Some(seconds) = seconds else {
        return Html::default();
    };
    html! {
        <div class="busy">
            { note("", format!("{} {}", ui.say(label), format::clock(seconds * 1000))) }
            <progress aria-label={ui.say(label)} />
            { ui.button(text::CANCEL, "", Action::Cancel) }
        </div>
    }
}
