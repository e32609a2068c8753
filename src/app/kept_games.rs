//! Keeping finished games for review, and reading them back.

use std::rc::Rc;

use super::App;
use crate::engine::game::Kind;
use crate::games;
use crate::grid::Seed;
use crate::store::link::ToolPage;
use crate::store::{FROM_FILE, Save};
use crate::tools::ToolEvent;

impl App {
    /// Keeps the game in this slot, which has just set its record.
    pub(super) fn keep_for_review(&mut self, kind: Kind) {
        if let Some(session) = self
            .games
            .get(kind)
            .filter(|it| it.board().is_over() && it.log().is_kept())
        {
            let json = Save::of_session(None, self.now.wall, session, &[]);
            self.history
                .keep_for_review(&self.store, session.attempt().id, json.into());
        }
    }

    /// It goes by way of the history, so that it outlasts a reload.
    pub(super) fn review_file(&mut self, json: Rc<str>) {
        self.history.keep_for_review(&self.store, FROM_FILE, json);
        self.visit(&ToolPage::review_of(FROM_FILE));
    }

    /// Finds a game for the tool: among those in play, or else in the history.
    pub(super) fn find_kept_game(&mut self, id: Seed) {
        let mut sessions = games::ALL.iter().filter_map(|&kind| self.games.get(kind));
        match sessions.find(|session| session.attempt().id == id && session.board().is_over()) {
            Some(session) => {
                let json = Save::of_session(None, self.now.wall, session, &[]);
                self.send_to_tool(ToolEvent::Found(Some(json.into())));
            }
            None => {
                self.awaited.game = Some(id);
                self.history.read_games(&self.store, &[id]);
            }
        }
    }

    pub(super) fn finish_finding_game(&mut self, games: &[(Seed, Rc<str>)]) {
        if let Some(wanted) = self.awaited.game.take() {
            let found = games.iter().find(|(id, _)| *id == wanted);
            self.send_to_tool(ToolEvent::Found(found.map(|(_, save)| save.clone())));
        }
    }
}
