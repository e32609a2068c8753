//! The lights as a picture, in words and as text.

use super::rules::LightsControls;
use super::{GOAL, Lights, NAME};
use crate::engine::game::{Describe, Draw, Exports, FileFormat, Rules};
use crate::engine::scene::{self, Camera, Frame, Ink, Point, Scene};
use crate::engine::session::{Figure, Helpers, Play, Presentation, SessionState};
use crate::files::write_grid;
use crate::text::{Lang, Phrase, words};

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

    fn exports(&self) -> Exports {
        Exports {
            formats: &[FileFormat::TEXT],
            dropped: None,
        }
    }

    fn export(&self, _: FileFormat) -> Result<Vec<u8>, Phrase> {
        Ok(write_grid(self.size(), &|cell| {
            if self.lit.has(cell) { '1' } else { '0' }
        })
        .into_bytes())
    }
}
