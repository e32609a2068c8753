//! What is said of a hunt: its status line, figures and buttons.

use super::controls::{HuntControls, Notice};
use super::{Hunt, text};
use crate::engine::game::{Game, Outcome, Rules};
use crate::engine::scene::{Camera, Frame, Scene, sprites};
use crate::engine::session::Link;
use crate::engine::session::{
    Countdown, Extras, Figure, Helper, Helpers, Input, Play, Presentation, SessionState,
};
use crate::text::{Lang, places, words};

/// Enemies within this many steps, walls aside, are announced.
const ANNOUNCED_DISTANCE: u32 = 3;

impl Presentation for Play<HuntControls> {
    fn draw<'a>(
        &'a self,
        scene: &mut Scene<'a>,
        camera: &Camera,
        frame: &Frame,
        state: &SessionState,
    ) {
        super::draw::in_play(self, scene, camera, frame, state);
    }

    fn status(&self, lang: Lang, _: &SessionState) -> String {
        if self.game().outcome().is_some() {
            return result(lang, self.game());
        }
        lang.text(match self.controls().notice {
            Notice::Goal => text::GOAL,
            Notice::Unfair => text::UNFAIR,
            Notice::Moved => return String::new(),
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

    fn figures(&self, state: &SessionState) -> Vec<Figure> {
        expedition_figures(self.game()).unwrap_or_else(|| {
            vec![
                Figure::new(words::MOVES, self.game().moves()).with_sprite(sprites::SHOE),
                Figure::clock(state),
            ]
        })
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
            links: vec![Link {
                label: text::EXPEDITION,
                address: crate::games::expedition::Expedition::INFO.address(),
                is_offered_first: false,
            }],
            ..Helpers::default()
        }
    }

    fn extras(&self, _: &SessionState) -> Extras {
        let hunt = self.game();
        let tuning = hunt.level().tuning();
        let countdown = match hunt.ms_to_beat() {
            Some(left) => Some(Countdown::Time {
                passed_ms: tuning.beat_ms - left,
                total_ms: tuning.beat_ms,
            }),
            None => hunt.moves_to_beat().map(|left| Countdown::Moves {
                left,
                total: tuning.moves_per_beat,
            }),
        };
        Extras {
            countdown,
            ..Extras::default()
        }
    }
}

/// An expedition is played for points, and has no clock.
fn expedition_figures(hunt: &Hunt) -> Option<Vec<Figure>> {
    let run = hunt.expedition()?;
    Some(vec![
        Figure::new(text::ROUND, run.round).with_sprite(sprites::MAP),
        Figure::new(text::LIVES, run.lives).with_sprite(sprites::HEART),
        Figure::new(words::SCORE, run.score).with_sprite(sprites::COIN),
    ])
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
