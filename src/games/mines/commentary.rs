//! What is said of a Minesweeper game: its status line, figures and buttons.

use super::controls::{MinesControls, Notice};
use super::preferences::CLASSIC;
use super::{Cell, Explanation, Marks, Mines, text};
use crate::engine::game::{CALM, Outcome, Rules};
use crate::engine::scene::{Camera, Frame, Glyph, Scene, sprites};
use crate::engine::session::{
    Extras, Figure, Helper, Helpers, Input, Panel, Play, Presentation, SessionState,
};
use crate::games::mines::preferences::LIVE_RATES;
use crate::grid::Pos;
use crate::text::{Lang, Phrase, format, places, words};

/// A screen reader is told the places of at most this many marks of a kind.
const CELLS_TOLD: usize = 8;

impl Presentation for Play<MinesControls> {
    fn draw<'a>(
        &'a self,
        scene: &mut Scene<'a>,
        camera: &Camera,
        frame: &Frame,
        state: &SessionState,
    ) {
        super::draw::in_play(self, scene, camera, frame, state);
    }

    fn extras(&self, state: &SessionState) -> Extras {
        let notice = &self.controls().notice;
        let spotlight = match notice {
            // Once a hint has led the cursor to its cell, the view follows the cursor again.
            Notice::Hint(hint) if hint.remark().marks.target.is_some() => None,
            _ => notice.remark().and_then(|remark| remark.marks.spot()),
        };
        Extras {
            emblem: None,
            spotlight,
            steps: notice.explanation().map(Explanation::progress),
            panel: state.is_on(CLASSIC).then(|| panel(self.game(), state)),
            countdown: None,
        }
    }

    fn status(&self, lang: Lang, state: &SessionState) -> String {
        let game = self.game();
        let is_running = state.playback.as_ref().map(|playback| playback.is_running);
        let phrase = match (&self.controls().notice, game.outcome()) {
            (Notice::Verdict(verdict), _) => return verdict.remark().sentence.text(lang),
            (_, Some(Outcome::Won)) => return lang.fill(text::ALL_CLEAR, &[&game.total()]),
            (_, Some(Outcome::Lost)) => text::HIT_A_MINE,
            (Notice::Hint(hint), _) => return hint.remark().sentence.text(lang),
            (Notice::Autoplay { guessed: true }, _) if is_running.is_some() => {
                text::AUTOPLAY_GUESSED
            }
            (Notice::Autoplay { .. }, _) if is_running == Some(true) => text::AUTOPLAY_SURE,
            (Notice::Autoplay { .. }, _) if is_running == Some(false) => text::AUTOPLAY_PAUSED,
            (Notice::Shortfall(sentence), _) => return sentence.text(lang),
            (Notice::NoFairBoard(reason), _) => *reason,
            (Notice::Goal | Notice::Autoplay { .. }, _) => match &self.controls().odds {
                _ if game.field().is_none() => text::OPEN_ANY,
                Some(odds) => return odds.sentence(lang),
                None if state.attempt.actions == 0 => text::GOAL,
                None => return String::new(),
            },
        };
        lang.text(phrase)
    }

    fn surroundings(&self, lang: Lang) -> Vec<String> {
        let game = self.game();
        let at = game.focus();
        let mut sentences = vec![lang.fill(
            text::CELL,
            &[&places::place(lang, at), &cell_name(lang, game.cell(at))],
        )];
        let risk = self
            .controls()
            .odds
            .as_ref()
            .and_then(|odds| odds.chance(game.size(), at));
        if let Some(risk) = risk
            && !game.open_cells().has(at)
        {
            sentences.push(lang.fill(text::RISK, &[&format::percent(risk)]));
        }
        sentences.extend(
            self.controls()
                .notice
                .remark()
                .into_iter()
                .flat_map(|remark| marks_in_words(lang, &remark.marks)),
        );
        sentences
    }

    fn figures(&self, state: &SessionState) -> Vec<Figure> {
        let mut figures =
            vec![Figure::new(text::MINES_LEFT, mines_left(self.game())).with_sprite(sprites::FLAG)];
        if state.is_on(CALM) {
            return figures;
        }
        figures.push(Figure::clock(state));
        if state.is_on(LIVE_RATES) {
            figures.push(Figure::new(
                text::RATES,
                format::facts(&rates(self.game(), self.game().bv3_seen(), state)),
            ));
        }
        figures
    }

    /// After a loss, the rates are for the part of the 3BV that was done.
    fn final_figures(&self, state: &SessionState) -> Vec<Figure> {
        let game = self.game();
        let done = game.par_done().unwrap_or(0);
        let [rate, efficiency] = rates(game, done, state);
        if state.is_on(CALM) || !state.is_on(LIVE_RATES) && !state.is_on(CLASSIC) {
            return Vec::new();
        }
        vec![
            Figure::new(text::BV3, format!("{done}/{}", game.par().unwrap_or(0))),
            Figure::new(text::BV3_RATE, rate),
            Figure::new(text::CLICKS, game.moves()),
            Figure::new(words::EFFICIENCY, efficiency),
        ]
    }

    fn helpers(&self, state: &SessionState) -> Helpers {
        let odds = if self.controls().shows_odds {
            text::HIDE_ODDS
        } else {
            text::SHOW_ODDS
        };
        let mut menu = vec![Helper {
            label: odds,
            input: Input::ToggleAnalysis,
        }];
        if self.game().outcome().is_none() && state.playback.is_none() {
            menu.push(Helper {
                label: text::AUTOPLAY,
                input: Input::Solve,
            });
        }
        Helpers {
            main: Some(Helper {
                label: words::HINT,
                input: Input::Hint,
            }),
            menu,
            result: self.game().fatal().map(|_| Helper {
                label: words::UNDO,
                input: Input::Undo,
            }),
            ..Helpers::default()
        }
    }
}

