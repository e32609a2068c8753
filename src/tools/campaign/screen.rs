//! The map of Heist's stages.

use yew::prelude::*;

use super::HeistMap;
use crate::app::tool::{Files, Keeps, Layout, Offered, ToolPage};
use crate::engine::game::Kind;
use crate::games::heist;
use crate::games::heist::Heist;
use crate::store::campaign::{STARS_A_STAGE, StageProgress};
use crate::tools::campaign::text;
use crate::tools::editor;
use crate::tools::trail::screen::Numbering;
use crate::tools::trail::{self};
use crate::ui::board::drawing;
use crate::ui::context::Ui;
use crate::ui::tool::{Descriptor, ToolProps};
use crate::ui::widgets::button_with;
use crate::ui::{icons, notices};

pub const TOOL: Descriptor<HeistMap> = Descriptor {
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
    open: |_, _| Ok(HeistMap),
    render: screen,
    style: concat!(
        include_str!("../trail/style.css"),
        include_str!("style.css")
    ),
};

fn screen(
    tool: &HeistMap,
    ToolProps {
        ui,
        notices,
        sources,
        ..
    }: &ToolProps,
) -> Html {
    let view = &tool.view(sources);
    let to_rest = button_with(
        ui.say(text::MORE_ROOMS),
        "",
        Callback::from(|_| trail::screen::scroll_to(".endless")),
    );
    html! {
        <main class="map">
            { notices::alert(ui, notices) }
            { trail::screen::map(ui, heist::text::HEIST, &view.campaign, Numbering::InChapter, to_rest) }
            <div class="page rest">
                <section class="endless">
                    <h2>{ ui.say(text::ENDLESS) }</h2>
                    { ui.note("soft", text::ENDLESS_IS) }
                    <div class="buttons">
                        for (name, address) in &view.endless { { ui.link_to(*name, "button", address.clone()) } }
                    </div>
                </section>
                <section>
                    <h2>{ ui.say(text::YOUR_ROOMS) }</h2>
                    <div class="rooms">
                        for room in &view.rooms {
                            <div>
                                <a class="button" href={room.address.clone()}>{ drawing(&room.picture) }<b>{ &room.name }</b></a>
                                { ui.link_to(text::EDIT, "button plain", room.edit.clone()) }
                            </div>
                        }
                    </div>
                    { ui.link_to(heist::text::BUILD, "button", editor::ROUTE.address()) }
                </section>
                <section>
                    <h2>{ ui.say(text::EXTRAS) }</h2>
                    { ui.note("soft", text::EXTRAS_ARE) }
                    <ol>{ for view.extras.iter().map(|(id, stage)| extra(ui, *id, stage)) }</ol>
                </section>
            </div>
        </main>
    }
}

fn extra(ui: &Ui, id: u32, stage: &StageProgress) -> Html {
    html! {
        <li>
            <a class="button" href={stage.recipe.category_address()} aria-label={trail::screen::label(ui, stage)}>
                { id }{ icons::stars(stage.stars, STARS_A_STAGE) }
            </a>
        </li>
    }
}
