//! A challenge's page: the invitation before it is played, and the table and the two runs after.

mod duel;
mod screen;
pub mod text;
mod view;

use std::rc::Rc;

use duel::Duel;
pub use duel::{DuelView, SIDE};
pub use screen::TOOL;
pub use view::{ChallengeView, OpenView};

use crate::app::tool::{Context, Sources, Start, Tool, ToolEvent, ToolRequest};
use crate::engine::game::{Board, Kind, Toggle};
use crate::engine::link::Query;
use crate::engine::scene::{Camera, CanvasSize, Scene};
use crate::engine::session::{AttemptKind, Finish, Input};
use crate::engine::{AttemptId, Ms};
use crate::store::Save;
use crate::store::challenge::{self, Challenge, Damage, Entry, Source};
use crate::text::Phrase;

/// What the player does on the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Start,
    Send,
    CopyLink,
    /// Goes to this many thousandths of the way through the two runs.
    Scrub(u32),
}

/// The page.
pub struct ChallengePage {
    challenge: Challenge,
    damage: Option<Damage>,
    state: State,
    /// An unfinished try at the board that can be gone on with.
    under_way: Option<AttemptId>,
}

/// How far the link has been checked.
enum State {
    Dealing,
    Refused(Phrase),
    /// The history, which says what the player has done on the board, has yet to load.
    Waiting {
        opening: Board,
    },
    /// The player has a result on the board, and its run is being read.
    Finding {
        opening: Board,
        finish: Finish,
        assisted: bool,
    },
    Open {
        opening: Board,
        duel: Option<Box<Duel>>,
    },
}

impl ChallengePage {
    fn open(values: &Query, context: &mut Context) -> Result<ChallengePage, String> {
        let (challenge, damage) = Challenge::read(values).map_err(|why| context.lang.text(why))?;
        let mut page = ChallengePage {
            challenge,
            damage,
            state: State::Dealing,
            under_way: None,
        };
        match page.challenge.board.clone() {
            Source::Dealt(recipe) => context.requests.push(ToolRequest::Deal(recipe)),
            Source::Whole(board) => page.check(board, context),
        }
        Ok(page)
    }

    /// A link is kept only once the runs that it has are replayed. A result without a run is believed if it is possible.
    fn check(&mut self, opening: Board, context: &mut Context) {
        if !self
            .challenge
            .entries
            .iter()
            .all(|entry| entry.is_possible(&opening))
        {
            self.state = State::Refused(challenge::text::ILLEGAL);
            return;
        }
        self.challenge.merge_kept(context.store);
        self.look_up_tries(opening, context);
    }

    /// Whatever the player has done on this board counts, whether or not they did it as a challenge.
    fn look_up_tries(&mut self, opening: Board, context: &mut Context) {
        if !context.history.is_loaded() {
            self.state = State::Waiting { opening };
            return;
        }
        let tries = context
            .history
            .records
            .on_board(opening.fingerprint(), self.challenge.board.recipe());
        let can_go_on = |&id: &AttemptId| {
            context
                .games
                .iter()
                .any(|game| game.attempt().id == id && !game.board().is_over())
                || context
                    .history
                    .recent()
                    .iter()
                    .any(|game| game.id.0 == id.0)
        };
        self.under_way = tries
            .unfinished()
            .into_iter()
            .map(|record| record.id)
            .find(can_go_on);
        let own = self.challenge.own_entry(context.store);
        match tries.best() {
            Some((record, finish))
                if own.is_none_or(|own| own.run.is_none() || own.finish != finish) =>
            {
                context.requests.push(ToolRequest::Find(record.id));
                self.state = State::Finding {
                    opening,
                    finish,
                    assisted: record.facts.assisted,
                };
            }
            _ => self.show(opening, context),
        }
    }

