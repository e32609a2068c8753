//! What the coach's page shows.

use std::rc::Rc;

use super::report::{FEWEST_GAMES, Fault, Habit, Trend};
use super::{Coach, text};
use crate::engine::scene::Drawing;
use crate::games::mines::solver::Pattern;
use crate::text::{Lang, Named, Phrase, format};
use crate::tools::course::{Goal, Lesson};

/// The whole screen.
#[derive(Clone, Debug, PartialEq)]
pub struct CoachView {
    /// A line on which games the report uses, or on what the page is waiting for.
    pub standing: String,
    /// The games so far and how many are needed, while they are too few.
    pub progress: Option<(usize, usize)>,
    pub faults: Vec<FaultView>,
    /// There are enough games, and they show no costly habit.
    pub is_clean: bool,
    /// The heading of the puzzles, if any are waiting.
    pub puzzles: Option<String>,
    pub refusals: Vec<String>,
}

/// One costly habit.
#[derive(Clone, Debug, PartialEq)]
pub struct FaultView {
    pub title: String,
    pub evidence: String,
    pub picture: Rc<Drawing>,
    /// Its cost as a percentage of the greatest.
    pub weight: u32,
    pub trend: Phrase,
    pub is_better: bool,
    pub practice: String,
}

pub(super) fn of(coach: &Coach, lang: Lang) -> CoachView {
    let waiting = coach.unjudged.len() + coach.replays.len();
    let lacking = FEWEST_GAMES.saturating_sub(coach.games);
    let is_ready = !coach.awaits_history && !coach.is_stopped && waiting == 0;
    let greatest = coach.faults.first().map_or(1.0, |fault| fault.ms_a_game);
    CoachView {
        standing: match (waiting, lacking) {
            _ if coach.awaits_history || coach.is_stopped => String::new(),
            (1.., _) => lang.fill(text::JUDGING, &[&waiting]),
            (_, 1..) => lang.fill(text::NEEDS_MORE, &[&lacking]),
            _ => lang.fill(text::FROM_GAMES, &[&coach.games]),
        },
        progress: (is_ready && lacking > 0).then_some((coach.games, FEWEST_GAMES)),
        faults: coach
            .faults
            .iter()
            .map(|fault| fault_view(fault, greatest, lang))
            .collect(),
        is_clean: is_ready && lacking == 0 && coach.faults.is_empty(),
        puzzles: (coach.puzzles > 0).then(|| lang.fill(text::PUZZLES, &[&coach.puzzles])),
        refusals: coach.refusals.clone(),
    }
}

fn fault_view(fault: &Fault, greatest: f64, lang: Lang) -> FaultView {
    let seconds = format::seconds(fault.ms_a_game as u32);
    let tenths = |games: f64| format!("{games:.1}");
    let drill = |pattern: Pattern| (Lesson::teaching(pattern), pattern.drill_address());
    let lesson = |goal: Goal| {
        let lesson = Lesson::with_goal(goal);
        (lesson, lesson.address())
    };
    let (title, evidence, (lesson, practice)) = match fault.habit {
        Habit::Slow {
            pattern,
            ms,
            usual_ms,
        } => (
            lang.fill(text::SLOW, &[&lang.say(pattern.name())]),
            lang.fill(
                text::SLOW_IS,
                &[&format::seconds(ms), &format::seconds(usual_ms), &seconds],
            ),
            drill(pattern),
        ),
        Habit::Missed {
            pattern,
            games,
            losses,
        } => (
            lang.fill(text::MISSED, &[&lang.say(pattern.name())]),
            lang.fill(text::MISSED_IS, &[&games, &tenths(losses)]),
            drill(pattern),
        ),
        Habit::Guessing {
            guesses,
            excess,
            losses,
        } => (
            lang.text(text::GUESSING),
            lang.fill(
                text::GUESSING_IS,
                &[&guesses, &format::percent(excess), &tenths(losses)],
            ),
            lesson(Goal::Guess),
        ),
        Habit::Waste {
            clicks_a_game,
            percent,
        } => (
            lang.text(text::WASTE),
            lang.fill(text::WASTE_IS, &[&clicks_a_game, &percent, &seconds]),
            lesson(Goal::Chord),
        ),
    };
    FaultView {
        title,
        evidence,
        practice,
        picture: lesson.picture(),
        weight: (100.0 * fault.ms_a_game / greatest) as u32,
        trend: match fault.trend {
            Trend::Better => text::BETTER,
            Trend::Unclear => text::UNCLEAR,
            Trend::Worse => text::WORSE,
        },
        is_better: fault.trend == Trend::Better,
    }
}
