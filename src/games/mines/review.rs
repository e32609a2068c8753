//! Goes over a Minesweeper game: which openings were guesses, and what there was to see.

use super::effort::Effort;
use super::remark::{Marks, Remark, Target};
use super::solver::{self, Advice, Grade, Grader, Proof, Verdict};
use super::{Mines, Move, Reveal, draw_reasoning, reasons};
use crate::engine::game::{Count, Findings, Moment, Played, Rules, Severity, Step, share_done};
use crate::engine::scene::{Ink, Layer, Pen, Point, Scene};
use crate::grid::{Mask, Pos};
use crate::text::chips::Chip;
use crate::text::{Lang, Named, Phrase, format, phrases};

/// At most this many pauses are told of, and none that is shorter.
const PAUSES: usize = 3;
const SHORTEST_PAUSE_MS: u32 = 2000;

/// Guesses past this many are counted, but not listed.
const MOST_GUESSES_LISTED: usize = 100;

phrases! {
    SAFE: "safe moves", "安全";
    FORCED: "forced guesses", "只能猜";
    NEEDLESS: "needless guesses", "不必猜";
    BLUNDER: "mistakes", "失误";
    NOT_JUDGED: "not judged", "未判定";
    SURVIVAL: "Your chance of surviving {0|that guess|those guesses} was {1}.", "猜的这几步全部过关的概率是 {1}。";
    RING_IS: "At each guess, a purple ring shows what you opened.", "猜的每一步都用紫圈标出了翻开的格子。";
    NO_GUESSES: "You never guessed.", "你全程没有猜。";
    WASTED: "{0} of {1} {1|click|clicks} changed nothing.", "{1} 次点击中有 {0} 次是无效点击。";
    FORCED_GUESS: "Forced guess, {0} risk", "只能猜，风险 {0}";
    NEEDLESS_GUESS: "Needless guess, {0} risk", "不必猜却猜了，风险 {0}";
    OPENED_KNOWN_MINE: "You opened a known mine", "翻开了一颗能看出来的雷";
    TOO_LARGE: "Not judged: too large to count", "未判定：局面太大，算不过来";
    WAS_SAFEST: "Nothing was certain, and no cell was safer.", "没有确定的格子，这一格已是最安全的。";
    WAS_NOT_SAFEST: "Nothing was certain, but {1} was safer ({0} risk).", "没有确定的格子，不过{1}更安全（风险 {0}）。";
    PAUSED_ON: "You spent {0} s here", "这里想了 {0} 秒";
    NOTHING_CERTAIN: "Nothing was certain here.", "这里没有确定的格子。";
    SHOWED_SAFE: "There was a safe cell. Pattern: {0}.", "当时有安全的格子，思路是“{0}”。";
    SHOWED_MINE: "The numbers showed it. Pattern: {0}.", "数字已经说明了，思路是“{0}”。";
    RATES: "3BV {0} of {1}, at {2}% efficiency.", "3BV {0}/{1}，效率 {2}%。";
}

/// How many openings had each grade, and what the guesses among them add up to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Grades {
    pub safe: u32,
    pub forced: u32,
    pub needless: u32,
    pub blunder: u32,
    pub not_judged: u32,
    /// The chance that at least one guess was a mine.
    risk: f64,
    wasted: u32,
}

impl Grades {
    fn count(&mut self, grade: Grade) {
        *match grade {
            Grade::Safe => &mut self.safe,
            Grade::Forced { .. } => &mut self.forced,
            Grade::Needless { .. } => &mut self.needless,
            Grade::Blunder => &mut self.blunder,
            Grade::NotJudged => &mut self.not_judged,
        } += 1;
        if let Grade::Forced { risk } | Grade::Needless { risk } = grade {
            self.risk += (1.0 - self.risk) * risk;
        }
    }
}

