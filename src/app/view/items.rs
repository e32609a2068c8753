//! Rooms, drafts, replays and challenges, as rows of the Saves page.

use super::SaveItem;
use crate::app::{Action, App, Offer, PageAction, text};
use crate::store::challenge::KeptChallenge;
use crate::store::{Item, ItemKind, Key, Origin};
use crate::text::format;

/// `key` is where the item is now: under its own, or in Recent.
pub fn row(app: &App, key: &Key, item: &Item) -> SaveItem {
    let lang = app.lang();
    let (sort, name) = match &item.kind {
        ItemKind::Room(_) => (text::ROOM, Some(item.name.clone())),
        ItemKind::Replay => (text::REPLAY, Some(item.name.clone())),
        ItemKind::Draft { route, .. } => {
            let tool = app.tools.pages().find(|page| page.route.0 == route);
            (text::DRAFT, tool.map(|page| lang.text(page.name)))
        }
        ItemKind::Challenge(stored) => {
            let kept = KeptChallenge::from_text(stored);
            (
                text::CHALLENGE,
                kept.map(|kept| text::challenge_title(lang, &kept.challenge)),
            )
        }
    };
    let origin = match item.origin {
        Origin::MadeHere => None,
        Origin::File => Some(text::FROM_FILE),
        Origin::Link => Some(text::FROM_LINK),
        Origin::Backup => Some(text::FROM_BACKUP),
    };
    let facts: Vec<String> = [sort]
        .into_iter()
        .chain(origin)
        .map(|phrase| lang.text(phrase))
        .collect();
    let first = match (key, &item.kind) {
        (Key::Recent(id), _) => Some((text::RESTORE, Action::Page(PageAction::Recover(*id)))),
        (_, ItemKind::Draft { route, values }) => Some((
            text::OPEN_ITEM,
            Action::Visit(format!("#/{route}?{values}")),
        )),
        _ => None,
    };
    let delete = (text::DELETE, Action::Page(PageAction::Delete(key.clone())));
    SaveItem {
        key: key.name(),
        name: name
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| lang.text(sort)),
        facts: vec![format::facts(&facts)],
        kind: None,
        picture: None,
        saved_at: Some(item.at).filter(|&at| at > 0),
        buttons: first
            .into_iter()
            .chain([delete])
            .map(|(label, action)| Offer { label, action })
            .collect(),
    }
}
