//! The mouse in a game where it picks cells, as experienced players expect it.

use crate::engine::scene::Pointing;
use crate::engine::session::Input;
use crate::grid::Pos;

const LEFT: u16 = 1;
const RIGHT: u16 = 2;
const MIDDLE: u16 = 4;

/// The buttons that are down, and the cell under them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mouse {
    buttons: u16,
    cell: Option<Pos>,
    /// A chord was made, so the button that is still down opens nothing on release.
    is_spent: bool,
    /// The press was a secondary click, so the left button is the right one until it is released.
    is_secondary: bool,
}

fn is_chording(buttons: u16) -> bool {
    buttons & MIDDLE != 0 || buttons & (LEFT | RIGHT) == LEFT | RIGHT
}

impl Mouse {
    pub fn is_down(&self) -> bool {
        self.buttons != 0
    }

    /// Takes the buttons that are down now. A second button arrives as a move, so only the changes matter.
    pub fn update(&mut self, buttons: u16, is_secondary: bool, cell: Option<Pos>) -> Option<Input> {
        let is_secondary = if self.is_down() {
            self.is_secondary
        } else {
            is_secondary
        };
        let buttons = if is_secondary && buttons == LEFT {
            RIGHT
        } else {
            buttons
        };
        let Mouse {
            buttons: before,
            is_spent,
            ..
        } = *self;
        let has_chorded = is_chording(before) && !is_chording(buttons);
        *self = Mouse {
            buttons,
            cell,
            is_secondary,
            is_spent: buttons != 0 && (is_spent || has_chorded),
        };
        match (before, buttons) {
            _ if has_chorded => cell.map(Input::Chord),
            (0, RIGHT) => cell.map(Input::Mark),
            (LEFT, 0) if !is_spent => cell.map(Input::Choose),
            _ => None,
        }
    }

    pub fn pointing(&self) -> Option<Pointing> {
        match self.buttons {
            buttons if is_chording(buttons) => self.cell.map(Pointing::Chording),
            LEFT if !self.is_spent => self.cell.map(Pointing::Pressing),
            RIGHT if !self.is_spent => self.cell.map(Pointing::Inspecting),
            _ => None,
        }
    }
}
