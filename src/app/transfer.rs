//! Boards, saves and backups on their way in and out.

use std::rc::Rc;

use super::jobs::{self, Opened, Task};
use super::navigation::Screen;
use super::worker_queue::Purpose;
use super::{App, Dialog, Download, Effect, text};
use crate::engine::game::{FileFormat, Kind};
use crate::engine::scene::svg;
use crate::engine::session::{Attempt, Session};
use crate::games;
use crate::store::link::Page;
use crate::store::{Backup, Records, Save, Settings};

/// No link of ours is longer.
const LONGEST_LINK: usize = 2000;

/// A file that is being opened.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Import {
    pub bytes: Option<Rc<[u8]>>,
    /// The game that a board file was read as. Saves and backups leave no choice.
    pub read_as: Option<Kind>,
    pub found: Found,
}

/// What has been found in a file.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Found {
    #[default]
    Nothing,
    /// A save, or a board with notes on how it was read.
    Game {
        save: Rc<Save>,
        notes: Vec<String>,
    },
    Backup(Rc<Backup>),
    Error(String),
}

fn file_name(session: &Session, extension: &str) -> String {
    let size = session.board().size();
    format!("{}-{}x{}.{extension}", session.info().word, size.w, size.h)
}

impl App {
    pub(super) fn download(&mut self, download: Download) {
        let file = |name, text: String| Effect::Download {
            name,
            bytes: text.into_bytes(),
        };
        let effect = match download {
            Download::Backup => Some(file(
                format!("mines-and-mazes-{}.json", self.now.date),
                Backup::write(&self.store),
            )),
            Download::Slot(key) => self
                .store
                .get(&key)
                .map(|json| file(key.name().replace(':', "-") + ".json", json)),
            Download::Board(format) => self
                .export(format)
                .map(|(name, bytes)| Effect::Download { name, bytes }),
            Download::Svg { with_solution } => self
                .session()
                .zip(self.printable(with_solution))
                .map(|(session, svg)| file(file_name(session, "svg"), svg)),
            Download::Png { with_solution } => self.session().and_then(|session| {
                let scene = session.board().on_paper(with_solution)?;
                Some(Effect::DownloadPng {
                    name: file_name(session, "png"),
                    scene,
                    size: session.board().size(),
                })
            }),
        };
        self.effects.extend(effect);
    }

    /// The name and contents of a file of the board on the screen.
    fn export(&mut self, format: FileFormat) -> Option<(String, Vec<u8>)> {
        self.close_dialog();
        let session = self.session()?;
        let name = file_name(session, format.extension);
        let bytes = session
            .board()
            .export(format)
            .map_err(|why| self.show_message(why, None))
            .ok()?;
        self.note_copy_of_board(false);
        Some((name, bytes))
    }

    /// A copy of the board is help if it shows more than the screen does.
    pub(super) fn note_copy_of_board(&mut self, with_solution: bool) {
        if let Some(session) = self
            .session()
            .filter(|session| with_solution || session.board().has_secret())
        {
            self.change(session.kind(), &mut Session::note_help);
        }
    }

    /// The board on the screen as SVG, if it is one for paper.
    pub(super) fn printable(&self, with_solution: bool) -> Option<String> {
        let board = self.session()?.board();
        Some(svg::document(&board.on_paper(with_solution)?, board.size()))
    }

    /// The browser's own Print gives the clean page too.
    pub(super) fn before_print(&mut self) {
        let is_printable = self
            .session()
            .is_some_and(|session| session.board().is_printable());
        if is_printable && !matches!(self.navigation.dialog, Some(Dialog::Print { .. })) {
            self.open_dialog(Dialog::Print {
                with_solution: false,
            });
        }
    }

    pub(super) fn share(&mut self) {
        self.close_dialog();
        if let Some(recipe) = self
            .session()
            .and_then(|session| session.attempt().recipe.as_ref())
        {
            self.effects.push(Effect::ShareLink(recipe.address()));
        } else if let Some((name, bytes)) = self.export(FileFormat::TEXT) {
            self.effects.push(Effect::ShareFile { name, bytes });
            self.show_message(text::SHARED_AS_FILE, None);
        }
    }

    pub(super) fn import(&mut self, bytes: Rc<[u8]>, game: Option<Kind>) {
        let is_link = |text: &&str| {
            text.len() < LONGEST_LINK && text.contains("#/") && !text.contains(['\n', '{'])
        };
        let text = str::from_utf8(&bytes).ok().map(str::trim);
        if let Some(link) = text
            .filter(is_link)
            .filter(|link| Page::parse(link).is_some())
        {
            self.close_dialog();
            return self.visit(link);
        }
        let task = Task::Open {
            file: &bytes,
            game: game.map(|game| game.info().word),
            lang: self.lang(),
        };
        self.worker.abandon(Purpose::File);
        self.worker.post(Purpose::File, task, self.now.ms);
        self.open_dialog(Dialog::Import(Import {
            bytes: Some(bytes),
            read_as: game,
            found: Found::Nothing,
        }));
    }

    pub(super) fn receive_file(&mut self, opened: Opened) {
        let lang = self.lang();
        let attempt = Attempt::new(self.rng.seed(), None);
        let Some(Dialog::Import(import)) = &mut self.navigation.dialog else {
            return;
        };
        import.found = match opened {
            Opened::Refused(why) => Found::Error(why),
            Opened::Json(json) => match (Backup::read(&json), Save::read(&json)) {
                (Ok(backup), _) => Found::Backup(Rc::new(backup)),
                (_, Ok(save)) => Found::Game {
                    save: Rc::new(save),
                    notes: Vec::new(),
                },
                (_, Err(why)) => Found::Error(why.sentence(lang)),
            },
            Opened::Board { snapshot, notes } => {
                let Some(board) = jobs::board_of(&snapshot, None) else {
                    return;
                };
                import.read_as = Some(board.kind());
                Found::Game {
                    save: Rc::new(Save {
                        name: None,
                        saved_at: 0,
                        attempt,
                        board,
                    }),
                    notes,
                }
            }
        };
    }

    pub(super) fn refuse_import(&mut self, why: String) {
        self.open_dialog(Dialog::Import(Import {
            found: Found::Error(why),
            ..Import::default()
        }));
    }

    pub(super) fn accept_import(&mut self) {
        let Some(Dialog::Import(import)) = &self.navigation.dialog else {
            return;
        };
        match import.found.clone() {
            Found::Backup(backup) => self.merge(&backup),
            Found::Game { save, .. } => {
                // A named save is kept under its name as well as played.
                let kept = if save.name.is_some() {
                    self.store.add_game(&save.to_json())
                } else {
                    Ok(())
                };
                self.resume(Save::clone(&save));
                self.report(kept);
            }
            Found::Nothing | Found::Error(_) => {}
        }
    }

    fn merge(&mut self, backup: &Backup) {
        self.navigate(Screen::Saves);
        let merged = backup.merge_into(&self.store);
        self.records = Records::load(&self.store);
        self.settings = Settings::load(&self.store);
        self.apply_settings();
        for &kind in games::ALL {
            self.follow_autosave(kind);
        }
        if self.report(merged) {
            self.show_message(text::MERGED, None);
        }
    }
}
