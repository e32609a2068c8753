//! A run in words, and its round as a file.

use super::enemies::Species;
use super::world::End;
use super::{Expedition, text};
use crate::engine::game::Rules;
use crate::engine::game::{Describe, Exports, FileFormat, Sharing};
use crate::files;
use crate::games::hunt::route::Route;
use crate::games::hunt::text as hunt_text;
use crate::text::{Lang, Phrase};

impl Describe for Expedition {
    fn progress(&self, lang: Lang) -> String {
        lang.fill(text::ROUND_AND_SCORE, &[&self.round(), &self.points()])
    }

    fn headline(&self) -> Phrase {
        match self.world.end {
            _ if self.has_gone_home => text::HOME_RICH,
            _ if self.is_at_ending() => text::CROWN_FOUND,
            _ if self.lives == 0 => hunt_text::EXPEDITION_OVER,
            Some(End::Caught(enemy)) => text::caught_by(self.world.species(enemy)),
            _ => hunt_text::WON,
        }
    }

    fn sharing(&self) -> Sharing {
        if self.round() > self.spec.round.unwrap_or(1) {
            Sharing::FromStart(hunt_text::SHARES_RUN)
        } else {
            Sharing::Same
        }
    }

    fn exports(&self) -> Exports {
        Exports {
            formats: &[FileFormat::TEXT],
            dropped: Some(text::TEXT_DROPS),
        }
    }

    /// The round as it was dealt.
    fn export(&self, _: FileFormat) -> Result<Vec<u8>, Phrase> {
        let map = &self.world.map;
        let symbol = |cell| match map
            .lairs
            .iter()
            .find(|lair| lair.cell == cell && lair.species != Species::Ghost)
        {
            _ if !map.open.has(cell) => '1',
            _ if cell == map.chest => '3',
            _ if cell == map.start => '4',
            _ if map.gems.contains(&cell) => '5',
            Some(lair) if lair.species == Species::Bat => '8',
            Some(lair) if lair.species == Species::Snake => '9',
            Some(_) => '2',
            None if map.coins().any(|(_, coin)| coin == cell) => '6',
            None if map.lamps.first() == Some(&cell) => '7',
            None => '0',
        };
        Ok(files::write_grid(self.size(), &symbol).into_bytes())
    }
}

impl Expedition {
    /// The solver's win of the round from here.
    pub fn winning_route(&self) -> Option<Route> {
        super::solve::win(&self.world).map(Route::from_iter)
    }
}
