//! One turn of a heist: what each guard means to do, and what comes of it.

use arrayvec::ArrayVec;

use crate::grid::Dir;
use crate::grid::Grid;
use crate::grid::Mask;
use crate::grid::Pos;
use crate::grid::search;

pub const MOST_GUARDS: usize = 6;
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
    fn after(self, intent: Intent) -> Guard {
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
    fn meets(self, other: Intent) -> bool {
        self.enters(other.end())
            || other.enters(self.end())
            || self.enters(other.from) && other.enters(self.from)
    }
}

/// What never changes in a heist.
#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub open: Mask,
    pub chest: Pos,
    pub gems: [Pos; 2],
    /// For each cell, the steps to it from every other, as a guard walks.
    distances: Grid<Grid<Option<u32>>>,
    /// The open cells but for the chest, which guards take for a wall.
    patrolled: Mask,
}

/// Everything that does change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub player: Pos,
    pub has_gem: [bool; 2],
    /// Each keeps its place here, which is empty once it is knocked out.
    pub guards: [Option<Guard>; MOST_GUARDS],
    /// The place of the guard that has caught the player.
    pub captor: Option<u8>,
}

impl State {
    pub fn new(player: Pos, guards: &[Guard]) -> State {
        State {
            player,
            has_gem: [false; 2],
            guards: std::array::from_fn(|index| guards.get(index).copied()),
            captor: None,
        }
    }

    pub fn gems(&self) -> u32 {
        u32::from(self.has_gem[0]) + u32::from(self.has_gem[1])
    }

    /// The guards that stand, each with its place.
    pub fn standing(&self) -> impl Iterator<Item = (usize, Guard)> {
        self.guards
            .iter()
            .enumerate()
            .filter_map(|(index, guard)| Some((index, (*guard)?)))
    }
}

impl Layout {
    pub fn new(open: Mask, chest: Pos, gems: [Pos; 2]) -> Layout {
        let mut patrolled = open.clone();
        patrolled.set(chest, false);
        let distances = Grid::from_fn(open.size(), |cell| search::distances(&patrolled, cell));
        Layout {
            open,
            chest,
            gems,
            distances,
            patrolled,
        }
    }

    /// How far a guard would have to walk.
    pub fn steps(&self, from: Pos, to: Pos) -> Option<u32> {
        *self.distances[to].get(from)?
    }

    /// The move straight to the end of a line.
    pub fn line(&self, from: Pos, dir: Dir) -> Intent {
        let endless = Intent {
            from,
            dir,
            steps: u16::MAX,
        };
        Intent {
            steps: endless
                .path()
                .take_while(|&cell| self.patrolled.has(cell))
                .count() as u16,
            ..endless
        }
    }

    pub fn intent(&self, Guard { role, at, facing }: Guard, player: Pos) -> Intent {
        let step = |dir| Intent {
            from: at,
            dir,
            steps: 1,
        };
        let intent = match role {
            Role::Patroller => [facing, facing.opposite()]
                .into_iter()
                .find(|&dir| self.patrolled.has(at.step(dir)))
                .map(step),
            Role::Hound => self
                .steps(at, player)
                .filter(|steps| (1..=SCENT).contains(steps))
                .and_then(|steps| {
                    Dir::ALL
                        .into_iter()
                        .find(|&dir| self.steps(at.step(dir), player) == Some(steps - 1))
                        .map(step)
                }),
            Role::Ram if at.x == player.x || at.y == player.y => Dir::ALL
                .into_iter()
                .map(|dir| self.line(at, dir))
                .find(|line| line.enters(player)),
            Role::Ram => None,
        };
        intent.unwrap_or(Intent {
            from: at,
            dir: facing,
            steps: 0,
        })
    }

    /// What the guards are showing.
    pub fn turn<'a>(&'a self, before: &'a State) -> Turn<'a> {
        let intents: ArrayVec<_, MOST_GUARDS> = before
            .standing()
            .map(|(index, guard)| (index, guard, self.intent(guard, before.player)))
            .collect();
        let mut survivors = [None; MOST_GUARDS];
        for &(index, guard, intent) in &intents {
            let is_hit = intents
                .iter()
                .any(|&(other, _, theirs)| other != index && intent.meets(theirs));
            survivors[index] = (!is_hit).then(|| guard.after(intent));
        }
        Turn {
            layout: self,
            before,
            intents,
            survivors,
        }
    }
}

/// The guards' next moves, which are the same whatever the player does.
pub struct Turn<'a> {
    layout: &'a Layout,
    before: &'a State,
    intents: ArrayVec<(usize, Guard, Intent), MOST_GUARDS>,
    survivors: [Option<Guard>; MOST_GUARDS],
}

impl Turn<'_> {
    /// The player goes to an open cell, or stays, and each guard then makes the move that it was showing.
    ///
    /// Captures come before knock-outs, so that every cell that is shown as dangerous is.
    pub fn play(&self, to: Pos) -> State {
        let mut after = State {
            player: to,
            ..*self.before
        };
        if let Some(&(index, ..)) = self.intents.iter().find(|(_, guard, _)| guard.at == to) {
            after.captor = Some(index as u8);
        } else if let Some(&(captor, ..)) =
            self.intents.iter().find(|(.., intent)| intent.enters(to))
        {
            after.captor = Some(captor as u8);
            for &(index, guard, intent) in &self.intents {
                after.guards[index] = Some(if index == captor {
                    Guard { at: to, ..guard }
                } else {
                    guard.after(intent)
                });
            }
        } else if to != self.layout.chest {
            after.guards = self.survivors;
            after.has_gem = [0, 1].map(|gem| after.has_gem[gem] || self.layout.gems[gem] == to);
        }
        after
    }
}
