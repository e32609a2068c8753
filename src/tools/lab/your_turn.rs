//! Your turn: the student picks the cell that the search takes next.

use super::Lab;
use super::Shown;
use super::searching::Stage;
use crate::grid::Pos;

/// How the student's last pick went.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    NoneYet,
    Right(Pos),
    Wrong(Pos),
}

impl Lab {
    pub(super) fn begin_turn(&mut self) {
        // The choice of the next cell must not show yet.
        let is_over = self.step + 2 > self.steps();
        self.go_to(if is_over { 2 } else { self.step.max(2) / 2 * 2 });
        self.pick = (self.step + 2 <= self.steps()).then_some(Pick::NoneYet);
    }

    /// A tie may be settled either way, and the search then goes on from the student's choice.
    pub(super) fn take_pick(&mut self, cell: Pos) {
        let Shown::One(searching) = &self.shown else {
            return;
        };
        if !searching.may_come_next(cell) {
            self.pick = Some(Pick::Wrong(cell));
            return;
        }
        let turn = searching.turns();
        self.picks.retain(|&(earlier, _)| earlier < turn);
        self.picks.push((turn, cell));
        let mut searching = self.searching(self.choices.strategy);
        searching.seek(self.step + 2);
        let goes_on = searching.stage() == Stage::Added && searching.open.count() > 0;
        self.shown = Shown::One(Box::new(searching));
        self.seek(if goes_on { self.step + 2 } else { usize::MAX });
        self.pick = goes_on.then_some(Pick::Right(cell));
    }
}
