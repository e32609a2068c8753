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
    pub cost: String,
    pub trend: Option<Phrase>,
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
            .map(|fault| fault_view(fault, greatest, coach.games, lang))
            .collect(),
        is_clean: is_ready && lacking == 0 && coach.faults.is_empty(),
        puzzles: (coach.puzzles > 0).then(|| lang.fill(text::PUZZLES, &[&coach.puzzles])),
        refusals: coach.refusals.clone(),
    }
}

/// A fault and its cost, in one line.
pub(super) fn line(fault: &Fault, lang: Lang) -> String {
    format::facts(&[title(fault.habit, lang), cost(fault, lang)])
}

fn title(habit: Habit, lang: Lang) -> String {
    match habit {
        Habit::Slow { pattern, .. } => lang.fill(text::SLOW, &[&lang.say(pattern.name())]),
        Habit::Missed { pattern, .. } => lang.fill(text::MISSED, &[&lang.say(pattern.name())]),
        Habit::Guessing { .. } => lang.text(text::GUESSING),
        Habit::Waste { .. } => lang.text(text::WASTE),
    }
}

fn cost(fault: &Fault, lang: Lang) -> String {
    lang.fill(text::COST, &[&format::seconds(fault.ms_a_game as u32)])
}

fn fault_view(fault: &Fault, greatest: f64, judged: usize, lang: Lang) -> FaultView {
    let with_losses = |evidence: String, losses: f64| match losses.round() as usize {
        0 => evidence,
        lost => lang.join(&[evidence, lang.fill(text::LOSSES, &[&lost, &judged])]),
    };
    let drill = |pattern: Pattern| (Lesson::teaching(pattern), pattern.drill_address());
    let lesson = |goal: Goal| {
        let lesson = Lesson::with_goal(goal);
        (lesson, lesson.address())
    };
    let (evidence, (lesson, practice)) = match fault.habit {
        Habit::Slow {
            pattern,
            ms,
            usual_ms,
        } => (
            lang.fill(
                text::SLOW_IS,
                &[&format::seconds(ms), &format::seconds(usual_ms)],
            ),
            drill(pattern),
        ),
        Habit::Missed {
            pattern,
            games,
            losses,
        } => (
            with_losses(lang.fill(text::MISSED_IS, &[&games]), losses),
            drill(pattern),
        ),
        Habit::Guessing {
            guesses,
            excess,
            losses,
        } => (
            with_losses(
                lang.fill(text::GUESSING_IS, &[&guesses, &format::percent(excess)]),
                losses,
            ),
            lesson(Goal::Guess),
        ),
        Habit::Waste {
            clicks_a_game,
            percent,
        } => (
            lang.fill(text::WASTE_IS, &[&clicks_a_game, &percent]),
            lesson(Goal::Chord),
        ),
    };
    FaultView {
        title: title(fault.habit, lang),
        cost: cost(fault, lang),
        evidence,
        practice,
        picture: lesson.picture(),
        weight: (100.0 * fault.ms_a_game / greatest) as u32,
        trend: match fault.trend {
            Trend::Better => Some(text::BETTER),
            Trend::Unclear => None,
            Trend::Worse => Some(text::WORSE),
        },
        is_better: fault.trend == Trend::Better,
    }
}
