//! The campaign. Each stage is one try of the generator, with a size and guards of its own.

use super::Heist;
use super::generate;
use super::guards::Role;
use crate::games::hunt::Level;
use crate::grid::Seed;
use crate::grid::Size;

pub const COUNT: u32 = 40;

/// The stages that bring in hounds, rams and knock-outs, and the first of the last two chapters.
pub const FIRST_HOUND: u32 = 7;
pub const FIRST_RAM: u32 = 13;
pub const FIRST_KNOCK_OUT: u32 = 19;
pub const FIRST_MIXED: u32 = 25;
pub const FIRST_HARD: u32 = 33;

/// The size, a letter for each guard, and the seed.
const STAGES: [(Size, &str, u64); COUNT as usize] = [
    // Patrollers.
    (Size::new(5, 5), "P", 101072),
    (Size::new(5, 5), "P", 200259),
    (Size::new(5, 6), "P", 300118),
    (Size::new(6, 6), "PP", 400314),
    (Size::new(6, 6), "PP", 500249),
    (Size::new(7, 7), "PPP", 600693),
    // Hounds.
    (Size::new(5, 5), "H", 700035),
    (Size::new(6, 6), "H", 800029),
    (Size::new(6, 6), "H", 900137),
    (Size::new(6, 7), "HP", 1000407),
    (Size::new(7, 7), "HP", 1100242),
    (Size::new(7, 7), "HPP", 1200519),
    // Rams.
    (Size::new(5, 5), "R", 1300421),
    (Size::new(6, 6), "R", 1400166),
    (Size::new(6, 6), "RR", 1500048),
    (Size::new(6, 7), "RP", 1600131),
    (Size::new(7, 7), "RH", 1701420),
    (Size::new(7, 7), "RHP", 1804961),
    // These six cannot be won with both gems unless some guards are knocked out.
    (Size::new(5, 5), "HP", 1900321),
    (Size::new(6, 6), "HH", 2000127),
    (Size::new(6, 6), "RP", 2100142),
    (Size::new(6, 7), "RH", 2200220),
    (Size::new(7, 7), "HHP", 2300009),
    (Size::new(7, 7), "RRH", 2400019),
    // All together.
    (Size::new(7, 8), "PHR", 2500096),
    (Size::new(7, 9), "PPHH", 2600040),
    (Size::new(7, 9), "PPRR", 2700915),
    (Size::new(7, 9), "HHRP", 2800021),
    (Size::new(7, 9), "RRHP", 2900445),
    (Size::new(7, 9), "HHRR", 3000051),
    (Size::new(7, 9), "PPHR", 3100902),
    (Size::new(8, 9), "PHRHP", 3200144),
    // The vault.
    (Size::new(8, 10), "PHRPR", 3300541),
    (Size::new(8, 10), "HHRRP", 3400048),
    (Size::new(9, 11), "PPHHRR", 3500211),
    (Size::new(9, 11), "PPPHHR", 3600576),
    (Size::new(9, 11), "RRRHPP", 3700141),
    (Size::new(9, 11), "HHHRPP", 3800054),
    (Size::new(9, 11), "PHRPHR", 3900610),
    (Size::new(9, 11), "HHRRRP", 4002191),
];

pub fn level(stage: u32) -> Level {
    match stage {
        ..FIRST_KNOCK_OUT => Level::Easy,
        FIRST_KNOCK_OUT..FIRST_HARD => Level::Medium,
        _ => Level::Hard,
    }
}

/// `stage` counts from 1.
pub fn deal(stage: u32) -> Option<Heist> {
    let &(size, guards, seed) = STAGES.get(stage.checked_sub(1)? as usize)?;
    let roles: Vec<Role> = guards.chars().filter_map(Role::of_letter).collect();
    Some(Heist {
        stage: Some(stage),
        ..generate::attempt(size, &roles, level(stage), Seed(seed))?
    })
}

/// A small stage with two kinds of guard.
pub fn sample() -> Heist {
    deal(FIRST_KNOCK_OUT).unwrap_or_else(|| unreachable!("every stage is dealt by a test"))
}
