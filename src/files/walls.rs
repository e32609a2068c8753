//! A legend for any board that is walked: which symbols are wall, floor, start and goal.
//!
//! Some symbols nearly always mean one thing. For the rest, each of the two commonest is tried as the wall, and
//! scored by how much the board then looks like one that was made to be walked.

use super::evidence::Evidence;
use super::rare_ends::find_rare_ends;
use super::{BLANK, Fit, Proposal, Role, Symbol, SymbolGrid, text};

const STARTS: &str = "S A P ^ start";
const GOALS: &str = "E B G F goal end exit";
/// A bias so strong that no evidence is asked for.
pub(super) const SETTLED: i32 = 6;
/// With more kinds of unexplained symbol than this, the grid is something else.
const MOST_UNEXPLAINED: usize = 5;

/// How strongly a symbol is a wall by custom or, below zero, floor.
pub(super) fn wall_bias(grid: &SymbolGrid, symbol: Symbol) -> i32 {
    let has_bars = grid.count_of("|") > 2;
    let customs = [
        ("# █ @ % ■ ▓ ▒ 🧱 墙 wall", 8),
        (
            if has_bars { "| + - _" } else { "| +" },
            if has_bars { SETTLED } else { 3 },
        ),
        ("X W * = black ⬛", 3),
        ("1 true", 1),
        ("0 false", -1),
        ("O - _ white ⬜", -2),
        (". · □ ░ path floor open", -SETTLED),
    ];
    let custom = customs
        .into_iter()
        .find(|(names, _)| grid.is_among(symbol, names));
    custom.map_or(
        if grid.name(symbol) == BLANK { -8 } else { 0 },
        |(_, wall_bias)| wall_bias,
    )
}

pub fn propose(grid: &SymbolGrid) -> Proposal {
    let mut proposal = Proposal {
        roles: grid.symbols().map(|symbol| mark(grid, symbol)).collect(),
        fit: Fit::Likely,
        doubts: Vec::new(),
    };
    let ground = ground(grid, &proposal);
    find_rare_ends(grid, &mut proposal);
    match ground[..] {
        [a, b] => part_wall_from_floor(grid, [a, b], &mut proposal),
        [only] => {
            proposal.roles[only.index()] = Some(if wall_bias(grid, only) > 0 {
                Role::Wall
            } else {
                Role::Floor
            });
        }
        _ => {}
    }
    proposal.fit = fit(grid, &ground, &proposal);
    let goals = grid
        .symbols()
        .filter(|symbol| proposal.roles[symbol.index()] == Some(Role::Goal));
    proposal
        .doubts
        .extend((goals.count() > 1).then_some(text::ENDS_GUESSED));
    settle_the_rest(grid, &mut proposal);
    proposal
}

/// The two commonest symbols that are neither marks nor the padding of short rows.
fn ground(grid: &SymbolGrid, proposal: &Proposal) -> Vec<Symbol> {
    let could_be_ground = |&symbol: &Symbol| {
        let is_blank = grid.name(symbol) == BLANK;
        let is_padding = is_blank && !grid.has_blanks;
        let is_lone_mark =
            grid.count(symbol) == 1 && !grid.is_among(symbol, "# █ % ■ ▓ 1 0 .") && !is_blank;
        proposal.roles[symbol.index()].is_none() && !is_padding && !is_lone_mark
    };
    grid.by_count()
        .into_iter()
        .filter(could_be_ground)
        .take(2)
        .collect()
}

/// Two marked ends make a board sure. Without them or a frame, it goes by how customary its symbols are.
fn fit(grid: &SymbolGrid, ground: &[Symbol], proposal: &Proposal) -> Fit {
    let has = |role| proposal.roles.contains(&Some(role));
    let is_unfamiliar = |symbol| wall_bias(grid, symbol) == 0;
    let wall = grid
        .symbols()
        .find(|symbol| proposal.roles[symbol.index()] == Some(Role::Wall));
    match proposal.fit {
        // Digits for the ends say less, since other games have those too.
        _ if has(Role::Start) && has(Role::Goal) && grid.is_all_digits() => Fit::Likely,
        _ if has(Role::Start) && has(Role::Goal) => Fit::Sure,
        sure @ (Fit::Sure | Fit::Proven) => sure,
        _ if ground.iter().copied().all(is_unfamiliar) => Fit::No,
        _ if !has(Role::Floor) || wall.is_none_or(is_unfamiliar) => Fit::Possible,
        unsure => unsure,
    }
}

