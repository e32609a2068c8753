//! Boards, saves and records on their way out: as files, on paper, and as links.

use crate::app::{Action, App, Confirmation, Dialog, Download, Effect, Offer, PageAction, view};
use crate::engine::game::{FileFormat, Sharing};
use crate::engine::scene::{Colours, Drawing};
use crate::engine::session::{Attempt, Input, Session};
use crate::engine::{AttemptId, Date};
use crate::store::{Key, Save};

/// A picture is about this many pixels along its longer side, within the limits for a tile.
const PICTURE_SIDE: f64 = 2000.0;

fn file_name(session: &Session, ending: &str) -> String {
    let size = session.board().size();
    format!("{}-{}x{}{ending}", session.info().word, size.w, size.h)
}

fn picture_name(session: &Session, with_solution: bool, extension: &str) -> String {
    file_name(
        session,
        &[if with_solution { "-answer." } else { "." }, extension].concat(),
    )
}

use crate::app::{csv, text};

impl App {
    /// A browser inside another app may ignore a download, and gives no sign of that.
    pub(in crate::app) fn warn_if_embedded(&mut self) {
        let is_download = |effect: &Effect| {
            matches!(effect, Effect::Download { .. } | Effect::DownloadPng { .. })
        };
        if self.device.is_embedded && self.effects.iter().any(is_download) {
            self.show_message(text::OPEN_IN_BROWSER, None);
        }
    }

    fn download_slot(&mut self, key: &Key) {
        let name = key.name().replace(':', "-") + ".json";
        self.effects
            .extend(self.library.stored_game(key).map(|json| Effect::Download {
                name,
                bytes: json.into_bytes(),
            }));
    }

    pub(super) fn download(&mut self, download: Download) {
        let file = |name, text: String| Effect::Download {
            name,
            bytes: text.into_bytes(),
        };
        let effect = match download {
            Download::Backup => return self.library.back_up(),
            Download::Slot(key) => return self.download_slot(&key),
            Download::Records => Some(file(
                format!("records-{}.csv", self.now.date.0),
                csv::of_records(self.lang(), &self.library.history().records),
            )),
            Download::GameFile => self.game_file().map(|(name, json)| file(name, json)),
            Download::Board(format) => self
                .export(format, false)
                .map(|(name, bytes)| Effect::Download { name, bytes }),
            Download::Svg { with_solution } => {
                let name = self
                    .session()
                    .map(|session| picture_name(session, with_solution, "svg"));
                name.zip(self.svg_for_paper(with_solution))
                    .map(|(name, svg)| file(name, svg))
            }
            Download::Png { with_solution } => self.session().and_then(|session| {
                let drawing = session.board().printable()?.on_paper(with_solution);
                let cell = (PICTURE_SIDE / f64::from(drawing.size.w.max(drawing.size.h)))
                    .floor()
                    .clamp(3.0, 40.0);
                let name = picture_name(session, with_solution, "png");
                Some(Effect::DownloadPng {
                    name,
                    drawing: Drawing {
                        margin: 4.0 / cell,
                        ..drawing
                    },
                    cell,
                    colours: Colours::BlackOnWhite,
                })
            }),
        };
        self.effects.extend(effect);
    }

    /// The board from its start as a save, which keeps all that plain text drops.
    fn game_file(&mut self) -> Option<(String, String)> {
        self.close_dialog();
        self.note_copy_of_board(false);
        let id = AttemptId::from(&mut self.rng);
        let session = self.session()?;
        let mut board = session.board().to_board();
        board.restart();
        let attempt = Attempt::new(id, session.attempt().recipe.clone());
        Some((
            file_name(session, ".json"),
            Save {
                saved_at: self.now.wall,
                ..Save::new(attempt, board)
            }
            .to_json(),
        ))
    }

    /// The name and contents of a file of the board on the screen.
    fn export(&mut self, format: FileFormat, from_start: bool) -> Option<(String, Vec<u8>)> {
        self.close_dialog();
        let session = self.session()?;
        let name = file_name(session, &[".", format.extension].concat());
        let mut board = session.board().to_board();
        if from_start {
            board.restart();
        }
        let bytes = board
            .export(format)
            .map_err(|why| self.show_message(why, None))
            .ok()?;
        self.note_copy_of_board(false);
        Some((name, bytes))
    }

    /// A copy of the board is help if it shows more than the screen does.
    fn note_copy_of_board(&mut self, with_solution: bool) {
        if let Some(session) = self
            .session()
            .filter(|session| with_solution || session.board().has_secret())
        {
            self.change(session.kind(), &mut Session::note_help);
        }
    }

    /// A page for print shows the board, so the clock runs while it does.
    pub(super) fn show_board_for_print(&mut self, with_solution: bool) {
        let Some(kind) = self.navigation.game() else {
            return;
        };
        self.note_copy_of_board(with_solution);
        self.change(kind, &mut |session| session.handle(Input::Resume));
    }

    /// The board on the screen as SVG, if it is one for paper.
    pub(in crate::app) fn svg_for_paper(&self, with_solution: bool) -> Option<String> {
        Some(
            self.session()?
                .board()
                .printable()?
                .on_paper(with_solution)
                .svg(Colours::BlackOnWhite),
        )
    }

    /// The browser's own Print gives the clean page too. It does not wait for a render, so the page is an effect.
    pub(super) fn before_print(&mut self) {
        let with_solution = self.navigation.dialog()
            == Some(&Dialog::Print {
                with_solution: true,
            });
        if let Some(sheet) = self.svg_for_paper(with_solution) {
            self.show_board_for_print(with_solution);
            self.effects.push(Effect::PrintSheet(sheet));
        }
    }

    /// Shares the board's link, after a line on the result if there is one.
    pub(super) fn share(&mut self) {
        self.close_dialog();
        let Some(session) = self.session() else {
            return;
        };
        let sharing = session.board().sharing();
        match (sharing, &session.attempt().recipe) {
            (Sharing::NotYet(why), _) => self.show_message(why, None),
            (_, Some(recipe)) => {
                let text = session
                    .board()
                    .is_over()
                    .then(|| text::result_to_share(self.lang(), session));
                self.effects.push(Effect::ShareLink {
                    address: recipe.address(),
                    text,
                });
                self.messages.take();
                if let Sharing::FromStart(note) = sharing {
                    self.show_message(note, None);
                }
            }
            (_, None) if session.is_copy_help() => {
                let yes = Offer {
                    label: text::SHARE_RESULT,
                    action: Action::Page(PageAction::ShareFile),
                };
                let question = self.lang().text(text::SHARE_IS_HELP);
                self.open_dialog(Dialog::Confirm(Box::new(Confirmation {
                    title: text::SHARE,
                    question,
                    yes,
                })));
            }
            (_, None) => self.share_file(),
        }
    }

    pub(super) fn share_day(&mut self, date: Date) {
        let card = view::day_card(self, date);
        self.effects.push(Effect::ShareCard {
            text: card.text(self.lang()),
            picture: card.picture(self.lang()),
        });
    }

    pub(super) fn share_file(&mut self) {
        if let Some((name, bytes)) = self.export(FileFormat::TEXT, true) {
            self.effects.push(Effect::ShareFile { name, bytes });
            self.show_message(text::SHARED_AS_FILE, None);
        }
    }
}
