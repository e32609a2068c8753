//! One turn of a heist: the player moves, and each guard then makes exactly the move that it was showing.
//!
//! Nothing that the player does changes those moves. So a crate cannot be pushed into a guard's way, and a gate that
//! loses its weight shuts only once the turn is over.

use arrayvec::ArrayVec;

use super::guards::{Guard, Intent, Role};
use super::layout::{Layout, MOST_CRATES, MOST_GUARDS, State};
use crate::grid::Pos;

/// A guard's next move.
#[derive(Clone, Copy)]
pub struct Shown {
    /// Its place in the state.
    pub index: usize,
    pub guard: Guard,
    pub intent: Intent,
}

/// The guards' next moves, which are the same whatever the player does.
pub struct Turn<'a> {
    layout: &'a Layout,
    before: &'a State,
    pub shown: ArrayVec<Shown, MOST_GUARDS>,
    survivors: [Option<Guard>; MOST_GUARDS],
    /// Where the crates are once the rams have shoved them.
    pub crates: [Option<Pos>; MOST_CRATES],
}

impl Layout {
    pub fn turn<'a>(&'a self, before: &'a State) -> Turn<'a> {
        let shown = before
            .standing()
            .map(|(index, guard)| Shown {
                index,
                guard,
                intent: self.intent(before, guard),
            })
            .collect();
        let mut turn = Turn {
            layout: self,
            before,
            shown,
            survivors: [None; MOST_GUARDS],
            crates: before.crates,
        };
        turn.shove_crates();
        for own in &turn.shown {
            let is_hit = turn
                .shown
                .iter()
                .any(|other| other.index != own.index && own.intent.meets(other.intent));
            turn.survivors[own.index] = (!is_hit).then(|| own.guard.after(own.intent));
        }
        turn
    }
}

impl Turn<'_> {
    /// A rush that ends at a crate goes one cell further, if there is room behind the crate.
    fn shove_crates(&mut self) {
        let shove = |&Shown { guard, intent, .. }: &Shown| {
            if guard.role != Role::Ram || intent.steps == 0 {
                return None;
            }
            let cell = intent.end().step(intent.dir);
            let index = self.before.crate_at(cell)?;
            Some((index, cell.step(intent.dir)))
                .filter(|&(_, beyond)| self.has_room_for_crate(beyond))
        };
        let shoves: ArrayVec<_, MOST_GUARDS> = self.shown.iter().map(shove).collect();
        for (shown, shove) in self.shown.iter_mut().zip(shoves) {
            if let Some((index, beyond)) = shove {
                shown.intent.steps += 1;
                self.crates[index] = Some(beyond);
            }
        }
    }

    fn has_room_for_crate(&self, cell: Pos) -> bool {
        self.layout.is_clear(self.before, cell)
            && self
                .shown
                .iter()
                .all(|shown| shown.guard.at != cell && !shown.intent.enters(cell))
    }

    /// The player goes to a cell, or stays. `None` if the way is blocked.
    ///
    /// Captures come before knock-outs, so that every cell that is shown as dangerous is.
    pub fn play(&self, to: Pos) -> Option<State> {
        let Turn { layout, before, .. } = *self;
        if !layout.is_open(before, to) {
            return None;
        }
        let mut after = State {
            player: to,
            crates: self.crates,
            ..*before
        };
        if let Some(index) = before.crate_at(to) {
            after.crates[index] = Some(
                Some(to.step(before.player.dir_to(to)?))
                    .filter(|&beyond| self.has_room_for_crate(beyond))?,
            );
        }
        if let Some(met) = self.shown.iter().find(|shown| shown.guard.at == to) {
            after = State {
                player: to,
                captor: Some(met.index as u8),
                ..*before
            };
        } else if let Some(captor) = self.shown.iter().find(|shown| shown.intent.enters(to)) {
            after.captor = Some(captor.index as u8);
            for &Shown {
                index,
                guard,
                intent,
            } in &self.shown
            {
                after.guards[index] = Some(if index == captor.index {
                    Guard { at: to, ..guard }
                } else {
                    guard.after(intent)
                });
            }
        } else if to == layout.chest {
            after.crates = before.crates;
        } else {
            after.guards = self.survivors;
            after.has_gem = [0, 1].map(|gem| after.has_gem[gem] || layout.gems[gem] == to);
            after.has_key |= layout.key == Some(to);
        }
        Some(after)
    }
}
