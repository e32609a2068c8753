//! What a review says of its game and of the step that is showing.

use super::{OpenReview, SCALE, text};
use crate::app::tool::BoardFacts;
use crate::store::History;
use crate::text::{Lang, format, places};

/// The progress curve has at most about this many points.
const CURVE_POINTS: usize = 300;

impl OpenReview {
    pub fn facts(&self) -> BoardFacts {
        let board = self.timeline.board();
        BoardFacts {
            name: board.kind().info().name,
            size: board.size(),
            at: board.focus(),
            at_number: board.focus_number(),
            counts: board.cell_counts(),
            steps: Some((self.timeline.step(), self.timeline.steps())),
        }
    }

    pub fn headline(&self, lang: Lang) -> String {
        let board = &self.save.board;
        let ending = if board.outcome().is_some() {
            board.headline()
        } else {
            text::UNFINISHED
        };
        format!(
            "{} {}",
            lang.say(ending),
            format::precise_clock(self.save.attempt.elapsed_ms)
        )
    }

    pub fn subtitle(&self, lang: Lang) -> String {
        let save = &self.save;
        let board = save.attempt.recipe.as_ref().map_or_else(
            || format::size(save.board.size()),
            |recipe| recipe.title(lang),
        );
        let facts: Vec<String> = save
            .name
            .iter()
            .cloned()
            .chain([lang.text(save.board.kind().info().name), board])
            .collect();
        format::facts(&facts)
    }

    /// How far the pointer went, in a game that is played with one.
    pub fn distance(&self, lang: Lang) -> Option<String> {
        let phrase = if self.save.path.is_empty() {
            text::BETWEEN_CLICKS
        } else {
            text::POINTER_WENT
        };
        (!self.path.is_empty()).then(|| lang.fill(phrase, &[&(self.path.length().round() as u32)]))
    }

    /// Where a time lies on the timeline.
    pub fn place(&self, clock_ms: u32) -> u32 {
        let since_start = u64::from(clock_ms - self.timeline.clock_at(0));
        (since_start * u64::from(SCALE) / u64::from(self.duration_ms().max(1))) as u32
    }

    pub fn playhead(&self) -> u32 {
        if self.timeline.step() == self.timeline.steps() {
            SCALE
        } else {
            self.place(self.clock_ms)
        }
    }

    /// Progress against time.
    pub fn curve(&self) -> Vec<(u32, u32)> {
        let progress = self
            .shown_findings()
            .map_or(&[][..], |findings| &findings.progress);
        let sampled = (0..progress.len())
            .step_by(progress.len() / CURVE_POINTS + 1)
            .chain(progress.len().checked_sub(1));
        sampled
            .map(|step| {
                (
                    self.place(self.timeline.clock_at(step as u32)),
                    progress[step].into(),
                )
            })
            .collect()
    }

    /// The detail of the moment that is showing, or the step of its reasoning.
    pub fn detail(&self) -> Option<&str> {
        let (_, moment) = self.moment()?;
        Some(self.reason().map_or(&moment.detail, |step| &step.text))
    }

    /// The label of the button that switches to a better way, or back.
    pub fn other_way_label(&self, lang: Lang) -> Option<String> {
        match self.own {
            Some(_) => Some(lang.text(text::OWN_WAY)),
            None => Some(self.findings.as_ref()?.other_way.as_ref()?.label.clone()),
        }
    }

    /// `None` for a game that is not in the records.
    pub fn is_starred(&self, history: &History) -> Option<bool> {
        history.records.get(self.id)?;
        history
            .kept
            .ids()
            .contains(&self.id)
            .then(|| history.kept.is_starred(self.id))
    }

    /// It holds still during playback, when a screen reader would only chatter.
    pub fn status(&self, lang: Lang) -> String {
        if self.playback.is_running {
            return lang.text(text::PLAYING);
        }
        let timeline = &self.timeline;
        let moves = timeline.own_moves_at(u32::MAX);
        let mut sentences = vec![match timeline.step() {
            0 => lang.fill(text::AT_START, &[&moves]),
            step => lang.fill(
                text::AT_STEP,
                &[
                    &timeline.own_moves_at(step),
                    &moves,
                    &format::precise_clock(timeline.clock_at(step)),
                    &places::place(lang, timeline.board().focus()),
                ],
            ),
        }];
        sentences.extend(
            self.moment().map(|(_, moment)| {
                lang.fill(text::AT_MOMENT, &[&places::place(lang, moment.spot)])
            }),
        );
        sentences.extend(self.odds.shown().map(|odds| odds.sentence(lang)));
        lang.join(&sentences)
    }
}
