//! What is said of a heist: its status line, figures and buttons.

use super::Heist;
use super::controls::HeistControls;
use super::controls::Notice;
use super::guards::Guard;
use super::text;
use crate::engine::game::Rules;
use crate::engine::scene::Camera;
use crate::engine::scene::Frame;
use crate::engine::scene::Scene;
use crate::engine::session::Figure;
use crate::engine::session::Helper;
use crate::engine::session::Helpers;
use crate::engine::session::Input;
use crate::engine::session::Play;
use crate::engine::session::Presentation;
use crate::engine::session::SessionState;
use crate::games::hunt::text as hunt_text;
use crate::text::Lang;
use crate::text::Named;
use crate::text::places;
use crate::text::words;

impl Heist {
    fn next_move(&self, guard: Guard, lang: Lang) -> String {
        let intent = self.layout.intent(guard, self.focus());
        match intent.steps {
            0 => lang.text(text::STAYS),
            _ => lang.fill(text::GOES, &[&places::offset(lang, guard.at, intent.end())]),
        }
    }

    fn result(&self, lang: Lang) -> Option<String> {
        let captor = self
            .state()
            .captor
            .and_then(|index| self.state().guards[usize::from(index)]);
        let caught = captor.map(|guard| lang.fill(text::CAUGHT, &[&lang.say(guard.role.name())]));
        caught.or_else(|| {
            Some(lang.fill(
                [text::ONE_STAR, text::TWO_STARS, text::THREE_STARS][self.stars()? as usize - 1],
                &[&self.par],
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
                Notice::HitWall => lang.text(hunt_text::HIT_WALL),
                Notice::Gem => lang.text(if heist.state().gems() == 2 {
                    text::BOTH_GEMS
                } else {
                    text::ONE_GEM
                }),
                Notice::KnockOut => lang.text(text::KNOCK_OUT),
                Notice::Goal | Notice::AwaitingHint(_) => lang.text(text::lesson(heist.stage)),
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
            heist.layout.open.has(at.step(dir))
        }));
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
                .with_glyph(icondata_mdi::MdiDiamondStone),
            Figure::new(words::MOVES, format!("{}/{}", heist.moves(), heist.par))
                .with_glyph(icondata_mdi::MdiShoePrint),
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

            ..Helpers::default()
        }
    }
}
