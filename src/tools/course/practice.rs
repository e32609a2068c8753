//! Working through exercises: the four of a lesson, or a drill's without end.

use super::contents::{drill_key, first_game};
use super::exercise::{Exercise, Goal};
use super::lessons::{LESSONS, Lesson};
use super::{PracticeView, drill, text, view};
use crate::app::tool::{Context, Sources, Tool, ToolEvent, ToolRequest};
use crate::engine::Ms;
use crate::engine::game::{CellSizes, Game, PointerStyle};
use crate::engine::input::Viewed;
use crate::engine::input::keys::Command;
use crate::engine::link::{Param, Query, Route, whole};
use crate::engine::scene::{Camera, Frame, Scene};
use crate::engine::session::Input;
use crate::games::mines::solver::Pattern;
use crate::games::mines::{Explanation, Mines, OddsMap, Target, draw, draw_reasoning};
use crate::grid::{Pos, Rng, Size};
use crate::store::Tries;
use crate::tools::coach;
use crate::tools::coach::notes::{self, PuzzleId};

pub const LESSON_ROUTE: Route = Route("learn/lesson");
pub const NAME: Param<String> = Param::text("name", text::LESSON);
/// Which of a lesson's four positions, from 1.
const POSITION: Param<usize> =
    Param::new("at", text::LESSON, 1, |text| whole(text, 1..=4)).optional();

/// The player has had a hint for the puzzle or slipped in it, which a reload must not undo.
const SLIPPED: Param<bool> = Param::switch("slipped", text::LESSON, false).optional();

/// A drill counts no more time than this for one position, since the player may have walked away.
const LONGEST_TRY: Ms = 60_000;

/// Where the exercises come from.
#[derive(Clone, Copy)]
pub(super) enum Source {
    /// A lesson and one of its positions, by their places in the lists.
    Lesson {
        lesson: usize,
        position: usize,
    },
    Drill(Pattern),
    /// A position from the player's own game, and how many more are waiting.
    Own {
        puzzle: PuzzleId,
        more: usize,
    },
}

/// One exercise after another.
pub struct Practice {
    pub(super) source: Source,
    pub(super) exercise: Exercise,
    /// What is said and drawn now.
    pub(super) remark: Option<Explanation>,
    pub(super) cursor: Pos,
    /// The Dig and Flag switch is on Flag. It lasts as long as the lesson or the drill.
    pub(super) taps_mark: bool,
    odds: Option<OddsMap>,
    began: Ms,
}

impl Source {
    /// Whether the reasoning shows from the start.
    pub fn is_guided(self) -> bool {
        matches!(self, Source::Lesson { position: 0, .. })
    }

    pub fn is_last_of_lesson(self) -> bool {
        matches!(self, Source::Lesson { lesson, position } if position + 1 == LESSONS[lesson].positions.len())
    }
}

impl Practice {
    pub fn lesson(values: &Query, context: &Context) -> Result<Practice, String> {
        let word = values.text(NAME.name).unwrap_or(LESSONS[0].word);
        let lesson = LESSONS
            .iter()
            .position(|lesson| lesson.word == word)
            .ok_or_else(|| context.lang.text(text::NO_SUCH_LESSON))?;
        let number = POSITION
            .read(values)
            .map_err(|bad| bad.in_link(context.lang))?;
        Ok(Practice::at_lesson(lesson, number - 1, context))
    }

    pub fn drill(values: &Query, context: &Context) -> Result<Practice, String> {
        let pattern = Pattern::PARAM
            .read(values)
            .map_err(|bad| bad.in_link(context.lang))?;
        Ok(Practice::at_drill(pattern, context))
    }

    pub fn own_at(values: &Query, context: &Context) -> Result<Practice, String> {
        let mut practice = Practice::own(context)?;
        practice.exercise.has_slipped = SLIPPED.shown(values);
        Ok(practice)
    }

