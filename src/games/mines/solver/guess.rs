//! Which cell to open when none is safe. The safest is often not the best: a guess should also lead somewhere.

use super::count::{Tally, count};
use super::endgame;
use super::odds::Analysis;
use super::puzzle::{Cells, Clue, unknown_cells};
use crate::grid::{Mask, Pos};

/// Cells at least this share as safe as the safest are looked into.
const NEARLY_SAFEST: f64 = 0.9;
const MOST_CANDIDATES: usize = 40;
const MOST_REMOTE_CANDIDATES: usize = 10;
/// Looking ahead costs a count per candidate and number, which past this many clues takes too long.
const MOST_CLUES_TO_LOOK_AHEAD: usize = 150;
/// The bonus for a guess that is sure to uncover a safe cell.
const PROGRESS_BONUS: f64 = 0.03;
/// The next guess is valued mostly at the safest cell, and partly at the runner-up, as having a choice helps.
const RUNNER_UP_SHARE: f64 = 0.2;

/// `None` if no unknown cell could be safe.
pub fn best_guess(analysis: &Analysis) -> Option<Pos> {
    let Some(tally) = &analysis.tally else {
        return least_crowded(analysis);
    };
    if let Some(cell) =
        endgame::best_guess(analysis, tally).or_else(|| unavoidable_coin_toss(analysis, tally))
    {
        return Some(cell);
    }
    let candidates = candidates(analysis, tally);
    let mut best = (0.0, candidates.first()?.0);
    if analysis.puzzle.clues.len() <= MOST_CLUES_TO_LOOK_AHEAD {
        for (cell, safety) in candidates {
            if let Some(score) = look_ahead(analysis, tally, cell, safety, best.0) {
                best = (score, cell);
            }
        }
    }
    Some(best.1)
}

/// Without exact odds: the cell whose most crowded clue is the least crowded.
fn least_crowded(Analysis { known, puzzle, .. }: &Analysis) -> Option<Pos> {
    let density = f64::from(puzzle.mines?) / f64::from(puzzle.unknown);
    let crowding = |cell: Pos| {
        let clues = known
            .size()
            .around(cell)
            .filter_map(|near| Some((known.missing(near)?, known.unknown_around(near))));
        clues
            .map(|(mines, cells)| f64::from(mines) / cells.count() as f64)
            .reduce(f64::max)
            .unwrap_or(density)
    };
    unknown_cells(known)
        .map(|cell| (crowding(cell), cell))
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, cell)| cell)
}

/// Two cells that share one mine, and that no other number can ever tell apart, must be guessed some time. Guessing
/// now costs no more, and what it shows may spare another guess.
fn unavoidable_coin_toss(analysis: &Analysis, tally: &Tally) -> Option<Pos> {
    let can_tell = |a: Pos, b: Pos| {
        analysis
            .known
            .size()
            .around(a)
            .any(|near| near != b && !near.touches(b) && !analysis.is_mine(near))
    };
    let pairs = tally
        .groups
        .iter()
        .filter(|(cells, chance)| cells.len() == 2 && (chance - 0.5).abs() < 1e-9);
    pairs
        .map(|(cells, _)| (cells[0], cells[1]))
        .find(|&(a, b)| !can_tell(a, b) && !can_tell(b, a))
        .map(|(cell, _)| cell)
}

/// The cells worth looking into, with their chance of being safe, safest first.
fn candidates(analysis: &Analysis, tally: &Tally) -> Vec<(Pos, f64)> {
    let known = &analysis.known;
    let mut in_clue = Mask::empty(known.size());
    for (cell, _) in tally.cells() {
        in_clue.set(cell, true);
    }

    // A remote cell says more the fewer remote neighbours it has. Those that touch no clue's cell differ in nothing else.
    let mut remote: Vec<(usize, bool, Pos)> = unknown_cells(known)
        .filter(|&cell| !in_clue.has(cell))
        .map(|cell| {
            let fresh = known
                .unknown_around(cell)
                .filter(|&near| !in_clue.has(near))
                .count();
            (fresh, fresh == known.unknown_around(cell).count(), cell)
        })
        .collect();
    remote.sort_unstable();
    let mut has_isolated = false;
    remote.retain(|&(_, isolated, _)| !isolated || !std::mem::replace(&mut has_isolated, true));
    let remote = remote
        .into_iter()
        .take(MOST_REMOTE_CANDIDATES)
        .map(|(.., cell)| (cell, tally.remote_chance));

    let mut cells: Vec<(Pos, f64)> = tally
        .cells()
        .chain(remote)
        .map(|(cell, chance)| (cell, 1.0 - chance))
        .collect();
    cells.retain(|&(_, safety)| safety > 0.0);
    cells.sort_by(|a, b| b.1.total_cmp(&a.1));
    let safest = cells.first().map_or(0.0, |&(_, safety)| safety);
    cells.retain(|&(_, safety)| safety >= safest * NEARLY_SAFEST);
    cells.truncate(MOST_CANDIDATES);
    cells
}

/// The chance of surviving this guess and the next, with a bonus for progress. `None` if that cannot beat `best`, or
/// if the cell can show only one number, and so would tell nothing.
fn look_ahead(
    analysis: &Analysis,
    tally: &Tally,
    cell: Pos,
    safety: f64,
    best: f64,
) -> Option<f64> {
    let cells: Cells = analysis.known.unknown_around(cell).collect();
    let (mut survival, mut progress, mut unseen) = (0.0, 0.0, safety);

    for mines in 0..=cells.len() as u32 {
        if (survival + unseen) * (1.0 + PROGRESS_BONUS * (progress + unseen)) <= best {
            return None;
        }
        let Ok(next) = count(&analysis.puzzle.after(Clue {
            at: cell,
            cells: cells.clone(),
            mines,
        })) else {
            continue;
        };
        let likelihood = next.layouts.over(tally.layouts);
        if likelihood > safety * (1.0 - 1e-9) {
            return None;
        }
        let (safest, runner_up) = two_safest(&next);
        if safest == 1.0 {
            survival += likelihood;
            progress += likelihood;
        } else {
            survival += likelihood * (safest + (runner_up - safest) * RUNNER_UP_SHARE);
        }
        unseen -= likelihood;
        if unseen < 1e-9 {
            break;
        }
    }
    Some(survival * (1.0 + PROGRESS_BONUS * progress)).filter(|&score| score > best)
}

/// The two best chances of being safe. When only mines are left the game is won, which counts as safe.
fn two_safest(tally: &Tally) -> (f64, f64) {
    let remote = std::iter::repeat_n(tally.remote_chance, tally.remote.min(2) as usize);
    let (mut safest, mut runner_up) = (0.0, 0.0);
    for safety in tally
        .cells()
        .map(|(_, chance)| chance)
        .chain(remote)
        .map(|chance| 1.0 - chance)
    {
        (safest, runner_up) = (safety.max(safest), safety.min(safest).max(runner_up));
    }
    if safest == 0.0 {
        (1.0, 1.0)
    } else {
        (safest, runner_up)
    }
}
