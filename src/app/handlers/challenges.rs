//! Sending a challenge, and noting the answer to one.

use crate::app::navigation::Dialog;
use crate::app::{App, Effect, Sending, text};
use crate::engine::game::Kind;
use crate::store::challenge::{self, Challenge, Source};

impl App {
    fn challenge_of(&mut self, kind: Kind) -> Option<Challenge> {
        let store = self.library.store();
        Challenge::of(
            self.library.session(kind)?,
            store,
            challenge::ensure_player(store, self.rng.seed()),
        )
    }

    pub(super) fn answer_challenge(&mut self, kind: Kind) {
        if let Some(challenge) = self.challenge_of(kind) {
            challenge.keep(self.library.store(), self.now.wall);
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
        if matches!(challenge.board, Source::Whole(_))
            && challenge.address(0).len() > challenge::LONGEST
        {
            return self.show_message(text::BOARD_TOO_LARGE, None);
        }
        challenge.clone().keep(self.library.store(), self.now.wall);
        self.open_dialog(Dialog::Challenge(Box::new(challenge)));
    }

    pub(super) fn name_challenger(&mut self, name: &str) {
        let store = self.library.store();
        challenge::set_own_name(store, name);
        if let Some(Dialog::Challenge(challenge)) = self.navigation.dialog_mut()
            && let Some(sender) = challenge.sender
        {
            challenge.rename(sender, name.trim());
            challenge.clone().keep(store, self.now.wall);
        }
    }

    pub(super) fn send_challenge(&mut self, way: Sending) {
        let Some(Dialog::Challenge(challenge)) = self.navigation.dialog() else {
            return;
        };
        let address = challenge.address(challenge::LONGEST);
        let dare = text::dare(self.lang(), challenge);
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
