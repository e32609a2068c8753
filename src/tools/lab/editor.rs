//! Drawing on the map, with undo.

use super::choices::Choices;
use super::map::{Brush, MUD_COST, Map};
use crate::grid::Pos;
use crate::tools::undo::UndoStack;

/// The map, with the brush, the cursor and the undo stack.
pub struct Editor {
    pub map: Map,
    pub brush: Brush,
    /// The cost that the Mud brush gives.
    pub cost: u8,
    pub cursor: Pos,
    /// Each earlier map, with the choices that named it.
    earlier: UndoStack<(Map, Choices)>,
    stroke: Option<Stroke>,
}

/// A drag that is under way.
#[derive(Clone, Copy)]
struct Stroke {
    brush: Brush,
    has_changed: bool,
}

impl Editor {
    pub fn new(map: Map) -> Editor {
        Editor {
            cursor: map.start,
            map,
            brush: Brush::Wall,
            cost: MUD_COST,
            earlier: UndoStack::default(),
            stroke: None,
        }
    }

    /// Returns whether the map is another than before.
    pub fn replace(&mut self, map: Map, before: Choices) -> bool {
        if map == self.map {
            return false;
        }
        let old = self.show(map);
        self.earlier.push((old, before));
        true
    }

    fn show(&mut self, map: Map) -> Map {
        if !map.size().contains(self.cursor) {
            self.cursor = map.start;
        }
        std::mem::replace(&mut self.map, map)
    }

    /// Returns the choices that went with the earlier map.
    pub fn undo(&mut self) -> Option<Choices> {
        let (map, choices) = self.earlier.pop()?;
        self.show(map);
        self.stroke = None;
        Some(choices)
    }

    /// A second tap with the same brush clears the cell again. An end takes the place of a wall.
    pub fn tap(&mut self, cell: Pos, before: Choices) -> bool {
        let mut map = self.map.clone();
        if matches!(self.brush, Brush::Start | Brush::Goal) && !map.is_open(cell) {
            map.paint(cell, Brush::Erase, self.cost);
        }
        map.paint(cell, self.brush, self.cost);
        if map == self.map {
            map.paint(cell, Brush::Erase, self.cost);
        }
        self.replace(map, before)
    }

    pub fn lift(&mut self) {
        self.stroke = None;
    }

    /// A drag that begins on an end moves that end. All of one drag is undone together.
    pub fn drag(&mut self, from: Pos, to: Pos, before: Choices) -> bool {
        let held =
            Some(self.map.brush_at(from)).filter(|held| matches!(held, Brush::Start | Brush::Goal));
        let Stroke { brush, has_changed } = self.stroke.unwrap_or(Stroke {
            brush: held.unwrap_or(self.brush),
            has_changed: false,
        });
        let mut map = self.map.clone();
        for cell in from.line_to(to) {
            map.paint(cell, brush, self.cost);
        }
        let changes = map != self.map;
        if has_changed {
            self.map = map;
        } else {
            self.replace(map, before);
        }
        self.stroke = Some(Stroke {
            brush,
            has_changed: has_changed || changes,
        });
        changes
    }
}
