//! The screen of a game.

use std::rc::Rc;

use super::{Kind, ResultView, SittingView, result};
use crate::app::tool::{Offered, ToolPage};
use crate::app::{App, text};
use crate::engine::game::{CellCounts, PointerStyle};
use crate::engine::link::Recipe;
use crate::engine::scene::Place;
use crate::engine::session::rival::{Rival, sighting_at};
use crate::engine::session::{
    AttemptKind, Countdown, Extras, Figure, Helper, Helpers, Panel, Phase, PlaybackView, Session,
    Steps,
};
use crate::grid::{Pos, Size};
use crate::store::campaign::BestStars;
use crate::store::{BUTTONS, challenge};
use crate::text::{Lang, Phrase};

/// Everything around the board.
#[derive(Debug, PartialEq)]
pub struct GameView {
    pub kind: Kind,
    /// A short title, and the line under it.
    pub heading: [String; 2],
    /// `None` for a board that lies on its game's own colour.
    pub place: Option<&'static Place>,
    /// It was reached from a map or an editor, which is where its back button leads.
    pub has_parent: bool,
    pub board: Rc<BoardView>,
    pub figures: Vec<Figure>,
    pub is_assisted: bool,
    pub helpers: Helpers,
    pub countdown: Option<Countdown>,
    pub has_zoom_buttons: bool,
    pub status: String,
    /// For screen readers alone.
    pub surroundings: String,
    pub dock: Option<Rc<DockView>>,
    pub playback: Option<PlaybackView>,
    pub result: Option<Rc<ResultView>>,
    pub steps: Option<Steps>,
    pub panel: Option<Panel>,
    pub race: Option<RaceView>,
    /// The result to beat, shown in the place of a race's bars where there are none. Otherwise it is the title.
    pub target: Option<String>,
    /// The board is not much wider than it is high, which leaves room beside it on a wide screen.
    pub is_compact: bool,
    pub sitting: Option<Rc<SittingView>>,
    pub onward: Onward,
    /// Nothing has been done in it yet.
    pub is_untouched: bool,
    /// The tool that is offered until a newcomer's first move.
    pub course: Option<&'static ToolPage>,
}

/// What comes after this board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Onward {
    /// Another of its category.
    Another,
    /// The next of its series.
    NextStage,
    /// The same again: it is a friend's challenge, or its category has no other board.
    Same,
}

impl Onward {
    pub(super) fn of(session: &Session) -> Onward {
        if session
            .rival()
            .is_some_and(|rival| rival.challenge.is_some())
        {
            return Onward::Same;
        }
        let recipe = session.attempt().recipe.as_ref();
        match recipe.and_then(|recipe| recipe.setup().following()) {
            None => Onward::Another,
            Some(next) if Some(&next) == recipe => Onward::Same,
            Some(_) => Onward::NextStage,
        }
    }
}

/// The attributes of the board element.
#[derive(Debug, PartialEq)]
pub struct BoardView {
    pub label: String,
    pub phase: Phase,
    pub at: Pos,
    pub at_number: Option<usize>,
    pub counts: Option<CellCounts>,
    /// What stands in the place of a paused board.
    pub how_to_resume: Option<Phrase>,
    /// In a review, the moves that are made and how many there are.
    pub steps: Option<(u32, u32)>,
    pub is_turned: bool,
}

/// Both players' progress, in percent, at this moment of the clock.
#[derive(Debug, PartialEq)]
pub struct RaceView {
    pub rival: String,
    pub own: u16,
    pub theirs: u16,
}

/// The controls under a thumb.
#[derive(Debug, PartialEq)]
pub enum DockView {
    Directions {
        turn: Option<Helper>,
        undo: Option<Helper>,
        has_redo: bool,
    },
    TapSwitch {
        taps_mark: bool,
    },
}

