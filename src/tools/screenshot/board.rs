//! A board as it was read from a picture, with the player's corrections.

use std::rc::Rc;

use crate::engine::import::{Corners, Screenshot};
use crate::files::pixels::Pixels;
use crate::games::mines::{Cell, Diagram};
use crate::grid::{Dir, Mask, Pos};

/// Two pictures' cells count as looking the same if their colours differ by no more than this, on average.
const SAME_LOOK: usize = 3;

/// What the player has said that cells of some look are.
#[derive(Clone)]
struct Correction {
    look: Vec<u8>,
    cell: Cell,
}

/// The picture and its cells.
#[derive(Clone)]
pub struct PicturedBoard {
    pub file: Rc<[u8]>,
    pub screenshot: Rc<Screenshot>,
    pub pixels: Rc<Pixels>,
    pub diagram: Diagram,
    pub doubtful: Mask,
    /// The sides on which the board goes on beyond the picture.
    pub cut: Vec<Dir>,
    /// The mine total, once the player has confirmed one.
    pub total: Option<u32>,
    corrections: Vec<Correction>,
}

impl PicturedBoard {
    /// The player's corrections carry over from the last picture: those of cells if the boards are the same size, and
    /// the total and the cut sides if it is the same game.
    pub fn new(
        file: Rc<[u8]>,
        screenshot: Rc<Screenshot>,
        last: Option<&PicturedBoard>,
    ) -> PicturedBoard {
        let mut board = PicturedBoard {
            pixels: Rc::new(screenshot.picture.clone()),
            diagram: Diagram::of_screenshot(&screenshot),
            doubtful: screenshot.doubtful.clone(),
            cut: screenshot.cut.clone(),
            total: None,
            corrections: Vec::new(),
            file,
            screenshot,
        };
        if let Some(last) = last.filter(|last| last.diagram.size() == board.diagram.size()) {
            for correction in &last.corrections {
                board.learn(correction.clone());
            }
            if board.follows(last) {
                (board.cut, board.total) = (last.cut.clone(), last.total);
            }
        }
        board
    }

    /// Whether every number of an earlier board of this size is still in its place, as far as that is in no doubt.
    fn follows(&self, earlier: &PicturedBoard) -> bool {
        self.diagram.size().cells().all(|at| {
            let number = earlier.diagram.position.numbers[at];
            let is_doubtful = self.doubtful.has(at) || earlier.doubtful.has(at);
            number.is_none() || is_doubtful || number == self.diagram.position.numbers[at]
        })
    }

    pub fn corners(&self) -> Corners {
        self.screenshot.corners
    }

    fn look(&self, at: Pos) -> &[u8] {
        let Screenshot { groups, looks, .. } = &*self.screenshot;
        let group = self
            .diagram
            .size()
            .index(at)
            .and_then(|index| groups.get(index));
        group
            .and_then(|&group| looks.get(usize::from(group)))
            .map_or(&[], Vec::as_slice)
    }

    pub fn set(&mut self, at: Pos, cell: Cell) {
        self.diagram.set(at, cell);
        self.doubtful.set(at, false);
    }

    /// Sets a cell, and every cell that looks like it.
    pub fn set_alike(&mut self, at: Pos, cell: Cell) {
        self.learn(Correction {
            look: self.look(at).to_vec(),
            cell,
        });
    }

    fn learn(&mut self, correction: Correction) {
        let is_alike = |look: &[u8]| {
            look.iter()
                .zip(&correction.look)
                .map(|(one, other)| usize::from(one.abs_diff(*other)))
                .sum::<usize>()
                <= SAME_LOOK * look.len()
        };
        for at in self
            .diagram
            .size()
            .cells()
            .filter(|&at| is_alike(self.look(at)))
            .collect::<Vec<_>>()
        {
            self.set(at, correction.cell);
        }
        self.corrections.push(correction);
    }

    /// The player has checked the doubtful cells, and found them right.
    pub fn confirm(&mut self) {
        for at in std::mem::replace(&mut self.doubtful, Mask::empty(self.diagram.size())).iter() {
            // A blank cell's meaning depends on the numbers around it, so only a glyph's is remembered.
            let is_new = self
                .corrections
                .iter()
                .all(|correction| correction.look != self.look(at));
            if let cell @ (Cell::Number(1..) | Cell::Flag) = self.diagram.cell(at)
                && is_new
            {
                self.corrections.push(Correction {
                    look: self.look(at).to_vec(),
                    cell,
                });
            }
        }
    }

    /// A total says nothing of a board that goes on beyond the picture.
    pub fn counted_total(&self) -> Option<u32> {
        if self.cut.is_empty() {
            self.total
        } else {
            None
        }
    }
}
