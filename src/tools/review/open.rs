//! A game that is being gone over: its playhead, its findings, and what the player does with them.

use std::rc::Rc;

use super::odds::Odds;
use super::{Action, SCALE, Timeline, text};
use crate::app::tool::{Context, Start, ToolEvent, ToolRequest};
use crate::engine::game::{Findings, Moment, Step};
use crate::engine::input::keys::Command;
use crate::engine::session::rival::{self, Finish, Rival};
use crate::engine::session::{AttemptKind, Input, Log, Playback, PlaybackControl, PointerPath};
use crate::engine::{AttemptId, ItemId, Ms};
use crate::games::mines::{Diagram, Mines};
use crate::grid::Dir;
use crate::jobs;
use crate::store::{Item, Save, Unreadable, challenge};
use crate::text::Lang;

/// Playback moves the clock on by this much at a time.
const TICK_MS: u32 = 10;
const TICKS_A_SECOND: u32 = 1000 / TICK_MS;

/// A game that is being gone over.
pub struct OpenReview {
    pub id: AttemptId,
    pub save: Rc<Save>,
    pub timeline: Timeline,
    /// The time that the playhead is at, which may lie between two moves.
    pub clock_ms: u32,
    pub playback: Playback,
    /// `None` while the worker is at it.
    pub findings: Option<Findings>,
    /// The language that the findings were last asked for in.
    lang: Option<Lang>,
    /// Of several moments at one step, the one that the player chose.
    chosen: usize,
    /// The step of that moment's reasoning that is showing, if one is.
    pub reason: Option<usize>,
    pub odds: Odds,
    /// Empty in a game that is not played by pointing.
    pub path: PointerPath,
    /// The player's own game, while the better way shows in its place.
    pub own: Option<Timeline>,
}

impl OpenReview {
    /// Fails with `None` if the save has no log.
    pub fn new(
        id: AttemptId,
        json: &str,
        step: u32,
        now: Ms,
    ) -> Result<OpenReview, Option<Unreadable>> {
        let save = Save::read(json)?;
        let log = save.log.clone().filter(|log| log.is_kept()).ok_or(None)?;
        let path = match save.board.downcast::<Mines>() {
            Some(_) if save.path.is_empty() => crate::games::mines::pointer_path::from_clicks(&log),
            _ => save.path.clone(),
        };
        let timeline = Timeline::new(log, &save.board).map_err(Unreadable::Invalid)?;
        let mut playback = Playback::new(now);
        playback.is_running = false;
        let mut review = OpenReview {
            id,
            save: Rc::new(save),
            timeline,
            clock_ms: 0,
            playback,
            findings: None,
            lang: None,
            chosen: 0,
            reason: None,
            odds: Odds::default(),
            path,
            own: None,
        };
        review.go_to(step);
        Ok(review)
    }

    pub fn next_due(&self) -> Option<Ms> {
        self.playback.next_due(TICKS_A_SECOND)
    }

    pub fn handle(&mut self, event: ToolEvent, context: &mut Context) {
        self.odds.receive(&event);
        match event {
            ToolEvent::Tick => self.play_on(context.now),
            ToolEvent::Key { name, .. } if name == "Home" => self.go_to(0),
            ToolEvent::Key { name, .. } if name == "End" => self.go_to(u32::MAX),
            ToolEvent::Key {
                command: Some(Command::Move(dir)),
                ..
            }
            | ToolEvent::Input(Input::Step(dir)) => self.step(dir),
            ToolEvent::Key {
                command: Some(Command::Confirm | Command::Pause),
                ..
            } => self.control(PlaybackControl::PlayOrPause, context.now),
            ToolEvent::Key {
                command: Some(Command::Analysis),
                ..
            }
            | ToolEvent::Input(Input::ToggleAnalysis) => self.odds.toggle(),
            ToolEvent::Input(Input::Playback(control)) => self.control(control, context.now),
            ToolEvent::Findings(findings) => self.findings = Some(findings),
            ToolEvent::Cancelled => {
                self.odds = Odds::default();
                self.findings.get_or_insert_with(|| Findings {
                    notes: vec![context.lang.text(text::NOT_JUDGED)],
                    ..Findings::default()
                });
            }
            _ => {}
        }
    }

    /// Whose game it is, or nothing if it is the player's own.
    fn player_name(&self, context: &Context) -> String {
        let is_own = !self.save.is_review && context.history.records.get(self.id).is_some()
            || Item::read(context.store, ItemId(self.id.0)).is_some();
        match &self.save.name {
            _ if is_own => String::new(),
            Some(name) if self.save.is_review => name.clone(),
            _ => context.lang.text(challenge::text::ANOTHER_PLAYER),
        }
    }

