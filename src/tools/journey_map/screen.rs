//! The map of Maze's journey.

use yew::prelude::*;

use super::JourneyMap;
use crate::app::tool::{Files, Keeps, Layout, Offered, ToolPage};
use crate::engine::game::{Game, Kind};
use crate::games::journey::{self, Journey, text};
use crate::games::maze::Maze;
use crate::tools::trail::screen::{Numbering, map};
use crate::ui::notices;
use crate::ui::tool::{Descriptor, ToolProps};

pub const TOOL: Descriptor<JourneyMap> = Descriptor {
    page: ToolPage {
        route: journey::MAP,
        name: text::MAP,
        game: Some(Kind::of::<Journey>()),
        layout: Layout::Scrolling,
        needs_worker: false,
        keeps: Keeps::Nothing,
        files: Files::None,
        offered: &[
            Offered::AsLobby,
            Offered::InMenu {
                label: text::MAP,
                on_game: false,
            },
        ],
    },
    open: |_, _| Ok(JourneyMap),
    render: screen,
    style: include_str!("../trail/style.css"),
};

fn screen(
    tool: &JourneyMap,
    ToolProps {
        ui,
        notices,
        sources,
        ..
    }: &ToolProps,
) -> Html {
    let free_play = ui.link_to(text::FREE_PLAY, "button", Maze::INFO.address());
    html! {
        <main class="map">
            { notices::alert(ui, notices) }
            { map(ui, Maze::INFO.name, &tool.view(sources), Numbering::Throughout, free_play) }
        </main>
    }
}
