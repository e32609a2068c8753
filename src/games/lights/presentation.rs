//! The lights as a picture, in words and as text.

use super::GOAL;
use super::Lights;
use super::NAME;
use super::rules::LightsControls;
use crate::engine::game::Describe;
use crate::engine::game::Draw;
use crate::engine::game::FileFormat;
use crate::engine::game::Rules;
use crate::engine::scene::Camera;
use crate::engine::scene::Frame;
use crate::engine::scene::Ink;
use crate::engine::scene::Point;
use crate::engine::scene::Scene;
use crate::engine::scene::{self};
use crate::engine::session::Figure;
use crate::engine::session::Helpers;
use crate::engine::session::Play;
use crate::engine::session::Presentation;
use crate::engine::session::SessionState;
use crate::files::write_grid;
use crate::text::Lang;
use crate::text::Phrase;
use crate::text::words;

impl Draw for Lights {
    fn draw(&self, scene: &mut Scene, camera: &Camera) {
        for light in self.lit.iter() {
            scene::tile(scene, Point::middle(light), 1.0, Ink::Gold, 1.0, camera);
        }
    }
}

impl Presentation for Play<LightsControls> {
    fn draw<'a>(&'a self, scene: &mut Scene<'a>, camera: &Camera, _: &Frame, _: &SessionState) {
        self.game().draw(scene, camera);
    }

    fn status(&self, lang: Lang, _: &SessionState) -> String {
        lang.text(GOAL)
    }

    fn surroundings(&self, _: Lang) -> Vec<String> {
        Vec::new()
    }

    fn figures(&self, state: &SessionState) -> Vec<Figure> {
        vec![Figure::clock(state)]
    }

    fn final_figures(&self, _: &SessionState) -> Vec<Figure> {
        Vec::new()
    }

    fn helpers(&self, _: &SessionState) -> Helpers {
        Helpers::default()
    }
}

impl Describe for Lights {
    fn progress(&self, lang: Lang) -> String {
        lang.fill(words::STEP_COUNT, &[&self.moves()])
    }

    fn headline(&self) -> Phrase {
        NAME
    }

    fn export(&self, _: FileFormat) -> Result<Vec<u8>, Phrase> {
        Ok(write_grid(self.size(), &|cell| {
            if self.lit.has(cell) { '1' } else { '0' }
        })
        .into_bytes())
    }
}
