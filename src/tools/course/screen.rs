//! The course: its list, and a lesson or drill.

use yew::prelude::*;

use super::practice::LESSON_ROUTE;
use super::{Contents, Item, Practice, text};
use crate::app::Action;
use crate::app::tool::{Files, Keeps, Layout, Offered, ToolPage};
use crate::app::view::DockView;
use crate::engine::game::Kind;
use crate::engine::link::Route;
use crate::engine::scene::sprites;
use crate::engine::session::{Figure, Input};
use crate::games::mines;
use crate::games::mines::Mines;
use crate::games::mines::solver::Pattern;
use crate::text::{Phrase, words};
use crate::tools::coach;
use crate::ui::context::Ui;
use crate::ui::icons::Icon;
use crate::ui::tool::{Areas, Descriptor, ToolProps, frame};
use crate::ui::widgets::{note, row};
use crate::ui::{board, dock, notices};

const STYLE: &str = include_str!("style.css");

const fn page(route: Route, layout: Layout) -> ToolPage {
    ToolPage {
        route,
        name: words::LEARN,
        game: Some(Kind::of::<Mines>()),
        layout,
        needs_worker: false,
        keeps: Keeps::Nothing,
        files: Files::None,
        offered: &[],
    }
}

pub const CONTENTS: Descriptor<Contents> = Descriptor {
    page: ToolPage {
        offered: &[
            Offered::ForNewcomers,
            Offered::OnHome {
                label: text::TITLE,
                sprite: sprites::GRADUATION_CAP,
            },
        ],
        ..page(Route("learn"), Layout::Scrolling)
    },
    open: |_, _| Ok(Contents),
    render: contents,
    style: STYLE,
};

pub const LESSON: Descriptor<Practice> = Descriptor {
    page: page(LESSON_ROUTE, Layout::Board),
    open: |values, context| Practice::lesson(values, context),
    render: practice,
    style: STYLE,
};

pub const DRILL: Descriptor<Practice> = Descriptor {
    page: page(Pattern::DRILL, Layout::Board),
    open: |values, context| Practice::drill(values, context),
    render: practice,
    style: STYLE,
};

/// The coach's puzzles, which are played as lessons are.
pub const PUZZLE: Descriptor<Practice> = Descriptor {
    page: ToolPage {
        name: coach::text::NAME,
        ..page(Route("coach/puzzle"), Layout::Board)
    },
    open: |values, context| Practice::own_at(values, context),
    render: practice,
    style: STYLE,
};

fn link(ui: &Ui, class: &'static str, (label, address): &(Phrase, String)) -> Html {
    ui.link_to(*label, class, address.clone())
}

fn contents(tool: &Contents, props: &ToolProps) -> Html {
    let view = tool.view(&props.sources);
    let ui = &props.ui;
    let entry = |entry: &Item| {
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
            { notices::alert(ui, props.notices) }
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

fn practice(tool: &Practice, props: &ToolProps) -> Html {
    let view = tool.view(&props.sources);
    let ui = &props.ui;
    let mut controls: Vec<_> = view
        .mines_left
        .map(|left| ui.figures(&[Figure::new(mines::text::MINES_LEFT, left)]))
        .into_iter()
        .collect();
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
        Areas {
            class: "practice",
            board: &view.board,
            status: &view.status,
            unseen: &view.surroundings,
            controls,
            panel: vec![findings],
        },
    )
}
