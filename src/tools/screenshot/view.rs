//! What the screenshot solver shows around the picture.

use super::Solver;
use super::Task;
use super::board::PicturedBoard;
use super::text;
use crate::engine::game::CellCounts;
use crate::engine::game::Game;
use crate::engine::input::Viewed;
use crate::games::mines::Diagram;
use crate::games::mines::Marks;
use crate::games::mines::Mines;
use crate::games::mines::OddsMap;
use crate::games::mines::Study;
use crate::games::mines::commentary::cell_name;
use crate::games::mines::commentary::marks_in_words;
use crate::games::mines::screenshot;
use crate::games::mines::{self};
use crate::grid::Dir;
use crate::grid::Pos;
use crate::text::Lang;
use crate::text::Phrase;
use crate::text::format;
use crate::text::places;
use crate::text::words;
use crate::tools::BoardFacts;
use crate::tools::Sources;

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
    /// The analysis board's address for this position.
    pub analysis: String,
}

pub(super) fn of(solver: &Solver, &Sources { lang, by_touch, .. }: &Sources) -> Option<SolvedView> {
    let (board, (padded, _)) = solver.board.as_ref().zip(solver.padded())?;
    let mut surroundings = Vec::from_iter(solver.cursor.map(|at| {
        lang.fill(
            mines::text::CELL,
            &[&places::place(lang, at), &cell_name(lang, padded.cell(at))],
        )
    }));
    let status = match (solver.task, &solver.study) {
        (Task::MovingCorners, _) if by_touch => lang.text(text::DRAG_CORNERS),
        (Task::MovingCorners, _) => {
            lang.join(&[lang.text(text::DRAG_CORNERS), lang.text(text::CORNER_KEYS)])
        }
        (Task::Fixing, _) => lang.text(if solver.cursor.is_some() {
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
            answer(solver, &padded, odds, &mut surroundings, lang)
        }
        (_, None) => String::new(),
    };
    let open = board.diagram.size().area() - board.diagram.position.closed().count();
    let counts = CellCounts {
        open: open as u32,
        marked: board.diagram.flags.count(),
    };
    let typed = solver.refused_total.as_ref().map(|bad| bad.value.clone());
    Some(SolvedView {
        board: BoardFacts {
            name: Mines::INFO.name,
            size: padded.size(),
            at: solver.focus(),
            at_number: None,
            counts: Some(counts),
            steps: None,
        },
        task: solver.task,
        status,
        surroundings: lang.join(&surroundings),
        has_doubts: board.doubtful.count() > 0,
        has_cursor: solver.cursor.is_some(),
        changes_one_cell: solver.changes_one_cell,
        shows_odds: solver.shows_odds,
        next_step: solver
            .explanation()
            .and_then(|explanation| explanation.pattern)
            .map(|_| {
                if solver.step.is_some() {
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
        error: solver.refused_total.as_ref().map(|bad| bad.in_form(lang)),
        cut: board.cut.clone(),
        analysis: analysis_address(board),
    })
}

fn analysis_address(board: &PicturedBoard) -> String {
    let mut diagram = board.diagram.clone();
    diagram.position.mines = board
        .total
        .or(screenshot::usual_total(diagram.size()))
        .unwrap_or(diagram.position.mines);
    diagram.address()
}

/// The step that is showing, or the cell that was asked about, or else what is safe.
fn answer(
    solver: &Solver,
    padded: &Diagram,
    odds: &OddsMap,
    surroundings: &mut Vec<String>,
    lang: Lang,
) -> String {
    let explanation = solver.explanation();
    if let Some(remark) = explanation
        .zip(solver.step)
        .and_then(|(explanation, step)| explanation.steps.get(step))
    {
        surroundings.extend(marks_in_words(lang, &remark.marks));
        return remark.sentence.text(lang);
    }
    let chance = |at: Pos| {
        odds.chance(padded.size(), at)
            .filter(|_| padded.position.numbers[at].is_none() && solver.pictured(at).is_some())
    };
    if let Some(risk @ 1..1000) = solver.cursor.and_then(chance) {
        return lang.fill(text::UNCERTAIN, &[&format::percent(risk)]);
    }
    let safe = Vec::from_iter(padded.size().cells().filter(|&at| chance(at) == Some(0)));
    let wrong_flags = safe.iter().filter(|&&at| padded.flags.has(at)).count();
    let mut sentences =
        Vec::from_iter((wrong_flags > 0).then(|| lang.fill(text::WRONG_FLAGS, &[&wrong_flags])));
    match explanation {
        _ if !safe.is_empty() => sentences.push(lang.fill(text::SAFE_CELLS, &[&safe.len()])),
        Some(guess) if guess.pattern.is_none() => {
            sentences.extend([lang.text(text::NONE_SAFE), guess.last().sentence.text(lang)])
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
