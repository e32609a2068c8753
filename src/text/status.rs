//! The line under the board, and what a screen reader hears besides. Neither tells what the board does not show.

use super::{Lang, Named, Phrase, hunt, maze, mines, percent, shell};
use crate::games::hunt::Hunt;
use crate::games::maze::Maze;
use crate::games::mines::Mines;
use crate::games::mines::solver::Verdict;
use crate::games::{Board, Game, Kind, Outcome};
use crate::grid::{Dir, Pos};
use crate::play::{Notice, Phase, Session};

/// Enemies within this many steps, as the crow flies, are announced.
const EARSHOT: u32 = 3;

phrases! {
    PLACE: "column {0}, row {1}", "第 {1} 行第 {0} 列";
    AT: "At {0}.", "位于{0}。";
    CELL: "{0}: {1}.", "{0}：{1}。";
    RISK: "Risk {0}.", "有雷概率 {0}。";
    RINGED: "Ringed: {0}.", "圈出的是{0}。";
    MARKED: "Marked: {0}.", "标出的是{0}。";
    WAYS: "Open: {0}.", "可以向{0}走。";
    OFFSET: "{0} {1}", "{1} {0} 格";
    EXIT: "Exit: {0}.", "出口在{0}。";
    GO: "Go: {0}.", "依次向{0}走。";
    TREASURE: "Treasure: {0}.", "宝藏在{0}。";
    ENEMY: "Enemy: {0}.", "敌人在{0}。";
    CHASER: "Chaser: {0}.", "追兵在{0}。";
}

pub fn line(lang: Lang, session: &Session) -> String {
    let board = session.board();
    let phrase = match (session.notice(), board, board.game().outcome()) {
        _ if session.phase() == Phase::Paused => shell::PAUSED,
        (_, Board::Maze(maze), Some(_)) => return maze::result(lang, maze),
        (_, Board::Hunt(hunt), Some(_)) => return hunt::result(lang, hunt),
        (Notice::Verdict(verdict), Board::Mines(game), _) => return mines::verdict(lang, game, verdict),
        (_, _, Some(Outcome::Won)) => mines::ALL_CLEAR,
        (_, _, Some(Outcome::Lost)) => mines::HIT_A_MINE,
        (Notice::Hunt(step), ..) => hunt::step(*step),
        (Notice::Route(steps), ..) => return lang.fill(maze::ROUTE, &[steps]),
        (Notice::NoRoute, ..) => maze::NO_ROUTE,
        (Notice::NextStretch, ..) => maze::NEXT_STRETCH,
        (Notice::LookAt(proof), ..) => return mines::look_at(lang, proof),
        (Notice::Because(proof, wrong), Board::Mines(game), _) => return mines::because(lang, game, proof, *wrong),
        (Notice::BestGuess(_, chance), ..) => return mines::best_guess(lang, *chance),
        (Notice::Autoplay { guessed: true }, ..) => mines::AUTOPLAY_GUESSED,
        (Notice::Autoplay { guessed: false }, ..) => mines::AUTOPLAY_SURE,
        (Notice::NoFairBoard, ..) => mines::NO_FAIR_BOARD,
        (Notice::Cancelled, ..) => shell::CANCELLED,
        (_, Board::Mines(game), _) if game.field().is_none() => mines::OPEN_ANY,
        _ => match session.odds() {
            Some(odds) if odds.exact => mines::EXACT_ODDS,
            Some(_) => mines::PARTIAL_ODDS,
            None => [maze::GOAL, hunt::GOAL, mines::GOAL][board.kind() as usize],
        },
    };
    lang.fill(phrase, &[])
}

/// What a first visit is told.
pub fn teaching(kind: Kind, by_touch: bool) -> Phrase {
    let by_keys = [maze::TEACH_KEYS, hunt::TEACH_KEYS, mines::TEACH_KEYS];
    (if by_touch { [maze::TEACH_TOUCH, hunt::TEACH_TOUCH, mines::TEACH_TOUCH] } else { by_keys })[kind as usize]
}

/// The surroundings in words. Empty while the computer plays, which would only chatter.
pub fn surroundings(lang: Lang, session: &Session) -> String {
    lang.join(&match session.board() {
        _ if session.transport().is_some_and(|transport| transport.running) || session.phase() == Phase::Paused => {
            Vec::new()
        }
        Board::Maze(game) => around_walker(lang, game, session.route().0),
        Board::Hunt(game) => around_hunter(lang, game),
        Board::Mines(game) => at_cursor(lang, game, session),
    })
}

