//! What the symbols of a minefield stand for. Counts prove a reading, since each must agree with its neighbours.

use super::text;
use crate::files::text::{GAP, OTHER_GAME};
use crate::files::{BLANK, Fit, Proposal, Role, Symbol, SymbolGrid, walls};
use crate::grid::{Mask, Pos};

pub const ROLES: &[Role] = &[
    Role::Mine,
    Role::Safe,
    Role::Count,
    Role::Closed,
    Role::Flag,
];

/// Symbols that stand for a mine far more often than for a wall.
const MINES: &str = "* M B 9 -1 💣 雷 mine bomb";
/// Symbols that stand for either.
const MINES_OR_WALLS: &str = "1 x true #";
const CLOSED: &str = "H # ? ■ █ U x - _ . □ -1 9 10";
const FLAGS: &str = "F ! 🚩 P * M";
const EMPTY: &str = ". _ - · □ o";

pub fn propose(grid: &SymbolGrid) -> Proposal {
    let position = position(grid);
    // Nobody flags a field whose every mine is marked already, so beside flags a common symbol is a closed cell.
    let has_flags = grid
        .symbols()
        .any(|symbol| grid.is_among(symbol, "F ! 🚩 P"));
    let has_closed = |it: &&Proposal| {
        grid.symbols()
            .any(|symbol| it.roles[symbol.index()] == Some(Role::Closed) && grid.count(symbol) > 2)
    };
    if let Some(fitting) = position
        .as_ref()
        .filter(has_closed)
        .filter(|it| has_flags && !it.doubts.contains(&OTHER_GAME))
    {
        return Proposal {
            roles: fitting.roles.clone(),
            fit: Fit::Proven,
            doubts: Vec::new(),
        };
    }
    let proposals = [solved(grid), position, Some(bare(grid))];
    // Of two that fit as well, this takes the first.
    proposals
        .into_iter()
        .flatten()
        .rev()
        .max_by_key(|proposal| proposal.fit)
        .unwrap_or_else(|| bare(grid))
}

pub fn digit(grid: &SymbolGrid, symbol: Symbol) -> Option<u8> {
    grid.name(symbol).parse().ok().filter(|&digit| digit <= 8)
}

/// The count that each symbol shows, which is none for any but a digit.
fn digits(grid: &SymbolGrid) -> Vec<u8> {
    grid.symbols()
        .map(|symbol| digit(grid, symbol).unwrap_or(0))
        .collect()
}

fn roles(grid: &SymbolGrid, role: impl Fn(Symbol) -> Role) -> Vec<Option<Role>> {
    grid.symbols().map(|symbol| Some(role(symbol))).collect()
}

fn others(grid: &SymbolGrid) -> Vec<Symbol> {
    grid.by_count()
        .into_iter()
        .filter(|&symbol| digit(grid, symbol).is_none())
        .collect()
}

fn touching(cells: &Mask, cell: Pos) -> usize {
    cells
        .size()
        .around(cell)
        .filter(|&near| cells.has(near))
        .count()
}

/// Every mine is marked, and every other cell has its count. An exploded or flagged mine may have a mark of its own.
fn solved(grid: &SymbolGrid) -> Option<Proposal> {
    let (others, digits) = (others(grid), digits(grid));
    if others.len() > 4 || digits.iter().all(|&digit| digit == 0) {
        return None;
    }
    let reading = |choice: usize| {
        let is_mine = |symbol| {
            others
                .iter()
                .position(|&other| other == symbol)
                .is_some_and(|index| choice >> index & 1 == 1)
        };
        let mines = grid.mask(is_mine);
        let counts = grid
            .size()
            .cells()
            .filter(|&cell| !mines.has(cell))
            .map(|cell| {
                (
                    usize::from(digits[grid.at(cell).index()]),
                    touching(&mines, cell),
                )
            });
        // Far from any mine, a zero agrees with whatever is taken for one.
        let (mut right, mut wrong) = (0, 0);
        for (shown, actual) in counts.filter(|&pair| pair != (0, 0)) {
            *if shown == actual {
                &mut right
            } else {
                &mut wrong
            } += 1;
        }
        let fit = match wrong {
            0 if right > 2 => Fit::Proven,
            0 => Fit::Possible,
            _ if right >= 3 * wrong => Fit::Sure,
            _ => Fit::No,
        };
        let doubts: Vec<_> = (wrong > 0)
            .then_some(text::COUNTS_DISAGREE)
            .into_iter()
            .collect();
        Proposal {
            roles: roles(grid, |symbol| {
                if is_mine(symbol) {
                    Role::Mine
                } else {
                    Role::Count
                }
            }),
            fit,
            doubts,
        }
    };
    (1..1 << others.len())
        .map(reading)
        .filter(|proposal| proposal.fit > Fit::No)
        .max_by_key(|proposal| proposal.fit)
}

