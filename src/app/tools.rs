//! Opening the tools that are built on a game.

use super::navigation::Screen;
use super::{App, Dialog};
use crate::engine::game::Kind;
use crate::engine::link::Query;
use crate::engine::session::Session;
use crate::grid::Seed;
use crate::tools::lesson::{Lesson, LessonChoice};

impl App {
    /// Starts a lesson on the game in view. With none in view it has a board of its own, and spoils no game.
    pub(super) fn watch(&mut self, choice: LessonChoice) {
        self.close_dialog();
        self.suspend();
        let is_over_game = self.session().is_some();
        let lesson = match self.session() {
            Some(session) => Lesson::on(
                session.board(),
                session.attempt().recipe.as_ref(),
                choice,
                self.now.ms,
            ),
            None => self.lesson_on_own_board(choice),
        };
        let Some(mut lesson) = lesson.map(Box::new) else {
            return;
        };
        if let Some(last) = self.navigation.lesson() {
            lesson.playback.speed = last.playback.speed;
        }
        self.navigation.screen = Screen::Lesson {
            lesson,
            is_over_game,
        };
        self.messages.take();
        if is_over_game {
            // A lesson shows the whole board, and its solution.
            self.change(Lesson::game(), &mut Session::note_help);
            self.autosave(Lesson::game());
        }
    }

    /// The date is the seed, so the board stays the same from one topic to the next.
    fn lesson_on_own_board(&self, choice: LessonChoice) -> Option<Lesson> {
        let kind = Lesson::game();
        let recipe = kind
            .first(self.device.screen)
            .reseeded(Seed(self.now.date.0.into()));
        Lesson::on(
            &*kind.deal_quickly(&recipe)?,
            Some(&recipe),
            choice,
            self.now.ms,
        )
    }

    /// Goes to a game and offers its board for print. A board that the worker is still making is only gone to.
    pub(super) fn open_to_print(&mut self, kind: Kind) {
        self.open_game(kind, &Query::default());
        if self.session().is_some() {
            self.open_dialog(Dialog::Print {
                with_solution: false,
            });
        }
    }
}
