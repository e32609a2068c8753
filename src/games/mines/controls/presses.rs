//! The move that a press on a cell makes.

use super::{FirstCell, MinesControls, spec};
use crate::engine::game::Rules;
use crate::engine::session::{Input, SessionState};
use crate::games::mines::preferences::{AUTO_FLAG, CHORD_BY_BOTH_ONLY, NO_CHORDS, QUESTION_MARKS};
use crate::games::mines::worker::Lay;
use crate::games::mines::{Cell, Mines, Move, Target, lay};
use crate::grid::Pos;

impl MinesControls {
    pub(super) fn click(
        &mut self,
        game: &Mines,
        input: Input,
        state: &mut SessionState,
    ) -> Option<Move> {
        match input {
            Input::Choose(cell) if game.open_cells().has(cell) => Some(on_number(
                game,
                cell,
                !state.is_on(CHORD_BY_BOTH_ONLY),
                state,
            )),
            Input::Confirm if game.open_cells().has(game.focus()) => {
                Some(on_number(game, game.focus(), true, state))
            }
            Input::Chord(cell) if state.is_on(NO_CHORDS) => Some(Move::Miss(cell)),
            Input::Choose(cell) => self.open(game, cell, state),
            Input::Confirm => self.open(game, game.focus(), state),
            Input::Chord(cell) => Some(Move::Chord(cell)),
            Input::Mark(cell) => Some(Move::Mark {
                cell,
                questions: state.is_on(QUESTION_MARKS),
            }),
            _ => None,
        }
    }

    /// The first cell lays the mines, or waits for the worker to.
    pub(super) fn open(
        &mut self,
        game: &Mines,
        cell: Pos,
        state: &mut SessionState,
    ) -> Option<Move> {
        let mark = Move::Mark {
            cell,
            questions: false,
        };
        match (self.hinted(cell), game.cell(cell)) {
            // The first move takes the old mark off, and the second does what the hint says.
            (Some(Target::Mine), Cell::Question) => {
                self.typed_ahead.push_back(Input::Mark(cell));
                return Some(mark);
            }
            (Some(Target::Safe), Cell::Flag) => {
                self.typed_ahead.push_back(Input::Choose(cell));
                return Some(mark);
            }
            (Some(Target::Mine), Cell::Closed) => return Some(mark),
            _ => {}
        }
        if !game.would_be_first(cell) {
            return Some(Move::Open(cell));
        }
        let spec = spec(state)?;
        if spec.is_quick_to_lay()
            && let Ok(mines) = lay(&spec, cell)
        {
            return Some(Move::Lay { start: cell, mines });
        }
        self.first_cell = Some(FirstCell {
            cell,
            chosen_at: state.now,
        });
        self.awaited.mines = Some(state.ask(&Lay { spec, start: cell }));
        None
    }
}

/// What a press on an open cell does, by the player's settings.
fn on_number(game: &Mines, cell: Pos, may_chord: bool, state: &SessionState) -> Move {
    if state.is_on(AUTO_FLAG) && game.can_flag_around(cell) {
        Move::FlagAround(cell)
    } else if may_chord && !state.is_on(NO_CHORDS) {
        Move::Open(cell)
    } else {
        Move::Miss(cell)
    }
}