    pub fn act(&mut self, action: Action, context: &Context) -> Option<ToolRequest> {
        let recipe = self.save.attempt.recipe.clone();
        match action {
            Action::Scrub(share) => self.scrub(share),
            Action::ShowMoment(index) => self.show_moment(index),
            Action::NextStep => {
                let count = self.moment().map_or(0, |(_, moment)| moment.steps.len());
                self.reason =
                    Some(self.reason.map_or(0, |shown| shown + 1)).filter(|&next| next < count);
            }
            Action::TryFromHere => {
                // A position that has ended leaves nothing to try, so its last move is taken back.
                self.go_to(
                    self.timeline
                        .step()
                        .saturating_sub(self.timeline.board().outcome().is_some().into()),
                );
                let mut board = self.timeline.board().clone();
                if board.fingerprint().is_none() {
                    // The board was not decided yet, and another first move would make another one of it.
                    board = self.save.board.clone();
                    board.restart();
                }
                board.take_turns();
                return Some(ToolRequest::Play(Start {
                    board,
                    recipe,
                    kind: AttemptKind::Practice,
                    elapsed_ms: self.clock_ms,
                }));
            }
            Action::Race => {
                let mut board = self.save.board.clone();
                board.restart();
                return Some(ToolRequest::Play(Start {
                    board,
                    recipe,
                    kind: AttemptKind::Race(Rc::new(Rival {
                        name: self.player_name(context),
                        challenge: None,
                        finish: self.finish()?,
                        assisted: false,
                        track: rival::track(self.save.log.as_ref()?, &*self.save.board),
                    })),
                    elapsed_ms: 0,
                }));
            }
            Action::Analyse => {
                return Some(ToolRequest::Visit(
                    Diagram::of(self.timeline.board().downcast::<Mines>()?).address(),
                ));
            }
            Action::Download => {
                let name = format!("{}-review.json", self.save.board.kind().info().word);
                return Some(ToolRequest::Download {
                    name,
                    bytes: Save {
                        is_review: true,
                        ..Save::clone(&self.save)
                    }
                    .to_json()
                    .into_bytes(),
                });
            }
            Action::SwitchWay => self.switch_way(context.now),
            Action::Star(is_starred) => return Some(ToolRequest::Star(self.id, is_starred)),
        }
        None
    }

    fn switch_way(&mut self, now: Ms) {
        match self.own.take() {
            Some(own) => self.timeline = own,
            None => {
                self.own = self
                    .other_way()
                    .map(|other| std::mem::replace(&mut self.timeline, other));
            }
        }
        self.odds.is_shown = false;
        self.go_to(self.timeline.step());
        if self.own.is_some() {
            self.control(PlaybackControl::PlayOrPause, now);
        }
    }

    fn other_way(&self) -> Option<Timeline> {
        let way = self.findings.as_ref()?.other_way.as_ref()?;
        let (log, end) =
            Log::of_moves(&jobs::board_of(&way.start, None)?, 0, way.moves.clone()).ok()?;
        Timeline::new(log, &end).ok()
    }

    /// `None` unless it has a result to race, and was logged from its start.
    pub fn finish(&self) -> Option<Finish> {
        self.save.log.as_ref()?.since_opening(&*self.save.board)?;
        Finish::of(&*self.save.board, self.save.attempt.elapsed_ms)
    }

    pub fn ask_worker(&mut self, context: &mut Context) {
        if self.lang.replace(context.lang) != Some(context.lang) {
            context
                .requests
                .push(ToolRequest::Review(self.save.clone()));
        }
        self.odds.update(self.timeline.board(), context);
    }

    fn go_to(&mut self, step: u32) {
        self.playback.is_running = false;
        self.reason = None;
        self.timeline.seek(step);
        self.clock_ms = self.timeline.clock_at(step);
    }

    /// Left and right go by moves, and up and down by moments.
    fn step(&mut self, dir: Dir) {
        let step = self.timeline.step();
        let here = self.moment().map(|(index, _)| index);
        let later = here.map_or_else(
            || self.moments().partition_point(|moment| moment.step < step),
            |index| index + 1,
        );
        match dir {
            Dir::Left => self.go_to(step.saturating_sub(1)),
            Dir::Right => self.go_to(step + 1),
            Dir::Up => self.show_moment(here.unwrap_or(later).wrapping_sub(1)),
            Dir::Down => self.show_moment(later),
        }
    }

    fn scrub(&mut self, share: u32) {
        let began = self.timeline.clock_at(0);
        let clock_ms = began
            + (u64::from(self.duration_ms()) * u64::from(share.min(SCALE)) / u64::from(SCALE))
                as u32;
        self.go_to(if share == 0 {
            0
        } else {
            self.timeline.step_at(clock_ms)
        });
        self.clock_ms = clock_ms;
    }

    pub fn duration_ms(&self) -> u32 {
        self.timeline.clock_at(u32::MAX) - self.timeline.clock_at(0)
    }

    fn control(&mut self, control: PlaybackControl, now: Ms) {
        if control == PlaybackControl::PlayOrPause && self.timeline.step() == self.timeline.steps()
        {
            self.go_to(0);
        }
        self.playback.control(control, now);
    }

    fn play_on(&mut self, now: Ms) {
        if !self.playback.is_running {
            return;
        }
        while self.playback.take_step(now, TICKS_A_SECOND) {
            self.clock_ms = self.clock_ms.saturating_add(TICK_MS);
        }
        self.timeline.seek(self.timeline.step_at(self.clock_ms));
        if self.timeline.step() == self.timeline.steps() {
            self.go_to(u32::MAX);
        }
    }

    /// What was found in the game that is showing.
    pub fn shown_findings(&self) -> Option<&Findings> {
        if self.own.is_none() {
            self.findings.as_ref()
        } else {
            None
        }
    }

    pub fn moments(&self) -> &[Moment] {
        self.shown_findings()
            .map_or(&[], |findings| &findings.moments)
    }

    /// The moment at this step, and its place in the list.
    pub fn moment(&self) -> Option<(usize, &Moment)> {
        let here = self
            .moments()
            .iter()
            .enumerate()
            .filter(|(_, moment)| moment.step == self.timeline.step());
        here.min_by_key(|&(index, _)| index != self.chosen)
    }

    pub fn reason(&self) -> Option<&Step> {
        self.moment()?.1.steps.get(self.reason?)
    }

    fn show_moment(&mut self, index: usize) {
        if let Some(moment) = self.moments().get(index) {
            self.go_to(moment.step);
            self.chosen = index;
        }
    }
}
