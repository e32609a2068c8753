//! The screen of a game.

use std::rc::Rc;

use crate::app::{App, text};
use crate::engine::game::{AnyBoard, PointerStyle};
use crate::engine::scene::Camera;
use crate::engine::session::{
    CellCounts, Countdown, Figure, Helper, Helpers, Phase, PlaybackView, Session, Standing,
};
use crate::engine::text::Phrase;
use crate::grid::Pos;
use crate::store::{BUTTONS, Summary};

/// Two lines, in CSS pixels.
const TIP_HEIGHT: f64 = 46.0;

/// Everything around the board.
#[derive(Debug, PartialEq)]
pub struct GameView {
    pub title: String,
    pub board: Rc<BoardView>,
    pub figures: Vec<Figure>,
    pub helpers: Helpers,
    pub countdown: Option<Countdown>,
    pub has_zoom_buttons: bool,
    pub status: String,
    /// For screen readers alone.
    pub surroundings: String,
    pub dock: Option<Rc<DockView>>,
    pub playback: Option<PlaybackView>,
    pub result: Option<Rc<ResultView>>,
}

/// The attributes of the board element, and what lies over its canvas.
#[derive(Debug, PartialEq)]
pub struct BoardView {
    pub label: String,
    pub phase: Phase,
    pub at: Pos,
    pub counts: Option<CellCounts>,
    pub cover: Option<Cover>,
}

/// Words over the board.
#[derive(Debug, PartialEq)]
pub enum Cover {
    Paused { how_to_resume: Phrase },
    Tip { text: Phrase, place: TipPlace },
}

/// Where a first visit's tip lies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TipPlace {
    Top,
    Middle,
    Bottom,
}

/// The controls under a thumb.
#[derive(Debug, PartialEq)]
pub enum DockView {
    Directions { turn: Option<Helper> },
    TapSwitch { taps_mark: bool },
}

/// The panel at the end of a board.
#[derive(Debug, PartialEq)]
pub struct ResultView {
    pub is_won: bool,
    pub headline: Phrase,
    pub badge: Option<Phrase>,
    pub figures: Vec<Figure>,
    pub helpers: Helpers,
}

pub fn view(app: &App, session: &Session) -> GameView {
    let lang = app.lang();
    let play = session.play();
    let standing = app
        .views
        .standing
        .get(app.stamp(), || standing(app, session));
    let helpers = play.helpers(session.state());
    let has_dock =
        app.device.has_touch || app.device.screen.is_phone || app.settings.is_on(BUTTONS);
    let dock = match session.info().pointer {
        PointerStyle::Steer { .. } => DockView::Directions { turn: helpers.turn },
        PointerStyle::Pick => DockView::TapSwitch {
            taps_mark: app.viewport.taps_mark,
        },
    };
    let is_finished = session.board().outcome().is_some();
    GameView {
        title: text::board_title(lang, session.attempt()),
        board: Rc::new(board(app, session)),
        figures: play.figures(session.state(), &standing),
        helpers,
        countdown: play.countdown(),
        has_zoom_buttons: app.viewport.needs_zoom_buttons(),
        status: session.status(lang),
        surroundings: session.surroundings(lang),
        dock: has_dock.then(|| Rc::new(dock)),
        playback: session
            .state()
            .playback
            .as_ref()
            .map(|playback| playback.view()),
        result: is_finished.then(|| {
            app.views
                .result
                .get(app.stamp(), || result(app, session, &standing))
        }),
    }
}

fn standing(app: &App, session: &Session) -> Standing {
    let mut rounds = app.records.of_game(session.kind());
    rounds.retain(|record| record.score.is_none());
    let Summary {
        played,
        won,
        streak,
        ..
    } = Summary::of(&rounds);
    let best_score = Summary::of(&app.records.like(session.attempt(), session.board())).best_score;
    Standing {
        played,
        won,
        streak,
        best_score,
    }
}

fn board(app: &App, session: &Session) -> BoardView {
    let lang = app.lang();
    let info = session.info();
    let board = session.board();
    let is_untouched = session.attempt().actions == 0 && session.phase() == Phase::Ready;
    let cover = if session.phase() == Phase::Paused && app.navigation.dialog.is_none() {
        Some(Cover::Paused {
            how_to_resume: if app.device.is_handheld {
                text::TAP_TO_RESUME
            } else {
                text::HOW_TO_RESUME
            },
        })
    } else if is_untouched && app.records.of_game(session.kind()).is_empty() {
        let text = if app.device.is_handheld {
            info.tips.by_touch
        } else {
            info.tips.by_keys
        };
        Some(Cover::Tip {
            text,
            place: tip_place(board, &app.viewport.camera),
        })
    } else {
        None
    };
    BoardView {
        label: lang.fill(
            text::BOARD,
            &[&lang.say(info.name), &board.size().w, &board.size().h],
        ),
        phase: session.phase(),
        at: board.focus(),
        counts: session.play().cell_counts(),
        cover,
    }
}

/// The tip goes below the board if there is room, or else on it, as far as can be from the player and the goal.
fn tip_place(board: &dyn AnyBoard, camera: &Camera) -> TipPlace {
    let has_room_below = camera.shows_all() && camera.origin().y >= TIP_HEIGHT;
    let Some(goal) = board.goal().filter(|_| !has_room_below) else {
        return TipPlace::Bottom;
    };
    let height = board.size().h;
    let places = [
        (TipPlace::Top, height / 12),
        (TipPlace::Middle, height / 2),
        (TipPlace::Bottom, height - height / 12),
    ];
    let clearest = places
        .into_iter()
        .max_by_key(|&(_, y)| y.abs_diff(board.focus().y).min(y.abs_diff(goal.y)));
    clearest.map_or(TipPlace::Bottom, |(place, _)| place)
}

fn result(app: &App, session: &Session, standing: &Standing) -> ResultView {
    let board = session.board();
    let badge = match session.attempt() {
        attempt if attempt.assisted => Some(text::ASSISTED),
        attempt => {
            (board.is_over() && app.records.is_new_best(attempt, board)).then_some(text::NEW_BEST)
        }
    };
    ResultView {
        is_won: session.phase() == Phase::Won,
        headline: board.headline(),
        badge,
        figures: session
            .play()
            .final_figures(app.lang(), session.state(), standing),
        helpers: session.play().helpers(session.state()),
    }
}
