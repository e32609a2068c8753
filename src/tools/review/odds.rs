//! Minesweeper's odds, at whichever step is showing.

use crate::app::tool::{Context, Latest, ToolEvent};
use crate::engine::game::Board;
use crate::games::mines::{Mines, OddsMap, OddsOf};

/// The odds, and whether the player wants them.
#[derive(Default)]
pub struct Odds {
    pub is_shown: bool,
    latest: Latest<OddsOf>,
    /// The question about the step that is showing.
    wanted: Option<OddsOf>,
}

impl Odds {
    pub fn toggle(&mut self) {
        self.is_shown = !self.is_shown;
    }

    pub fn shown(&self) -> Option<&OddsMap> {
        self.latest.answer_to(self.wanted.as_ref()?)?.as_ref()
    }

    pub fn update(&mut self, board: &Board, context: &mut Context) {
        self.wanted = match board.downcast::<Mines>() {
            Some(game) if self.is_shown => Some(OddsOf(game.position())),
            _ => None,
        };
        if let Some(question) = self.wanted.clone() {
            self.latest.want(question, context);
        }
    }

    pub fn receive(&mut self, event: &ToolEvent) {
        self.latest.receive(event);
    }
}
