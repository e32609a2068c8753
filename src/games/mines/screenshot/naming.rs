//! Groups the glyphs that look alike, and finds what each group means.
//!
//! A group's shape ranks its possible meanings. The rules then choose: nearly every wrong meaning gives some number
//! more mines than it has closed neighbours, or makes the numbers contradict each other.

use super::glyphs::{Glyph, Shape};
use super::patch::Patch;
use super::{blanks, odd_cells, overlooked};
use crate::files::pixels::{Rgb, difference, mean};
use crate::games::mines::{Cell, Diagram, solver};
use crate::grid::{Dir, Grid, Mask, Pos};

/// Two glyphs of one group are at least this alike in shape, and their inks no more different than this.
const SAME_SHAPE: f32 = 0.8;
const SAME_INK: f32 = 60.0;
/// Grounds that differ by more than this are of two kinds of cell.
const OTHER_GROUND: f32 = 25.0;
/// A meaning that trails the chosen one by less than this leaves a doubt, unless the rules exclude it.
const CLEAR_LEAD: f32 = 0.1;
/// No meaning is taken for sure that fits its shape worse than this.
const POOR_FIT: f32 = 0.5;
/// Flags come in many shapes, so any glyph is at least this like one.
const ANY_FLAG: f32 = 0.42;
/// What a closed cell's ground adds to the likeness to a flag, and what two colours do.
const GROUND_HINT: f32 = 0.2;
const COLOUR_HINT: f32 = 0.6;
/// A board has no more kinds of glyph than this.
const MOST_GROUPS: usize = 60;

const FEWEST_NUMBERS: usize = 3;
const FEW_DOUBTS: usize = 5;

/// A board with every cell named.
pub struct Named {
    pub diagram: Diagram,
    /// For each cell in reading order, which of `looks` it has.
    pub groups: Vec<u16>,
    pub looks: Vec<Vec<u8>>,
    pub unread: Mask,
    pub cut: Vec<Dir>,
    /// Some number above 1 has a shape that no line or corner could pass for.
    has_plain_digit: bool,
}

impl Named {
    fn count(&self, is_counted: fn(Cell) -> bool) -> usize {
        self.diagram
            .size()
            .cells()
            .filter(|&at| is_counted(self.diagram.cell(at)))
            .count()
    }

    /// Any upright stroke passes for a 1, so a game shows something more, and most of it can be read.
    pub fn is_game(&self) -> bool {
        let (numbers, unread) = (
            self.count(|cell| matches!(cell, Cell::Number(1..))),
            self.unread.count() as usize,
        );
        let is_clear_opening =
            self.count(|cell| cell == Cell::Number(0)) > 0 && 4 * unread <= numbers;
        numbers >= FEWEST_NUMBERS.max(unread / 2) && (self.has_plain_digit || is_clear_opening)
    }

    /// Of two readings of one picture, the better has more.
    pub fn merit(&self) -> i32 {
        if self.is_game() {
            self.count(|cell| matches!(cell, Cell::Number(1..))) as i32 - self.unread.count() as i32
        } else {
            i32::MIN
        }
    }
}

/// Cells whose glyphs look alike.
struct Group {
    cells: Vec<Pos>,
    ink: Rgb,
    ground: Rgb,
    /// Each meaning with its likeness, the likeliest first.
    readings: Vec<(Cell, f32)>,
    chosen: usize,
}

impl Group {
    fn meaning(&self) -> Cell {
        self.readings[self.chosen].0
    }

    fn likeness(&self) -> f32 {
        self.readings[self.chosen].1
    }
}

