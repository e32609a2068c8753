//! Which figures each game shows, during play and at its end.

use yew::Html;

use super::widgets::figures;
use crate::app::App;
use crate::games::hunt::Hunt;
use crate::games::mines::Mines;
use crate::games::{Board, Game, Kind};
use crate::play::Session;
use crate::store::Summary;
use crate::text::{self, Named, Phrase, hunt, maze, mines, shell};

type Figures = Vec<(Phrase, String)>;

pub fn during_play(app: &App, session: &Session) -> Html {
    let time = (shell::TIME, text::clock(session.attempt().elapsed_ms));
    let shown = match session.board() {
        Board::Maze(game) => vec![(maze::STEPS, game.moves().to_string()), time],
        Board::Hunt(game) => of_hunt(app, session, game, time),
        Board::Mines(game) => {
            vec![(mines::MINES_LEFT, (game.total() as i32 - game.flags().count() as i32).to_string()), time]
        }
    };
    figures(app.lang(), &shown)
}

pub fn at_end(app: &App, session: &Session) -> Html {
    let (lang, elapsed_ms) = (app.lang(), session.attempt().elapsed_ms);
    let time = (shell::TIME, text::precise_clock(elapsed_ms));
    let shown = match session.board() {
        Board::Maze(game) => {
            let mut shown = vec![(maze::STEPS, game.moves().to_string()), time];
            if let Some(rating) = game.rating() {
                shown.insert(1, (maze::SHORTEST, rating.length.to_string()));
                shown.push((maze::RATING, lang.fill(rating.nearest_level().name(), &[])));
            }
            shown
        }
        Board::Hunt(game) => of_hunt(app, session, game, time),
        Board::Mines(game) => of_mines(game, elapsed_ms, time),
    };
    figures(lang, &shown)
}

fn of_hunt(app: &App, session: &Session, game: &Hunt, time: (Phrase, String)) -> Figures {
    let counts = match game.expedition() {
        Some(run) => {
            let best = Summary::of(&app.records.like(session.attempt(), session.board())).best_score;
            vec![
                (hunt::ROUND, run.round),
                (hunt::LIVES, run.lives),
                (hunt::SCORE, run.score),
                (hunt::BEST, best.unwrap_or(0)),
            ]
        }
        None => {
            let mut rounds = app.records.of_game(Kind::Hunt);
            rounds.retain(|entry| entry.score.is_none());
            let Summary { played, won, streak, .. } = Summary::of(&rounds);
            vec![(hunt::MOVES, game.moves()), (hunt::ATTEMPTS, played), (hunt::TREASURES, won), (hunt::STREAK, streak)]
        }
    };
    let mut shown: Figures = counts.into_iter().map(|(label, count)| (label, count.to_string())).collect();
    shown.insert(1, time);
    shown
}

/// After a loss, the rates are for the part of the 3BV that was done.
fn of_mines(game: &Mines, elapsed_ms: u32, time: (Phrase, String)) -> Figures {
    let Some(field) = game.field() else { return vec![time] };
    let (all, done) = (field.bv3(), field.bv3_of(|cell| game.open_cells().has(cell)));
    let rate = (u64::from(done) * 100_000).checked_div(elapsed_ms.into());
    vec![
        time,
        (mines::BV3, if done == all { all.to_string() } else { format!("{done}/{all}") }),
        (mines::BV3_RATE, rate.map_or_else(|| "–".to_owned(), |rate| text::hundredths(rate as u32))),
        (mines::CLICKS, game.moves().to_string()),
        (mines::EFFICIENCY, format!("{}%", done * 100 / game.moves().max(1))),
    ]
}
