//! Another program's replay as a save that opens as a review.

use super::{LONGEST_NAME, Save};
use crate::engine::AttemptId;
use crate::engine::session::Attempt;
use crate::games::{self, Replay};
use crate::text::Phrase;

pub fn read(bytes: &[u8]) -> Result<Save, Phrase> {
    let Replay {
        player,
        elapsed_ms,
        end,
        log,
        path,
    } = games::read_replay(bytes)?;
    let name: String = player
        .chars()
        .filter(|symbol| !symbol.is_control())
        .take(LONGEST_NAME)
        .collect();
    let attempt = Attempt {
        elapsed_ms,
        actions: log.count,
        ..Attempt::new(AttemptId(0), None)
    };
    Ok(Save {
        name: Some(name).filter(|name| !name.is_empty()),
        log: Some(log),
        is_review: true,
        path,
        ..Save::new(attempt, end)
    })
}
