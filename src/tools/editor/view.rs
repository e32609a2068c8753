//! What the editor shows around its room.

use super::{Editor, text};
use crate::engine::link::Query;
use crate::games::heist::{self, Piece, Verdict, stages};
use crate::store::KeptRoom;
use crate::text::chips::Chip;
use crate::text::{Lang, Named, places};
use crate::tools::tool::{BoardFacts, Sources};

/// The whole screen.
#[derive(Debug, PartialEq)]
pub struct EditorView {
    pub board: BoardFacts,
    pub brush: Piece,
    pub name: String,
    /// The stage that was chosen, until the room is changed.
    pub stage: Option<u32>,
    /// The width and the height, as they were typed.
    pub fields: Query,
    pub error: Option<String>,
    pub status: String,
    /// For screen readers alone.
    pub at_cursor: String,
    pub is_winnable: bool,
    /// Whether this map is among the player's rooms, and whether under this very name.
    pub is_kept: bool,
    pub is_kept_as_it_is: bool,
}

pub(super) fn of(editor: &Editor, &Sources { lang, store, .. }: &Sources) -> EditorView {
    let Editor {
        room,
        cursor,
        refused,
        ..
    } = editor;
    let fields = Query::default().with_size(room.size());
    let (own, all) = (editor.as_kept(lang), KeptRoom::all(store));
    EditorView {
        board: BoardFacts {
            name: heist::text::BUILD,
            size: room.size(),
            at: *cursor,
            at_number: None,
            counts: None,
            steps: None,
        },
        brush: editor.brush,
        name: editor.name.clone(),
        stage: editor
            .stage
            .filter(|&id| stages::room(id).as_ref() == Some(room)),
        fields: refused
            .iter()
            .fold(fields, |fields, bad| fields.with(bad.param, &bad.value)),
        error: refused.as_ref().map(|bad| bad.in_form(lang)),
        status: status(editor, lang),
        at_cursor: lang.fill(
            heist::text::PIECE_AT,
            &[
                &lang.say(room.0[*cursor].name()),
                &places::place(lang, *cursor),
            ],
        ),
        is_winnable: matches!(editor.verdict(), Some(Verdict::Winnable { .. })),
        is_kept: all.iter().any(|other| other.map == own.map),
        is_kept_as_it_is: all.contains(&own),
    }
}

fn status(editor: &Editor, lang: Lang) -> String {
    let phrase = match (editor.room.opening(), editor.verdict()) {
        (Err(lack), _) => return lang.fill(lack, &[&lang.say(heist::text::ROOM)]),
        (_, Some(Verdict::Winnable { par, idle })) if idle.is_empty() => {
            return lang.fill(text::WINNABLE, &[par]);
        }
        (_, Some(Verdict::Winnable { par, idle })) => {
            let chips =
                Vec::from_iter(idle.iter().take(3).map(|&cell| {
                    Chip::Second.at(lang, lang.say(editor.room.0[cell].name()), cell)
                }));
            return lang.fill(
                if idle.len() > chips.len() {
                    text::MANY_IDLE
                } else {
                    text::IDLE
                },
                &[par, &lang.list(&chips)],
            );
        }
        (_, Some(Verdict::ChestOnly)) => text::CHEST_ONLY,
        (_, Some(Verdict::Impossible)) => text::IMPOSSIBLE,
        (_, Some(Verdict::TooLarge)) => text::TOO_LARGE,
        (_, None) if editor.is_stopped => text::STOPPED,
        (_, None) => text::SOLVING,
    };
    lang.text(phrase)
}
