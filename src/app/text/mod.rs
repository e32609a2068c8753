//! The sentences of the shared screens.

mod files;
mod help;
mod records;
mod saves;
mod shell;

pub use files::*;
pub use help::*;
pub use records::*;
pub use saves::*;
pub use shell::*;

use crate::engine::session::Attempt;
use crate::engine::text::{Lang, format};
use crate::store::Save;

/// What is being played, in a few words.
pub fn board_title(lang: Lang, attempt: &Attempt) -> String {
    match &attempt.recipe {
        Some(_) if attempt.daily.is_some() => lang.text(DAILY),
        Some(recipe) => recipe.title(lang),
        None => lang.text(IMPORTED),
    }
}

/// How far a stored game has come, and in what time.
pub fn progress(lang: Lang, Save { board, attempt, .. }: &Save) -> String {
    let progress = if board.outcome().is_some() {
        lang.text(board.headline())
    } else {
        board.progress(lang)
    };
    format::facts(&[progress, format::clock(attempt.elapsed_ms)])
}
