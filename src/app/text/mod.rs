//! The sentences of the shared screens.

mod challenges;
mod dailies;
mod files;
mod help;
mod records;
mod result;
mod saves;
mod shell;
mod sitting;
mod tools;

pub use challenges::*;
pub use dailies::*;
pub use files::*;
pub use help::*;
pub use records::*;
pub use result::*;
pub use saves::*;
pub use shell::*;
pub use sitting::*;
pub use tools::*;

use crate::engine::game::AnyBoard;
use crate::engine::session::{Attempt, AttemptKind};
use crate::store::{Boards, Category};
use crate::text::{Lang, format};

/// What is being played, in a few words.
pub fn board_title(lang: Lang, attempt: &Attempt) -> String {
    match (attempt.daily_date(), &attempt.recipe) {
        _ if attempt.kind == AttemptKind::Practice => lang.text(PRACTICE),
        (Some(date), _) => format::facts(&[lang.text(DAILY), date.to_string()]),
        (_, Some(recipe)) => recipe.title(lang),
        (_, None) => lang.text(IMPORTED),
    }
}

pub fn category_title(lang: Lang, category: &Category) -> String {
    match category.boards() {
        Boards::Dealt(recipe) => recipe.full_title(lang),
        _ => lang.text(IMPORTED),
    }
}

/// How far a stored game has come, and in what time if it has a clock.
pub fn progress(lang: Lang, board: &dyn AnyBoard, attempt: &Attempt) -> String {
    let progress = if board.outcome().is_some() {
        lang.text(board.headline())
    } else {
        board.progress(lang)
    };
    if board.kind().info().has_clock {
        format::facts(&[progress, format::clock(attempt.elapsed_ms)])
    } else {
        progress
    }
}