    /// The first of the puzzles that the coach has waiting.
    pub fn own(context: &Context) -> Result<Practice, String> {
        let due = notes::due_puzzles(context.store, context.wall);
        let practice = |(index, &puzzle): (usize, &PuzzleId)| {
            let position = puzzle.puzzle(context.store)?;
            let exercise = Exercise::new(
                position.mines,
                &position.open,
                position.flags,
                Goal::OneSafe,
                &[],
            );
            let source = Source::Own {
                puzzle,
                more: due.len() - index - 1,
            };
            (!exercise.is_done()).then(|| Practice {
                cursor: position.near,
                ..Practice::new(source, exercise, context.now)
            })
        };
        due.iter()
            .enumerate()
            .find_map(practice)
            .ok_or_else(|| context.lang.text(coach::text::NO_PUZZLES))
    }

    pub fn view(&self, sources: &Sources) -> PracticeView {
        view::of(self, sources)
    }

    /// A cell that a learner who knows the answer would tap next, and whether they mean it as a mine.
    #[cfg(test)]
    pub fn next_tap(&self) -> Option<(Pos, bool)> {
        let &wanted = self.exercise.wanted().first()?;
        Some(match self.exercise.goal {
            Goal::Guess => (wanted, false),
            Goal::Chord => (self.exercise.hint()?.last().marks.ringed[0], false),
            _ => (wanted, self.exercise.is_mine(wanted)),
        })
    }

    fn at_lesson(lesson: usize, position: usize, context: &Context) -> Practice {
        let Lesson {
            positions,
            goal,
            patterns,
            ..
        } = &LESSONS[lesson];
        Practice::new(
            Source::Lesson { lesson, position },
            Exercise::parse(positions[position], *goal, patterns),
            context.now,
        )
    }

    fn at_drill(pattern: Pattern, context: &Context) -> Practice {
        Practice::new(
            Source::Drill(pattern),
            drill::find(pattern, &mut Rng::new(context.seed)),
            context.now,
        )
    }

    fn new(source: Source, exercise: Exercise, now: Ms) -> Practice {
        let cursor = exercise.diagram.size().centre();
        let mut practice = Practice {
            source,
            exercise,
            remark: None,
            cursor,
            taps_mark: false,
            odds: None,
            began: now,
        };
        practice.comment();
        practice
    }

    fn comment(&mut self) {
        let exercise = &mut self.exercise;
        self.remark = exercise
            .remark
            .take()
            .or_else(|| self.source.is_guided().then(|| exercise.hint()).flatten());
        let shows_odds = exercise.goal == Goal::Guess && exercise.is_done();
        self.odds = shows_odds.then(|| exercise.odds()).flatten();
    }

    fn play(&mut self, cell: Pos, make: fn(&mut Exercise, Pos), context: &mut Context) {
        if self.exercise.is_done() {
            return;
        }
        self.cursor = cell;
        make(&mut self.exercise, cell);
        self.comment();
        let key = match self.source {
            Source::Lesson { lesson, .. } => self
                .source
                .is_last_of_lesson()
                .then(|| LESSONS[lesson].key()),
            Source::Drill(pattern) => Some(drill_key(pattern)),
            Source::Own { puzzle, .. } => {
                if self.exercise.is_done() {
                    puzzle.note_try(context.store, !self.exercise.has_slipped, context.wall);
                }
                None
            }
        };
        if let Some(key) = key
            && self.exercise.is_done()
        {
            Tries::add(
                context.store,
                &key,
                !self.exercise.has_slipped,
                (context.now - self.began).min(LONGEST_TRY),
            );
        }
    }

    fn hinted(&self) -> Option<(Pos, Target)> {
        self.remark.as_ref()?.remark().marks.target
    }

    /// As in a game, a tap on the cell of a hint does what the hint says.
    fn choose(&mut self, cell: Pos, context: &mut Context) {
        let make = if self.hinted() == Some((cell, Target::Mine)) {
            Exercise::mark
        } else {
            Exercise::choose
        };
        self.play(cell, make, context);
    }

    fn hint(&mut self) {
        let has_next_step = self.remark.as_mut().is_some_and(Explanation::advance);
        if !has_next_step && let Some(hint) = self.exercise.hint() {
            self.exercise.has_slipped = true;
            self.remark = Some(hint);
        }
        self.cursor = self
            .remark
            .as_ref()
            .and_then(|it| it.remark().marks.spot())
            .unwrap_or(self.cursor);
    }

