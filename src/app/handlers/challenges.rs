//! Sending a challenge, and noting the answer to one.

use crate::app::navigation::Dialog;
use crate::app::{App, Effect, Screen, Sending, text};
use crate::engine::game::Kind;
use crate::engine::session::{AttemptKind, Rival, Session};
use crate::engine::{AttemptId, RecentId};
use crate::store::challenge::Challenge;
use crate::store::{Key, challenge};

impl App {
    /// `None` unless the game has ended with a result of this player's. A finished game that was only opened has no record.
    fn challenge_of(&mut self, kind: Kind) -> Option<Challenge> {
        let (store, session) = (self.library.store(), self.library.session(kind)?);
        if session.rival().is_none()
            && self
                .library
                .history()
                .records
                .get(session.attempt().id)
                .is_none()
        {
            return None;
        }
        Challenge::of(
            session,
            store,
            challenge::ensure_player(store, self.rng.seed()),
        )
    }

    /// Enters a finished game in the table of the challenge that it answers.
    pub(in crate::app) fn answer_challenge(&mut self, kind: Kind) {
        let Some(session) = self
            .library
            .session(kind)
            .filter(|session| session.board().is_over())
        else {
            return;
        };
        let raced = session.rival().and_then(|rival| rival.challenge);
        let id = raced.or_else(|| session.attempt().recipe.as_ref().map(challenge::id_of));
        let is_kept = id.is_some_and(|id| self.library.store().get(&Key::Challenge(id)).is_some());
        if is_kept
            && matches!(
                session.attempt().kind,
                AttemptKind::Real | AttemptKind::Race(_)
            )
            && let Some(challenge) = self.challenge_of(kind)
        {
            self.library.keep_challenge(challenge);
        }
    }

    /// Goes on with a try at a challenge's board, wherever it was left.
    pub(super) fn continue_try(&mut self, id: AttemptId, rival: Option<Rival>) {
        let in_play = self
            .library
            .sessions()
            .find(|session| session.attempt().id == id)
            .map(Session::kind);
        match in_play {
            Some(kind) => self.navigate(Screen::Game(kind)),
            None => self.load(&Key::Recent(RecentId(id.0))),
        }
        if let (Some(kind), Some(rival)) = (self.navigation.game(), rival) {
            self.change(kind, &mut |session| session.race(rival.clone()));
        }
    }

    pub(super) fn challenge(&mut self) {
        if let Some(challenge) = self
            .navigation
            .game()
            .and_then(|kind| self.challenge_of(kind))
        {
            self.offer_challenge(challenge);
        }
    }

    pub(super) fn offer_challenge(&mut self, challenge: Challenge) {
        if !challenge.fits_link() {
            return self.show_message(text::BOARD_TOO_LARGE, None);
        }
        self.open_dialog(Dialog::Challenge(Box::new(challenge)));
    }

    pub(super) fn name_challenger(&mut self, name: &str) {
        let store = self.library.store();
        challenge::set_own_name(store, name);
        if let Some(Dialog::Challenge(challenge)) = self.navigation.dialog_mut() {
            challenge.unite_own_entries(store);
        }
    }

    pub(super) fn send_challenge(&mut self, way: Sending) {
        let Some(Dialog::Challenge(challenge)) = self.navigation.dialog() else {
            return;
        };
        // Another tab may have added players since the dialog opened.
        let mut challenge = Challenge::clone(challenge);
        challenge.merge_kept(self.library.store());
        let address = challenge.address(challenge::LONGEST);
        let dare = text::dare(self.lang(), &challenge);
        self.library.keep_challenge(challenge);
        self.close_dialog();
        self.effects.push(match way {
            Sending::Clipboard => Effect::CopyLink(address),
            Sending::ShareSheet => Effect::ShareLink {
                address,
                text: dare,
            },
        });
    }
}
