//! What the analysis board shows around itself.

use super::{Analysis, text};
use crate::engine::game::{CellCounts, Game};
use crate::engine::link::Query;
use crate::games::mines::commentary::{cell_name, marks_in_words};
use crate::games::mines::{
    Cell, Marks, Mines, OddsMap, Study, {self},
};
use crate::text::{Lang, format, places};
use crate::tools::BoardFacts;

/// The whole screen.
#[derive(Debug, PartialEq)]
pub struct AnalysisView {
    pub board: BoardFacts,
    pub brush: Option<Cell>,
    /// The width, height and mine total.
    pub fields: Query,
    pub error: Option<String>,
    pub status: String,
    /// For screen readers alone.
    pub surroundings: String,
    /// Sentences on the position as a whole.
    pub notes: Vec<String>,
}

pub(super) fn of(analysis: &Analysis, lang: Lang) -> AnalysisView {
    let Analysis {
        diagram, cursor, ..
    } = analysis;
    let counts = CellCounts {
        open: analysis.open.count(),
        marked: diagram.flags.count(),
    };
    let mut surroundings = vec![lang.fill(
        mines::text::CELL,
        &[
            &places::place(lang, *cursor),
            &cell_name(lang, diagram.cell(*cursor)),
        ],
    )];
    let mut notes = Vec::new();
    let status = match &analysis.study {
        _ if counts.open == 0 => lang.text(text::HOW_TO_BEGIN),
        None => String::new(),
        Some(Study::Impossible(numbers)) => {
            surroundings.extend(marks_in_words(
                lang,
                &Marks {
                    ringed: numbers.clone(),
                    ..Marks::default()
                },
            ));
            let phrase = if numbers.is_empty() {
                text::WRONG_TOTAL
            } else {
                text::CONFLICT
            };
            lang.fill(
                phrase,
                &[&if numbers.is_empty() {
                    diagram.position.mines as usize
                } else {
                    numbers.len()
                }],
            )
        }
        Some(Study::Possible {
            odds,
            reason,
            best_move,
        }) => {
            let risk = odds
                .chance(diagram.size(), *cursor)
                .filter(|_| !analysis.open.has(*cursor));
            surroundings
                .extend(risk.map(|risk| lang.fill(mines::text::RISK, &[&format::percent(risk)])));
            surroundings.extend(
                analysis
                    .remark()
                    .into_iter()
                    .flat_map(|remark| marks_in_words(lang, &remark.marks)),
            );
            notes = vec![
                certain_cells(analysis, odds, lang),
                odds.sentence(lang),
                lang.text(text::HOW_TO_ASK),
            ];
            match (reason, best_move) {
                (Some(reason), _) => reason.sentence.text(lang),
                (_, Some(best_move)) => {
                    lang.fill(text::BEST_MOVE, &[&best_move.sentence.text(lang)])
                }
                _ => lang.text(text::ONLY_MINES),
            }
        }
    };
    let mut fields = analysis.fields();
    if let Some(bad) = &analysis.refused {
        fields = fields.with(bad.param, &bad.value);
    }
    let link_error = analysis.is_link_refused.then(|| lang.text(text::BAD_LINK));
    AnalysisView {
        board: BoardFacts {
            name: Mines::INFO.name,
            size: diagram.size(),
            at: *cursor,
            at_number: None,
            counts: Some(counts),
            steps: None,
        },
        brush: analysis.brush,
        fields,
        error: analysis
            .refused
            .as_ref()
            .map(|bad| bad.in_form(lang))
            .or(link_error),
        status,
        surroundings: lang.join(&surroundings),
        notes,
    }
}

fn certain_cells(analysis: &Analysis, odds: &OddsMap, lang: Lang) -> String {
    let position = &analysis.diagram.position;
    let count = |chance| {
        position
            .closed()
            .filter(|&at| odds.shown(position.size(), at) == Some(chance))
            .count()
    };
    lang.fill(text::CERTAIN, &[&count(0), &count(1000)])
}
