//! What the analysis board shows around itself.

use super::{Analysis, text};
use crate::engine::game::{CellCounts, Game};
use crate::engine::link::Query;
use crate::games::mines::commentary::{cell_name, marks_in_words};
use crate::games::mines::{self, Cell, Marks, Mines, OddsMap, Study, Target};
use crate::text::{Lang, Phrase, format, places, words};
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
    /// The label of the way through the reasoning, if there is any.
    pub next_step: Option<Phrase>,
    pub is_empty: bool,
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
        Some(Study::Possible { odds, reason, .. }) => {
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
            match analysis
                .remark()
                .map(|remark| (remark, remark.marks.target))
            {
                None => lang.text(text::ONLY_MINES),
                Some((_, Some((cell, target @ (Target::Safe | Target::Mine)))))
                    if analysis.step.is_none() =>
                {
                    let phrase = match target {
                        Target::Mine => text::IS_MINE,
                        _ if reason.is_some() => text::IS_SAFE,
                        _ => text::BEST_MOVE,
                    };
                    lang.fill(
                        phrase,
                        &[&target
                            .chip()
                            .at(lang, lang.say(mines::reason_text::THIS_CELL), cell)],
                    )
                }
                Some((remark, _)) => remark.sentence.text(lang),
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
        is_empty: counts.open == 0,
        next_step: analysis.explanation().and_then(|it| it.pattern).map(|_| {
            if analysis.step.is_some() {
                words::NEXT_STEP
            } else {
                words::SHOW_WHY
            }
        }),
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
