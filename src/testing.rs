//! Helpers that the unit tests share.

use proptest::test_runner::{Config, RngSeed};

use crate::engine::game::{Answer, Board, Game};
use crate::engine::import::{Content, Corrections, Found};
use crate::engine::session::{Attempt, Input, PlaybackControl, Session, Signal};
use crate::engine::{AttemptId, Ms};
use crate::files::ImportError;
use crate::games::hunt::Hunt;
use crate::games::maze::Maze;
use crate::games::mines::Mines;
use crate::grid::{Dir, Rng, Seed};
use crate::inspect::{self, READER};
use crate::text::Phrase;
use crate::{games, store};

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_global_rejects: 100_000,
        ..Config::default()
    }
}

/// A file's board, and the remarks on it.
#[derive(Debug)]
pub struct Read {
    pub board: Board,
    pub remarks: Vec<Phrase>,
    pub doubts: Vec<Phrase>,
}

pub fn read(bytes: &[u8], game: Option<&str>) -> Result<Read, ImportError> {
    let corrections = Corrections {
        game: game.map(str::to_owned),
        ..Corrections::default()
    };
    let Content::Grid(reading) = READER.read(bytes, &corrections)? else {
        panic!("not a grid")
    };
    let Found::Board { snapshot, .. } = reading.found? else {
        panic!("not a board")
    };
    Ok(Read {
        board: store::restore(&snapshot, None).unwrap(),
        remarks: reading.notes.remarks,
        doubts: reading.notes.doubts,
    })
}

pub fn board(text: &str) -> Board {
    read(text.as_bytes(), None).unwrap().board
}

fn game<G: Game>(text: &str) -> G {
    board(text)
        .downcast::<G>()
        .expect("it is another game")
        .clone()
}

pub fn maze(text: &str) -> Maze {
    game(text)
}

pub fn hunt(text: &str) -> Hunt {
    game(text)
}

pub fn mines(text: &str) -> Mines {
    game(text)
}

pub fn dealt(link: &str) -> Board {
    inspect::deal(&store::link::recipe(link).unwrap()).unwrap()
}

/// A session on the board of a link, at time 0.
pub fn session_of(link: &str) -> Session {
    Session::new(
        dealt(link),
        Attempt::new(AttemptId(1), store::link::recipe(link)),
        None,
        0,
    )
}

/// Answers the session's questions as the worker does, until it has no more.
pub fn answer_all(session: &mut Session) {
    let mut signals = session.take_signals();
    while let Some(signal) = signals.pop() {
        if let Signal::Ask(asking) = signal {
            let bytes = games::answer(asking.name, &asking.bytes).unwrap();
            session.receive(&Answer::new(asking.id, bytes));
            signals.extend(session.take_signals());
        }
    }
}

/// The clock at each logged move. The log must lead to the session's position.
pub fn move_times(session: &Session) -> Vec<u32> {
    let mut times = Vec::new();
    session
        .log()
        .replay(session.board(), &mut |_, cursor| {
            times.push(cursor.clock_ms);
        })
        .unwrap();
    times.split_off(1)
}

/// Wakes the session whenever it asks to be, as the browser does.
pub fn run_until(session: &mut Session, end: Ms) {
    while let Some(due) = session.next_due().filter(|&due| due < end) {
        session.advance(due);
        answer_all(session);
    }
    session.advance(end);
}

/// Any input that a player can give.
pub fn any_input(session: &Session, rng: &mut Rng) -> Input {
    let size = session.board().size();
    let cell = size.pos(rng.below(size.area()));
    let dir = Dir::ALL[rng.below(4)];
    let common = [
        Input::Run(dir),
        Input::Press(dir),
        Input::ReleaseAll,
        Input::Choose(cell),
        Input::Mark(cell),
        Input::Confirm,
    ];
    let rare = [
        Input::Chord(cell),
        Input::Hint,
        Input::Solve,
        Input::ToggleAnalysis,
        Input::Undo,
        Input::Pause,
        Input::Lead(cell),
        Input::Cancel,
        Input::Playback(PlaybackControl::Step),
    ];
    let inputs: &[Input] = if rng.below(4) == 0 { &rare } else { &common };
    rng.pick(inputs).unwrap()
}

/// Damages `bytes` in a few random places.
pub fn mutate(bytes: &[u8], seed: u64) -> Vec<u8> {
    const LIKELY: &[u8] = b"0123456789 \n\r,-#*.SE+|o\"{}[]:&=\x00\xff";
    let (mut bytes, mut rng) = (bytes.to_vec(), Rng::new(Seed(seed)));
    for _ in 0..=rng.below(3) {
        let (at, byte) = (rng.below(bytes.len()), rng.pick(LIKELY).unwrap());
        match rng.below(10) {
            _ if bytes.is_empty() => break,
            0 => bytes.truncate(at),
            1 => drop(bytes.remove(at)),
            2 | 3 => bytes.insert(at, byte),
            _ if bytes[at].is_ascii_digit() => bytes[at] = b'0' + rng.below(10) as u8,
            _ => bytes[at] = byte,
        }
    }
    bytes
}