pub fn name(patches: &Grid<Patch>, cut: Vec<Dir>) -> Named {
    let mut groups = group(patches);
    hint_flags(&mut groups, patches);
    // What lies over the board is set aside first, so that it talks no other cell into a wrong meaning.
    let mut unread = Mask::of(
        patches.size(),
        odd_cells::find(&diagram_of(&groups, patches, None), patches)
            .into_iter()
            .chain(overlooked::find(patches)),
    );
    for group in &mut groups {
        group.cells.retain(|&at| !unread.has(at));
    }
    groups.retain(|group| !group.cells.is_empty());

    let is_board = groups.len() <= MOST_GROUPS;
    while is_board && let Some((group, reading)) = best_change(&groups, patches, &cut) {
        groups[group].chosen = reading;
    }
    let mut diagram = diagram_of(&groups, patches, None);
    let leave_unread = |diagram: &mut Diagram, unread: &mut Mask, cells: Vec<Pos>| {
        for at in cells {
            diagram.set(at, Cell::Closed);
            unread.set(at, true);
        }
    };
    let unsure = blanks::open_zeros(&mut diagram, patches, &unread, &cut);
    leave_unread(&mut diagram, &mut unread, unsure);
    let doubtful = (0..groups.len())
        .filter(|&index| !is_board || is_doubtful(&groups, index, &diagram, &cut))
        .flat_map(|index| groups[index].cells.clone())
        .collect();
    leave_unread(&mut diagram, &mut unread, doubtful);
    blanks::settle(&mut diagram, &mut unread, patches, &cut);
    // Nothing tells which of the numbers that contradict each other is wrong.
    while let conflict @ [_, ..] = &conflict(&diagram, &cut)[..] {
        leave_unread(&mut diagram, &mut unread, conflict.to_vec());
    }

    // Where so many glyphs are in doubt the picture is too blurred for the others to be believed.
    let glyphs: Vec<Pos> = groups
        .iter()
        .flat_map(|group| group.cells.clone())
        .collect();
    if glyphs.iter().filter(|&&at| unread.has(at)).count() > (glyphs.len() / 5).max(FEW_DOUBTS) {
        leave_unread(&mut diagram, &mut unread, glyphs);
    }
    let odd_marks = super::marks::unlike_closed(&diagram, &unread, patches, &cut);
    leave_unread(&mut diagram, &mut unread, odd_marks);
    let (groups, looks) = all_groups(&groups, &diagram, &unread, patches);
    let has_plain_digit = patches.size().cells().any(|at| {
        matches!(diagram.cell(at), Cell::Number(2..))
            && patches[at]
                .glyph
                .as_ref()
                .is_some_and(Glyph::is_unmistakable)
    });
    Named {
        diagram,
        groups,
        looks,
        unread,
        cut,
        has_plain_digit,
    }
}

/// Some numbers that cannot all be right, if there are any.
fn conflict(diagram: &Diagram, cut: &[Dir]) -> Vec<Pos> {
    let (padded, first) = diagram.padded(cut);
    if solver::is_possible(&padded.position) {
        return Vec::new();
    }
    solver::conflict(&padded.position)
        .into_iter()
        .map(|at| Pos::new(at.x - first.x, at.y - first.y))
        .collect()
}

fn group(patches: &Grid<Patch>) -> Vec<Group> {
    let glyph = |at: Pos| patches[at].glyph.as_ref();
    let is_alike = |one: &Glyph, other: &Glyph| {
        one.shape.likeness(&other.shape) >= SAME_SHAPE && difference(one.ink, other.ink) <= SAME_INK
    };
    // Two glyphs that are alike may still be a 3 and an 8 of one colour, so each must also read the same by itself.
    let mut groups: Vec<(&Glyph, Cell, Vec<Pos>)> = Vec::new();
    for (at, own) in patches
        .size()
        .cells()
        .filter_map(|at| Some((at, glyph(at)?)))
    {
        let reading = own.shape.readings()[0].0;
        match groups
            .iter_mut()
            .find(|(first, read, _)| *read == reading && is_alike(first, own))
        {
            Some((.., cells)) => cells.push(at),
            None => groups.push((own, reading, vec![at])),
        }
    }
    let finish = |(.., cells): (_, _, Vec<Pos>)| {
        let glyphs = || cells.iter().filter_map(|&at| glyph(at));
        Group {
            ink: mean(glyphs().map(|glyph| glyph.ink)),
            ground: mean(cells.iter().map(|&at| patches[at].ground)),
            readings: Shape::mean(glyphs().map(|glyph| &glyph.shape)).readings(),
            chosen: 0,
            cells,
        }
    };
    groups.into_iter().map(finish).collect()
}