pub fn review(mut game: Mines, played: &Played<Move>) -> (Findings, Grades) {
    let mut findings = Findings::default();
    let mut grades = Grades::default();
    let mut grader = Grader::new(&game.position());
    let pauses = longest_pauses(played);
    let mut effort = Effort::new(&game);
    // Practice begins partway, and a part cannot be set against the shortest way through the whole.
    let is_whole = game.moves() <= 1;
    let safe_cells = game.size().area() as u32 - game.total();
    for (step, timed) in played.moves.iter().enumerate() {
        findings
            .progress
            .push(share_done(safe_cells - game.opened, safe_cells));
        let is_begun = game.opened > 0 && game.outcome().is_none();
        if is_begun && pauses.contains(&step) {
            findings.moments.extend(pause(&game, step, played));
        }
        effort.count(&game, step, &timed.action);
        let cells = game.opened_by(&timed.action);
        if is_begun && !cells.is_empty() {
            let grade = grader.grade(&cells, || game.position());
            grades.count(grade);
            if grade == Grade::Blunder || findings.moments.len() < MOST_GUESSES_LISTED {
                findings
                    .moments
                    .extend(guess(&game, step, grade, &cells, played.lang));
            }
        }
        match (game.apply(&timed.action), game.field()) {
            (Ok(Reveal::Opened(opened)), Some(field)) => {
                for cell in opened {
                    grader.reveal(cell, field.number(cell));
                }
            }
            (Ok(Reveal::Nothing), _)
                if matches!(timed.action, Move::Open(_) | Move::Chord(_) | Move::Miss(_)) =>
            {
                grades.wasted += 1;
            }
            _ => {}
        }
    }
    findings
        .progress
        .push(share_done(safe_cells - game.opened, safe_cells));
    summarise(&mut findings, grades, game.moves(), played.lang);
    if is_whole {
        effort.compare(&game, &mut findings, played.lang);
    }
    if let Some(field) = game.field() {
        let (lang, done) = (played.lang, game.par_done().unwrap_or(0));
        findings.notes.push(lang.fill(
            RATES,
            &[&done, &field.bv3(), &(done * 100 / game.moves().max(1))],
        ));
        let needs = game
            .start
            .and_then(|start| super::needs::Needs::of(field, start));
        findings
            .notes
            .extend(needs.map(|needs| super::needs::needs_in_words(lang, Some(needs))));
    }
    (findings, grades)
}

/// The steps before which the player waited longest.
fn longest_pauses(played: &Played<Move>) -> Vec<usize> {
    let wait = |&step: &usize| played.clock_at(step + 1) - played.clock_at(step);
    let mut steps: Vec<usize> = (0..played.moves.len())
        .filter(|step| wait(step) >= SHORTEST_PAUSE_MS)
        .collect();
    steps.sort_by_key(|step| std::cmp::Reverse(wait(step)));
    steps.truncate(PAUSES);
    steps
}

fn pause(game: &Mines, step: usize, played: &Played<Move>) -> Option<Moment> {
    let lang = played.lang;
    let seconds = format::seconds(played.clock_at(step + 1) - played.clock_at(step));
    let proof = match solver::advise_opening(&game.position(), game.focus()).ok()? {
        Advice::Certain(proof) => Some(proof),
        Advice::Guess { risk, .. } => risk.map(|_| None)?,
    };
    let title = lang.fill(PAUSED_ON, &[&seconds]);
    let plain = Moment {
        detail: lang.text(NOTHING_CERTAIN),
        ..moment(game, step, Severity::Remark, title, &[])
    };
    Some(proof.iter().fold(plain, |plain, proof| {
        explained(plain, proof, game.flags(), lang)
    }))
}

