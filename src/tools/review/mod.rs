//! Going over a finished game of any kind: playing it back, and what its own game finds in it.

mod draw;
mod odds;
mod open;
pub mod text;
mod timeline;
mod view;

use open::OpenReview;
pub use timeline::Timeline;
pub use view::{MomentView, ReviewScreen, ReviewView, SCALE};

use super::{Context, Sources, Tool, ToolEvent, ToolRequest, ToolView};
use crate::engine::game::Kind;
use crate::engine::input::Viewed;
use crate::engine::link::{Param, Query};
use crate::engine::{AttemptId, Ms};
use crate::store::{NotFound, Unreadable};

const GAME: Param = Param {
    name: "game",
    label: text::GAME,
};
const STEP: Param = Param {
    name: "step",
    label: text::STEP,
};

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
    pub fn open(values: &Query, context: &mut Context) -> Result<Review, String> {
        let number = |param, most| {
            values
                .number(param, 0, 0..=most)
                .map_err(|bad| bad.in_link(context.lang))
        };
        let id = AttemptId(number(GAME, u64::MAX)?);
        let step = number(STEP, u32::MAX.into())? as u32;
        context.requests.push(ToolRequest::Find(id));
        Ok(Review {
            id,
            state: State::Reading { step },
        })
    }

    fn opened(&self) -> Option<&OpenReview> {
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
                .with(GAME, self.id.0)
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
                    .and_then(|json| OpenReview::new(&json, step, context.now));
                self.state =
                    opened.map_or_else(State::Unreadable, |review| State::Open(Box::new(review)));
            }
            (State::Open(_), ToolEvent::Review(Action::Star(is_starred))) => {
                context
                    .requests
                    .push(ToolRequest::Star(self.id, is_starred));
            }
            (State::Open(review), event) => review.handle(event, context),
            _ => {}
        }
        if let State::Open(review) = &mut self.state {
            review.ask_worker(context);
        }
    }

    fn next_due(&self) -> Option<Ms> {
        self.opened()?.next_due()
    }

    fn view(&self, &Sources { lang, history, .. }: &Sources) -> ToolView {
        ToolView::Review(match &self.state {
            State::Reading { .. } => ReviewScreen::Reading,
            State::DatabaseFailed => ReviewScreen::Missing(lang.text(text::DATABASE_FAILED)),
            State::Unreadable(None) => ReviewScreen::Missing(lang.text(text::NOT_KEPT)),
            State::Unreadable(Some(why)) => {
                ReviewScreen::Missing(lang.fill(text::UNREADABLE, &[&why.sentence(lang)]))
            }
            State::Open(review) => {
                ReviewScreen::Open(Box::new(view::of(review, self.id, lang, history)))
            }
        })
    }

    fn viewed(&self) -> Option<&dyn Viewed> {
        Some(self.opened()?)
    }
}
