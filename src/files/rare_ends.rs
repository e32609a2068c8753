//! A start or a goal that is marked by no usual letter, but by a symbol that occurs once and has no other use.

use super::walls::{SETTLED, wall_bias};
use super::{Proposal, Role, Symbol, SymbolGrid, text};

/// These mark an end only where they occur once. The likeliest come first.
const RARE_STARTS: &str = "@ green o 4 2 I R M blue 🟩 🟢 起";
const RARE_GOALS: &str = "red x 3 9 D T Z C $ * 4 🟥 🔴 终";
/// Gives each missing end to a spare symbol: by custom if there is one, and otherwise in reading order.
///
/// ```text
/// #######
/// #@   $#
/// #######
/// ```
pub fn find_rare_ends(grid: &SymbolGrid, proposal: &mut Proposal) {
    let roles = &mut proposal.roles;
    let mut spare: Vec<Symbol> = grid
        .symbols()
        .filter(|&symbol| roles[symbol.index()].is_none() && could_mark(grid, symbol))
        .collect();
    let has_start = roles.contains(&Some(Role::Start));
    let mut missing = vec![(Role::Goal, RARE_GOALS), (Role::Start, RARE_STARTS)];
    missing.retain(|&(end, _)| !roles.contains(&Some(end)));
    let is_exact = spare.len() == missing.len();
    if let ([only], [_, _]) = (&spare[..], &missing[..]) {
        let end = nearer_end(grid, *only);
        missing.retain(|&(other, _)| other == end);
    }

    let mut take = |end: Role, is_wanted: &dyn Fn(Symbol) -> bool| {
        let index = spare.iter().position(|&symbol| is_wanted(symbol));
        if let Some(index) = index {
            roles[spare.remove(index).index()] = Some(end);
        }
        index.is_some()
    };
    let wanted = missing.len();
    missing.retain(|&(end, names)| {
        !names
            .split(' ')
            .any(|name| take(end, &|symbol| grid.is_among(symbol, name)))
    });
    let by_custom = wanted - missing.len();
    // `@` is a player, so it is never the goal of some other start.
    let could_be_either =
        |symbol| grid.name(symbol).chars().count() <= 2 && (grid.name(symbol) != "@" || !has_start);
    let in_order = missing
        .iter()
        .rev()
        .filter(|&&(end, _)| take(end, &could_be_either))
        .count();

    // With two unknown symbols for two ends, either could be the start.
    if by_custom + in_order > 0 && !is_exact || in_order == 2 {
        proposal.doubts.push(text::ENDS_GUESSED);
    }
}

/// It occurs once, and is not ground by custom. Pac-Man's layouts give the goal as their one dot of food.
///
/// ```text
/// %%%%%%%
/// %.   P%
/// %%%%%%%
/// ```
fn could_mark(grid: &SymbolGrid, symbol: Symbol) -> bool {
    let is_food = grid.name(symbol) == "." && grid.count_of("P") == 1 && grid.has_blanks;
    let is_unsettled = wall_bias(grid, symbol).abs() < SETTLED && !grid.is_among(symbol, "0 1");
    grid.count(symbol) == 1 && (is_unsettled || grid.name(symbol) == "@" || is_food)
}

/// One mark for two ends is the goal if it lies in the second half of the grid.
fn nearer_end(grid: &SymbolGrid, mark: Symbol) -> Role {
    let mut second_half = grid.size().cells().skip(grid.size().area() / 2);
    if second_half.any(|pos| grid.at(pos) == mark) {
        Role::Goal
    } else {
        Role::Start
    }
}
