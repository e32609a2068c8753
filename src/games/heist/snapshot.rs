//! A heist as it is stored.

use std::rc::Rc;

use serde::Deserialize;
use serde::Serialize;

use super::Heist;
use super::Move;
use super::guards::Guard;
use super::guards::Layout;
use super::guards::MOST_GUARDS;
use super::guards::Role;
use super::guards::State;
use super::stages;
use crate::engine::game::InvalidSave;
use crate::engine::game::Rules;
use crate::games::hunt::Level;
use crate::grid::Dir;
use crate::grid::Mask;
use crate::grid::Pos;

/// The solver packs a coordinate into four bits.
const LONGEST_SIDE: u16 = 15;

/// The fields of a save, which `docs/formats.md` describes.
#[derive(Serialize, Deserialize)]
pub struct Data {
    open: Mask,
    /// The start, the chest, the two gems, and then the guards as they began.
    places: Vec<Pos>,
    /// For each guard, a letter for its role and one for the way that it faces.
    guards: String,
    par: u32,
    level: Level,
    stage: Option<u32>,
    path: String,
}

impl From<&Heist> for Data {
    fn from(heist: &Heist) -> Data {
        let start = &heist.states[0];
        let Layout { chest, gems, .. } = *heist.layout;
        let mut data = Data {
            open: heist.layout.open.clone(),
            places: vec![start.player, chest, gems[0], gems[1]],
            guards: String::new(),
            par: heist.par,
            level: heist.level,
            stage: heist.stage,
            path: heist
                .states
                .windows(2)
                .map(|pair| Move::between(pair[0].player, pair[1].player).letter())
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
        let is_own_cell =
            |(index, &place): (usize, &Pos)| open.has(place) && !places[..index].contains(&place);
        if !places.iter().enumerate().all(is_own_cell) {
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
        let mut heist = Heist {
            layout: Rc::new(Layout::new(open, chest, [gem, other_gem])),
            states: vec![state],
            par,
            level,
            stage,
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
