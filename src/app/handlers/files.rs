//! Opening a file or a pasted link.

use std::rc::Rc;

use super::ToolEvent;
use crate::app::import::FileContent;
use crate::app::tool::Files;
use crate::app::worker_queue::Purpose;
use crate::app::{App, Correction, Dialog, Import, Page, Screen, text};
use crate::engine::AttemptId;
use crate::jobs::files::Opened;
use crate::store::{Save, link};
use crate::text::Phrase;

impl App {
    pub(super) fn import(&mut self, bytes: Rc<[u8]>, is_typed: bool) {
        if let Some(link) = link::find_in(&bytes)
            && Page::parse(link, self.tools).is_some()
        {
            self.worker.abandon(|purpose| purpose == Purpose::File);
            if is_typed {
                return self.open_dialog(Dialog::Import(Import::of_typed_link(link)));
            }
            self.close_dialog();
            return self.visit(link);
        }
        let reads_costs = matches!(self.files_for_tool(), Files::Maps(_));
        let import = if reads_costs {
            Import::of_costs(bytes)
        } else {
            Import::of(bytes)
        };
        self.begin_import(import.typed(is_typed));
    }

    pub(super) fn begin_import(&mut self, import: Import) {
        self.open_dialog(Dialog::Import(import));
        self.post_file();
    }

    pub(super) fn correct_import(&mut self, correction: Correction) {
        if let Some(Dialog::Import(import)) = self.navigation.dialog_mut() {
            import.correct(correction);
            self.post_file();
        }
    }

    fn post_file(&mut self) {
        if let Some(Dialog::Import(import)) = self.navigation.dialog() {
            self.worker.abandon(|purpose| purpose == Purpose::File);
            self.worker
                .post(Purpose::File, import.task(self.lang()), self.now.ms);
        }
    }

    pub(super) fn receive_file(&mut self, opened: Opened) {
        let lang = self.lang();
        let Some(Dialog::Import(import)) = self.navigation.dialog_mut() else {
            return;
        };
        import.receive(opened, AttemptId::from(&mut self.rng), lang);
        if import.needs_no_preview() {
            self.accept_import();
        }
        self.repaint();
    }

    pub(super) fn keep_replay(&mut self, opened: Opened) {
        let lang = self.lang();
        let save = match opened {
            Opened::Json(json) => Save::read_from_file(&json).map_err(|why| why.sentence(lang)),
            Opened::Refused(why) => Err(why),
            Opened::Grid(grid) if grid.found.is_ok() => Err(lang.text(text::ONLY_A_BOARD)),
            _ => Err(lang.text(text::NOT_A_REPLAY)),
        };
        let kept = save.and_then(|save| {
            if !save.is_review {
                return Err(lang.text(text::NOT_A_REPLAY));
            }
            Ok(self.library.keep_from_file(&save))
        });
        self.send_to_tool(ToolEvent::Kept(kept));
    }

    /// The files that the tool on the screen takes.
    pub fn files_for_tool(&self) -> Files {
        self.navigation
            .tool()
            .map_or(Files::None, |screen| screen.page().files)
    }

    /// Whether the tool on the screen wants this game's board for itself.
    pub(in crate::app) fn tool_takes(&self, save: &Save) -> bool {
        matches!(self.files_for_tool(), Files::Maps(accepts) if accepts(&*save.board))
    }

    pub(super) fn refuse_import(&mut self, why: Phrase) {
        let lang = self.lang();
        self.close_dialog();
        self.messages
            .warn(lang.fill(text::NOT_OPENED, &[&lang.say(why)]));
    }

    pub(super) fn accept_import(&mut self) {
        let found = match self.navigation.dialog() {
            Some(Dialog::Import(import)) if !import.is_stale() => import.found().clone(),
            _ => return,
        };
        match found {
            FileContent::Position { address, .. } | FileContent::Link(address) => {
                self.close_dialog();
                self.visit(&address);
            }
            FileContent::Game(save) if save.is_review => {
                let id = self.library.keep_from_file(&save);
                self.visit(&link::review_of(id));
            }
            FileContent::Game(save) if self.tool_takes(&save) => {
                self.close_dialog();
                self.send_to_tool(ToolEvent::File(save));
            }
            FileContent::Game(save) => {
                let kept = self.library.keep_if_named(&save);
                self.resume(Save::clone(&save));
                if kept.is_err() {
                    self.show_message(text::NOT_SAVED, None);
                }
            }
            FileContent::Screenshot { file, screenshot } => {
                if let Some(page) = self
                    .tools
                    .pages()
                    .find(|page| matches!(page.files, Files::Screenshots))
                {
                    self.give_to_tool(page, ToolEvent::Screenshot { file, screenshot });
                }
            }
            FileContent::Costs { costs, .. } => {
                self.close_dialog();
                self.send_to_tool(ToolEvent::Costs(costs));
            }
            FileContent::Backup(backup) => {
                self.navigate(Screen::saves());
                self.library.merge(backup);
            }
            FileContent::Nothing | FileContent::Error(_) => {}
        }
    }
}
