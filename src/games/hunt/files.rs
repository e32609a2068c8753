//! Hunts as a matrix of digits: 0 passage, 1 wall, 2 enemy, 3 treasure, 4 player, and then the level.

use super::{Enemy, Hunt, Level, Map, text};
use crate::engine::game::Rules;
use crate::engine::import::FromFile;
use crate::files::{
    self, BLANK, Ends, Fit, ImportError, Line, Notes, ParsedGrid, Proposal, Role, SymbolGrid, walls,
};
use crate::grid::Seed;
use crate::text::{Keyword, Lang, Named, words};

/// The roles of the digits from 0.
const ROLES: &[Role] = &[
    Role::Floor,
    Role::Wall,
    Role::Enemy,
    Role::Goal,
    Role::Start,
];

/// A slip or two does not stop a grid from being meant as a hunt, and it is then refused as one.
const MOST_SLIPS: usize = 2;

/// Whether the grid is written in a hunt's own digits, with a piece on it.
fn has_pieces(grid: &SymbolGrid) -> bool {
    let [floor, walls, enemies, treasures, players] =
        ["0", "1", "2", "3", "4"].map(|digit| grid.count_of(digit));
    let others =
        grid.size().area() - floor - walls - enemies - treasures - players - grid.count_of(BLANK);
    others <= MOST_SLIPS && (1..=2 + MOST_SLIPS).contains(&(treasures + players))
}

fn propose(grid: &SymbolGrid) -> Proposal {
    if !has_pieces(grid) {
        return Proposal {
            fit: Fit::No,
            ..walls::propose(grid)
        };
    }
    let role = |symbol| match grid.name(symbol) {
        BLANK if !grid.has_blanks => Some(Role::Floor),
        name => ROLES.get(name.parse::<usize>().ok()?).copied(),
    };
    let roles: Vec<Option<Role>> = grid.symbols().map(role).collect();
    let names_level = grid.below.first().is_some_and(|line| level(line).is_ok());
    let as_maze = || {
        let Proposal { roles, fit, .. } = walls::propose(grid);
        let mut walls = grid
            .symbols()
            .filter(|symbol| roles[symbol.index()] == Some(Role::Wall));
        walls.any(|symbol| grid.name(symbol) == "0").then_some(fit)
    };
    let [enemies, treasures, players] = ["2", "3", "4"].map(|digit| grid.count_of(digit));
    // How well it fits a maze whose walls are the zeros, if nothing but its ends speaks for a hunt.
    let fit_as_maze = (enemies == 0 && !names_level).then(as_maze).flatten();
    let fit = match (fit_as_maze, [treasures, players]) {
        // It could be either, and a tie makes the reading a guess.
        (Some(fit), [1, 1]) => fit,
        (Some(_), _) => Fit::Possible,
        (_, [1, 1]) if !roles.contains(&None) => Fit::Proven,
        _ if treasures.min(players) > 0 || names_level => Fit::Sure,
        _ if enemies > 1 && grid.layout == files::Layout::Rows => Fit::Likely,
        _ => Fit::Possible,
    };
    Proposal {
        roles,
        fit,
        doubts: Vec::new(),
    }
}

/// The last word of the line, so that a label may come before it.
fn level(line: &Line) -> Result<Level, ImportError> {
    let word = line
        .words()
        .flat_map(|word| word.split([':', '=']))
        .last()
        .unwrap_or_default();
    let in_chinese = || {
        Level::ALL
            .iter()
            .copied()
            .find(|level| Lang::Chinese.say(level.name()) == word)
    };
    let level = match word {
        "0" | "1" => Some(Level::Easy),
        "2" => Some(Level::Medium),
        "3" => Some(Level::Hard),
        _ => Level::from_word(word).or_else(in_chinese),
    };

    level.ok_or_else(|| ImportError::new(text::NOT_A_LEVEL, &[&files::quote(word)]).at(line))
}

impl FromFile for Hunt {
    const ROLES: &'static [Role] = ROLES;

    fn propose(grid: &SymbolGrid) -> Proposal {
        propose(grid)
    }

    fn from_grid(grid: &ParsedGrid, notes: &mut Notes) -> Result<Hunt, ImportError> {
        let is_in_digits = has_pieces(grid.symbols);
        let Ends { open, start, goals } = grid.ends(notes)?;
        if let Some(second) = goals.get(1) {
            return Err(ImportError::from(text::SECOND_TREASURE).on(grid.symbols.line_of(second.y)));
        }
        for (role, missing) in [
            (Role::Start, text::NO_PLAYER),
            (Role::Goal, text::NO_TREASURE),
        ] {
            if is_in_digits && grid.cells(role).count() == 0 {
                return Err(missing.into());
            }
        }
        let treasure = goals[0];
        let footer = grid
            .symbols
            .below
            .first()
            .filter(|line| is_in_digits && line.symbols().any(char::is_alphanumeric));
        let level = footer.map(level).transpose()?.unwrap_or_else(|| {
            notes.remarks.push(text::ASSUMED_LEVEL);
            Level::Medium
        });
        let seed = Seed(open.fingerprint());
        let enemies = grid.cells(Role::Enemy).iter().map(Enemy::at).collect();
        let map = Map {
            open,
            treasure,
            player: start,
            enemies,
        };
        Hunt::from_map(map, level, seed).map_err(|_| files::text::MISPLACED.into())
    }

    fn summary(&self, lang: Lang) -> Vec<String> {
        let mut facts = vec![
            lang.text(self.level().name()),
            lang.fill(text::ENEMY_COUNT, &[&self.enemies().len()]),
        ];
        facts.extend(
            self.par()
                .map(|steps| lang.fill(words::SHORTEST_ROUTE, &[&steps])),
        );
        facts
    }
}