/// A flag stands on a closed cell's ground, which in most skins is not the ground of the plainest digits.
fn hint_flags(groups: &mut [Group], patches: &Grid<Patch>) {
    let is_plain = |group: &&Group| {
        patches[group.cells[0]]
            .glyph
            .as_ref()
            .is_some_and(Glyph::is_digit)
            && matches!(group.readings[0], (Cell::Number(_), 0.72..))
            && group.readings[0].1 - group.readings[1].1 > CLEAR_LEAD
    };
    let open: Vec<_> = groups
        .iter()
        .filter(is_plain)
        .flat_map(|group| &group.cells)
        .map(|&at| patches[at].ground)
        .collect();
    for group in groups {
        let nearest_open = open
            .iter()
            .map(|&ground| difference(ground, group.ground))
            .fold(255.0, f32::min);
        let two_toned = group
            .cells
            .iter()
            .filter(|&&at| {
                patches[at]
                    .glyph
                    .as_ref()
                    .is_some_and(|glyph| glyph.is_two_toned)
            })
            .count();
        let hint = if nearest_open > OTHER_GROUND && !open.is_empty() {
            GROUND_HINT
        } else {
            0.0
        } + COLOUR_HINT * two_toned as f32 / group.cells.len() as f32;
        for (_, likeness) in group
            .readings
            .iter_mut()
            .filter(|(cell, _)| *cell == Cell::Flag)
        {
            *likeness = likeness.max(ANY_FLAG) + hint;
        }
        group
            .readings
            .sort_by(|one, other| other.1.total_cmp(&one.1));
    }
}

/// The groups as they are named, or with one of them named otherwise. Blank cells are closed.
fn diagram_of(groups: &[Group], patches: &Grid<Patch>, change: Option<(usize, Cell)>) -> Diagram {
    let mut diagram = Diagram::closed(patches.size(), 0);
    for (index, group) in groups.iter().enumerate() {
        let meaning = change
            .filter(|&(changed, _)| changed == index)
            .map_or(group.meaning(), |(_, cell)| cell);
        for &at in &group.cells {
            diagram.set(at, meaning);
        }
    }
    diagram
}

/// How badly a diagram breaks the rules. Too many flags around a number count a little, since most flags are right.
fn breaches(diagram: &Diagram, cut: &[Dir]) -> f32 {
    let (padded, _) = diagram.padded(cut);
    let size = padded.size();
    let breach = |at: Pos| {
        let number = usize::from(padded.position.numbers[at]?);
        let closed = size
            .around(at)
            .filter(|&near| padded.position.numbers[near].is_none())
            .count();
        let flags = size
            .around(at)
            .filter(|&near| padded.flags.has(near))
            .count();
        Some(if number > closed {
            1.0
        } else if flags > number {
            0.06
        } else {
            0.0
        })
    };
    size.cells().filter_map(breach).sum::<f32>()
        + f32::from(u8::from(!solver::is_possible(&padded.position)))
}

/// The new meaning for one group that mends the most breaches, for the least loss of likeness.
fn best_change(groups: &[Group], patches: &Grid<Patch>, cut: &[Dir]) -> Option<(usize, usize)> {
    let now = breaches(&diagram_of(groups, patches, None), cut);
    if now == 0.0 {
        return None;
    }
    let changes = groups.iter().enumerate().flat_map(|(index, group)| {
        let others = group
            .readings
            .iter()
            .enumerate()
            .filter(move |(reading, (_, likeness))| {
                *reading != group.chosen && *likeness > group.readings[0].1 - 0.35
            });
        others.map(move |(reading, &(cell, likeness))| {
            let mended = now - breaches(&diagram_of(groups, patches, Some((index, cell))), cut);
            (
                mended - (group.likeness() - likeness) * (group.cells.len() as f32).sqrt(),
                (index, reading),
            )
        })
    });
    changes
        .filter(|(gain, _)| *gain > 0.001)
        .max_by(|one, other| one.0.total_cmp(&other.0))
        .map(|(_, change)| change)
}