    fn show(&mut self, opening: Board, context: &mut Context) {
        if !self.challenge.entries.is_empty() {
            context
                .requests
                .push(ToolRequest::KeepChallenge(self.challenge.clone()));
        }
        let player = self.challenge.own_id(context.store);
        let pair = self
            .challenge
            .entry(player)
            .zip(self.challenge.to_beat(player));
        let duel = pair
            .filter(|(own, best)| ![own.finish, best.finish].contains(&Finish::LOST))
            .map(|(own, best)| Box::new(Duel::new([own, best], &opening, context.now)));
        self.state = State::Open { opening, duel };
    }

    pub fn act(&mut self, action: Action, context: &mut Context) {
        let State::Open { opening, duel } = &mut self.state else {
            return;
        };
        let player = self.challenge.own_id(context.store);
        let request = match action {
            Action::Scrub(share) => {
                if let Some(duel) = duel {
                    duel.scrub(share);
                }
                return;
            }
            Action::CopyLink => ToolRequest::CopyLink(self.challenge.address(challenge::LONGEST)),
            Action::Start => match (self.under_way, self.challenge.rival(player, opening)) {
                (Some(id), rival) => ToolRequest::Continue(id, rival),
                (None, rival) => ToolRequest::Play(Start {
                    board: opening.clone(),
                    recipe: self.challenge.board.recipe().cloned(),
                    kind: rival
                        .map_or(AttemptKind::Real, |rival| AttemptKind::Race(Rc::new(rival))),
                    elapsed_ms: 0,
                }),
            },
            Action::Send => {
                let mut challenge = Challenge {
                    sender: player,
                    ..self.challenge.clone()
                };
                challenge.merge_kept(context.store);
                ToolRequest::Send(challenge)
            }
        };
        context.requests.push(request);
    }

    pub fn view(&self, sources: &Sources) -> ChallengeView {
        view::of(self, sources)
    }

    fn duel(&self) -> Option<&Duel> {
        if let State::Open { duel, .. } = &self.state {
            duel.as_deref()
        } else {
            None
        }
    }
}

impl Tool for ChallengePage {
    fn game(&self) -> Option<Kind> {
        Some(self.challenge.board.kind())
    }

    fn handle(&mut self, event: ToolEvent, context: &mut Context) {
        match (event, &mut self.state) {
            (ToolEvent::Dealt(Some(board)), _) => self.check(board, context),
            (ToolEvent::HistoryLoaded, State::Waiting { opening }) => {
                let opening = opening.clone();
                self.look_up_tries(opening, context);
            }
            (
                ToolEvent::Found(json),
                State::Finding {
                    opening,
                    finish,
                    assisted,
                },
            ) => {
                let save = json.ok().and_then(|json| Save::read(&json).ok());
                let game = save
                    .as_ref()
                    .and_then(|save| Some((save.log.as_ref()?, &*save.board)));
                let player = challenge::ensure_player(context.store, context.seed);
                let mut entry = Entry::own(context.store, player, *finish, *assisted, game);
                // The same mines may have been opened from another first cell.
                if entry.replay(opening).is_err() {
                    entry.run = None;
                }
                let opening = opening.clone();
                self.challenge.merge(vec![entry]);
                self.challenge.unite_own_entries(context.store);
                self.show(opening, context);
            }
            (ToolEvent::Dealt(None) | ToolEvent::Cancelled, State::Dealing) => {
                self.state = State::Refused(text::NO_BOARD);
            }
            (
                ToolEvent::Tick,
                State::Open {
                    duel: Some(duel), ..
                },
            ) => duel.play_on(context.now),
            (
                ToolEvent::Input(Input::Playback(control)),
                State::Open {
                    duel: Some(duel), ..
                },
            ) => duel.control(control, context.now),
            _ => {}
        }
    }

    fn next_due(&self) -> Option<Ms> {
        self.duel()?.next_due()
    }

    fn picture(
        &self,
        index: usize,
        canvas: CanvasSize,
        toggles: &[Toggle],
    ) -> Option<(Scene<'_>, Camera)> {
        let board = self.duel()?.board(index)?;
        let camera = Camera::framed(board.size(), canvas, board.place());
        Some((board.scene(&camera, toggles), camera))
    }
}
