//! The journey: sixty mazes in six worlds, played for stars.

mod commentary;
mod deal;
mod levels;
mod rules;
mod setup;
pub mod text;

pub use rules::Journey;
pub use setup::MAP;

use crate::engine::game::{
    Answerer, Cover, Findings, Game, Help, Host, Info, Jobs, Listing, Played, Rule, Score, Series,
    Snapshot,
};
use crate::engine::session::{AnyPlay, Play};
use crate::games::maze::Maze;
use crate::games::rulemaze::controls::WalkControls;
use crate::games::rulemaze::{self, Move};
use crate::grid::Size;

impl Game for Journey {
    const INFO: &'static Info = &Info {
        word: "journey",
        name: text::NAME,
        pitch: text::PITCH,
        host: Some(Host {
            game: Maze::INFO,
            name: setup::LEVEL.name,
            value: None,
            listing: Listing::Front {
                host_label: text::FREE_PLAY,
            },
        }),
        score: Score::STARS,
        is_easier_again: false,
        has_clock: false,
        ..rulemaze::INFO
    };
    const HELP: &'static Help = &Help {
        rules: &[Rule {
            text: text::RULE_STARS,
            size: Size::new(9, 9),
            draw: |scene, camera| rulemaze::help::show(scene, Journey::deal(1).maze, camera),
        }],
        controls: rulemaze::text::CONTROLS,
        fairness: text::FAIRNESS,
        more: text::MORE,
        preview: None,
    };
    const COVER: &'static Cover = Maze::COVER;

    type Spec = setup::Spec;
    type Data = rules::Data;

    fn deal_quickly(spec: &setup::Spec) -> Option<Journey> {
        Some(Journey::deal(spec.0))
    }

    fn series() -> Option<Series> {
        Some(setup::series())
    }

    fn into_play(self) -> Box<dyn AnyPlay> {
        Play::new(self, WalkControls::<Journey>::default())
    }

    fn fits(&self, spec: Option<&setup::Spec>) -> bool {
        spec.is_none_or(|spec| spec.0 == self.level)
    }
}

impl Jobs for Journey {
    const QUESTIONS: &'static [Answerer] = &[];

    fn deal(spec: &setup::Spec) -> Option<Snapshot> {
        Some(Snapshot::of(&Journey::deal(spec.0)))
    }

    fn review(self, played: &Played<Move>) -> Findings {
        rulemaze::review::review(self.maze, played)
    }
}

#[cfg(test)]
mod tests;