/// Whether a group's shape is poor, or some other meaning fits it nearly as well and breaks no more rules.
fn is_doubtful(groups: &[Group], index: usize, diagram: &Diagram, cut: &[Dir]) -> bool {
    let group = &groups[index];
    let now = breaches(diagram, cut);
    let is_allowed = |cell: Cell| {
        let mut other = diagram.clone();
        for &at in &group.cells {
            other.set(at, cell);
        }
        breaches(&other, cut) <= now
    };
    // The colour is a hint only: it vouches for a meaning that a larger group of the same colours has too.
    let is_twin = |other: &&Group| {
        other.cells.len() > group.cells.len()
            && difference(other.ink, group.ink) < SAME_INK / 2.0
            && difference(other.ground, group.ground) < SAME_INK / 3.0
    };
    let twins: Vec<_> = groups.iter().filter(is_twin).map(Group::meaning).collect();
    let is_vouched_for =
        !twins.is_empty() && twins.iter().all(|&twin| twin == group.meaning()) && group.chosen == 0;
    let is_poor = group.likeness() < POOR_FIT;
    let mut rivals = group.readings.iter().filter(|&&(cell, likeness)| {
        cell != group.meaning() && (is_poor || likeness > group.likeness() - CLEAR_LEAD)
    });
    // Any number that is taken for a flag breaks no rule, so that rival counts only by its shape.
    let was_overruled = group.likeness() < group.readings[0].1 - CLEAR_LEAD;
    let is_flag = |group: &Group| group.meaning() == Cell::Flag;
    let is_odd_flag = is_flag(group)
        && group.cells.len() == 1
        && twins.is_empty()
        && groups
            .iter()
            .any(|other| is_flag(other) && other.cells.len() > 2);
    // A highlight on a closed cell can pass for a rough digit, but no number shares its ground.
    let shares_ground = |other: &Group| {
        !std::ptr::eq(other, group)
            && !is_flag(other)
            && difference(other.ground, group.ground) < OTHER_GROUND
    };
    let is_odd_number = !is_flag(group)
        && group.cells.len() == 1
        && group.likeness() < SAME_SHAPE
        && !groups.iter().any(shares_ground);
    was_overruled
        || is_odd_flag
        || is_odd_number
        || !is_vouched_for
            && rivals.any(|&(cell, likeness)| {
                (matches!(cell, Cell::Number(_)) || likeness > group.likeness() - CLEAR_LEAD / 2.0)
                    && is_allowed(cell)
            })
}

/// Each cell's group, with the zeros, the closed cells and each unread cell as more, and each group's mean look.
fn all_groups(
    groups: &[Group],
    diagram: &Diagram,
    unread: &Mask,
    patches: &Grid<Patch>,
) -> (Vec<u16>, Vec<Vec<u8>>) {
    let size = patches.size();
    let blanks = |cell| {
        size.cells()
            .filter(|&at| {
                patches[at].glyph.is_none() && !unread.has(at) && diagram.cell(at) == cell
            })
            .collect()
    };
    let all: Vec<_> = groups
        .iter()
        .map(|group| group.cells.clone())
        .chain([Cell::Number(0), Cell::Closed].map(blanks))
        .chain(
            unread
                .iter()
                .filter(|at| groups.iter().all(|group| !group.cells.contains(at)))
                .map(|at| vec![at]),
        )
        .collect();
    let mut of_cell = Grid::filled(size, 0);
    for (cells, index) in all.iter().zip(0..) {
        for &at in cells {
            of_cell[at] = index;
        }
    }
    let points = patches[Pos::default()].look.0.len();
    let look = |cells: &Vec<Pos>| {
        (0..points)
            .flat_map(|point| mean(cells.iter().map(|&at| patches[at].look.0[point])))
            .map(|value| value as u8)
            .collect()
    };
    (
        size.cells().map(|at| of_cell[at]).collect(),
        all.iter().map(look).collect(),
    )
}
