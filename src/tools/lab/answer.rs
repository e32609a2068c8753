//! Checks the order in which a student expanded the cells, against every fair way of breaking ties.
//!
//! The open list after some cells depends only on which were taken, in which order. So the search is made to take the
//! student's cells, and the order is fair just if each was among the best on the list when its turn came.

use super::method::Ties;
use super::search::Reached;
use super::searching::SearchAtStep;
use super::{Lab, Map, Mode, Search, Shown, explain, text};
use crate::grid::Pos;
use crate::text::{Lang, Named};
use crate::tools::lab::Strategy;

/// The cells in a line such as `(1,4) -> (2,4)`. The error is a sentence.
pub fn read_cells(typed: &str, map: &Map, lang: Lang) -> Result<Vec<Pos>, String> {
    let size = map.size();
    let spelled = |word: &str| match word.to_lowercase().as_str() {
        "s" | "start" => text::cell(map.start),
        "g" | "e" | "goal" => text::cell(map.goal),
        _ => word.to_owned(),
    };
    let words: Vec<String> = unnumbered(typed)
        .into_iter()
        .flat_map(|word| word.split(|symbol: char| !symbol.is_ascii_alphanumeric()))
        .map(spelled)
        .collect();
    let numbers: Vec<_> = words
        .iter()
        .flat_map(|word| word.split(|symbol: char| !symbol.is_ascii_digit()))
        .filter(|digits| !digits.is_empty())
        .collect();
    if typed.as_bytes().windows(2).any(is_lettered_cell)
        || numbers.len() % 2 == 1
        || numbers.is_empty() && !typed.trim().is_empty()
    {
        return Err(lang.text(text::NOT_PAIRS));
    }
    let cell = |pair: &[&str]| {
        let cell = pair[0]
            .parse()
            .ok()
            .zip(pair[1].parse().ok())
            .map(Pos::from)
            .filter(|&cell| size.contains(cell));
        cell.ok_or_else(|| lang.fill(text::OFF_MAP, &[&pair.join(",")]))
    };
    numbers.chunks(2).map(cell).collect()
}

/// The words of a line, without the numbers of a list such as `1. (1,4) 2. (2,4)` or `1) 1,4 2) 2,4`.
fn unnumbered(typed: &str) -> Vec<&str> {
    let mut words: Vec<&str> = Vec::new();
    let (mut next, mut open_brackets) = (1, 0);
    for word in typed.split_whitespace() {
        // The `2)` of `(1, 2)` is no number of the list.
        let may_be_numbered = open_brackets == 0 && (next > 1 || words.is_empty());
        let rest = word
            .strip_prefix(&next.to_string())
            .and_then(|rest| rest.strip_prefix(['.', ')', ':']));
        let word = match rest {
            Some(rest) if may_be_numbered => {
                next += 1;
                rest
            }
            _ => word,
        };
        open_brackets =
            (open_brackets + word.matches('(').count()).saturating_sub(word.matches(')').count());
        words.push(word);
    }
    words
}

/// As in `B5`, which names a column that the map doesn't label.
fn is_lettered_cell(pair: &[u8]) -> bool {
    pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit()
}

/// Why a cell cannot be the one that is taken next.
pub fn why_not_next(searching: &SearchAtStep, cell: Pos, shows_scores: bool, lang: Lang) -> String {
    let strategy = searching.search.method.strategy;
    let (name, rule) = (lang.say(strategy.name()), lang.say(explain::rule(strategy)));
    let score = |entry: &Reached| explain::two_places(explain::score(strategy, entry));
    match (
        searching.entry(cell).as_ref(),
        searching.open_list().first(),
    ) {
        _ if searching.turns() == searching.search.taken.len() => {
            lang.fill(text::ALREADY_OVER, &[&text::cell(cell)])
        }
        _ if searching.front().explored.has(cell) => {
            lang.fill(text::ALREADY_EXPLORED, &[&text::cell(cell)])
        }
        _ if !searching.front().open.has(cell) => {
            lang.fill(text::NOT_ON_LIST, &[&text::cell(cell)])
        }
        (Some(own), Some(best))
            if strategy != Strategy::DepthFirst && score(own) == score(best) =>
        {
            let tie = lang.fill(
                text::LOSES_TIE,
                &[&text::cell(cell), &text::cell(best.cell)],
            );
            lang.join(&[tie, lang.text(explain::tie_rule(searching.search.method))])
        }
        (Some(own), Some(best)) if shows_scores && strategy != Strategy::DepthFirst => lang.fill(
            text::HAS_WORSE_SCORE,
            &[
                &name,
                &rule,
                &text::cell(cell),
                &score(own),
                &text::cell(best.cell),
                &score(best),
            ],
        ),
        _ => lang.fill(text::NOT_THE_BEST, &[&text::cell(cell), &name, &rule]),
    }
}

impl Lab {
    /// The cells of the answer. Many leave the start out, so it is put in.
    pub(super) fn answered_cells(&self, lang: Lang) -> Result<Vec<Pos>, String> {
        let mut cells = read_cells(&self.answer, &self.editor.map, lang)?;
        if cells
            .first()
            .is_some_and(|&first| first != self.editor.map.start)
        {
            cells.insert(0, self.editor.map.start);
        }
        Ok(cells)
    }

    /// Takes the last cell off the answer.
    pub(super) fn shorten_answer(&mut self) {
        if let Ok(mut cells) = read_cells(&self.answer, &self.editor.map, Lang::English) {
            cells.pop();
            self.answer = cells
                .into_iter()
                .map(text::cell)
                .collect::<Vec<_>>()
                .join(" ");
            self.check_answer();
        }
    }

    /// Shows the search as the answer has it, up to its first wrong step.
    pub(super) fn check_answer(&mut self) {
        let cells = self.answered_cells(Lang::English).unwrap_or_default();
        let map = &self.editor.map;
        let search = Search::run(map, self.choices.method(self.choices.strategy), &cells);
        let fair = search.fair_picks;
        if let Shown::One(searching) = &mut self.shown {
            **searching = SearchAtStep::new(map, search);
            self.shows_answer = true;
        }
        self.go_to(2 * fair);
        self.mode = Mode::Checking {
            wrong: cells.get(fair).copied(),
        };
    }

    /// Shows the lab's own search again.
    pub(super) fn put_answer_away(&mut self) {
        self.shows_answer = false;
        self.shown = Shown::One(Box::new(self.searching(self.choices.strategy)));
        self.seek(self.step);
    }

    pub(super) fn answer_verdict(
        &self,
        searching: &SearchAtStep,
        wrong: Option<Pos>,
        lang: Lang,
    ) -> String {
        let (wrong_at, all_right) = match searching.search.method.ties {
            Ties::Usual => (text::WRONG_AT, text::ALL_RIGHT),
            Ties::Oldest | Ties::Newest => (text::WRONG_BY_RULE_AT, text::ALL_RIGHT_BY_RULE),
        };
        match (self.answered_cells(lang), wrong) {
            (Err(why), _) => why,
            (Ok(cells), _) if cells.is_empty() => lang.text(text::TAP_OR_TYPE),
            (_, Some(cell)) => lang.join(&[
                lang.fill(wrong_at, &[&(searching.turns() + 1)]),
                why_not_next(searching, cell, true, lang),
            ]),
            (Ok(cells), None) if cells.len() < searching.search.taken.len() => {
                lang.fill(text::RIGHT_SO_FAR, &[&cells.len()])
            }
            (Ok(_), None) => lang.text(all_right),
        }
    }
}
