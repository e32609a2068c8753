//! A heist being played.

use std::rc::Rc;

use rpds::Stack;
use serde::{Deserialize, Serialize};

use super::layout::{Layout, State};
use super::room::Room;
use crate::engine::Fingerprint;
use crate::engine::game::{Outcome, Refusal, Rules};
use crate::games::hunt::Level;
use crate::grid::{Dir, Pos, Size};

/// Whatever changes a heist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    Step(Dir),
    Wait,
    Undo,
}

impl Move {
    /// `None` unless it is a step.
    pub fn dir(self) -> Option<Dir> {
        match self {
            Move::Step(dir) => Some(dir),
            _ => None,
        }
    }

    /// The moves that pass a turn.
    pub const TURNS: [Move; 5] = [
        Move::Step(Dir::Up),
        Move::Step(Dir::Right),
        Move::Step(Dir::Down),
        Move::Step(Dir::Left),
        Move::Wait,
    ];

    pub fn between(from: Pos, to: Pos) -> Move {
        from.dir_to(to).map_or(Move::Wait, Move::Step)
    }

    /// Where it takes a player who stands on this cell.
    pub fn target(self, from: Pos) -> Pos {
        if let Move::Step(dir) = self {
            from.step(dir)
        } else {
            from
        }
    }

    pub fn of_letter(letter: char) -> Option<Move> {
        Move::TURNS
            .into_iter()
            .find(|action| action.letter() == letter)
    }

    pub fn letter(self) -> char {
        if let Move::Step(dir) = self {
            dir.letter()
        } else {
            '.'
        }
    }
}

/// A board, and every turn so far that has not been undone.
#[derive(Clone, Debug, PartialEq)]
pub struct Heist {
    pub(super) layout: Rc<Layout>,
    pub(super) start: State,
    /// The position after each move, the latest on top. Copies of a heist share these, so a copy is small.
    pub(super) later: Stack<State>,
    /// The fewest moves that take both gems and reach the chest. `None` for a room that is too large to solve.
    pub(super) par: Option<u32>,
    pub(super) level: Level,
    /// Its id, if it is a stage.
    pub(super) stage: Option<u32>,
}

impl Heist {
    pub(super) fn state(&self) -> &State {
        self.later.peek().unwrap_or(&self.start)
    }

    /// The position after so many moves.
    pub(super) fn state_after(&self, moves: usize) -> &State {
        self.later
            .iter()
            .nth(self.later.size() - moves)
            .unwrap_or(&self.start)
    }

    pub(super) fn new(layout: Layout, start: State, par: Option<u32>, level: Level) -> Heist {
        Heist {
            layout: Rc::new(layout),
            start,
            later: Stack::new(),
            par,
            level,
            stage: None,
        }
    }

    /// The room as it began.
    pub fn room(&self) -> Room {
        Room::of(&self.layout, &self.start)
    }

    /// The moves that led here.
    pub(super) fn path(&self) -> Vec<Move> {
        let cells: Vec<Pos> = self
            .later
            .iter()
            .chain([&self.start])
            .map(|state| state.player)
            .collect();
        cells
            .windows(2)
            .rev()
            .map(|pair| Move::between(pair[1], pair[0]))
            .collect()
    }

    /// Whether so many moves could earn three stars. With no known par, any number does.
    pub(super) fn is_in_par(&self, moves: usize) -> bool {
        self.par.is_none_or(|par| moves <= par as usize)
    }

    /// One for the chest, two with both gems, and three for all that in par.
    pub fn stars(&self) -> Option<u32> {
        let has_gems = self.state().gems() == 2;
        (self.outcome() == Some(Outcome::Won)).then(|| {
            1 + u32::from(has_gems) + u32::from(has_gems && self.is_in_par(self.later.size()))
        })
    }
}

impl Rules for Heist {
    type Move = Move;
    /// How things stood before.
    type Event = State;

    fn apply(&mut self, action: &Move) -> Result<State, Refusal> {
        let before = *self.state();
        if *action == Move::Undo {
            if self.is_over() {
                return Err(Refusal::GameOver);
            }
            if self.moves() == 0 {
                return Err(Refusal::NotNow);
            }
            self.later.pop_mut();
        } else {
            let to = action.target(before.player);
            if self.outcome().is_some() {
                return Err(Refusal::GameOver);
            }
            self.later
                .push_mut(self.layout.turn(&before).play(to).ok_or(Refusal::Blocked)?);
        }
        Ok(before)
    }

    fn size(&self) -> Size {
        self.layout.open.size()
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.focus() == self.layout.chest {
            Some(Outcome::Won)
        } else {
            self.state().captor.map(|_| Outcome::Lost)
        }
    }

    /// Being caught doesn't end a heist, because it can be undone.
    fn is_over(&self) -> bool {
        self.outcome() == Some(Outcome::Won)
    }

    fn focus(&self) -> Pos {
        self.state().player
    }

    fn moves(&self) -> u32 {
        self.later.size() as u32
    }

    fn par(&self) -> Option<u32> {
        self.par
    }

    fn score(&self) -> Option<u32> {
        self.stars()
    }

    fn fingerprint(&self) -> Option<Fingerprint> {
        Some(Fingerprint::of(
            &self.layout.open,
            &self.room().link_value(),
        ))
    }

    fn restart(&mut self) {
        self.later = Stack::new();
    }
}
