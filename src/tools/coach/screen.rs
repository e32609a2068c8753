//! The coach's page.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{Coach, text};
use crate::app::tool::{Files, Keeps, Layout, Offered, ToolPage};
use crate::app::{Action, PageAction};
use crate::engine::AttemptId;
use crate::engine::game::{Game, Kind};
use crate::engine::scene::sprites;
use crate::games::mines::Mines;
use crate::store::{Item, link};
use crate::tools::coach::FaultView;
use crate::tools::course;
use crate::ui::board::drawing;
use crate::ui::context::Ui;
use crate::ui::tool::{Descriptor, ToolProps};
use crate::ui::widgets::{error, note};
use crate::ui::{icons, notices};
use crate::web::DateStyle;
use crate::{app, web};

pub const TOOL: Descriptor<Coach> = Descriptor {
    page: ToolPage {
        route: super::ROUTE,
        name: text::NAME,
        game: Some(Kind::of::<Mines>()),
        layout: Layout::Scrolling,
        needs_worker: true,
        keeps: Keeps::Nothing,
        files: Files::Replays,
        offered: &[
            Offered::InMenu {
                label: text::NAME,
                on_game: false,
            },
            Offered::AsAdviser,
        ],
    },
    open: |_, context| Ok(Coach::open(context)),
    render: screen,
    style: include_str!("style.css"),
};

fn screen(
    tool: &Coach,
    ToolProps {
        ui,
        notices,
        sources,
        ..
    }: &ToolProps,
) -> Html {
    let view = tool.view(ui.lang);
    let replays = super::own_replays(sources.store);
    let dispatcher = ui.dispatcher;
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(files) = input.files() {
            web::files::add_replays(&dispatcher, &files);
        }
        input.set_value("");
    };
    html! {
        <main class="page coach">
            { notices::alert(ui, notices) }
            <header>
                <h1>{ ui.say(text::TITLE) }</h1>
                <p class="soft" aria-live="polite">{ &view.standing }</p>
            </header>
            <div class="habits">
                for it in &view.faults { { fault(ui, it) } }
                if view.is_clean || view.progress.is_some() {
                    <div class="empty">
                        { icons::sprite(sprites::OWL) }
                        if let Some((done, all)) = view.progress {
                            <label>{ format!("{done} / {all} ") }<progress value={done.to_string()} max={all.to_string()} /></label>
                        } else {
                            { ui.note("", text::CLEAN) }
                        }
                        { ui.link_to(text::PLAY, "button primary", Mines::INFO.address()) }
                    </div>
                }
            </div>
            <div class="extras">
                if let Some(heading) = &view.puzzles {
                    <section class="puzzles">
                        <div><h2>{ heading }</h2>{ ui.note("", text::PUZZLES_ARE) }</div>
                        { ui.link_to(text::START, "button primary", course::PUZZLE.page.route.address()) }
                    </section>
                }
                <section>
                    { ui.note("soft", text::REPLAYS_ARE) }
                    <label class="button chooser">{ ui.say(text::ADD_REPLAYS) }<input type="file" multiple=true {onchange} /></label>
                </section>
                if !replays.is_empty() {
                    <details class="replays">
                        <summary>{ ui.lang.fill(text::YOUR_REPLAYS, &[&replays.len()]) }</summary>
                        <ul>{ for replays.iter().map(|item| replay(ui, item)) }</ul>
                    </details>
                }
                for refusal in &view.refusals { { error(Some(refusal)) } }
            </div>
            { notices::status(ui, notices, "", "") }
        </main>
    }
}

fn replay(ui: &Ui, item: &Item) -> Html {
    let name = if item.name.is_empty() {
        ui.say(app::text::REPLAY)
    } else {
        &item.name
    };
    html! {
        <li key={item.id.0}>
            <a href={link::review_of(AttemptId(item.id.0))}>{ name }</a>
            <span class="soft">{ web::format_moment(item.at, DateStyle::Brief, ui.lang) }</span>
            { ui.button(text::REMOVE, "", Action::Page(PageAction::Delete(item.key()))) }
        </li>
    }
}

fn fault(ui: &Ui, fault: &FaultView) -> Html {
    html! {
        <section aria-label={fault.title.clone()}>
            { drawing(&fault.picture) }
            <div>
                <h2>{ &fault.title }</h2>
                { note("soft", fault.evidence.clone()) }
                <label class="cost"><progress max="100" value={fault.weight.to_string()} />{ &fault.cost }</label>
                if let Some(trend) = fault.trend { { ui.note(if fault.is_better { "trend better" } else { "trend" }, trend) } }
            </div>
            <a class="button" href={fault.practice.clone()}>{ ui.say(text::PRACTISE) }</a>
        </section>
    }
}
