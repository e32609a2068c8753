//! A level in words and as a picture. Most of it is its maze's.

use super::rules::{Journey, world_of};
use super::text;
use crate::engine::Ms;
use crate::engine::game::{
    Describe, Draw, Exports, FileFormat, Game, Printable, Rules, Setup, Tiled,
};
use crate::engine::scene::{
    Area, Camera, Frame, Ink, Layer, Pen, Place, PlacedSprite, Point, Scene, Sprite, sprites,
};
use crate::engine::session::{Figure, Helpers, Link, Play, Presentation, SessionState};
use crate::games::maze::{self, Maze, Silhouette};
use crate::games::rulemaze::commentary as shared;
use crate::games::rulemaze::controls::WalkControls;
use crate::games::rulemaze::draw::{self, Shown};
use crate::grid::Pos;
use crate::text::{Lang, Phrase};

/// How long a finished picture takes to come to life, after resting for as long as an outline.
const REVEAL: Ms = 900;

impl Describe for Journey {
    fn progress(&self, lang: Lang) -> String {
        lang.fill(text::LEVEL_NUMBER, &[&self.level])
    }

    fn headline(&self) -> Phrase {
        self.picture()
            .map_or(world_of(self.level).headline, |of| in_colour(of).1)
    }

    fn exports(&self) -> Exports {
        self.maze.exports()
    }

    fn export(&self, format: FileFormat) -> Result<Vec<u8>, Phrase> {
        self.maze.export(format)
    }
}

impl Draw for Journey {
    fn draw(&self, scene: &mut Scene, camera: &Camera) {
        draw::draw(
            scene,
            &self.maze,
            world_of(self.level),
            Shown::at_rest(&self.maze),
            camera,
        );
        picture(scene, self, 1.0);
    }

    fn place(&self) -> Option<&'static Place> {
        Some(&world_of(self.level).place)
    }

    fn tiled(&self) -> Option<&dyn Tiled> {
        self.maze.tiled()
    }

    fn printable(&self) -> Option<&dyn Printable> {
        self.maze.printable()
    }
}

fn in_colour(picture: Silhouette) -> (Sprite, Phrase) {
    match picture {
        Silhouette::Apple => (sprites::APPLE, text::ITS_APPLE),
        Silhouette::Duck => (sprites::DUCK, text::ITS_DUCK),
        Silhouette::Crown => (sprites::CROWN, text::ITS_CROWN),
        Silhouette::Tree => (sprites::PINE, text::ITS_TREE),
        Silhouette::Car => (sprites::CAR, text::ITS_CAR),
        _ => (sprites::STAR, text::ITS_STAR),
    }
}

/// The trail fills its corridors. Once the level is won it covers the walls too, and the picture grows over it.
fn picture(scene: &mut Scene, journey: &Journey, grown: f64) {
    let Some(of) = journey.picture() else { return };
    let (plan, cells) = (&journey.maze.layout().plan, journey.maze.way_walked());
    maze::draw::path(
        scene,
        maze::draw::PICTURE_TRAIL,
        Area {
            first: Pos::default(),
            size: plan.size(),
        },
        plan,
        &cells,
    );
    if journey.is_over() {
        maze::draw::whole_picture(scene, &cells);
        let board = Point::of(journey.size());
        // It overshoots a little, and settles.
        let side = 0.8 * board.x * (grown + 0.9 * grown * (1.0 - grown));
        if side > 0.0 {
            let ground = board * grown;
            scene.rect(
                Pen::fill(Layer::NOTES, Ink::Panel),
                (board - ground) * 0.5,
                ground,
                1.0,
            );
            scene.outlined(
                Layer::NOTES.above(1),
                PlacedSprite::upright(in_colour(of).0, board * 0.5, side),
            );
        }
    }
}

impl Presentation for Play<WalkControls<Journey>> {
    fn draw<'a>(
        &'a self,
        scene: &mut Scene<'a>,
        camera: &Camera,
        frame: &Frame,
        state: &SessionState,
    ) {
        let journey = self.game();
        draw::in_play(
            scene,
            &journey.maze,
            &self.controls().0,
            world_of(journey.level),
            camera,
            frame,
            state,
        );
        let reveal = state
            .motion
            .finish
            .filter(|_| journey.picture().is_some())
            .and_then(|since| frame.progress(since, 2 * REVEAL));
        scene.is_moving |= reveal.is_some();
        picture(
            scene,
            journey,
            reveal.map_or(1.0, |share| (2.0 * share - 1.0).max(0.0)),
        );
    }

    fn heading(&self, lang: Lang, _: &SessionState) -> Option<[String; 2]> {
        super::setup::Spec(self.game().level)
            .title(lang)
            .try_into()
            .ok()
    }

    fn status(&self, lang: Lang, _: &SessionState) -> String {
        let (journey, maze) = (self.game(), &self.game().maze);
        match journey.score() {
            Some(1) => lang.fill(text::ONE_STAR, &[&journey.treats_left()]),
            Some(2) => lang.fill(text::TWO_STARS, &[&journey.moves(), &journey.allowance()]),
            Some(_) => shared::result(lang, maze),
            None => shared::news(lang, maze, &self.controls().0).unwrap_or_else(|| {
                match maze.layout().rules().len() {
                    0 if journey.picture().is_some() => lang.text(text::PICTURE_LESSON),
                    0 if maze.has_secret() => lang.text(text::FOG_LESSON),
                    0 if maze.layout().plan.has_slanted_ways() => lang.text(text::ARROWS_LESSON),
                    0 => lang.text(text::FIRST_LESSON),
                    _ => shared::lessons(lang, maze),
                }
            }),
        }
    }

    fn surroundings(&self, lang: Lang) -> Vec<String> {
        shared::surroundings(lang, &self.game().maze, &self.controls().0)
    }

    fn figures(&self, _: &SessionState) -> Vec<Figure> {
        let (journey, all) = (self.game(), self.game().maze.layout().treats.len());
        let found = Figure::new(
            text::PICKED_UP,
            format!("{}/{all}", all - journey.treats_left()),
        );
        vec![
            found.with_sprite(world_of(journey.level).treat),
            Figure {
                par: journey.par(),
                ..shared::moves(&journey.maze)
            },
        ]
    }

    fn helpers(&self, _: &SessionState) -> Helpers {
        Helpers {
            links: vec![Link {
                label: text::FREE_PLAY,
                address: Maze::INFO.address(),
                is_offered_first: false,
            }],
            ..shared::helpers()
        }
    }
}
