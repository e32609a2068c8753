//! The work that `benches/` times, over the very code that the app runs. This is no part of the stable interface.

use crate::engine::AttemptId;
use crate::engine::game::{Board, Rules};
use crate::engine::session::Attempt;
use crate::games::expedition::bots::Bot;
use crate::games::expedition::{self, Expedition, Pace};
use crate::games::hunt::{self, Hunt};
use crate::games::maze::{self, Maze};
use crate::games::mines::solver::{self, Position};
use crate::games::mines::{self, Layout, Mines, Preset};
use crate::games::rulemaze;
use crate::grid::{Grid, Mask, Pos, Rng, Seed, Size};
use crate::store::Save;
use crate::text::Keyword;

fn keyword<K: Keyword>(word: &str) -> K {
    K::from_word(word).expect("benchmarks use known words")
}

/// A maze as it was carved.
pub struct SquareMaze(Maze);

impl SquareMaze {
    pub fn natural(algorithm: &str, side: u16, seed: u64) -> SquareMaze {
        let (size, level, algorithm) = (
            Size::new(side, side),
            maze::Level::Natural,
            keyword(algorithm),
        );
        SquareMaze(Maze::deal(&maze::Spec {
            size,
            level,
            algorithm,
            seed: Seed(seed),
            ..maze::Spec::STANDARD
        }))
    }

    pub fn is_open(&self, x: u16, y: u16) -> bool {
        self.0.plan().open.has(Pos::new(x, y))
    }

    pub fn route_length(&self) -> Option<usize> {
        self.0.way_out().map(|route| route.len())
    }

    pub fn save_and_load(&self) -> bool {
        Save::read(
            &Save::new(Attempt::new(AttemptId(0), None), Board::new(self.0.clone())).to_json(),
        )
        .is_ok()
    }
}

/// The mines of a no-guess board.
pub struct Minefield(Mask);

impl Minefield {
    pub fn no_guess(w: u16, h: u16, mines: u32, seed: u64) -> Option<Minefield> {
        let spec = mines::Spec {
            size: Size::new(w, h),
            mines,
            seed: Seed(seed),
            ..mines::Spec::STANDARD
        };
        let start = spec
            .size
            .pos((Seed(seed).fork(0).0 % spec.size.area() as u64) as usize);
        mines::lay(&spec, start).ok().map(Minefield)
    }

    pub fn bv3(&self) -> u32 {
        mines::Minefield::new(self.0.clone()).bv3()
    }

    /// An Expert board with its mines anywhere.
    pub fn expert(seed: u64) -> Minefield {
        let spec = mines::Spec {
            seed: Seed(seed),
            ..mines::Spec::preset(Preset::Expert, Layout::Classic)
        };
        Minefield(mines::scatter(&spec, Pos::new(0, 0)))
    }

    pub fn fewest_clicks(&self) -> usize {
        mines::clicks::fewest(&mines::Minefield::new(self.0.clone())).len()
    }

    /// The estimate that players know, by `ms_toollib`.
    pub fn zini(&self) -> usize {
        let field = mines::Minefield::new(self.0.clone());
        let numbers = Grid::from_fn(self.0.size(), |cell| {
            if self.0.has(cell) {
                -1
            } else {
                field.number(cell).into()
            }
        });
        ms_toollib::cal_zini(&numbers.rows().map(<[i32]>::to_vec).collect::<Vec<_>>())
    }

    /// The mines that have nothing but mines around them.
    pub fn buried(&self) -> u32 {
        self.0
            .iter()
            .filter(|&mine| self.0.size().around(mine).all(|near| self.0.has(near)))
            .count() as u32
    }
}

/// A position for the solver.
pub struct MidGame(Position);

impl MidGame {
    /// An Expert game that autoplay has half cleared, if it lives that long.
    pub fn expert(seed: u64) -> Option<MidGame> {
        let (spec, start) = (
            mines::Spec {
                seed: Seed(seed),
                ..mines::Spec::preset(Preset::Expert, Layout::Opening)
            },
            Pos::new(3, 3),
        );
        let mut game = Mines::started(&spec, start, mines::scatter(&spec, start));
        while game.percent_cleared() < 50 && game.outcome().is_none() {
            for cell in solver::moves(&game.position(), None).ok()?.open {
                game.open(cell);
            }
        }
        game.outcome().is_none().then(|| MidGame(game.position()))
    }

    pub fn has_exact_odds(&self) -> bool {
        solver::odds(&self.0).is_ok_and(|odds| odds.exact)
    }

    pub fn json(&self) -> String {
        serde_json::to_string(&self.0).expect("a position is plain data")
    }
}

pub fn autoplay_wins_expert(layout: &str, seed: u64) -> bool {
    solver::play_out(&mines::Spec {
        seed: Seed(seed),
        ..mines::Spec::preset(Preset::Expert, keyword(layout))
    })
}

/// The round in which a bot's run ends, or `None` if it reaches the ending, and the seconds that it has run for.
pub fn bot_runs_expedition(is_careful: bool, seed: u64) -> (Option<u32>, u32) {
    let mut run = Expedition::deal(&expedition::Spec::at(Pace::Live, Seed(seed)));
    (if is_careful {
        Bot::Careful
    } else {
        Bot::Careless
    })
    .finish(&mut run, &mut Rng::new(Seed(seed)));
    (
        (!run.has_found_last_treasure()).then(|| run.round()),
        run.moves() / 5,
    )
}

/// The relics of one offer in the careful bot's run, each with its final score after picking that.
pub fn scores_by_relic(seed: u64) -> Vec<(&'static str, u32)> {
    let scores = expedition::bots::scores_by_pick(Seed(seed), seed % 8);
    scores
        .into_iter()
        .map(|(relic, score)| (relic.word(), score))
        .collect()
}

pub fn deal_rule_maze(rule: &str, side: u16, seed: u64) -> impl Sized + use<> {
    rulemaze::Spec {
        rule: keyword(rule),
        size: Size::new(side, side),
        level: hunt::Level::Hard,
        fog: false,
        seed: Seed(seed),
    }
    .deal()
}

pub fn deal_expedition_round(round: u32, seed: u64) -> u32 {
    Expedition::deal(&expedition::Spec {
        seed: Seed(seed),
        pace: Pace::Live,
        round: Some(round),
    })
    .round()
}

pub fn bot_wins_hunt(level: &str, seed: u64) -> bool {
    hunt::bot::play(&mut Hunt::deal(&hunt::Spec {
        level: keyword(level),
        seed: Seed(seed),
        ..hunt::Spec::STANDARD
    }))
}