/// Some cells are closed, and the counts do not ask for more mines than those have room for.
fn position(grid: &SymbolGrid) -> Option<Proposal> {
    let others = others(grid);
    let closed = CLOSED.split(' ').find_map(|name| {
        others
            .iter()
            .copied()
            .find(|&symbol| grid.is_among(symbol, name))
    })?;
    let role = |symbol: Symbol| match digit(grid, symbol) {
        Some(_) => Some(Role::Count),
        None if symbol == closed || grid.name(symbol) == "?" => Some(Role::Closed),
        None if grid.is_among(symbol, FLAGS) => Some(Role::Flag),
        None if grid.name(symbol) == "." && grid.is_among(closed, "H") => Some(Role::Count),
        None => (grid.count_of("0") == 0
            && (grid.is_among(symbol, EMPTY) || grid.name(symbol) == BLANK))
            .then_some(Role::Count),
    };
    let roles: Vec<Option<Role>> = grid.symbols().map(role).collect();
    let hidden = grid.mask(|symbol| roles[symbol.index()] != Some(Role::Count));
    let digits = digits(grid);
    let (mut numbers, mut impossible, mut unspread) = (0, 0, 0);
    for cell in grid.size().cells().filter(|&cell| !hidden.has(cell)) {
        let (shown, room) = (
            usize::from(digits[grid.at(cell).index()]),
            touching(&hidden, cell),
        );
        numbers += usize::from(shown > 0);
        impossible += usize::from(shown > room);
        // A game opens the cells round a zero by itself, so few zeros touch a closed cell.
        unspread += usize::from(shown == 0 && room > 0);
    }
    // Walls of ones beside a floor of dots would pass every other test.
    let has_zeros = grid
        .size()
        .cells()
        .any(|cell| !hidden.has(cell) && digits[grid.at(cell).index()] == 0);
    let has_variety = has_zeros || digits.iter().any(|&digit| digit > 1);
    let counts_fit = impossible == 0 && 2 * unspread <= numbers;
    let is_plausible = has_variety && numbers > 2 && counts_fit;
    let is_said_to_be_closed =
        grid.is_among(closed, "H ?") && grid.symbols().any(|symbol| digit(grid, symbol).is_some());
    if roles.contains(&None) || !is_plausible && !is_said_to_be_closed {
        return None;
    }
    let doubts = [
        grid.is_among(closed, "x 9 -1 10")
            .then_some(text::CLOSED_OR_MINE),
        (!counts_fit).then_some(OTHER_GAME),
    ];
    let doubts: Vec<_> = doubts.into_iter().flatten().collect();
    // A field whose mines are all marked is a position too. Where its counts prove that, it is to be played.
    Some(Proposal {
        roles,
        fit: if doubts.is_empty() {
            Fit::Proven
        } else {
            Fit::Likely
        },
        doubts,
    })
}

/// Mines, and one symbol for the rest. In any other grid, what would be walls are taken for the mines.
fn bare(grid: &SymbolGrid) -> Proposal {
    let symbols: Vec<Symbol> = grid
        .by_count()
        .into_iter()
        .filter(|&symbol| grid.has_blanks || grid.name(symbol) != BLANK)
        .collect();
    let named = |names| {
        symbols
            .iter()
            .copied()
            .find(|&symbol| grid.is_among(symbol, names))
    };
    let (Some(mine), ..=2) = (named(MINES).or(named(MINES_OR_WALLS)), symbols.len()) else {
        let walls = walls::propose(grid).roles;
        let role = |symbol: Symbol| {
            if walls[symbol.index()] == Some(Role::Wall) || grid.is_among(symbol, MINES) {
                Role::Mine
            } else {
                Role::Safe
            }
        };
        return Proposal {
            roles: roles(grid, role),
            fit: Fit::No,
            doubts: Vec::new(),
        };
    };

    // Mines lie as if by chance. Walls run on, so far more of them than that have another beside them.
    let mines = grid.mask(|symbol| symbol == mine);
    let sides = || {
        mines
            .iter()
            .flat_map(Pos::sides)
            .filter(|&side| grid.size().contains(side))
    };
    let density = f64::from(mines.count()) / grid.size().area() as f64;
    let adjoining =
        sides().filter(|&side| mines.has(side)).count() as f64 / sides().count().max(1) as f64;
    let is_scattered = density <= 0.35 && adjoining <= density + 0.1;
    let is_customary = grid.is_among(mine, MINES) && !grid.has_blanks;
    let is_called = |name: &str| {
        grid.above
            .iter()
            .chain(&grid.beside)
            .any(|line| line.text.to_lowercase().contains(name))
    };
    let fit = if ["maze", "迷宫"].into_iter().any(is_called) && !is_customary {
        Fit::No
    } else if ["mine", "雷"].into_iter().any(is_called) && (is_customary || is_scattered) {
        Fit::Sure
    } else if is_customary || is_scattered && grid.size().area() >= 16 {
        Fit::Likely
    } else {
        Fit::No
    };
    let could_be_walls =
        density > 0.35 && grid.size().area() >= 25 && walls::is_walkable(grid, mine);
    let doubts = [
        could_be_walls.then_some(OTHER_GAME),
        grid.has_gap.then_some(GAP),
    ]
    .into_iter()
    .flatten()
    .collect();
    Proposal {
        roles: roles(grid, |symbol| {
            if symbol == mine {
                Role::Mine
            } else {
                Role::Safe
            }
        }),
        fit,
        doubts,
    }
}
