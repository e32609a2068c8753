//! The guards, and what each means to do next.

use super::layout::{LONGEST_SIDE, Layout, State};
use crate::grid::{Dir, Pos};

/// A hound gives chase from this many steps away.
pub const SCENT: u32 = 5;

/// How a guard moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Patroller,
    Hound,
    Ram,
}

impl Role {
    pub const ALL: [Role; 3] = [Role::Patroller, Role::Hound, Role::Ram];

    pub fn letter(self) -> char {
        ['P', 'H', 'R'][self as usize]
    }

    pub fn of_letter(letter: char) -> Option<Role> {
        Role::ALL.into_iter().find(|role| role.letter() == letter)
    }
}

/// A guard that has not been knocked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guard {
    pub role: Role,
    pub at: Pos,
    /// Only a patroller's counts, and the others keep the one that they began with.
    pub facing: Dir,
}

impl Guard {
    pub fn after(self, intent: Intent) -> Guard {
        Guard {
            at: intent.end(),
            facing: if self.role == Role::Patroller {
                intent.dir
            } else {
                self.facing
            },
            ..self
        }
    }
}

/// A guard's next move: so many steps in a straight line, or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Intent {
    pub from: Pos,
    pub dir: Dir,
    pub steps: u16,
}

impl Intent {
    /// The cells that it enters, in order.
    pub fn path(self) -> impl Iterator<Item = Pos> {
        std::iter::successors(Some(self.from), move |cell| Some(cell.step(self.dir)))
            .skip(1)
            .take(self.steps.into())
    }

    pub fn end(self) -> Pos {
        let (dx, dy) = self.dir.offset();
        self.from
            .shifted(dx * self.steps as i16, dy * self.steps as i16)
    }

    pub fn enters(self, cell: Pos) -> bool {
        cell != self.from
            && self.from.distance(cell) + cell.distance(self.end()) == u32::from(self.steps)
    }

    /// Whether the two end on one cell, or one runs through where the other ends, or they pass each other head on.
    pub fn meets(self, other: Intent) -> bool {
        self.enters(other.end())
            || other.enters(self.end())
            || self.enters(other.from) && other.enters(self.from)
    }
}

impl Layout {
    /// The move straight to the end of a line.
    pub fn line(&self, state: &State, from: Pos, dir: Dir) -> Intent {
        let endless = Intent {
            from,
            dir,
            steps: u16::MAX,
        };
        Intent {
            steps: endless
                .path()
                .take_while(|&cell| self.is_clear(state, cell))
                .count() as u16,
            ..endless
        }
    }

    /// The cells within a hound's scent of this one, nearest first, each with its steps.
    pub fn within_scent(&self, state: &State, source: Pos) -> Vec<(Pos, u32)> {
        let mut seen = [0u16; LONGEST_SIDE as usize];
        let mut is_new = |cell: Pos| {
            let row = &mut seen[usize::from(cell.y)];
            std::mem::replace(row, *row | 1 << cell.x) >> cell.x & 1 == 0
        };
        is_new(source);
        let mut reached = Vec::with_capacity(64);
        reached.push((source, 0));
        let mut done = 0;
        while let Some(&(cell, steps)) = reached.get(done).filter(|(_, steps)| *steps < SCENT) {
            reached.extend(
                cell.sides()
                    .into_iter()
                    .filter(|&next| self.is_clear(state, next) && is_new(next))
                    .map(|next| (next, steps + 1)),
            );
            done += 1;
        }
        reached
    }

    /// What it would do if it were the only guard, and shoved nothing.
    pub fn intent(&self, state: &State, Guard { role, at, facing }: Guard) -> Intent {
        let step = |dir| Intent {
            from: at,
            dir,
            steps: 1,
        };
        let player = state.player;
        let intent = match role {
            Role::Patroller => [facing, facing.opposite()]
                .into_iter()
                .find(|&dir| self.is_clear(state, at.step(dir)))
                .map(step),
            Role::Hound if at.distance(player) <= SCENT => {
                let scent = self.within_scent(state, player);
                let steps = scent
                    .iter()
                    .find(|(cell, _)| *cell == at)
                    .and_then(|(_, steps)| steps.checked_sub(1));
                steps
                    .and_then(|nearer| {
                        Dir::ALL
                            .into_iter()
                            .find(|&dir| scent.contains(&(at.step(dir), nearer)))
                    })
                    .map(step)
            }
            Role::Ram if at.x == player.x || at.y == player.y => Dir::ALL
                .into_iter()
                .map(|dir| self.line(state, at, dir))
                .find(|line| line.enters(player)),
            Role::Hound | Role::Ram => None,
        };
        intent.unwrap_or(Intent {
            from: at,
            dir: facing,
            steps: 0,
        })
    }
}
