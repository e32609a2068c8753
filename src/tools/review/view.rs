//! What a review shows around its board.

use super::{OpenReview, text};
use crate::engine::AttemptId;
use crate::engine::game::{Count, Severity};
use crate::engine::session::PlaybackView;
use crate::games::mines::Mines;
use crate::store::History;
use crate::text::{Lang, Phrase, format, places, words};
use crate::tools::BoardFacts;

/// The timeline's width and height, in its own units.
pub const SCALE: u32 = 1000;

/// The progress curve has at most about this many points.
const CURVE_POINTS: usize = 300;

/// The whole screen.
#[derive(Debug, PartialEq)]
pub enum ReviewScreen {
    Reading,
    Missing(String),
    Open(Box<ReviewView>),
}

/// A review at one step.
#[derive(Debug, PartialEq)]
pub struct ReviewView {
    pub board: BoardFacts,
    pub headline: String,
    pub subtitle: String,
    /// `None` until the game has been gone over.
    pub counts: Option<Vec<Count>>,
    pub effort: Vec<Count>,
    /// The label of the button that switches to a better way, or back.
    pub other_way: Option<String>,
    pub notes: Vec<String>,
    pub moments: Vec<MomentView>,
    /// The step in words.
    pub status: String,
    /// Progress against time.
    pub curve: Vec<(u32, u32)>,
    pub playhead: u32,
    pub playback: PlaybackView,
    /// `None` for a game that has no odds.
    pub shows_odds: Option<bool>,
    pub can_be_raced: bool,
    /// `None` for a game that is not in the records.
    pub is_starred: Option<bool>,
}

/// One key moment.
#[derive(Debug, PartialEq)]
pub struct MomentView {
    pub clock: String,
    /// Its place on the timeline.
    pub time: u32,
    pub severity: Severity,
    pub title: String,
    pub detail: String,
    pub practice: Option<String>,
    /// The label of the way through its reasoning, if it has any.
    pub next_step: Option<Phrase>,
    pub is_current: bool,
}

pub(super) fn of(review: &OpenReview, id: AttemptId, lang: Lang, history: &History) -> ReviewView {
    let OpenReview {
        save,
        timeline,
        findings,
        ..
    } = review;
    let place = |clock_ms: u32| {
        (u64::from(clock_ms - timeline.clock_at(0)) * u64::from(SCALE)
            / u64::from(review.duration_ms().max(1))) as u32
    };
    let progress = review
        .shown_findings()
        .map_or(&[][..], |findings| &findings.progress);
    let sampled = (0..progress.len())
        .step_by(progress.len() / CURVE_POINTS + 1)
        .chain(progress.len().checked_sub(1));
    let current = review.moment().map(|(index, _)| index);
    let moments = review
        .moments()
        .iter()
        .enumerate()
        .map(|(index, moment)| MomentView {
            clock: format::clock(timeline.clock_at(moment.step + 1)),
            time: place(timeline.clock_at(moment.step + 1)),
            severity: moment.severity,
            title: moment.title.clone(),
            detail: review
                .reason()
                .filter(|_| current == Some(index))
                .map_or(&moment.detail, |step| &step.text)
                .clone(),
            next_step: (!moment.steps.is_empty()).then_some(if review.reason.is_some() {
                words::NEXT_STEP
            } else {
                words::SHOW_WHY
            }),
            practice: moment.practice.clone(),
            is_current: current == Some(index),
        });
    let ending = if save.board.outcome().is_some() {
        save.board.headline()
    } else {
        text::UNFINISHED
    };
    let mut subtitle = Vec::from_iter(save.name.clone());
    subtitle.push(lang.text(save.board.kind().info().name));
    subtitle.push(save.attempt.recipe.as_ref().map_or_else(
        || format::size(save.board.size()),
        |recipe| recipe.title(lang),
    ));
    let board = timeline.board();
    ReviewView {
        board: BoardFacts {
            name: board.kind().info().name,
            size: board.size(),
            at: board.focus(),
            at_number: board.focus_number(),
            counts: board.cell_counts(),
            steps: Some((timeline.step(), timeline.steps())),
        },
        headline: format!(
            "{} {}",
            lang.say(ending),
            format::precise_clock(save.attempt.elapsed_ms)
        ),
        subtitle: format::facts(&subtitle),
        counts: findings.as_ref().map(|findings| findings.counts.clone()),
        notes: findings
            .as_ref()
            .map(|findings| findings.notes.clone())
            .unwrap_or_default(),
        moments: moments.collect(),
        effort: findings
            .iter()
            .flat_map(|findings| findings.effort.clone())
            .collect(),
        other_way: match review.own {
            Some(_) => Some(lang.text(text::OWN_WAY)),
            None => findings
                .as_ref()
                .and_then(|findings| Some(findings.other_way.as_ref()?.label.clone())),
        },
        status: status(review, lang),
        curve: sampled
            .map(|step| (place(timeline.clock_at(step as u32)), progress[step].into()))
            .collect(),
        playhead: if timeline.step() == timeline.steps() {
            SCALE
        } else {
            place(review.clock_ms)
        },
        playback: review.playback.view(),
        shows_odds: board.downcast::<Mines>().map(|_| review.odds.is_shown),
        can_be_raced: review.finish().is_some(),
        is_starred: (history.records.get(id).is_some() && history.kept.ids().contains(&id))
            .then(|| history.kept.is_starred(id)),
    }
}

/// It holds still during playback, when a screen reader would only chatter.
fn status(review: &OpenReview, lang: Lang) -> String {
    let timeline = &review.timeline;
    if review.playback.is_running {
        return lang.text(text::PLAYING);
    }
    let mut sentences = vec![match timeline.step() {
        0 => lang.fill(text::AT_START, &[&timeline.own_moves_at(u32::MAX)]),
        step => lang.fill(
            text::AT_STEP,
            &[
                &timeline.own_moves_at(step),
                &timeline.own_moves_at(u32::MAX),
                &format::precise_clock(timeline.clock_at(step)),
                &places::place(lang, timeline.board().focus()),
            ],
        ),
    }];
    sentences.extend(
        review
            .moment()
            .map(|(_, moment)| lang.fill(text::AT_MOMENT, &[&places::place(lang, moment.spot)])),
    );
    sentences.extend(
        review
            .odds
            .at(timeline.step())
            .map(|odds| odds.sentence(lang)),
    );
    lang.join(&sentences)
}
