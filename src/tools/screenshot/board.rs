//! A board as it was read from a picture, with the player's corrections.

use std::rc::Rc;

use crate::store::{Store, packed, unpacked};
use serde::{Deserialize, Serialize};

use crate::engine::import::{Corners, Screenshot};
use crate::files::pixels::Pixels;
use crate::games::mines::{Cell, Diagram};
use crate::grid::{Dir, Mask, Pos};

/// Two pictures' cells count as looking the same if their colours differ by no more than this, on average.
const SAME_LOOK: usize = 3;

const PICTURE_KEY: &str = "mines-and-mazes:screenshot";
const CORRECTIONS_KEY: &str = "mines-and-mazes:screenshot-corrections";

/// What the player has said that cells of some look are.
#[derive(Clone, Serialize, Deserialize)]
struct Correction {
    look: Vec<u8>,
    cell: Cell,
}

/// The picture and its cells.
#[derive(Clone)]
pub struct PicturedBoard {
    /// `None` after a reload, which keeps only the board.
    pub file: Option<Rc<[u8]>>,
    pub screenshot: Rc<Screenshot>,
    /// The whole picture, and just the board.
    pub pixels: Rc<Pixels>,
    pub straightened: Rc<Pixels>,
    pub diagram: Diagram,
    pub unread: Mask,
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
        file: Option<Rc<[u8]>>,
        screenshot: Rc<Screenshot>,
        last: Option<&PicturedBoard>,
    ) -> PicturedBoard {
        let mut board = PicturedBoard {
            pixels: Rc::new(screenshot.picture.clone()),
            straightened: Rc::new(screenshot.board.clone()),
            diagram: Diagram::of_screenshot(&screenshot),
            unread: screenshot.unread.clone(),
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

    /// Whether every number of an earlier board of this size is still in its place, as far as both were read.
    fn follows(&self, earlier: &PicturedBoard) -> bool {
        self.diagram.size().cells().all(|at| {
            let number = earlier.diagram.position.numbers[at];
            let is_unread = self.unread.has(at) || earlier.unread.has(at);
            number.is_none() || is_unread || number == self.diagram.position.numbers[at]
        })
    }

    pub fn is_corrected(&self, at: Pos) -> bool {
        self.screenshot.unread.has(at)
            || self.screenshot.numbers[at] != self.diagram.position.numbers[at]
            || self.screenshot.flags.has(at) != self.diagram.flags.has(at)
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
        self.unread.set(at, false);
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

    /// Keeps the board's picture for as long as the tab is open. If there is no room, a reload starts afresh.
    pub fn keep_picture(&self, store: &Store) {
        let small = Screenshot {
            picture: Pixels::default(),
            ..Screenshot::clone(&self.screenshot)
        };
        store.of_tab.remove(PICTURE_KEY);
        let _ = store.of_tab.set(PICTURE_KEY, &packed(&small));
        self.keep_corrections(store);
    }

    pub fn keep_corrections(&self, store: &Store) {
        let _ = store.of_tab.set(
            CORRECTIONS_KEY,
            &packed(&(
                &self.diagram,
                &self.unread,
                &self.cut,
                self.total,
                &self.corrections,
            )),
        );
    }

    pub fn kept(store: &Store) -> Option<PicturedBoard> {
        let mut board = PicturedBoard::new(
            None,
            Rc::new(unpacked(&store.of_tab.get(PICTURE_KEY)?)?),
            None,
        );
        (
            board.diagram,
            board.unread,
            board.cut,
            board.total,
            board.corrections,
        ) = unpacked(&store.of_tab.get(CORRECTIONS_KEY)?)?;
        (board.diagram.size() == board.screenshot.numbers.size()).then_some(board)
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
