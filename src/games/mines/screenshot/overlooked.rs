//! Finds the glyphs that were overlooked, as a blurred or tilted one may be.
//!
//! A number that is taken for a closed cell breaks no rule, so the rules cannot find it. But its cell looks more like
//! some cell that has a glyph than like its own bare ground.

use super::patch::Patch;
use crate::grid::{Grid, Pos};

/// The middle of a bare cell differs from its ground by no more than this.
const BARE: f32 = 6.0;
/// A glyph must explain a cell's middle this much better than its bare ground does.
const BETTER: f32 = 0.75;
/// A cell is compared with at most about this many others.
const MOST_COMPARED: usize = 300;

/// The cells with no glyph that look like one with a glyph.
pub fn find(patches: &Grid<Patch>) -> Vec<Pos> {
    let (marked, blank): (Vec<Pos>, Vec<Pos>) = patches
        .size()
        .cells()
        .partition(|&at| patches[at].glyph.is_some());
    let has_twin = |&at: &Pos| {
        let Patch { look, ground, .. } = &patches[at];
        let from_bare = look.middle_distance(&Patch::flat(*ground).look);
        let mut others = marked.iter().step_by(marked.len() / MOST_COMPARED + 1);
        from_bare > BARE
            && others.any(|&other| look.middle_distance(&patches[other].look) < BETTER * from_bare)
    };
    blank.into_iter().filter(has_twin).collect()
}

/// Takes the smudge in each such cell for its glyph.
pub fn restore(patches: &mut Grid<Patch>) {
    for at in find(patches) {
        patches[at].glyph = patches[at].smudge.take();
    }
}
