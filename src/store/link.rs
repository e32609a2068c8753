//! Reading addresses, and finding one in a text.

use crate::engine::AttemptId;
use crate::engine::game::Kind;
use crate::engine::link::{Param, Query, Recipe, Route, whole};
use crate::games;
use crate::grid::Seed;

/// No link of ours is longer. The longest hold a whole board, cell by cell.
const LONGEST_LINK: usize = 400_000;

/// The values that players write themselves, in any script and with spaces.
const PLAYERS_WORDS: [&str; 4] = ["for", "title", "name", "word"];
/// It means nothing, and only ends a link in a digit.
const ENDING: &str = "&end=1";

/// The page that goes over a game in this browser's history, and the value that names the game.
pub const REVIEW: Route = Route("review");
pub const REVIEWED: Param<u64> = Param::new("game", super::text::GAME, 0, |text| {
    whole(text, 0..=u64::MAX)
});

pub fn review_of(id: AttemptId) -> String {
    REVIEW.with(&REVIEWED.set_to(id.0))
}

/// The path and the values of anything from a whole URL down to what follows `#/`.
pub fn split(link: &str) -> (&str, Query) {
    let address = without_words_after(link.split_once('#').map_or(link, |(_, hash)| hash));
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    (path.trim_matches('/'), Query::parse(query))
}

/// The game that a link leads to, and the link's values.
pub fn game_at(link: &str) -> Option<(Kind, Query)> {
    let (path, values) = split(link);
    Some((games::at(path, &values)?, values))
}

/// The recipe of an address that a [`Recipe`] wrote.
pub fn recipe(link: &str) -> Option<Recipe> {
    let (kind, values) = game_at(&super::migrations::current_address(link))?;
    if kind.reads_any(&values) {
        kind.recipe(&values, Seed(0)).ok()
    } else {
        None
    }
}

/// The link in a short text, such as a message that was copied whole.
pub fn find_in(bytes: &[u8]) -> Option<&str> {
    let text = str::from_utf8(bytes)
        .ok()
        .filter(|text| text.len() < LONGEST_LINK && !text.contains('{'))?
        .trim();
    // A drawing may hold the same two characters, so among several lines only a whole URL counts.
    let line = text
        .lines()
        .find(|line| line.contains("#/") && (line.len() == text.len() || line.contains("://")))?;
    Some(&line[line.find("#/")?..])
}

/// The address as it leaves the app. Markdown and chat programs drop a last character that is no letter or digit.
pub fn for_sending(address: &str) -> String {
    let is_at_risk =
        address.contains('?') && !address.ends_with(|last: char| last.is_ascii_alphanumeric());
    [address, if is_at_risk { ENDING } else { "" }].concat()
}

/// Cuts off the words and punctuation that a link takes along from a sentence. Ours hold only plain ASCII.
fn without_words_after(address: &str) -> &str {
    let begins_prose = |&(index, symbol): &(usize, char)| {
        let escape = address
            .get(index + 1..index + 3)
            .and_then(|hex| u8::from_str_radix(hex, 16).ok());
        match escape {
            Some(byte) if symbol == '%' => !byte.is_ascii_graphic(),
            _ => !symbol.is_ascii_graphic(),
        }
    };
    // Only the last value can have words after it. One that is nothing else is left for its own message.
    let words = address.split_whitespace().next().unwrap_or_default();
    let last_value = words.rfind('=').map_or(0, |equals| equals + 1);
    let end = words
        .char_indices()
        .skip_while(|&(index, _)| index < last_value)
        .find(begins_prose);
    let last_name = words[..last_value]
        .trim_end_matches('=')
        .rsplit(['?', '&'])
        .next()
        .unwrap_or_default();
    let kept = match end {
        Some((index, _)) if index > last_value && !PLAYERS_WORDS.contains(&last_name) => {
            &words[..index]
        }
        _ => words,
    };
    let kept = kept.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\'']);
    kept.strip_suffix(ENDING).unwrap_or(kept)
}