fn mines_left(game: &Mines) -> i32 {
    game.total() as i32 - game.flags().count() as i32
}

/// The 3BV/s and the efficiency, when `done` of the 3BV is.
fn rates(game: &Mines, done: u32, state: &SessionState) -> [String; 2] {
    let rate = (u64::from(done) * 100_000).checked_div(state.attempt.elapsed_ms.into());
    [
        rate.map_or_else(
            || format::NONE.to_owned(),
            |rate| format::hundredths(rate as u32),
        ),
        format!("{}%", done * 100 / game.moves().max(1)),
    ]
}

/// The cells that a step is about, for someone who cannot see them. Its chips have their own places.
pub fn marks_in_words(lang: Lang, marks: &Marks) -> Vec<String> {
    let sentence = |(phrase, cells): (Phrase, &Vec<Pos>)| {
        lang.fill(
            phrase,
            &[&lang.list(
                &cells
                    .iter()
                    .take(CELLS_TOLD)
                    .map(|&cell| places::place(lang, cell))
                    .collect::<Vec<_>>(),
            )],
        )
    };
    [(text::RINGED, &marks.ringed), (text::SHADED, &marks.shaded)]
        .into_iter()
        .filter(|(_, cells)| !cells.is_empty())
        .map(sentence)
        .collect()
}

pub fn cell_name(lang: Lang, cell: Cell) -> String {
    lang.text(match cell {
        Cell::Closed => text::CLOSED,
        Cell::Flag => text::FLAGGED,
        Cell::Question => text::QUESTIONED,
        Cell::Number(0) => text::EMPTY,
        Cell::Number(number) => return number.to_string(),
        Cell::Mine | Cell::FatalMine => text::MINE,
        Cell::WrongFlag => text::WRONG_FLAG,
    })
}

fn panel(game: &Mines, state: &SessionState) -> Panel {
    Panel {
        left: mines_left(game),
        right: (!state.is_on(CALM)).then_some((state.attempt.elapsed_ms / 1000) as i32),
        face: Glyph(match game.outcome() {
            None => icondata_mdi::MdiEmoticonHappy,
            Some(Outcome::Won) => icondata_mdi::MdiEmoticonCool,
            Some(Outcome::Lost) => icondata_mdi::MdiEmoticonDead,
        }),
    }
}