fn guess(game: &Mines, step: usize, grade: Grade, cells: &[Pos], lang: Lang) -> Option<Moment> {
    let titled = |severity, phrase: Phrase, risk: f64| {
        let title = lang.fill(phrase, &[&format::percent(solver::thousandths(risk))]);
        moment(game, step, severity, title, cells)
    };
    let verdict = || solver::judge(&game.position(), game.flags(), cells).ok();
    Some(match grade {
        Grade::Safe => return None,
        Grade::NotJudged => titled(Severity::Remark, TOO_LARGE, 0.0),
        Grade::Blunder => {
            let Verdict::ProvablyMine(proof) = verdict()? else {
                return None;
            };
            explained(
                titled(Severity::Blunder, OPENED_KNOWN_MINE, 1.0),
                &proof,
                game.flags(),
                lang,
            )
        }
        Grade::Needless { risk } => {
            let Advice::Certain(proof) = solver::advise_opening(&game.position(), cells[0]).ok()?
            else {
                return None;
            };
            explained(
                titled(Severity::Slip, NEEDLESS_GUESS, risk),
                &proof,
                game.flags(),
                lang,
            )
        }
        Grade::Forced { risk } => {
            let Verdict::Forced {
                safest,
                safest_risk,
                ..
            } = verdict()?
            else {
                return None;
            };
            let plain = Moment {
                detail: lang.text(WAS_SAFEST),
                ..titled(Severity::Remark, FORCED_GUESS, risk)
            };
            if solver::thousandths(risk) == safest_risk {
                return Some(plain);
            }
            let marks = Marks {
                target: Some((safest, Target::Guess)),
                ..Marks::default()
            };
            Moment {
                detail: lang.fill(
                    WAS_NOT_SAFEST,
                    &[
                        &format::percent(safest_risk),
                        &Chip::Guess.at(lang, lang.say(super::reason_text::THIS_CELL), safest),
                    ],
                ),
                ..marked(plain, &marks, game.flags())
            }
        }
    })
}

/// A moment with a ring round each cell that is about to be opened.
fn moment(game: &Mines, step: usize, severity: Severity, title: String, cells: &[Pos]) -> Moment {
    let mut scene = Scene::default();
    for &cell in cells {
        scene.circle(
            Pen::stroke(Layer::CURSOR, Ink::Purple, 0.12),
            Point::middle(cell),
            0.62,
        );
    }
    let spot = cells.first().copied().unwrap_or(game.focus());
    Moment {
        step: step as u32,
        severity,
        title,
        detail: String::new(),
        spot,
        marks: scene.strokes,
        practice: None,
        steps: Vec::new(),
    }
}

fn explained(plain: Moment, proof: &Proof, flags: &Mask, lang: Lang) -> Moment {
    let explanation = reasons::explain(proof, flags);
    let step = |remark: &Remark| Step {
        text: remark.sentence.text(lang),
        marks: marked(plain.clone(), &remark.marks, flags).marks,
    };
    let steps = explanation.steps.iter().map(step).collect();
    Moment {
        detail: lang.fill(
            if proof.is_mine {
                SHOWED_MINE
            } else {
                SHOWED_SAFE
            },
            &[&lang.say(proof.pattern.name())],
        ),
        steps,
        spot: proof.cell,
        practice: Some(proof.pattern.drill_address()),
        ..marked(plain, &explanation.last().marks, flags)
    }
}

fn marked(plain: Moment, marks: &Marks, flags: &Mask) -> Moment {
    let mut scene = Scene {
        strokes: plain.marks,
        ..Scene::default()
    };
    draw_reasoning::marks(&mut scene, marks, flags);
    Moment {
        marks: scene.strokes,
        ..plain
    }
}

fn summarise(findings: &mut Findings, grades: Grades, clicks: u32, lang: Lang) {
    findings.counts = vec![
        Count::new(lang, SAFE, grades.safe, Severity::Remark),
        Count::new(lang, FORCED, grades.forced, Severity::Remark),
        Count::new(lang, NEEDLESS, grades.needless, Severity::Slip),
        Count::new(lang, BLUNDER, grades.blunder, Severity::Blunder),
    ];
    findings.counts.extend(
        (grades.not_judged > 0)
            .then(|| Count::new(lang, NOT_JUDGED, grades.not_judged, Severity::Remark)),
    );
    match grades.forced + grades.needless {
        0 if grades.not_judged > 0 => {}
        0 => findings.notes.push(lang.text(NO_GUESSES)),
        guesses => findings.notes.push(lang.fill(
            SURVIVAL,
            &[
                &guesses,
                &format::percent(1000 - solver::thousandths(grades.risk)),
            ],
        )),
    }
    findings
        .notes
        .extend((grades.forced + grades.needless + grades.blunder > 0).then(|| lang.text(RING_IS)));
    if grades.wasted > 0 {
        findings
            .notes
            .push(lang.fill(WASTED, &[&grades.wasted, &clicks]));
    }
}