pub fn view(app: &App, session: &Session) -> GameView {
    let lang = app.lang();
    let play = session.play();
    let helpers = play.helpers(session.state());
    // A switch that is on Flag always shows, wherever the game was begun.
    let has_dock = session.attempt().taps_mark
        || app.device.has_touch
        || app.device.screen.is_phone
        || app.library.settings().is_on(BUTTONS);
    let dock = match session.info().pointer {
        PointerStyle::Steer { .. } | PointerStyle::Run { .. } => DockView::Directions {
            turn: helpers.turn,
            undo: helpers.undo,
            has_redo: helpers.has_redo,
        },
        PointerStyle::Pick | PointerStyle::Paint => DockView::TapSwitch {
            taps_mark: session.attempt().taps_mark,
        },
    };
    let Size { w, h } = session.board().size();
    let mut status = vec![session.status(lang)];
    let tip = tip(app, session);
    status.extend(tip.map(|tip| lang.text(tip)));
    let is_undecided = tip.is_some() && session.board().fingerprint().is_none();
    let course = app
        .tools
        .of_game(session.kind())
        .find(|page| is_undecided && page.offered.contains(&Offered::ForNewcomers));
    let Extras {
        steps,
        panel,
        countdown,
        ..
    } = play.extras(session.state());
    let race = race(lang, session);
    let to_beat = session.rival().map(|rival| {
        let finish = challenge::text::finish(lang, session.info(), rival.finish);
        let is_top = rival.finish.has_every_star(session.info());
        lang.fill(if is_top { text::MATCH } else { text::BEAT }, &[&finish])
    });
    let mut heading = play
        .heading(lang, session.state())
        .unwrap_or_else(|| [lang.text(session.info().name), subtitle(app, session)]);
    if session.attempt().kind == AttemptKind::Practice {
        heading[1] = lang.text(text::PRACTICE);
    }
    let target = match (to_beat, &race) {
        (Some(to_beat), Some(_)) => {
            heading[1] = to_beat;
            None
        }
        (to_beat, _) => to_beat,
    };
    let mut figures = play.figures(session.state());
    if hides_par(app, session) {
        for figure in &mut figures {
            figure.par = None;
        }
    }
    GameView {
        heading,
        target,
        place: session.board().place(),
        has_parent: session
            .attempt()
            .recipe
            .as_ref()
            .is_some_and(|recipe| recipe.setup().following().is_some()),
        board: Rc::new(board(app, session)),
        figures,
        is_assisted: session.attempt().assisted,
        helpers,
        kind: session.kind(),
        steps,
        panel,
        race,
        sitting: super::sitting::of(app, session),
        onward: Onward::of(session),
        is_untouched: session.attempt().actions == 0 && session.rival().is_none(),
        course,
        countdown,
        has_zoom_buttons: app.viewport.needs_zoom_buttons(),
        status: lang.join(&status),
        surroundings: session.surroundings(lang),
        dock: has_dock.then(|| Rc::new(dock)),
        playback: session
            .state()
            .playback
            .as_ref()
            .map(|playback| playback.view()),
        result: result_of(app, session),
        is_compact: 4 * w <= 5 * h,
    }
}

/// A capture that can be undone is part of play, and gets no result.
pub(super) fn result_of(app: &App, session: &Session) -> Option<Rc<ResultView>> {
    let is_finished =
        session.board().is_over() || session.play().helpers(session.state()).next_round.is_some();
    let key = (app.stamp(), session.attempt().id, session.attempt().actions);
    is_finished.then(|| app.views.result.get(key, || result::view(app, session)))
}

fn subtitle(app: &App, session: &Session) -> String {
    if session.attempt().daily_date() == Some(app.now.date) {
        app.lang().text(text::DAILY)
    } else {
        text::board_title(app.lang(), session.attempt())
    }
}

/// Knowing a stage's par gives part of it away, so that waits for a win.
fn hides_par(app: &App, session: &Session) -> bool {
    let is_unwon = |recipe: &Recipe| {
        BestStars::of(&app.library.history().records, session.kind())
            .stage(recipe.clone(), true)
            .stars
            == 0
    };
    Onward::of(session) == Onward::NextStage
        && !session.board().is_over()
        && *app
            .views
            .hides_par
            .get((app.stamp(), session.attempt().id), || {
                session.attempt().recipe.as_ref().is_some_and(is_unwon)
            })
}

pub(super) fn rival_name(lang: Lang, rival: &Rival) -> String {
    if rival.challenge.is_some() || !rival.name.is_empty() {
        challenge::text::name(lang, &rival.name)
    } else {
        lang.text(challenge::text::EARLIER_SELF)
    }
}

fn race(lang: Lang, session: &Session) -> Option<RaceView> {
    let rival = session.rival()?;
    let theirs = sighting_at(&rival.track, session.attempt().elapsed_ms)?;
    Some(RaceView {
        rival: rival_name(lang, rival),
        own: session.board().share_done()? / 10,
        theirs: theirs.done / 10,
    })
}

/// What someone who has never played this game is told before the first move.
fn tip(app: &App, session: &Session) -> Option<Phrase> {
    let kind = session.kind();
    let is_untouched = session.attempt().actions == 0 && session.phase() == Phase::Ready;
    let is_newcomer = || {
        *app.views.is_newcomer.get((app.stamp(), kind), || {
            !app.library.history().records.has_played_game(kind)
        })
    };
    let tips = &kind.info().tips;
    let tip = if app.device.screen.is_handheld {
        tips.by_touch
    } else {
        tips.by_keys
    };
    (is_untouched && app.library.history().is_loaded() && is_newcomer()).then_some(tip)
}

fn board(app: &App, session: &Session) -> BoardView {
    let lang = app.lang();
    let board = session.board();
    let how_to_resume = if app.device.screen.is_handheld {
        text::TAP_TO_RESUME
    } else {
        text::HOW_TO_RESUME
    };
    BoardView {
        label: lang.fill(
            text::BOARD,
            &[
                &lang.say(session.info().name),
                &board.size().w,
                &board.size().h,
            ],
        ),
        phase: session.phase(),
        at: board.focus(),
        at_number: board.focus_number(),
        counts: board.cell_counts(),
        steps: None,
        is_turned: app.viewport.is_turned(),
        how_to_resume: (session.phase() == Phase::Paused && app.navigation.dialog().is_none())
            .then_some(how_to_resume),
    }
}
