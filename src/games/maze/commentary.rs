//! What is said of a maze: its status line, figures and buttons.

use super::controls::{MazeControls, Notice};
use super::{Maze, text};
use crate::engine::game::Rules;
use crate::engine::scene::{Camera, Frame, Scene, sprites};
use crate::engine::session::{
    AttemptKind, Figure, Helper, Helpers, Input, Play, Presentation, SessionState,
};
use crate::grid::Rng;
use crate::text::{Lang, Named, places, words};

/// A screen reader is told this many steps of a hint.
const STEPS_TOLD: usize = 6;

const GUIDED_STEPS: u32 = 3;

impl Presentation for Play<MazeControls> {
    fn draw<'a>(
        &'a self,
        scene: &mut Scene<'a>,
        camera: &Camera,
        frame: &Frame,
        state: &SessionState,
    ) {
        super::draw::in_play(self, scene, camera, frame, state);
    }

    fn status(&self, lang: Lang, state: &SessionState) -> String {
        match self.controls().notice {
            _ if state.attempt.kind == AttemptKind::Computer => {
                lang.fill(text::SHAPE_ROUTE, &[&self.game().par().unwrap_or(0)])
            }
            _ if self.game().outcome().is_some() => result(lang, self.game()),
            // The guidance goes once it has been followed.
            Notice::Goal if self.game().moves() > GUIDED_STEPS => String::new(),
            Notice::Goal if self.game().has_picture => lang.text(text::HIDDEN_IS),
            Notice::Goal if self.game().plan().has_slanted_ways() => lang.text(text::FOLLOW_ARROWS),
            Notice::Goal => lang.text(text::GOAL),
            Notice::Route { steps } if self.game().plan().tiling.is_some() => {
                lang.fill(text::SHAPE_ROUTE, &[&steps])
            }
            Notice::Route { steps } => lang.fill(text::ROUTE, &[&steps]),
            Notice::NoRoute => lang.text(text::NO_ROUTE),
            Notice::NextStretch => lang.text(text::NEXT_STRETCH),
        }
    }

    /// Once a hidden picture has been walked, the title names it.
    fn heading(&self, lang: Lang, state: &SessionState) -> Option<[String; 2]> {
        let spec = state
            .attempt
            .recipe
            .as_ref()
            .filter(|_| self.game().is_over())?
            .spec::<Maze>()?;
        let picture = spec.hidden?.chosen(&mut Rng::new(spec.seed));
        Some([
            lang.fill(text::YOU_DREW, &[&lang.say(picture.name())]),
            lang.text(text::HIDDEN_PICTURE),
        ])
    }

    fn surroundings(&self, lang: Lang) -> Vec<String> {
        let maze = self.game();
        let at = maze.focus();
        let mut sentences = Vec::new();

        let ahead = self.controls().route.iter().rev().take(STEPS_TOLD);
        let dirs = [&at]
            .into_iter()
            .chain(ahead.clone())
            .zip(ahead)
            .filter_map(|(from, &to)| maze.plan().dir_to(*from, to));
        let turns: Vec<String> = dirs.map(|dir| places::direction(lang, dir)).collect();
        if !turns.is_empty() {
            sentences.push(lang.fill(text::GO, &[&lang.list(&turns)]));
        }
        sentences.push(places::ways(lang, &|dir| maze.can_step(dir)));
        sentences.push(lang.fill(text::AT, &[&places::place(lang, at)]));
        let nearest_exit = maze
            .plan()
            .exits
            .iter()
            .min_by_key(|exit| exit.distance(at));
        if let Some(&exit) = nearest_exit.filter(|&&exit| exit != at) {
            sentences.push(lang.fill(text::EXIT, &[&places::offset(lang, at, exit)]));
        }
        sentences
    }

    fn figures(&self, state: &SessionState) -> Vec<Figure> {
        vec![
            Figure::new(text::STEPS, self.game().moves()).with_sprite(sprites::SHOE),
            Figure::clock(state),
        ]
    }

    fn helpers(&self, _: &SessionState) -> Helpers {
        let solve = self.game().outcome().is_none().then_some(Helper {
            label: text::SOLVE,
            input: Input::Solve,
        });
        Helpers {
            main: Some(Helper {
                label: words::HINT,
                input: Input::Hint,
            }),
            menu: solve.into_iter().collect(),
            ..Helpers::default()
        }
    }
}

fn result(lang: Lang, maze: &Maze) -> String {
    match maze.moves().saturating_sub(maze.par().unwrap_or(0)) {
        0 => lang.text(text::PERFECT),
        extra => lang.fill(text::EXTRA_STEPS, &[&extra]),
    }
}
