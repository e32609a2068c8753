//! What a lesson or a drill shows around its board.

use super::contents::{drill_result, first_game};
use super::exercise::Goal;
use super::lessons::LESSONS;
use super::practice::{Practice, Source};
use super::text;
use super::view::mines::Explanation;
use crate::app::tool::{BoardFacts, Sources};
use crate::engine::game::{CellCounts, Game};
use crate::games::mines::commentary::{cell_name, marks_in_words};
use crate::games::mines::solver::Pattern;
use crate::games::mines::{self, Mines};
use crate::text::{Named, Phrase, format, places, words};
use crate::tools::coach;

/// After this lesson the player knows enough for a Simple board.
const ENOUGH_FOR_A_GAME: usize = 3;

/// The whole screen.
#[derive(Debug, PartialEq)]
pub struct PracticeView {
    pub board: BoardFacts,
    pub title: Phrase,
    /// Which lesson this is, or how the drill has gone.
    pub standing: String,
    /// The positions of the lesson that are done, and how many it has.
    pub progress: Option<(usize, usize)>,
    pub idea: Option<Phrase>,
    pub how_to_flag: Option<Phrase>,
    pub status: String,
    /// For screen readers alone.
    pub surroundings: String,
    /// Present where the mine total may be used.
    pub mines_left: Option<u32>,
    /// `None` where nothing is flagged by hand.
    pub taps_mark: Option<bool>,
    /// The label of the button that gives a hint, or its next step.
    pub hint: Phrase,
    /// The label of the way on, once the position is done.
    pub next: Option<Phrase>,
    /// Where else the end of a lesson leads.
    pub links: Vec<(Phrase, String)>,
}

pub(super) fn of(practice: &Practice, sources: &Sources) -> PracticeView {
    let Practice {
        source,
        exercise,
        remark,
        cursor,
        ..
    } = practice;
    let Sources { lang, store, .. } = *sources;
    let diagram = &exercise.diagram;
    let steps = remark.as_ref().map(Explanation::progress);
    let remark = remark.as_ref().map(Explanation::remark);
    let is_done = exercise.is_done();
    let is_lesson_done = is_done && source.is_last_of_lesson();
    let uses_flags = exercise.goal.uses_flags();

    let mut status: Vec<_> = remark
        .as_ref()
        .map(|remark| remark.sentence.text(lang))
        .into_iter()
        .collect();
    if is_lesson_done {
        status.push(lang.text(text::LESSON_DONE));
    } else if !is_done
        && steps
            .as_ref()
            .is_some_and(|steps| steps.count > 1 && steps.shown + 1 == steps.count)
    {
        status.push(lang.text(text::NOW_YOU));
    } else if status.is_empty() {
        status.push(if is_done {
            lang.text(text::WELL_DONE)
        } else {
            lang.fill(task(exercise.goal), &[&exercise.wanted().len()])
        });
    }
    let mut surroundings = vec![lang.fill(
        mines::text::CELL,
        &[
            &places::place(lang, *cursor),
            &cell_name(lang, diagram.cell(*cursor)),
        ],
    )];
    surroundings.extend(
        remark
            .iter()
            .flat_map(|remark| marks_in_words(lang, &remark.marks)),
    );
    let counts = CellCounts {
        open: (diagram.size().area() - diagram.position.closed().count()) as u32,
        marked: diagram.flags.count(),
    };
    let common = PracticeView {
        board: BoardFacts {
            name: Mines::INFO.name,
            size: diagram.size(),
            at: *cursor,
            at_number: None,
            counts: Some(counts),
            steps: None,
        },
        title: text::LESSON,
        hint: if steps.is_some_and(|steps| steps.shown + 1 < steps.count) {
            words::NEXT_STEP
        } else {
            words::HINT
        },
        standing: String::new(),
        progress: None,
        idea: None,
        how_to_flag: uses_flags.then_some(if sources.by_touch {
            text::FLAG_BY_TOUCH
        } else {
            text::FLAG_BY_MOUSE
        }),
        status: lang.join(&status),
        surroundings: lang.join(&surroundings),
        mines_left: exercise
            .uses_total
            .then(|| diagram.position.mines - counts.marked),
        taps_mark: uses_flags.then_some(practice.taps_mark),
        next: is_done.then_some(text::NEXT),
        links: Vec::new(),
    };
    match *source {
        Source::Own { more, .. } => PracticeView {
            title: coach::text::OWN_PUZZLE,
            standing: if more > 0 {
                lang.fill(coach::text::PUZZLES_LEFT, &[&more])
            } else {
                String::new()
            },
            next: common.next.map(|next| {
                if more > 0 {
                    next
                } else {
                    coach::text::BACK_TO_COACH
                }
            }),
            ..common
        },
        Source::Drill(pattern) => {
            let standing: Vec<_> = [lang.text(text::DRILL)]
                .into_iter()
                .chain(drill_result(lang, store, pattern))
                .collect();
            PracticeView {
                title: pattern.name(),
                standing: format::facts(&standing),
                idea: Some(idea_of(pattern)),
                ..common
            }
        }
        Source::Lesson {
            lesson: index,
            position,
        } => {
            let lesson = &LESSONS[index];
            let is_last = index + 1 == LESSONS.len();
            let mut links: Vec<_> = lesson
                .patterns
                .first()
                .map(|pattern| (text::PRACTISE, pattern.drill_address()))
                .into_iter()
                .collect();
            links.extend(
                (index >= ENOUGH_FOR_A_GAME && !is_last).then(|| (text::PLAY_A_GAME, first_game())),
            );
            links.retain(|_| is_lesson_done);
            PracticeView {
                title: lesson.name,
                standing: lang.fill(text::LESSON_OF, &[&(index + 1), &LESSONS.len()]),
                progress: Some((position + usize::from(is_done), lesson.positions.len())),
                idea: Some(lesson.idea),
                next: if is_lesson_done {
                    Some(if is_last {
                        text::PLAY_A_GAME
                    } else {
                        text::NEXT_LESSON
                    })
                } else {
                    common.next
                },
                links,
                ..common
            }
        }
    }
}

/// The drill of any two numbers is the one that has no lesson.
fn idea_of(pattern: Pattern) -> Phrase {
    LESSONS
        .iter()
        .find(|lesson| lesson.patterns.first() == Some(&pattern))
        .map_or(text::OVERLAP_IS, |lesson| lesson.idea)
}

fn task(goal: Goal) -> Phrase {
    match goal {
        Goal::Flag => text::FLAG_THEM,
        Goal::Open => text::OPEN_THEM,
        Goal::Chord => text::CHORD_THEM,
        Goal::Settle => text::SETTLE_THEM,
        Goal::OneStep => text::ONE_STEP,
        Goal::OneSafe => coach::text::FIND_SAFE,
        Goal::Guess => text::GUESS_WELL,
    }
}
