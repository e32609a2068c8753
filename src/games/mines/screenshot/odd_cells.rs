//! Finds the cells that something lies over: a pointer, a pen mark or a flying tile.
//!
//! A game draws all its cells of one kind alike. So a cell must have a twin that is named as it is or, if its kind is
//! rare, be drawn in the manner of the others.

use super::patch::{Look, Patch};
use crate::files::pixels::difference;
use crate::games::mines::{Cell, Diagram};
use crate::grid::{Grid, Pos};

/// Twins may differ by this much in one part, and by so many times as much as is usual in this picture.
const NOISE: f32 = 30.0;
const NOISE_FACTOR: f32 = 2.5;
/// A kind with this many cells shows what it should look like.
const COMMON: usize = 4;
/// A cell is compared with at most about this many others.
const MOST_COMPARED: usize = 120;
/// A rare digit is this near the others in height, and this like the digit that it is taken for.
const HEIGHT_SPREAD: f32 = 0.25;
const RARE_FIT: f32 = 0.6;
/// No pen mark leaves a digit this like another, or this like its twins.
const PLAIN_FIT: f32 = 0.78;
const TWIN_FIT: f32 = 0.88;

/// `diagram` has the glyphs as they are named, and every blank cell closed.
pub fn find(diagram: &Diagram, patches: &Grid<Patch>) -> Vec<Pos> {
    let all: Vec<Pos> = diagram.size().cells().collect();
    let kinds = (0..=8).map(Cell::Number).chain([Cell::Flag, Cell::Closed]);
    let kinds: Vec<Vec<Pos>> = kinds
        .map(|kind| {
            all.iter()
                .copied()
                .filter(|&at| diagram.cell(at) == kind)
                .collect()
        })
        .collect();
    let (digits, blanks) = (kinds[..9].concat(), &kinds[10]);
    let height = |at: Pos| patches[at].glyph.as_ref().map_or(0.0, |glyph| glyph.height);
    let usual_height = median(digits.iter().map(|&at| height(at)));

    // A pen mark may give two cells the same look, so where there are many the second nearest is taken.
    let gap = |at: Pos, others: &[Pos], apart: fn(&Look, &Look) -> f32| {
        let some = others
            .iter()
            .step_by(others.len() / MOST_COMPARED + 1)
            .copied()
            .chain(
                diagram
                    .size()
                    .around(at)
                    .filter(|near| others.len() > MOST_COMPARED && others.contains(near)),
            );
        let mut gaps: Vec<f32> = some
            .filter(|&other| other != at)
            .map(|other| apart(&patches[at].look, &patches[other].look))
            .collect();
        gaps.sort_by(f32::total_cmp);
        gaps.get(usize::from(others.len() > 3 * COMMON))
            .copied()
            .unwrap_or(0.0)
    };
    let limit = |gaps: &[f32]| NOISE.max(NOISE_FACTOR * median(gaps.iter().copied()));
    let rim_limit = limit(
        &digits
            .iter()
            .map(|&at| gap(at, &all, Look::rim_gap))
            .collect::<Vec<_>>(),
    );
    let digit_limit = limit(
        &kinds[..9]
            .iter()
            .filter(|cells| cells.len() > 1)
            .flat_map(|cells| cells.iter().map(|&at| gap(at, cells, Look::middle_gap)))
            .collect::<Vec<_>>(),
    );

    let mut odd = Vec::new();
    for cells in &kinds {
        let gaps: Vec<f32> = cells
            .iter()
            .map(|&at| gap(at, cells, Look::middle_gap))
            .collect();
        let limit = if cells.len() > 3 * COMMON {
            limit(&gaps)
        } else {
            digit_limit
        };
        let has_pattern = cells.len() >= COMMON
            && 2 * gaps.iter().filter(|&&gap| gap <= limit).count() > cells.len();
        for (&at, own) in cells.iter().zip(gaps) {
            let Some(glyph) = &patches[at].glyph else {
                odd.extend((own > 1.5 * limit || !patches[at].is_even()).then_some(at));
                continue;
            };
            let is_digit = diagram.cell(at) != Cell::Flag;
            // A glyph that lies a little aside has no twin by its look, but still has by its shape.
            let twins = cells
                .iter()
                .filter(|&&other| other != at && is_drawn_alike(&patches[at], &patches[other]));
            let has_twin = cells.len() > 1 && own <= limit || twins.take(2).count() == 2;
            let fit = || {
                glyph
                    .shape
                    .readings()
                    .iter()
                    .find(|(cell, _)| *cell == diagram.cell(at))
                    .map_or(0.0, |&(_, fit)| fit)
            };
            let has_plain_rim =
                |others: &[Pos]| !others.is_empty() && gap(at, others, Look::rim_gap) <= rim_limit;
            let is_sound = if is_digit {
                let is_plain = || diagram.cell(at) != Cell::Number(1) && fit() >= PLAIN_FIT;
                let is_well_drawn = || {
                    glyph.is_centred
                        && !glyph.is_two_toned
                        && fit() >= RARE_FIT
                        && (is_plain() || has_plain_rim(&all))
                };
                (glyph.height / usual_height).ln().abs() <= HEIGHT_SPREAD
                    && (has_twin && cells.len() > 2 || !has_pattern && is_well_drawn())
            } else {
                // Flags have no one shape, but a pen mark runs on over the rim of its cell.
                let signs = [
                    glyph.is_two_toned,
                    fit() >= RARE_FIT,
                    has_twin && cells.len() > 2,
                    has_plain_rim(blanks),
                ];
                (if has_pattern {
                    has_twin
                } else {
                    glyph.is_centred
                }) && signs.into_iter().filter(|&sign| sign).count() >= 2
            };
            odd.extend((!is_sound).then_some(at));
        }
    }
    odd
}

fn is_drawn_alike(one: &Patch, other: &Patch) -> bool {
    one.glyph
        .as_ref()
        .zip(other.glyph.as_ref())
        .is_some_and(|(own, twin)| {
            // Any stroke has the shape of a 1, so there the colour must agree too.
            let has_same_ink = || difference(own.ink, twin.ink) < NOISE || own.is_unmistakable();
            own.shape.likeness(&twin.shape) >= TWIN_FIT
                && own.is_centred
                && own.is_two_toned == twin.is_two_toned
                && (own.height / twin.height).ln().abs() < HEIGHT_SPREAD / 2.0
                && difference(one.ground, other.ground) < NOISE / 2.0
                && has_same_ink()
        })
}

fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.collect();
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}