    fn go_on(&mut self, context: &mut Context) {
        let next = match self.source {
            Source::Lesson { lesson, position } if !self.source.is_last_of_lesson() => {
                Ok(Practice::at_lesson(lesson, position + 1, context))
            }
            Source::Lesson { lesson, .. } if lesson + 1 < LESSONS.len() => {
                Ok(Practice::at_lesson(lesson + 1, 0, context))
            }
            Source::Lesson { .. } => Err(first_game()),
            Source::Drill(pattern) => Ok(Practice::at_drill(pattern, context)),
            Source::Own { .. } => Practice::own(context).map_err(|_| coach::ROUTE.address()),
        };
        match next {
            Ok(practice) => {
                let taps_mark = self.taps_mark && !self.source.is_last_of_lesson();
                *self = Practice {
                    taps_mark,
                    ..practice
                };
                context.requests.push(ToolRequest::ResetBoard);
            }
            Err(address) => context.requests.push(ToolRequest::Visit(address)),
        }
    }
}

impl Tool for Practice {
    fn values(&self) -> Option<Query> {
        Some(match self.source {
            Source::Lesson { lesson, position } => NAME
                .set_to(LESSONS[lesson].word.to_owned())
                .with(POSITION, position + 1),
            Source::Drill(pattern) => Pattern::PARAM.set_to(pattern),
            Source::Own { .. } => {
                SLIPPED.set_to(self.exercise.has_slipped && !self.exercise.is_done())
            }
        })
    }

    fn handle(&mut self, event: ToolEvent, context: &mut Context) {
        let input = match event {
            ToolEvent::Input(input) => input,
            ToolEvent::Key {
                command: Some(Command::Move(dir)),
                ..
            } => Input::Step(dir),
            ToolEvent::Key {
                command: Some(Command::Confirm),
                ..
            } => Input::Confirm,
            ToolEvent::Key {
                command: Some(Command::Mark),
                ..
            } => Input::Mark(self.cursor),
            ToolEvent::Key {
                command: Some(Command::Hint),
                ..
            } => Input::Hint,
            _ => return,
        };
        match input {
            Input::Step(dir) if self.size().contains(self.cursor.step(dir)) => {
                self.cursor = self.cursor.step(dir);
            }
            Input::Confirm if self.exercise.is_done() => self.go_on(context),
            Input::Confirm => self.choose(self.cursor, context),
            Input::Choose(cell) | Input::Chord(cell) => self.choose(cell, context),
            Input::TapsMark(taps_mark) => self.taps_mark = taps_mark,
            Input::Mark(cell) => self.play(cell, Exercise::mark, context),
            Input::Hint => self.hint(),
            _ => {}
        }
    }

    fn viewed(&self) -> Option<&dyn Viewed> {
        Some(self)
    }
}

impl Viewed for Practice {
    fn size(&self) -> Size {
        self.exercise.diagram.size()
    }

    fn pointer(&self) -> PointerStyle {
        PointerStyle::Pick
    }

    fn cell_sizes(&self, by_touch: bool) -> CellSizes {
        if matches!(self.source, Source::Own { .. }) {
            return Mines::INFO.cell_sizes(by_touch);
        }
        CellSizes {
            smallest: 12.0,
            comfortable: 34.0,
            largest: 80.0,
        }
    }

    fn focus(&self) -> Pos {
        self.cursor
    }

    fn can_mark(&self, cell: Pos) -> bool {
        self.exercise.diagram.position.numbers[cell].is_none()
            && self.hinted() != Some((cell, Target::Safe))
    }

    fn taps_mark(&self) -> bool {
        self.taps_mark && self.exercise.goal.uses_flags()
    }

    fn draw<'a>(&'a self, scene: &mut Scene<'a>, camera: &Camera, input: Frame) {
        let diagram = &self.exercise.diagram;
        draw::cells(scene, &|at| diagram.cell(at), self.odds.as_ref(), camera);
        if let Some(remark) = self.remark.as_ref().map(Explanation::remark) {
            draw_reasoning::marks(scene, &remark.marks, &diagram.flags);
        }
        if input.shows_cursor {
            draw::cursor(scene, self.cursor, camera);
        }
    }
}
