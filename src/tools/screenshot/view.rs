//! What the screenshot solver shows around the picture.

use super::board::PicturedBoard;
use super::{ScreenshotTool, Task, text};
use crate::engine::game::{CellCounts, Game};
use crate::engine::input::Viewed;
use crate::games::mines::commentary::{cell_name, marks_in_words};
use crate::games::mines::{self, Diagram, Marks, Mines, OddsMap, Study, screenshot};
use crate::grid::{Dir, Pos};
use crate::text::{Lang, Phrase, format, places, words};
use crate::tools::{BoardFacts, Sources};

/// The whole screen, which has no board until a picture is chosen.
#[derive(Debug, PartialEq)]
pub struct ScreenshotView(pub Option<SolvedView>);

/// The screen with a picture.
#[derive(Debug, PartialEq)]
pub struct SolvedView {
    pub board: BoardFacts,
    pub task: Task,
    pub status: String,
    /// For screen readers alone.
    pub surroundings: String,
    pub has_doubts: bool,
    pub has_cursor: bool,
    pub changes_one_cell: bool,
    pub shows_odds: bool,
    /// The label of the way through the reasoning, if there is any.
    pub next_step: Option<Phrase>,
    /// The total as it was typed, and the usual one for this size if none is.
    pub total: String,
    pub usual_total: Option<u32>,
    pub error: Option<String>,
    pub cut: Vec<Dir>,
    /// The analysis board's address for this position. That board reasons from the total, so it must be a confirmed one.
    pub analysis: Option<String>,
}

pub(super) fn of(
    tool: &ScreenshotTool,
    &Sources { lang, by_touch, .. }: &Sources,
) -> Option<SolvedView> {
    let (board, (padded, _)) = tool.board.as_ref().zip(tool.padded())?;
    let mut surroundings = Vec::from_iter(tool.cursor.map(|at| {
        lang.fill(
            mines::text::CELL,
            &[&places::place(lang, at), &cell_name(lang, padded.cell(at))],
        )
    }));
    let status = match (tool.task, &tool.study) {
        (Task::MovingCorners, _) if by_touch => lang.text(text::DRAG_CORNERS),
        (Task::MovingCorners, _) => {
            lang.join(&[lang.text(text::DRAG_CORNERS), lang.text(text::CORNER_KEYS)])
        }
        (Task::Fixing, _) => lang.text(if tool.cursor.is_some() {
            text::PICK_MEANING
        } else {
            text::PICK_CELL
        }),
        (_, Some(Study::Impossible(numbers))) => {
            surroundings.extend(marks_in_words(
                lang,
                &Marks {
                    ringed: numbers.clone(),
                    ..Marks::default()
                },
            ));
            lang.text(if numbers.is_empty() {
                text::WRONG_TOTAL
            } else {
                text::IMPOSSIBLE
            })
        }
        _ if board.doubtful.count() > 0 => lang.fill(text::DOUBTFUL, &[&board.doubtful.count()]),
        (_, Some(Study::Possible { odds, .. })) => {
            answer(tool, &padded, odds, &mut surroundings, lang)
        }
        (_, None) => String::new(),
    };
    let open = board.diagram.size().area() - board.diagram.position.closed().count();
    let counts = CellCounts {
        open: open as u32,
        marked: board.diagram.flags.count(),
    };
    let typed = tool.refused_total.as_ref().map(|bad| bad.value.clone());
    Some(SolvedView {
        board: BoardFacts {
            name: Mines::INFO.name,
            size: padded.size(),
            at: tool.focus(),
            at_number: None,
            counts: Some(counts),
            steps: None,
        },
        task: tool.task,
        status,
        surroundings: lang.join(&surroundings),
        has_doubts: board.doubtful.count() > 0,
        has_cursor: tool.cursor.is_some(),
        changes_one_cell: tool.changes_one_cell,
        shows_odds: tool.shows_odds,
        next_step: tool
            .explanation()
            .and_then(|explanation| explanation.pattern)
            .map(|_| {
                if tool.step.is_some() {
                    words::NEXT_STEP
                } else {
                    words::SHOW_WHY
                }
            }),
        total: typed
            .or(board.total.map(|total| total.to_string()))
            .unwrap_or_default(),
        usual_total: screenshot::usual_total(board.diagram.size())
            .filter(|_| board.total.is_none()),
        error: tool.refused_total.as_ref().map(|bad| bad.in_form(lang)),
        cut: board.cut.clone(),
        analysis: analysis_address(board),
    })
}

fn analysis_address(board: &PicturedBoard) -> Option<String> {
    let mut diagram = board.diagram.clone();
    diagram.position.mines = board.counted_total()?;
    Some(diagram.address())
}

/// The step that is showing, or the cell that was asked about, or else what is safe.
fn answer(
    tool: &ScreenshotTool,
    padded: &Diagram,
    odds: &OddsMap,
    surroundings: &mut Vec<String>,
    lang: Lang,
) -> String {
    let explanation = tool.explanation();
    if let Some(remark) = explanation
        .zip(tool.step)
        .and_then(|(explanation, step)| explanation.steps.get(step))
    {
        surroundings.extend(marks_in_words(lang, &remark.marks));
        return remark.sentence.text(lang);
    }
    let chance = |at: Pos| {
        odds.chance(padded.size(), at)
            .filter(|_| padded.position.numbers[at].is_none() && tool.pictured(at).is_some())
    };
    if let Some(risk @ 1..1000) = tool.cursor.and_then(chance) {
        return lang.fill(text::UNCERTAIN, &[&format::percent(risk)]);
    }
    let safe = Vec::from_iter(padded.size().cells().filter(|&at| chance(at) == Some(0)));
    let wrong_flags = safe.iter().filter(|&&at| padded.flags.has(at)).count();
    let mut sentences =
        Vec::from_iter((wrong_flags > 0).then(|| lang.fill(text::WRONG_FLAGS, &[&wrong_flags])));
    match explanation {
        _ if !safe.is_empty() => sentences.push(lang.fill(text::SAFE_CELLS, &[&safe.len()])),
        Some(guess) if guess.pattern.is_none() => {
            sentences.extend([lang.text(text::NONE_SAFE), guess.last().sentence.text(lang)]);
        }
        Some(_) => sentences.push(lang.text(text::NONE_SAFE)),
        None => sentences.push(lang.text(text::ONLY_MINES)),
    }
    surroundings.extend(marks_in_words(
        lang,
        &Marks {
            ringed: safe,
            ..Marks::default()
        },
    ));
    lang.join(&sentences)
}
