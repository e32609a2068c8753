//! The map of Heist's stages.

use yew::prelude::*;

use super::Campaign;
use crate::app::tool::{Files, Keeps, Layout, Offered, ToolPage};
use crate::engine::game::Kind;
use crate::games::heist;
use crate::games::heist::Heist;
use crate::tools::campaign::{StageView, text};
use crate::tools::editor;
use crate::ui::board::drawing;
use crate::ui::context::Ui;
use crate::ui::icons::{self, Icon};
use crate::ui::notices;
use crate::ui::tool::{Descriptor, ToolProps};
use crate::ui::widgets::note;

pub const TOOL: Descriptor<Campaign> = Descriptor {
    page: ToolPage {
        route: heist::CAMPAIGN,
        name: text::TITLE,
        game: Some(Kind::of::<Heist>()),
        layout: Layout::Scrolling,
        needs_worker: false,
        keeps: Keeps::Nothing,
        files: Files::None,
        offered: &[
            Offered::AsLobby,
            Offered::InMenu {
                label: heist::text::PUZZLES,
                on_game: false,
            },
        ],
    },
    open: |_, _| Ok(Campaign::default()),
    render: screen,
    style: include_str!("style.css"),
};

fn screen(
    tool: &Campaign,
    ToolProps {
        ui,
        notices,
        sources,
        ..
    }: &ToolProps,
) -> Html {
    let view = &tool.view(sources);
    let trail = |stages: &[StageView]| html! { <ol>{ for stages.iter().map(|it| stage(ui, it, view.next.as_ref() == Some(it))) }</ol> };
    html! {
        <main class="page campaign">
            { notices::alert(ui, notices) }
            <header>
                <h1>{ ui.say(heist::text::PUZZLES) }</h1>
                { ui.note("soft", if view.has_ended { text::ENDED } else { text::PITCH }) }
                <div class="buttons">
                    if let Some(next) = &view.next {
                        <a class="button primary" href={next.address.clone()}>{ ui.lang.fill(text::PLAY_STAGE, &[&next.title]) }</a>
                    }
                    { ui.link_to(heist::text::BUILD, "button", editor::ROUTE.address()) }
                    { note("", ui.lang.fill(text::STARS_OF, &[&view.stars, &view.most_stars])) }
                </div>
            </header>
            for (number, chapter) in (1..).zip(&view.chapters) {
                <section class="chapter" data-colour={chapter.colour}>
                    <div><h2>{ format!("{number} · {}", ui.say(chapter.name)) }</h2>{ ui.note("", chapter.about) }</div>
                    { drawing(&chapter.picture) }
                    { trail(&chapter.stages) }
                </section>
            }
            if !view.rooms.is_empty() {
                <section>
                    <h2>{ ui.say(text::YOUR_ROOMS) }</h2>
                    <div class="rooms">
                        for room in &view.rooms { <div>
                                <a class="button" href={room.address.clone()}>{ drawing(&room.picture) }<b>{ &room.name }</b></a>
                                { ui.link_to(text::EDIT, "button plain", room.edit.clone()) }
                            </div> }
                    </div>
                </section>
            }
            <section>
                <h2>{ ui.say(text::ENDLESS) }</h2>
                { ui.note("soft", text::ENDLESS_IS) }
                <div class="buttons">
                    for (name, address) in &view.endless { <a class="button" href={address.clone()}>{ ui.say(*name) }</a> }
                </div>
            </section>
            <section class="extra">
                <h2>{ ui.say(text::EXTRAS) }</h2>
                { ui.note("soft", text::EXTRAS_ARE) }
                { trail(&view.extras) }
            </section>
        </main>
    }
}

fn stage(ui: &Ui, stage: &StageView, is_next: bool) -> Html {
    let label = if stage.was_helped {
        text::HELPED_STAGE_IS
    } else {
        text::STAGE_IS
    };
    html! {
        <li>
            <a class={classes!((stage.stars > 0).then_some("won"), is_next.then_some("next"))} href={stage.address.clone()}
                title={stage.title.clone()} aria-label={ui.lang.fill(label, &[&stage.title, &stage.stars])}>
                <b>{ stage.number }</b>{ icons::stars(stage.stars, 3) }
                if stage.was_helped { { Icon::Hint.view() } }
            </a>
        </li>
    }
}