/// A letter that is usually an end is ground where it covers an eighth of a grid that has no other floor, or no other wall.
///
/// ```text
/// WWWWW
/// WPPPW   <- P is the path, and not a player
/// WWWPW
/// ```
fn mark(grid: &SymbolGrid, symbol: Symbol) -> Option<Role> {
    let is_frequent =
        |symbol: Symbol| grid.count(symbol) > 2 && 8 * grid.count(symbol) >= grid.size().area();
    let others = grid
        .symbols()
        .filter(|&other| wall_bias(grid, other) != 0 && grid.count(other) > 1)
        .count();
    if is_frequent(symbol) && others < 2 {
        None
    } else if grid.is_among(symbol, STARTS) {
        // Beside a likelier letter it is something else, such as a key or a door.
        let likeliest = STARTS
            .split(' ')
            .find(|name| grid.symbols().any(|other| grid.is_among(other, name)));
        (grid.count(symbol) <= 2 && likeliest.is_some_and(|name| grid.is_among(symbol, name)))
            .then_some(Role::Start)
    } else {
        grid.is_among(symbol, GOALS).then_some(Role::Goal)
    }
}

/// Custom decides where it is strong. Otherwise each is tried as the wall, and custom and evidence are added up.
///
/// ```text
/// 00000
/// 11110   <- the frame makes 0 the wall
/// 00010
/// ```
fn part_wall_from_floor(grid: &SymbolGrid, mut pair: [Symbol; 2], proposal: &mut Proposal) {
    pair.sort_by_key(|&symbol| -wall_bias(grid, symbol));
    let [high, low] = pair.map(|symbol| wall_bias(grid, symbol));
    let evidence = |wall: Symbol| Evidence::of(grid, wall, &proposal.roles);
    let roles = if low >= SETTLED {
        [Role::Wall, Role::Wall]
    } else if high < 0 && low <= -SETTLED && !evidence(pair[0]).is_framed {
        [Role::Floor, Role::Floor]
    } else if high >= SETTLED || low < -SETTLED {
        [Role::Wall, Role::Floor]
    } else {
        let [usual, other] = pair.map(evidence);
        let lead = high + usual.score() - low - other.score();
        let winner = if lead >= 0 { usual } else { other };
        if winner.is_framed && winner.is_joined {
            proposal.fit = Fit::Sure;
        } else if grid.name(pair[0]) == "*" {
            proposal.fit = Fit::Possible;
        }
        proposal.doubts.extend(
            (lead.abs() <= 1 || lead < 0 && high > low && !winner.is_framed)
                .then_some(text::WALL_OR_FLOOR),
        );
        if lead >= 0 {
            [Role::Wall, Role::Floor]
        } else {
            [Role::Floor, Role::Wall]
        }
    };
    for (symbol, role) in pair.into_iter().zip(roles) {
        proposal.roles[symbol.index()] = Some(role);
    }
}

/// Whether the grid would be a fair board to walk, with this symbol as its wall.
pub fn is_walkable(grid: &SymbolGrid, wall: Symbol) -> bool {
    let evidence = Evidence::of(grid, wall, &vec![None; grid.symbols().count()]);
    evidence.is_joined && evidence.is_in_one_piece
}

/// Any other symbol is floor unless it is a wall by custom. Many of them, or a third of the cells, rule the legend out.
fn settle_the_rest(grid: &SymbolGrid, proposal: &mut Proposal) {
    let mut unexplained = Vec::new();
    for (symbol, role) in grid
        .symbols()
        .zip(&mut proposal.roles)
        .filter(|(_, role)| role.is_none())
    {
        let wall_bias = wall_bias(grid, symbol);
        *role = Some(if wall_bias >= SETTLED || grid.name(symbol) == "1" {
            Role::Wall
        } else {
            Role::Floor
        });
        unexplained
            .extend((wall_bias.abs() < SETTLED && !grid.is_among(symbol, "0 1")).then_some(symbol));
    }
    let cells: usize = unexplained.iter().map(|&symbol| grid.count(symbol)).sum();
    // One odd cell is likely to be a slip for a wall or for floor, and nothing says which.
    if let ([slip], 1) = (&unexplained[..], cells) {
        proposal.roles[slip.index()] = None;
    }
    if unexplained.len() > MOST_UNEXPLAINED || 3 * cells > grid.size().area() {
        proposal.fit = Fit::No;
    }
    if !unexplained.is_empty() {
        proposal.fit = proposal.fit.min(Fit::Possible);
        proposal.doubts.push(text::TAKEN_AS_FLOOR);
    }
}
