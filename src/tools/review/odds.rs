//! Minesweeper's odds, at whichever step is showing.

use super::Timeline;
use crate::games::mines::{Answer, Mines, OddsMap, Question};
use crate::tools::ToolRequest;

/// The odds, and the dealings with the worker. It asks one question at a time, so scrubbing piles up no work.
#[derive(Default)]
pub struct Odds {
    pub is_shown: bool,
    /// The step that the worker is counting.
    asked: Option<u32>,
    known: Option<(u32, Option<OddsMap>)>,
}

impl Odds {
    pub fn toggle(&mut self) {
        self.is_shown = !self.is_shown;
    }

    pub fn at(&self, step: u32) -> Option<&OddsMap> {
        self.known
            .as_ref()
            .filter(|(known, _)| self.is_shown && *known == step)?
            .1
            .as_ref()
    }

    pub fn question(&mut self, timeline: &Timeline) -> Option<ToolRequest> {
        let is_known = self
            .known
            .as_ref()
            .is_some_and(|(step, _)| *step == timeline.step());
        let game = timeline
            .board()
            .downcast::<Mines>()
            .filter(|_| self.is_shown && !is_known && self.asked.is_none())?;
        self.asked = Some(timeline.step());
        let question = postcard::to_allocvec(&Question::Odds(game.position())).ok()?;
        Some(ToolRequest::Ask {
            game: timeline.board().kind(),
            question,
        })
    }

    pub fn receive(&mut self, answer: &[u8]) {
        let odds = if let Ok(Answer::Odds(odds)) = postcard::from_bytes(answer) {
            Some(odds)
        } else {
            None
        };
        self.known = self.asked.take().map(|step| (step, odds));
    }
}
