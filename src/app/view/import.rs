//! The preview of a file that is being opened.

use std::rc::Rc;

use crate::app::import::{FileContent, Import};
use crate::app::{App, Picture, text};
use crate::engine::game::Kind;
use crate::engine::scene::Drawing;
use crate::files::{LegendEntry, Role};
use crate::games;
use crate::store::backup::Backup;
use crate::store::{ItemKind, Key};
use crate::text::{Lang, Phrase, format};

/// A file that is being opened.
#[derive(Debug, Default, PartialEq)]
pub struct ImportView {
    pub busy: Option<u32>,
    pub error: Option<String>,
    pub picture: Option<Picture>,
    pub position: Option<Rc<Drawing>>,
    pub notes: Vec<String>,
    /// Sentences that say that the reading is a guess, and why.
    pub guess: Option<String>,
    /// The game that a grid was read as, with its legend and the roles that the player may choose from.
    pub read_as: Option<Kind>,
    pub legend: Vec<LegendEntry>,
    pub roles: Vec<Role>,
    /// The label of the button that accepts it.
    pub accept: Option<Phrase>,
}

pub fn view(app: &App, import: &Import) -> ImportView {
    let lang = app.lang();
    let mut view = ImportView {
        busy: app.worker.seconds_waited(app.now.ms),
        ..ImportView::default()
    };

    if let Some(grid) = import.grid() {
        view.read_as = games::find(&grid.game);
        view.legend.clone_from(&grid.legend);
        view.roles.clone_from(&grid.roles);
        view.notes.clone_from(&grid.notes);
        let is_guess = !grid.doubts.is_empty() && grid.found.is_ok();
        view.guess =
            is_guess.then(|| lang.join(&[&[lang.text(text::A_GUESS)], &grid.doubts[..]].concat()));
    }
    match import.found() {
        FileContent::Nothing | FileContent::Screenshot { .. } => {}
        FileContent::Link(_) => view.accept = Some(text::OPEN_LINK),
        FileContent::Costs { costs, notes } => {
            view.notes = vec![lang.fill(text::COSTS_ARE, &[&format::size(costs.size)])];
            view.notes.extend(notes.iter().cloned());
            view.accept = Some(text::USE_HERE);
        }
        FileContent::Error(why) => view.error = Some(lang.fill(text::NOT_OPENED, &[why])),
        FileContent::Backup(backup) => {
            view.notes = vec![lang.fill(text::BACKUP_HOLDS, &[&contents(backup, lang)])];
            view.accept = Some(text::MERGE);
        }
        FileContent::Position { drawing, .. } => {
            view.position = Some(drawing.clone());
            view.accept = Some(text::ANALYSE_IT);
        }
        FileContent::Game(save) => {
            let picture = app.views.import.get(save.clone(), || {
                if save.attempt.has_history() {
                    Picture::of_game(save.board.clone())
                } else {
                    Picture::of(save.board.clone())
                }
            });
            view.picture = Some(Picture::clone(&picture));
            if view.notes.is_empty() {
                let name = save
                    .name
                    .clone()
                    .unwrap_or_else(|| lang.text(save.board.kind().info().name));
                view.notes.push(format::facts(&[
                    name,
                    text::progress(lang, &*save.board, &save.attempt),
                ]));
            }
            view.accept = Some(if app.tool_takes(save) {
                text::USE_HERE
            } else {
                text::PLAY
            });
        }
    }
    if import.is_stale() {
        view.accept = None;
    }
    view
}

/// A list of all that a backup has.
fn contents(backup: &Backup, lang: Lang) -> String {
    let items = |is_wanted: fn(&ItemKind) -> bool| {
        backup.items().filter(|item| is_wanted(&item.kind)).count()
    };
    let counts = [
        (text::SAVE_COUNT, backup.save_count()),
        (text::RECORD_COUNT, backup.record_count),
        (
            text::RECENT_COUNT,
            backup.count(|key| matches!(key, Key::Recent(_))),
        ),
        (
            text::ROOM_COUNT,
            items(|kind| matches!(kind, ItemKind::Room(_))),
        ),
        (
            text::DRAFT_COUNT,
            items(|kind| matches!(kind, ItemKind::Draft { .. })),
        ),
        (text::REPLAY_COUNT, items(|kind| *kind == ItemKind::Replay)),
        (
            text::CHALLENGE_COUNT,
            backup.count(|key| matches!(key, Key::Challenge(_))),
        ),
    ];
    let listed: Vec<String> = counts
        .into_iter()
        .filter(|&(_, count)| count > 0)
        .map(|(phrase, count)| lang.fill(phrase, &[&count]))
        .collect();
    if listed.is_empty() {
        lang.text(text::ONLY_SETTINGS)
    } else {
        lang.list(&listed)
    }
}
