//! Pressing a light switches it and the four beside it.

use serde::{Deserialize, Serialize};

use crate::engine::Fingerprint;
use crate::engine::game::{InvalidSave, Outcome, Refusal, Rules};
use crate::engine::session::{Controls, Input, SessionState};
use crate::grid::{Mask, Pos, Rng, Seed, Size};

/// The lights as dealt and as they are.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lights {
    dealt: Mask,
    pub lit: Mask,
    presses: u32,
}

impl Lights {
    pub fn new(lit: Mask) -> Lights {
        Lights {
            dealt: lit.clone(),
            lit,
            presses: 0,
        }
    }

    /// Three different cells. Pressing them again solves the board.
    pub fn scramble(size: Size, seed: Seed) -> Vec<Pos> {
        let mut rng = Rng::new(seed);
        let mut cells = size.cells().collect();
        (0..3).filter_map(|_| rng.draw(&mut cells)).collect()
    }

    pub fn scrambled(size: Size, seed: Seed) -> Lights {
        let mut lit = Mask::empty(size);
        for cell in Lights::scramble(size, seed) {
            switch(&mut lit, cell);
        }
        Lights::new(lit)
    }
}

fn switch(lit: &mut Mask, cell: Pos) {
    for light in cell.sides().into_iter().chain([cell]) {
        lit.set(light, !lit.has(light));
    }
}

impl Rules for Lights {
    type Move = Pos;
    type Event = ();

    fn apply(&mut self, &cell: &Pos) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::GameOver);
        }
        if !self.size().contains(cell) {
            return Err(Refusal::OffBoard);
        }
        switch(&mut self.lit, cell);
        self.presses += 1;
        Ok(())
    }

    fn size(&self) -> Size {
        self.lit.size()
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.lit.count() == 0).then_some(Outcome::Won)
    }

    fn focus(&self) -> Pos {
        self.size().centre()
    }

    fn moves(&self) -> u32 {
        self.presses
    }

    fn par(&self) -> Option<u32> {
        None
    }

    fn fingerprint(&self) -> Option<Fingerprint> {
        Some(Fingerprint(self.dealt.fingerprint()))
    }

    fn restart(&mut self) {
        *self = Lights::new(self.dealt.clone());
    }
}

/// A click presses a light.
pub struct LightsControls;

impl Controls for LightsControls {
    type Game = Lights;

    fn interpret(&mut self, _: &Lights, input: Input, _: &mut SessionState) -> Option<Pos> {
        if let Input::Choose(cell) = input {
            Some(cell)
        } else {
            None
        }
    }

    fn observe(
        &mut self,
        _: &Lights,
        _: &Pos,
        result: Result<(), Refusal>,
        state: &mut SessionState,
    ) {
        if result.is_ok() {
            state.count_action();
        }
    }
}

/// The lights as they are stored.
#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub struct Data(Lights);

impl From<&Lights> for Data {
    fn from(lights: &Lights) -> Data {
        Data(lights.clone())
    }
}

impl TryFrom<Data> for Lights {
    type Error = InvalidSave;

    fn try_from(Data(lights): Data) -> Result<Lights, InvalidSave> {
        if lights.lit.size() != lights.dealt.size() {
            return Err(InvalidSave::Size);
        }
        Ok(lights)
    }
}
