//! What is said of a heist: its status line, figures and buttons.

use super::controls::{HeistControls, Notice};
use super::guards::Guard;
use super::room::{Piece, furniture};
use super::stages::{Idea, Standing};
use super::{Heist, stages, text};
use crate::engine::game::Rules;
use crate::engine::link::Recipe;
use crate::engine::scene::{Camera, Frame, Scene, sprites};
use crate::engine::session::{Figure, Helper, Helpers, Input, Play, Presentation, SessionState};
use crate::games::hunt::text as hunt_text;
use crate::grid::Dir;
use crate::text::{Lang, Named, Phrase, format, places, words};

impl Heist {
    fn next_move(&self, guard: Guard, lang: Lang) -> String {
        let turn = self.layout.turn(self.state());
        let Some(intent) = turn
            .shown
            .iter()
            .find(|shown| shown.guard == guard)
            .map(|shown| shown.intent)
        else {
            return String::new();
        };
        match intent.steps {
            0 => lang.text(text::STAYS),
            _ => lang.fill(text::GOES, &[&places::offset(lang, guard.at, intent.end())]),
        }
    }

    /// What keeps the player from stepping this way.
    fn obstacle(&self, dir: Dir) -> Phrase {
        let (layout, cell) = (&self.layout, self.focus().step(dir));
        if self.state().crate_at(cell).is_some() {
            text::CRATE_STUCK
        } else if layout.doors.contains(&cell) {
            text::DOOR_LOCKED
        } else if layout.gates.contains(&cell) {
            text::GATE_SHUT
        } else {
            hunt_text::HIT_WALL
        }
    }

    fn result(&self, lang: Lang) -> Option<String> {
        if self.par.is_none() && self.stars() == Some(3) {
            return Some(lang.text(text::NO_PAR));
        }
        let captor = self
            .state()
            .captor
            .and_then(|index| self.state().guards[usize::from(index)]);
        let caught = captor.map(|guard| lang.fill(text::CAUGHT, &[&lang.say(guard.role.name())]));
        caught.or_else(|| {
            Some(lang.fill(
                [text::ONE_STAR, text::TWO_STARS, text::THREE_STARS][self.stars()? as usize - 1],
                &[&self.par.unwrap_or(0)],
            ))
        })
    }
}

impl Presentation for Play<HeistControls> {
    fn draw<'a>(
        &'a self,
        scene: &mut Scene<'a>,
        camera: &Camera,
        frame: &Frame,
        state: &SessionState,
    ) {
        super::draw::in_play(self, scene, camera, frame, state);
    }

    fn heading(&self, lang: Lang, state: &SessionState) -> Option<[String; 2]> {
        if let Some(super::Spec::Own { name, .. }) = state
            .attempt
            .recipe
            .as_ref()
            .and_then(Recipe::spec::<Heist>)
            && !name.is_empty()
        {
            return Some([name, lang.text(text::OWN_ROOM)]);
        }
        let standing = Standing::of(self.game().stage?)?;
        let chapter = lang.text(stages::CHAPTERS[standing.chapter].name);
        Some([
            lang.text(standing.stage().name),
            format::facts(&[standing.label(), chapter]),
        ])
    }

    fn status(&self, lang: Lang, _: &SessionState) -> String {
        let heist = self.game();
        heist
            .result(lang)
            .unwrap_or_else(|| match &self.controls().notice {
                Notice::Hint(hint) => hint.sentence.text(lang),
                &Notice::Guard(index) => {
                    heist.state().guards[index].map_or_else(String::new, |guard| {
                        lang.join(&[
                            lang.text(text::rule(guard.role)),
                            heist.next_move(guard, lang),
                        ])
                    })
                }
                Notice::HitWall => {
                    lang.text(heist.obstacle(self.controls().facing.unwrap_or(Dir::Up)))
                }
                Notice::Key => lang.text(text::GOT_KEY),
                Notice::Gem => lang.text(if heist.state().gems() == 2 {
                    text::BOTH_GEMS
                } else {
                    text::ONE_GEM
                }),
                Notice::KnockOut => lang.text(text::KNOCK_OUT),
                &Notice::Idea(idea) => lang.fill(text::HINT_AGAIN, &[&lang.say(idea)]),
                Notice::Goal | Notice::AwaitingHint(_) => match heist
                    .stage
                    .and_then(Standing::of)
                    .map(|standing| standing.stage().idea)
                {
                    Some(Idea::Rule(rule)) => lang.text(rule),
                    Some(Idea::Hint(_)) => String::new(),
                    None if heist.state().guards.iter().all(Option::is_none) => {
                        lang.text(text::UNGUARDED)
                    }
                    None => lang.text(text::GOAL),
                },
            })
    }

    fn surroundings(&self, lang: Lang) -> Vec<String> {
        let heist = self.game();
        let (state, at) = (heist.state(), heist.focus());
        let mut sentences = Vec::new();
        if heist.outcome().is_some() {
            return sentences;
        }
        for (_, guard) in state.standing() {
            sentences.push(lang.fill(
                text::GUARD_AT,
                &[
                    &lang.say(guard.role.name()),
                    &places::offset(lang, at, guard.at),
                ],
            ));
            sentences.push(heist.next_move(guard, lang));
        }
        sentences.push(places::ways(lang, &|dir| {
            heist.layout.turn(state).play(at.step(dir)).is_some()
        }));
        for (piece, cell) in furniture(&heist.layout, state) {
            let name = match piece {
                Piece::Door if state.has_key => continue,
                Piece::Gate if heist.layout.is_gate_open(state, cell) => text::OPEN_GATE,
                _ => piece.name(),
            };
            let place = if cell == at {
                lang.text(text::HERE)
            } else {
                places::offset(lang, at, cell)
            };
            sentences.push(lang.fill(text::PIECE_AT, &[&lang.say(name), &place]));
        }
        for gem in (0..2).filter(|&gem| !state.has_gem[gem]) {
            sentences.push(lang.fill(
                text::GEM_AT,
                &[&places::offset(lang, at, heist.layout.gems[gem])],
            ));
        }
        sentences.push(lang.fill(
            hunt_text::TREASURE,
            &[&places::offset(lang, at, heist.layout.chest)],
        ));
        sentences
    }

    fn figures(&self, _: &SessionState) -> Vec<Figure> {
        let heist = self.game();
        vec![
            Figure::new(text::GEMS, format!("{}/2", heist.state().gems()))
                .with_sprite(sprites::GEM),
            Figure {
                par: heist.par,
                ..Figure::new(words::MOVES, heist.moves()).with_sprite(sprites::SHOE)
            },
        ]
    }

    fn helpers(&self, _: &SessionState) -> Helpers {
        let undo = Some(Helper {
            label: words::UNDO,
            input: Input::Undo,
        });
        Helpers {
            main: Some(Helper {
                label: words::HINT,
                input: Input::Hint,
            }),
            turn: Some(Helper {
                label: hunt_text::WAIT,
                input: Input::Confirm,
            }),
            undo,
            has_redo: true,
            ..Helpers::default()
        }
    }
}
