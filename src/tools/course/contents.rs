//! The list of lessons and drills, with the player's progress.

use std::rc::Rc;

use super::exercise::{Exercise, Goal};
use super::lessons::{LESSONS, Lesson};
use super::{practice, text};
use crate::app::tool::{Sources, Tool};
use crate::engine::link::Recipe;
use crate::engine::scene::Drawing;
use crate::games::mines::solver::Pattern;
use crate::games::mines::{Logic, Mines, Spec, draw};
use crate::store::{Store, Tries};
use crate::text::{Keyword, Lang, Named, Phrase, format};

/// The game that the course leads to.
pub fn first_game() -> String {
    Recipe::of::<Mines>(&Spec {
        logic: Logic::Simple,
        ..Spec::STANDARD
    })
    .category_address()
}

/// The list. All that it shows is read from storage.
pub struct Contents;

/// The whole screen.
#[derive(Debug, PartialEq)]
pub struct ContentsView {
    pub lessons: Vec<Item>,
    pub drills: Vec<Item>,
    /// The label and address of what to do next.
    pub next: (Phrase, String),
}

/// A lesson or a drill.
#[derive(Debug, PartialEq)]
pub struct Item {
    pub name: Phrase,
    pub address: String,
    pub picture: Rc<Drawing>,
    /// How it has gone, once it has been done.
    pub result: Option<String>,
}

impl Lesson {
    pub fn address(&self) -> String {
        practice::LESSON_ROUTE.with(&practice::NAME.set_to(self.word.to_owned()))
    }

    /// The last lesson with this pattern.
    pub fn teaching(pattern: Pattern) -> &'static Lesson {
        LESSONS
            .iter()
            .rfind(|lesson| lesson.patterns.contains(&pattern))
            .unwrap_or(&LESSONS[0])
    }

    pub fn with_goal(goal: Goal) -> &'static Lesson {
        LESSONS
            .iter()
            .find(|lesson| lesson.goal == goal)
            .unwrap_or(&LESSONS[0])
    }

    pub fn picture(&self) -> Rc<Drawing> {
        let diagram = Exercise::parse(self.positions[0], self.goal, self.patterns).diagram;
        Rc::new(Drawing::new(diagram.size(), &|scene, camera| {
            draw::cells(scene, &|at| diagram.cell(at), None, camera);
        }))
    }

    pub fn key(&self) -> String {
        format!("lesson-{}", self.word)
    }
}

pub fn drill_key(pattern: Pattern) -> String {
    format!("drill-{}", pattern.word())
}

/// The accuracy and the mean time of a drill, once it has been tried.
pub fn drill_result(lang: Lang, store: &Store, pattern: Pattern) -> Option<String> {
    let Tries {
        count,
        right,
        total_ms,
    } = Tries::load(store, &drill_key(pattern));
    let percent = (right * 100).checked_div(count)?;
    Some(lang.fill(
        text::DRILL_RESULT,
        &[
            &percent,
            &count,
            &format::seconds((total_ms / count) as u32),
        ],
    ))
}

impl Tool for Contents {}

impl Contents {
    pub fn view(&self, &Sources { lang, store, .. }: &Sources) -> ContentsView {
        let lesson = |lesson: &Lesson| Item {
            name: lesson.name,
            address: lesson.address(),
            picture: lesson.picture(),
            result: (Tries::load(store, &lesson.key()).count > 0).then(|| lang.text(text::DONE)),
        };
        let drill = |&pattern: &Pattern| Item {
            name: pattern.name(),
            address: pattern.drill_address(),
            picture: Lesson::teaching(pattern).picture(),
            result: drill_result(lang, store, pattern),
        };
        let lessons: Vec<Item> = LESSONS.iter().map(lesson).collect();
        let next = match lessons.iter().position(|lesson| lesson.result.is_none()) {
            Some(index) => (
                if index == 0 { text::BEGIN } else { text::GO_ON },
                lessons[index].address.clone(),
            ),
            None => (text::PLAY_A_GAME, first_game()),
        };
        ContentsView {
            lessons,
            drills: Pattern::ALL.iter().map(drill).collect(),
            next,
        }
    }
}