fn around_walker(lang: Lang, maze: &Maze, route: &[Pos]) -> Vec<String> {
    let at = maze.focus();
    let mut sentences = vec![ways(lang, &|dir| maze.can_step(dir)), lang.fill(AT, &[&place(lang, at)])];
    let turns: Vec<String> = [&at]
        .into_iter()
        .chain(route.iter().rev())
        .zip(route.iter().rev())
        .take(6)
        .filter_map(|(from, &to)| from.dir_to(to))
        .map(|dir| word(lang, dir))
        .collect();
    if !turns.is_empty() {
        sentences.insert(0, lang.fill(GO, &[&lang.list(&turns)]));
    }
    let exit = maze.plan().exits.iter().min_by_key(|exit| exit.distance(at)).filter(|&&exit| exit != at);
    sentences.extend(exit.map(|&exit| lang.fill(EXIT, &[&offset(lang, at, exit)])));
    sentences
}

fn around_hunter(lang: Lang, hunt: &Hunt) -> Vec<String> {
    let at = hunt.focus();
    if hunt.outcome().is_some() {
        return Vec::new();
    }
    let near = hunt.enemies().iter().filter(|enemy| enemy.at.distance(at) <= EARSHOT);
    let mut sentences: Vec<String> = near
        .map(|enemy| lang.fill(if enemy.chases { CHASER } else { ENEMY }, &[&offset(lang, at, enemy.at)]))
        .collect();
    sentences.extend(hunt.moves_to_beat().map(|moves| lang.fill(hunt::MOVES_TO_BEAT, &[&moves])));
    sentences.push(ways(lang, &|dir| hunt.can_step(dir)));
    sentences.push(lang.fill(TREASURE, &[&offset(lang, at, hunt.map().treasure)]));
    sentences
}

fn at_cursor(lang: Lang, game: &Mines, session: &Session) -> Vec<String> {
    let at = game.focus();
    let mut sentences = vec![lang.fill(CELL, &[&place(lang, at), &mines::cell(lang, game.cell(at))])];
    let risk = session.odds().and_then(|odds| *odds.chances.get(game.size().index(at)?)?);
    sentences.extend(risk.filter(|_| !game.open_cells().has(at)).map(|risk| lang.fill(RISK, &[&percent(risk)])));
    match session.notice() {
        Notice::LookAt(proof) | Notice::Because(proof, _) | Notice::Verdict(Verdict::ProvablyMine(proof)) => {
            let numbers: Vec<String> = proof.numbers.iter().take(8).map(|&number| place(lang, number)).collect();
            sentences.extend((!numbers.is_empty()).then(|| lang.fill(RINGED, &[&lang.list(&numbers)])));
        }
        Notice::Verdict(Verdict::Needless(_, cell) | Verdict::Forced(_, cell, _)) => {
            sentences.push(lang.fill(MARKED, &[&place(lang, *cell)]));
        }
        _ => {}
    }
    sentences
}

/// Counted from 1, as people count.
fn place(lang: Lang, at: Pos) -> String {
    lang.fill(PLACE, &[&(at.x + 1), &(at.y + 1)])
}

fn word(lang: Lang, dir: Dir) -> String {
    lang.say(dir.name()).to_ascii_lowercase()
}

fn ways(lang: Lang, can_step: &dyn Fn(Dir) -> bool) -> String {
    let open: Vec<String> = Dir::ALL.into_iter().filter(|&dir| can_step(dir)).map(|dir| word(lang, dir)).collect();
    lang.fill(WAYS, &[&lang.list(&open)])
}

fn offset(lang: Lang, from: Pos, to: Pos) -> String {
    let across = (from.x.abs_diff(to.x), if to.x < from.x { Dir::Left } else { Dir::Right });
    let down = (from.y.abs_diff(to.y), if to.y < from.y { Dir::Up } else { Dir::Down });
    let legs = [across, down].into_iter().filter(|&(cells, _)| cells > 0);
    lang.list(&legs.map(|(cells, dir)| lang.fill(OFFSET, &[&cells, &word(lang, dir)])).collect::<Vec<_>>())
}
