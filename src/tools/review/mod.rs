//! Going over a finished game of any kind: playing it back, and what its own game finds in it.

mod describe;
mod draw;
mod odds;
mod open;
mod screen;
pub mod text;
mod timeline;

pub use open::OpenReview;
pub use screen::TOOL;
pub use timeline::Timeline;

use crate::app::tool::{Context, Tool, ToolEvent, ToolRequest};
use crate::engine::game::Kind;
use crate::engine::input::Viewed;
use crate::engine::link::{BadValue, Param, Query, whole};
use crate::engine::{AttemptId, Ms};
use crate::store::link::REVIEWED;
use crate::store::{NotFound, Unreadable};
use crate::text::Lang;

/// The timeline's width and height, in its own units.
pub const SCALE: u32 = 1000;
const STEP: Param<u32> = Param::new("step", text::STEP, 0, |text| {
    whole(text, 0..=u32::MAX.into())
});

/// What the player does to a review, besides stepping and playing it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Goes to this many thousandths of the way through its time.
    Scrub(u32),
    ShowMoment(usize),
    /// Goes on through the reasoning of the moment that is showing.
    NextStep,
    /// Switches between the player's game and the better way that the review found.
    SwitchWay,
    TryFromHere,
    Race,
    Analyse,
    Star(bool),
    Download,
}

/// A review, from when its game is asked for.
pub struct Review {
    id: AttemptId,
    state: State,
}

/// How far the game has been read.
enum State {
    Reading { step: u32 },
    Unreadable(Option<Unreadable>),
    DatabaseFailed,
    Open(Box<OpenReview>),
}

impl Review {
    fn open(values: &Query, context: &mut Context) -> Result<Review, String> {
        let refusal = |bad: BadValue| bad.in_link(context.lang);
        let id = AttemptId(REVIEWED.read(values).map_err(refusal)?);
        let step = STEP.read(values).map_err(refusal)?;
        context.requests.push(ToolRequest::Find(id));
        Ok(Review {
            id,
            state: State::Reading { step },
        })
    }

    pub fn act(&mut self, action: Action, context: &mut Context) {
        if let State::Open(review) = &mut self.state {
            let request = review.act(action, context);
            context.requests.extend(request);
        }
    }

    /// Why the game can't be shown, if it can't.
    pub fn problem(&self, lang: Lang) -> Option<String> {
        match &self.state {
            State::Reading { .. } | State::Open(_) => None,
            State::DatabaseFailed => Some(lang.text(text::DATABASE_FAILED)),
            State::Unreadable(None) => Some(lang.text(text::NOT_KEPT)),
            State::Unreadable(Some(why)) => {
                Some(lang.fill(text::UNREADABLE, &[&why.sentence(lang)]))
            }
        }
    }

    pub fn opened(&self) -> Option<&OpenReview> {
        if let State::Open(review) = &self.state {
            Some(review)
        } else {
            None
        }
    }
}

impl Tool for Review {
    fn game(&self) -> Option<Kind> {
        Some(self.opened()?.save.board.kind())
    }

    fn values(&self) -> Option<Query> {
        let review = self
            .opened()
            .filter(|review| !review.playback.is_running && review.own.is_none())?;
        Some(
            Query::default()
                .with(REVIEWED, self.id.0)
                .with(STEP, review.timeline.step()),
        )
    }

    fn handle(&mut self, event: ToolEvent, context: &mut Context) {
        match (&mut self.state, event) {
            (State::Reading { .. }, ToolEvent::Found(Err(NotFound::DatabaseFailed))) => {
                self.state = State::DatabaseFailed;
            }
            (&mut State::Reading { step }, ToolEvent::Found(json)) => {
                let opened = json
                    .map_err(|_| None)
                    .and_then(|json| OpenReview::new(self.id, &json, step, context.now));
                self.state =
                    opened.map_or_else(State::Unreadable, |review| State::Open(Box::new(review)));
            }
            (State::Open(review), event) => review.handle(event, context),
            _ => {}
        }
    }

    fn update(&mut self, context: &mut Context) {
        if let State::Open(review) = &mut self.state {
            review.ask_worker(context);
        }
    }

    fn next_due(&self) -> Option<Ms> {
        self.opened()?.next_due()
    }

    fn viewed(&self) -> Option<&dyn Viewed> {
        Some(self.opened()?)
    }
}
