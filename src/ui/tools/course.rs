//! The course: its list, and a lesson or drill.

use yew::prelude::*;

use super::ToolProps;
use super::frame::{Parts, frame};
use crate::app::Action;
use crate::app::view::DockView;
use crate::engine::session::{Figure, Input};
use crate::games::mines;
use crate::text::Phrase;
use crate::tools::course::{ContentsView, Entry, PracticeView, text};
use crate::ui::context::Ui;
use crate::ui::icons::Icon;
use crate::ui::widgets::{note, row};
use crate::ui::{board, dock, notices};

fn link(ui: &Ui, class: &'static str, (label, address): &(Phrase, String)) -> Html {
    html! { <a {class} href={address.clone()}>{ ui.say(*label) }</a> }
}

pub fn contents(props: &ToolProps, view: &ContentsView) -> Html {
    let ui = &props.ui;
    let entry = |entry: &Entry| {
        html! {
            <li>
                <a class={classes!("button", entry.result.is_some().then_some("done"))} href={entry.address.clone()}>
                    { board::drawing(&entry.picture) }
                    <span><b>{ ui.say(entry.name) }</b>{ " " }<small>{ entry.result.clone() }</small></span>
                    { Icon::Tick.view() }
                </a>
            </li>
        }
    };
    html! {
        <main class="page contents">
            { notices::alert(ui, &props.notices) }
            <h1>{ ui.say(text::TITLE) }</h1>
            { ui.note("soft", text::PITCH) }
            { link(ui, "button primary", &view.next) }
            <h2>{ ui.say(text::LESSONS) }</h2>
            <ol>{ for view.lessons.iter().map(entry) }</ol>
            <h2>{ ui.say(text::DRILLS) }</h2>
            { ui.note("soft", text::DRILLS_ARE) }
            <ul>{ for view.drills.iter().map(entry) }</ul>
        </main>
    }
}

pub fn practice(props: &ToolProps, view: &PracticeView) -> Html {
    let ui = &props.ui;
    let mut controls = Vec::from_iter(
        view.mines_left
            .map(|left| ui.figures(&[Figure::new(mines::text::MINES_LEFT, left)])),
    );
    match view.next {
        Some(label) => {
            controls.push(ui.button(label, "primary next", Action::Play(Input::Confirm)));
        }
        None => {
            controls.extend(
                view.taps_mark
                    .map(|taps_mark| dock::view(ui, &DockView::TapSwitch { taps_mark })),
            );
            controls.push(ui.button(view.hint, "", Action::Play(Input::Hint)));
        }
    }
    let findings = html! {
        <section class="findings" tabindex="0" aria-label={ui.say(view.title)}>
            <header><h2>{ ui.say(view.title) }</h2>{ note("soft", view.standing.clone()) }</header>
            if let Some((done, all)) = view.progress {
                <progress value={done.to_string()} max={all.to_string()} aria-label={ui.say(text::LESSON)} />
            }
            if view.links.is_empty() {
                { row("notes", [("idea", view.idea), ("soft", view.how_to_flag)].into_iter().filter_map(|(class, it)| Some(ui.note(class, it?))).collect()) }
            } else {
                { row("buttons", view.links.iter().map(|it| link(ui, "button", it)).collect()) }
            }
        </section>
    };
    frame(
        props,
        Parts {
            class: "practice",
            board: &view.board,
            status: &view.status,
            unseen: &view.surroundings,
            controls,
            panel: vec![findings],
        },
    )
}
