//! What is said of a hunt: its status line, figures and buttons.

use super::controls::{HuntControls, Notice};
use super::{Hunt, text};
use crate::engine::game::{Describe, Outcome, Progress};
use crate::engine::session::{
    Commentary, Countdown, Figure, Helper, Helpers, Input, Play, SessionState, Standing,
};
use crate::engine::text::{Lang, Phrase, places, words};

/// Enemies within this many steps, walls aside, are announced.
const ANNOUNCED_DISTANCE: u32 = 3;

impl Describe for Hunt {
    fn progress(&self, lang: Lang) -> String {
        match self.expedition() {
            Some(run) => lang.fill(text::ROUND_AND_SCORE, &[&run.round, &run.score]),
            None => lang.fill(words::STEP_COUNT, &[&self.moves()]),
        }
    }

    fn headline(&self) -> Phrase {
        match self.outcome() {
            Some(Outcome::Won) => text::WON,
            _ if self.expedition().is_some() && self.is_over() => text::EXPEDITION_OVER,
            _ => text::LOST,
        }
    }
}

impl Commentary for Play<HuntControls> {
    fn status(&self, lang: Lang) -> String {
        if self.game().outcome().is_some() {
            return result(lang, self.game());
        }
        lang.text(match self.controls().notice {
            Notice::Goal => text::GOAL,
            Notice::Moved => text::KEEP_LOOKING,
            Notice::Waited => text::WAITED,
            Notice::HitWall => text::HIT_WALL,
            Notice::AtEdge => text::AT_EDGE,
        })
    }

    fn surroundings(&self, lang: Lang) -> Vec<String> {
        let hunt = self.game();
        let at = hunt.focus();
        let mut sentences = Vec::new();
        if hunt.outcome().is_some() {
            return sentences;
        }
        for enemy in hunt
            .enemies()
            .iter()
            .filter(|enemy| enemy.at.distance(at) <= ANNOUNCED_DISTANCE)
        {
            let phrase = if enemy.chases {
                text::CHASER
            } else {
                text::ENEMY
            };
            sentences.push(lang.fill(phrase, &[&places::offset(lang, at, enemy.at)]));
        }
        sentences.extend(
            hunt.moves_to_beat()
                .map(|moves| lang.fill(text::MOVES_TO_BEAT, &[&moves])),
        );
        sentences.push(places::ways(lang, &|dir| hunt.can_step(dir)));
        sentences.push(lang.fill(
            text::TREASURE,
            &[&places::offset(lang, at, hunt.map().treasure)],
        ));
        sentences
    }

    fn figures(&self, state: &SessionState, standing: &Standing) -> Vec<Figure> {
        figures(self.game(), Figure::clock(state), standing)
    }

    fn final_figures(&self, _: Lang, state: &SessionState, standing: &Standing) -> Vec<Figure> {
        figures(self.game(), Figure::final_time(state), standing)
    }

    fn helpers(&self, _: &SessionState) -> Helpers {
        let hunt = self.game();
        let confirm = |label| Helper {
            label,
            input: Input::Confirm,
        };
        let onward = if hunt.outcome() == Some(Outcome::Won) {
            text::NEXT_ROUND
        } else {
            text::TRY_AGAIN
        };
        Helpers {
            turn: hunt.moves_to_beat().map(|_| confirm(text::WAIT)),
            next_round: hunt.has_next_round().then(|| confirm(onward)),
            ..Helpers::default()
        }
    }

    fn countdown(&self) -> Option<Countdown> {
        let hunt = self.game();
        let tuning = hunt.level().tuning();
        match hunt.ms_to_beat() {
            Some(left) => Some(Countdown::Time {
                passed_ms: tuning.beat_ms - left,
                total_ms: tuning.beat_ms,
            }),
            None => hunt.moves_to_beat().map(|left| Countdown::Moves {
                left,
                total: tuning.moves_per_beat,
            }),
        }
    }
}

fn figures(hunt: &Hunt, time: Figure, standing: &Standing) -> Vec<Figure> {
    match hunt.expedition() {
        Some(run) => vec![
            Figure::new(text::ROUND, run.round),
            time,
            Figure::new(text::LIVES, run.lives),
            Figure::new(words::SCORE, run.score),
            Figure::new(text::BEST, standing.best_score.unwrap_or(0)),
        ],
        None => vec![
            Figure::new(words::MOVES, hunt.moves()),
            time,
            Figure::new(text::ATTEMPTS, standing.played),
            Figure::new(text::TREASURES, standing.won),
            Figure::new(text::STREAK, standing.streak),
        ],
    }
}

fn result(lang: Lang, hunt: &Hunt) -> String {
    match (hunt.outcome(), hunt.expedition()) {
        (Some(Outcome::Won), Some(_)) => lang.fill(text::FOUND_FOR_POINTS, &[&hunt.prize()]),
        (Some(Outcome::Won), None) => lang.text(text::FOUND),
        (_, Some(run)) => lang.join(&[
            lang.text(text::CAUGHT),
            lang.fill(text::LIVES_LEFT, &[&run.lives]),
        ]),
        (_, None) => lang.text(text::CAUGHT),
    }
}
