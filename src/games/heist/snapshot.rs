//! A heist as it is stored.

use serde::{Deserialize, Serialize};

use super::guards::{Guard, Role};
use super::layout::{LONGEST_SIDE, Layout, MOST_GUARDS, State};
use super::room::{Piece, furnish, furniture};
use super::{Heist, Move, stages};
use crate::engine::game::{InvalidSave, Rules};
use crate::games::hunt::Level;
use crate::grid::{Dir, Mask, Pos};

/// The fields of a save, which `docs/storage.md` describes.
#[derive(Serialize, Deserialize)]
pub struct Data {
    open: Mask,
    /// The start, the chest, the two gems, and then the guards as they began.
    places: Vec<Pos>,
    /// For each guard, a letter for its role and one for the way that it faces.
    guards: String,
    par: Option<u32>,
    level: Level,
    stage: Option<u32>,
    path: String,
    /// The key, doors, plates, gates and crates, each by its letter.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pieces: Vec<(char, Pos)>,
}

impl From<&Heist> for Data {
    fn from(heist: &Heist) -> Data {
        let start = &heist.start;
        let Layout { chest, gems, .. } = *heist.layout;
        let mut data = Data {
            open: heist.layout.open.clone(),
            places: vec![start.player, chest, gems[0], gems[1]],
            guards: String::new(),
            par: heist.par,
            level: heist.level,
            stage: heist.stage,
            path: heist.path().into_iter().map(Move::letter).collect(),
            pieces: furniture(&heist.layout, start)
                .into_iter()
                .map(|(piece, cell)| (piece.letter(), cell))
                .collect(),
        };
        for (_, guard) in start.standing() {
            data.places.push(guard.at);
            data.guards.push(guard.role.letter());
            data.guards.push(guard.facing.letter());
        }
        data
    }
}

impl TryFrom<Data> for Heist {
    type Error = InvalidSave;

    fn try_from(
        Data {
            open,
            places,
            guards,
            par,
            level,
            stage,
            path,
            pieces,
        }: Data,
    ) -> Result<Heist, InvalidSave> {
        if open.size().w.max(open.size().h) > LONGEST_SIDE {
            return Err(InvalidSave::Size);
        }
        let &[start, chest, gem, other_gem, ref posts @ ..] = places.as_slice() else {
            return Err(InvalidSave::Malformed);
        };
        let is_a_stage = stage.is_none_or(|stage| (1..=stages::COUNT).contains(&stage));
        if posts.len() > MOST_GUARDS || guards.len() != 2 * posts.len() || !is_a_stage {
            return Err(InvalidSave::Inconsistent);
        }
        let taken: Vec<_> = places
            .iter()
            .copied()
            .chain(pieces.iter().map(|&(_, cell)| cell))
            .collect();
        if !taken.iter().all(|&cell| open.has(cell))
            || Mask::of(open.size(), taken.iter().copied()).count() as usize != taken.len()
        {
            return Err(InvalidSave::Misplaced);
        }

        let mut letters = guards.chars();
        let mut state = State::new(start, &[]);
        for (slot, &at) in state.guards.iter_mut().zip(posts) {
            let role = letters.next().and_then(Role::of_letter);
            let facing = letters.next().and_then(Dir::of_letter);
            let (role, facing) = role.zip(facing).ok_or(InvalidSave::Malformed)?;
            *slot = Some(Guard { role, at, facing });
        }
        let mut layout = Layout::new(open, chest, [gem, other_gem]);
        for (letter, cell) in pieces {
            furnish(
                &mut layout,
                &mut state,
                Piece::of_letter(letter).ok_or(InvalidSave::Malformed)?,
                cell,
            )
            .map_err(|_| InvalidSave::Inconsistent)?;
        }
        let mut heist = Heist {
            stage,
            ..Heist::new(layout, state, par, level)
        };
        for letter in path.chars() {
            let action = Move::of_letter(letter).ok_or(InvalidSave::Malformed)?;
            heist
                .apply(&action)
                .map_err(|_| InvalidSave::Inconsistent)?;
        }
        Ok(heist)
    }
}
