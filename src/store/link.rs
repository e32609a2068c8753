//! Addresses, and the pages that they name.

use crate::engine::AttemptId;
use crate::engine::game::Kind;
use crate::engine::link::{Query, Recipe};
use crate::games;
use crate::grid::Seed;
use crate::text::Keyword;

/// No link of ours is longer. The longest hold a whole board, cell by cell.
const LONGEST_LINK: usize = 400_000;

/// What an address leads to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Home,
    Game(Kind),
    Help(Kind),
    Saves,
    Records,
    Tool(ToolPage),
}

crate::text::keywords! {
    /// A page beside the games.
    ToolPage { Review = "review", Analysis = "analyse", Screenshot = "screenshot", Challenge = "challenge", Coach = "coach", Puzzle = "coach/puzzle", Lab = "lab", Campaign = "heist", Editor = "heist/edit", Worksheet = "worksheet", OwnShape = "shape", Course = "learn", Lesson = "learn/lesson", Drill = "learn/drill" }
}

impl ToolPage {
    pub fn address(self, values: &Query) -> String {
        let address = format!("#/{}?{values}", self.word());
        address.trim_end_matches('?').to_owned()
    }

    /// The address of the review of a game in this browser's history.
    pub fn review_of(id: AttemptId) -> String {
        format!("#/review?game={}", id.0)
    }
}

impl Page {
    /// Reads anything from a whole URL down to what follows `#/`. `None` for a page that does not exist.
    pub fn parse(link: &str) -> Option<(Page, Query)> {
        let address = without_words_after(link.split_once('#').map_or(link, |(_, hash)| hash));
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let values = Query::parse(query);
        let page = match path.trim_matches('/') {
            "" => Page::Home,
            "saves" => Page::Saves,
            "records" => Page::Records,
            "help" => Page::Help(games::ALL[0]),
            path => match path.strip_prefix("help/") {
                Some(game) => Page::Help(games::find(game)?),
                None => ToolPage::from_word(path)
                    .map(Page::Tool)
                    .or_else(|| games::at(path, &values).map(Page::Game))?,
            },
        };
        Some((page, values))
    }

    /// Whether it is a board with its controls, which never scrolls.
    pub fn fills_window(self) -> bool {
        matches!(self, Page::Game(_) | Page::Tool(_))
            && !matches!(
                self,
                Page::Tool(
                    ToolPage::Coach
                        | ToolPage::Course
                        | ToolPage::Challenge
                        | ToolPage::Campaign
                        | ToolPage::Worksheet
                )
            )
    }

    pub fn address(self) -> String {
        match self {
            Page::Home => "#/".to_owned(),
            Page::Game(kind) => kind.info().address(),
            Page::Help(kind) => format!("#/help/{}", kind.info().word),
            Page::Tool(page) => page.address(&Query::default()),
            Page::Saves => "#/saves".to_owned(),
            Page::Records => "#/records".to_owned(),
        }
    }
}

/// The recipe of an address that a [`Recipe`] wrote.
pub fn recipe(link: &str) -> Option<Recipe> {
    match Page::parse(link)? {
        (Page::Game(kind), values) if kind.reads_any(&values) => kind.recipe(&values, Seed(0)).ok(),
        _ => None,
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
    Some(&line[line.find("#/")?..]).filter(|link| Page::parse(link).is_some())
}

/// Cuts off the words and punctuation that a link takes along from a sentence. Ours hold only plain ASCII.
fn without_words_after(address: &str) -> &str {
    let begins_prose = |(index, symbol): &(usize, char)| {
        let escape = address
            .get(index + 1..index + 3)
            .and_then(|hex| u8::from_str_radix(hex, 16).ok());
        let symbol = escape
            .filter(|_| *symbol == '%')
            .map_or(*symbol, char::from);
        !symbol.is_ascii_graphic()
    };
    // Only the last value can have words after it. One that is nothing else is left for its own message.
    let words = address.split_whitespace().next().unwrap_or_default();
    let last_value = words.rfind('=').map_or(0, |equals| equals + 1);
    let end = words
        .char_indices()
        .skip_while(|&(index, _)| index < last_value)
        .find(begins_prose);
    let kept = end
        .filter(|&(index, _)| index > last_value)
        .map_or(words, |(index, _)| &words[..index]);
    kept.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', ']', '>', '"', '\''])
}
