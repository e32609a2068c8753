//! Watching the maze algorithms: their own traces, played back.

mod draw;
mod replay;
pub mod text;

use std::any::Any;
use std::rc::Rc;

pub use replay::Replay;

use super::{Context, Event, Request, Sources, Tool};
use crate::engine::Keyword;
use crate::engine::game::Kind;
use crate::engine::link::{BadValue, Param, Query};
use crate::engine::scene::{Camera, CanvasSize, Scene};
use crate::engine::session::Input;
use crate::engine::session::{Control, Playback, PlaybackView};
use crate::engine::text::{Named, Phrase, format};
use crate::engine::{Ms, keywords};
use crate::games::maze::ALGORITHM;
use crate::games::maze::{Algorithm, Maze, Plan, Spec};
use crate::grid::Seed;
use crate::grid::Size;
use crate::grid::search::Strategy;

const ON: Param = Param {
    name: "on",
    label: text::ON,
};
const TOPIC: Param = Param {
    name: "topic",
    label: text::TOPIC,
};
const OWN_SIZE: Size = Size::new(31, 25);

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
    /// The maze that is searched.
    plan: Plan,
    /// That maze is the one in play.
    is_on_game: bool,
}

impl Lesson {
    /// A lesson on the maze in play, if the address asks for that. Otherwise it has a maze of its own, and spoils no game.
    pub fn open(values: &Query, context: &mut Context) -> Result<Lesson, String> {
        let sessions = context.games.iter().filter(|_| values.get(ON).is_some());
        let in_play = sessions.into_iter().find_map(|session| {
            Some((
                session
                    .board()
                    .downcast::<Maze>()
                    .filter(|maze| maze.plan().tiling.is_none())?,
                &session.attempt().recipe,
            ))
        });
        // The date is the seed, so the maze stays the same all day.
        let own = Spec {
            size: OWN_SIZE,
            seed: Seed(context.today.0.into()),
            ..Spec::STANDARD
        };
        let (plan, spec) = match in_play {
            Some((maze, recipe)) => (
                maze.plan().clone(),
                recipe
                    .as_ref()
                    .and_then(|recipe| recipe.spec::<Maze>())
                    .unwrap_or(Spec::STANDARD),
            ),
            None => (Maze::deal(&own).plan().clone(), own),
        };
        let refusal = |bad: BadValue| bad.in_link(context.lang);
        let topic = values.word(TOPIC, Topic::Carving).map_err(refusal)?;
        let algorithm = values.word(ALGORITHM, spec.algorithm).map_err(refusal)?;
        let is_on_game = in_play.is_some();
        // A lesson shows the whole board, and its solution.
        context
            .requests
            .extend(is_on_game.then_some(Request::NoteHelp(Kind::of::<Maze>())));
        Ok(Lesson {
            is_on_game,
            ..Lesson::new(topic, Spec { algorithm, ..spec }, &plan, context.now)
        })
    }

    fn restart(&mut self, LessonChoice { topic, algorithm }: LessonChoice, now: Ms) {
        let speed = self.playback.speed;
        *self = Lesson {
            is_on_game: self.is_on_game,
            ..Lesson::new(
                topic,
                Spec {
                    algorithm,
                    ..self.spec.clone()
                },
                &self.plan,
                now,
            )
        };
        self.playback.speed = speed;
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
            plan: plan.clone(),
            is_on_game: false,
            pace: SLOWEST_PACE.max(longest / LONGEST_SECONDS),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.replays.iter().all(Replay::is_finished)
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
    pub algorithm: Algorithm,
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

impl Tool for Lesson {
    fn game(&self) -> Option<Kind> {
        Some(Kind::of::<Maze>())
    }

    fn values(&self) -> Option<Query> {
        let values = Query::default()
            .with(TOPIC, self.topic.word())
            .with(ALGORITHM, self.spec.algorithm.word());
        Some(if self.is_on_game {
            values.with(ON, "game")
        } else {
            values
        })
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Lesson(choice) => self.restart(choice, context.now),
            Event::Input(Input::Control(Control::PlayOrPause)) if self.is_finished() => self
                .restart(
                    LessonChoice {
                        topic: self.topic,
                        algorithm: self.spec.algorithm,
                    },
                    context.now,
                ),
            Event::Input(Input::Control(control)) => self.playback.control(control, context.now),
            _ => {}
        }
        self.advance(context.now);
    }

    fn next_due(&self) -> Option<Ms> {
        self.playback.next_due(self.pace)
    }

    fn picture(&self, index: usize, canvas: CanvasSize) -> Option<(Scene<'_>, Camera)> {
        let replay = self.replays.get(index)?;
        let camera = Camera::fitted(replay.plan.open.size(), canvas);
        Some((replay.scene(&camera), camera))
    }

    fn view(&self, &Sources { lang, .. }: &Sources) -> Rc<dyn Any> {
        let caption = |replay: &Replay| match replay.strategy {
            Some(strategy) => (strategy.name(), text::progress(lang, replay)),
            None => (self.spec.algorithm.name(), format::size(self.spec.size)),
        };
        Rc::new(LessonView {
            topic: self.topic,
            algorithm: self.spec.algorithm,
            captions: self.replays.iter().map(caption).collect(),
            playback: self.playback.view(),
        })
    }
}

#[cfg(test)]
mod tests;
