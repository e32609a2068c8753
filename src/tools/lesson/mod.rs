//! Watching the maze algorithms: their own traces, played back.

mod draw;
mod replay;
pub mod text;

pub use replay::Replay;

use crate::engine::game::{AnyBoard, Kind};
use crate::engine::link::Recipe;
use crate::engine::session::{Control, Playback, PlaybackView};
use crate::engine::text::{Lang, Named, Phrase, format};
use crate::engine::{Ms, keywords};
use crate::games::maze::{Algorithm, Maze, Plan, Spec};
use crate::grid::Size;
use crate::grid::search::Strategy;

/// Carving is shown at no more than this size, past which single tiles are too small to follow.
const LONGEST_CARVED_SIDE: u16 = 101;
/// A lesson runs at least this many steps a second, and faster if it would take longer than the limit.
const SLOWEST_PACE: u32 = 25;
const LONGEST_SECONDS: u32 = 25;

keywords! {
    /// What a lesson shows.
    Topic { Carving = "carving", Search = "search", Comparison = "comparison" }
}

/// One or more algorithms, played back in step.
#[derive(Clone, Debug)]
pub struct Lesson {
    pub topic: Topic,
    /// What is being carved, if that is the topic.
    pub spec: Spec,
    pub replays: Vec<Replay>,
    pub playback: Playback,
    pace: u32,
}

impl Lesson {
    /// Whether there are lessons on this board.
    pub fn is_offered(board: &dyn AnyBoard) -> bool {
        board.downcast::<Maze>().is_some()
    }

    /// The game that the lessons are about.
    pub fn game() -> Kind {
        Kind::of::<Maze>()
    }

    /// A lesson on `board`, carved by its own algorithm unless another is given.
    pub fn on(
        board: &dyn AnyBoard,
        recipe: Option<&Recipe>,
        LessonChoice { topic, algorithm }: LessonChoice,
        now: Ms,
    ) -> Option<Lesson> {
        let maze = board.downcast::<Maze>()?;

        let spec = recipe
            .and_then(|recipe| recipe.spec::<Maze>())
            .unwrap_or(Spec::STANDARD);
        let spec = Spec {
            algorithm: algorithm.unwrap_or(spec.algorithm),
            ..spec
        };
        Some(Lesson::new(topic, spec, maze.plan(), now))
    }

    pub fn new(topic: Topic, spec: Spec, plan: &Plan, now: Ms) -> Lesson {
        let size = Size::new(
            spec.size.w.min(LONGEST_CARVED_SIDE),
            spec.size.h.min(LONGEST_CARVED_SIDE),
        );
        let spec = Spec { size, ..spec };
        let replays = match topic {
            Topic::Carving => vec![Replay::carving(&spec)],
            Topic::Search => vec![Replay::search(Strategy::AStar, plan)],
            Topic::Comparison => Strategy::ALL
                .iter()
                .map(|&strategy| Replay::search(strategy, plan))
                .collect(),
        };
        let longest = replays
            .iter()
            .map(|replay| replay.steps.len() as u32)
            .max()
            .unwrap_or(0);
        Lesson {
            topic,
            spec,
            replays,
            playback: Playback::new(now),
            pace: SLOWEST_PACE.max(longest / LONGEST_SECONDS),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.replays.iter().all(Replay::is_finished)
    }

    pub fn next_due(&self) -> Option<Ms> {
        self.playback.next_due(self.pace)
    }

    pub fn control(&mut self, control: Control, now: Ms) {
        self.playback.control(control, now);
        self.advance(now);
    }

    pub fn advance(&mut self, now: Ms) {
        while self.playback.take_step(now, self.pace) {
            self.replays.iter_mut().for_each(Replay::step);
        }
        self.playback.is_running &= !self.is_finished();
    }
}

/// Which lesson to show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LessonChoice {
    pub topic: Topic,
    /// `None` for the one that carved the board in play.
    pub algorithm: Option<Algorithm>,
}

/// What is shown around a lesson's pictures.
#[derive(Clone, Debug, PartialEq)]
pub struct LessonView {
    pub topic: Topic,
    pub algorithm: Algorithm,
    /// One for each replay: its name, and how it stands.
    pub captions: Vec<(Phrase, String)>,
    pub playback: PlaybackView,
}

impl Lesson {
    /// The choice that starts this lesson again.
    pub fn choice(&self) -> LessonChoice {
        LessonChoice {
            topic: self.topic,
            algorithm: Some(self.spec.algorithm),
        }
    }

    pub fn view(&self, lang: Lang) -> LessonView {
        let caption = |replay: &Replay| match replay.strategy {
            Some(strategy) => (strategy.name(), text::progress(lang, replay)),
            None => (self.spec.algorithm.name(), format::size(self.spec.size)),
        };
        LessonView {
            topic: self.topic,
            algorithm: self.spec.algorithm,
            captions: self.replays.iter().map(caption).collect(),
            playback: self.playback.view(),
        }
    }
}

#[cfg(test)]
mod tests;
