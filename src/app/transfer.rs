//! Boards, saves and backups on their way in and out.

use std::rc::Rc;

use super::jobs::{Job, Opened};
use super::{App, Dialog, Effect, Export, Import};
use crate::games::{Board, Game, Keyword, Kind};
use crate::play::{Attempt, Session};
use crate::store::files::export;
use crate::store::link::{self, Page};
use crate::store::{Backup, Records, Save, Settings};
use crate::text::{files, saves};
use crate::view::{draw, svg};

/// No link of ours is longer.
const LONGEST_LINK: usize = 2000;

impl App {
    /// A name for a file of the game on the screen.
    pub fn file_name(&self, extension: &str) -> String {
        let stem = self.session().map(|session| {
            let size = session.board().game().size();
            format!("{}-{}x{}", session.kind().word(), size.w, size.h)
        });
        format!("{}.{extension}", stem.unwrap_or_default())
    }

    pub(super) fn export(&mut self, export: Export) {
        let board = self.session().map(Session::board);
        let file = match (&export, board) {
            (Export::Backup, _) => {
                Some((format!("mines-and-mazes-{}.json", self.now.date), Backup::write(&self.shelf).into_bytes()))
            }
            (Export::Slot(key), _) => {
                self.shelf.get(key).map(|json| (key.name().replace(':', "-") + ".json", json.into_bytes()))
            }
            (Export::Text, Some(board)) => export::text(board).map(|text| (self.file_name("txt"), text.into_bytes())),
            (Export::Mbf, Some(Board::Mines(game))) => {
                game.field().map(|field| (self.file_name("mbf"), export::mbf(field.mines())))
            }
            (&Export::Svg { with_solution }, _) => {
                self.printable(with_solution).map(|svg| (self.file_name("svg"), svg.into_bytes()))
            }
            _ => None,
        };
        if matches!(export, Export::Text | Export::Mbf) {
            self.close_dialog();
        }
        match file {
            Some((name, bytes)) => self.effects.push(Effect::Download { name, bytes }),
            None => return self.tell(files::NOT_LAID, None),
        }
        // The file shows where the mines are.
        if self.kind_in_play() == Some(Kind::Mines) && matches!(export, Export::Text | Export::Mbf) {
            self.change(Kind::Mines, &mut Session::note_help);
        }
    }

    /// The maze on the screen as SVG.
    pub fn printable(&self, with_solution: bool) -> Option<String> {
        let Board::Maze(maze) = self.session()?.board() else { return None };
        Some(svg::document(&draw::for_paper(maze, with_solution), maze.size()))
    }

    pub(super) fn share(&mut self) {
        self.close_dialog();
        let Some(session) = self.session() else { return };
        match session.attempt().recipe {
            Some(recipe) => self.effects.push(Effect::ShareLink(link::to(&recipe))),
            None => {
                let bytes = export::text(session.board()).unwrap_or_default().into_bytes();
                self.effects.push(Effect::ShareFile { name: self.file_name("txt"), bytes });
                self.tell(files::SHARED_AS_FILE, None);
            }
        }
    }

    pub(super) fn import(&mut self, bytes: Rc<[u8]>, game: Option<Kind>) {
        let is_link = |text: &&str| text.len() < LONGEST_LINK && text.contains("#/") && !text.contains(['\n', '{']);
        if let Some(link) =
            str::from_utf8(&bytes).ok().map(str::trim).filter(is_link).filter(|link| Page::parse(link).is_some())
        {
            self.close_dialog();
            return self.visit(link);
        }
        self.forget_readings();
        self.post(&Job::Open(&bytes, game, self.lang()));
        self.show_import(Import { bytes: Some(bytes), read_as: game, ..Import::default() });
    }

    pub(super) fn receive_file(&mut self, opened: Opened) {
        let (lang, Some(Dialog::Import(pending))) = (self.lang(), &self.dialog) else { return };
        let mut import = Import { bytes: pending.bytes.clone(), read_as: pending.read_as, ..Import::default() };
        let problem = match opened {
            Opened::Refused(why) => Some(why),
            Opened::Json(json) => match (Backup::read(&json), Save::read(&json)) {
                (Ok(backup), _) => {
                    let (games, records) = backup.counts();
                    (import.backup, import.notes) =
                        (Some(backup), vec![lang.fill(files::BACKUP_HOLDS, &[&games, &records])]);
                    None
                }
                (_, Ok(save)) => {
                    import.game = Some(save);
                    None
                }
                (_, Err(why)) => Some(saves::unreadable(lang, why)),
            },
            Opened::Board(json, notes) => {
                let attempt = Attempt::new(self.dice.seed(), None);
                import.game = Save::read(&json).ok().map(|save| Save { attempt, ..save });
                (import.read_as, import.notes) = (import.game.as_ref().map(|save| save.board.kind()), notes);
                None
            }
        };
        import.error = problem.map(|why| lang.fill(files::NOT_OPENED, &[&why]));
        self.show_import(import);
    }

    pub(super) fn refuse_import(&mut self, why: &str) {
        self.show_import(Import { error: Some(self.lang().fill(files::NOT_OPENED, &[&why])), ..Import::default() });
    }

    fn show_import(&mut self, import: Import) {
        self.open_dialog(Dialog::Import(Rc::new(import)));
    }

    pub(super) fn accept_import(&mut self) {
        let Some(Dialog::Import(import)) = self.dialog.clone() else { return };
        if let Some(backup) = &import.backup {
            self.turn_to(Page::Saves);
            let merged = backup.merge_into(&self.shelf);
            (self.records, self.settings) = (Records::load(&self.shelf), Settings::load(&self.shelf));
            self.apply_settings();
            for &kind in Kind::ALL {
                self.follow_autosave(kind);
            }
            if self.report(merged) {
                self.tell(saves::MERGED, None);
            }
        } else if let Some(save) = import.game.clone() {
            // A named save is kept under its name as well as played.
            let json = Save::write(save.name.as_deref(), save.saved_at, &save.attempt, &save.board);
            let kept = if save.name.is_some() { self.shelf.add_game(&json) } else { Ok(()) };
            self.resume(save);
            self.report(kept);
        }
    }
}
