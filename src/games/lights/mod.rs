//! Lights Out, compiled only for tests. It shows that a game is one folder and one line in the list.

mod presentation;
mod rules;
mod setup;

pub use rules::Lights;
use setup::Spec;

use crate::engine::game::{
    Answerer, CellSizes, Cover, Findings, Game, Help, Info, Jobs, KeyPace, Played, PointerStyle,
    Preferences, Score, Snapshot, Tips,
};
use crate::engine::import::FromFile;
use crate::engine::scene;
use crate::engine::scene::{Ink, Point, sprites};
use crate::engine::session::{AnyPlay, Play};
use crate::files::{ImportError, Notes, ParsedGrid, Role};
use crate::text::{Lang, phrases, words};

phrases! {
    NAME: "Lights Out", "关灯";
    GOAL: "Turn every light off.", "关掉所有的灯。";
}

const CELLS: CellSizes = CellSizes {
    smallest: 24.0,
    comfortable: 40.0,
    largest: 64.0,
};

impl Game for Lights {
    const INFO: &'static Info = &Info {
        word: "lights",
        name: NAME,
        pitch: GOAL,
        goal: GOAL,
        accent: Ink::Amber,
        sides: 3..=9,
        tips: Tips {
            by_keys: GOAL,
            by_touch: GOAL,
        },
        pointer: PointerStyle::Pick,
        key_pace: KeyPace {
            delay: 250,
            interval: 100,
        },
        cells_by_mouse: CELLS,
        cells_by_touch: CELLS,
        preferences: Preferences::NONE,
        moves_label: words::MOVES,
        par_labels: None,
        uses_worker: false,
        dealt_by_worker: &[],
        host: None,
        score: Score::POINTS,
        is_easier_again: true,
        goes_on_after_pause: true,
        has_clock: true,
    };
    const HELP: &'static Help = &Help {
        rules: &[],
        more: GOAL,
        controls: GOAL,
        fairness: GOAL,
        preview: None,
    };

    const COVER: &'static Cover = &Cover {
        face: sprites::LIGHT_BULB,
        size: Spec::SIZE,
        draw: |scene, camera| scene::tile(scene, Point::both(1.5), 1.0, Ink::Gold, 1.0, camera),
    };
    type Spec = Spec;
    type Data = rules::Data;

    fn deal_quickly(spec: &Spec) -> Option<Lights> {
        Some(Lights::scrambled(spec.size, spec.seed))
    }

    fn into_play(self) -> Box<dyn AnyPlay> {
        Play::new(self, rules::LightsControls)
    }
}

impl Jobs for Lights {
    const QUESTIONS: &'static [Answerer] = &[];

    fn review(self, _: &Played<Self::Move>) -> Findings {
        Findings::default()
    }
    fn deal(spec: &Spec) -> Option<Snapshot> {
        Lights::deal_quickly(spec).as_ref().map(Snapshot::of)
    }
}

impl FromFile for Lights {
    fn from_grid(grid: &ParsedGrid, _: &mut Notes) -> Result<Lights, ImportError> {
        Ok(Lights::new(grid.cells(Role::Wall)))
    }

    fn summary(&self, _: Lang) -> Vec<String> {
        Vec::new()
    }
}
