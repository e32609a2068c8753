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
use crate::engine::session::{AttemptKind, Input};
use crate::engine::{Ms, PlayerId};
use crate::store::challenge::{self, Challenge, Damage, Entry, Source};
use crate::text::Phrase;

/// What the player does on the page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Start,
    Send,
    /// Goes to this many thousandths of the way through the two runs.
    Scrub(u32),
}

/// The page.
pub struct ChallengePage {
    challenge: Challenge,
    damage: Option<Damage>,
    state: State,
    /// The challenge is being played, and was left unfinished.
    is_under_way: bool,
}

/// How far the link has been checked.
enum State {
    Dealing,
    Refused(Phrase),
    Open {
        opening: Board,
        duel: Option<Box<Duel>>,
    },
}

impl ChallengePage {
    fn open(values: &Query, context: &mut Context) -> Result<ChallengePage, String> {
        let (challenge, damage) = Challenge::read(values).map_err(|why| context.lang.text(why))?;
        let id = challenge.id();
        let is_under_way = context.games.iter().any(|game| {
            game.rival()
                .is_some_and(|rival| rival.challenge == Some(id))
                && !game.board().is_over()
        });
        let mut page = ChallengePage {
            challenge,
            damage,
            state: State::Dealing,
            is_under_way,
        };
        match page.challenge.board.clone() {
            Source::Dealt(recipe) => context.requests.push(ToolRequest::Deal(recipe)),
            Source::Whole(board) => page.check(board, context),
        }
        Ok(page)
    }

    /// A link is kept only once the runs that it has are replayed. A result without a run is taken on trust.
    fn check(&mut self, opening: Board, context: &Context) {
        if self
            .challenge
            .entries
            .iter()
            .any(|entry| entry.replay(&opening).is_err())
        {
            self.state = State::Refused(challenge::text::ILLEGAL);
            return;
        }
        self.challenge.merge_kept(context.store);
        if !self.challenge.entries.is_empty() {
            self.challenge.clone().keep(context.store, context.wall);
        }
        let player = challenge::own_player(context.store);
        let duel = self
            .challenge
            .entry(player)
            .zip(self.opponent(player))
            .map(|(own, theirs)| Box::new(Duel::new([own, theirs], &opening, context.now)));
        self.state = State::Open { opening, duel };
    }

    /// Whoever sent the link or, if that is the player, the best of the others.
    fn opponent(&self, player: Option<PlayerId>) -> Option<&Entry> {
        self.challenge
            .entry(
                self.challenge
                    .sender
                    .filter(|&sender| Some(sender) != player),
            )
            .or(self.challenge.to_beat(player))
    }

    pub fn act(&mut self, action: Action, context: &mut Context) {
        let State::Open { opening, duel } = &mut self.state else {
            return;
        };
        let player = challenge::own_player(context.store);
        let request = match action {
            Action::Scrub(share) => {
                if let Some(duel) = duel {
                    duel.scrub(share);
                }
                return;
            }
            Action::Start if self.is_under_way => {
                ToolRequest::Visit(opening.kind().info().address())
            }
            Action::Start => {
                let kind = self
                    .challenge
                    .rival(player, opening)
                    .map_or(AttemptKind::Real, |rival| AttemptKind::Race(Rc::new(rival)));
                ToolRequest::Play(Start {
                    board: opening.clone(),
                    recipe: self.challenge.board.recipe().cloned(),
                    kind,
                    elapsed_ms: 0,
                })
            }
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
        let camera = Camera::fitted(board.size(), canvas);
        Some((board.scene(&camera, toggles), camera))
    }
}
