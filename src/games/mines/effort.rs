//! A player's clicks by kind, and where the shortest way takes fewer.

use super::moves::Move;
use super::rules::Mines;
use crate::engine::game::{Count, Findings, Moment, OtherWay, Outcome, Rules, Severity, Snapshot};
use crate::engine::scene::{Area, Ink, Layer, Pen, Point, Scene};
use crate::engine::session::Log;
use crate::games::mines::{Pos, clicks};
use crate::grid::{Grid, Size};
use crate::text::{Lang, phrases};

/// A place is a square of cells, this far each way from its middle.
const REACH: u16 = 2;
const PLACES: usize = 3;
const FEWEST_EXTRA_CLICKS: i32 = 2;
/// The shortest way is shown at this pace.
const CLICK_MS: u32 = 500;

phrases! {
    LEFT: "left clicks", "左键";
    RIGHT: "right clicks", "右键";
    CHORDS: "chords", "双击";
    FEWEST: "fewest clicks found", "最少点击";
    WATCH: "Watch the {0}-click way", "看 {0} 次点击的解法";
    EXTRA: "{0} extra clicks here", "这里多点了 {0} 次";
    IN_ALL: "You used {0} {0|click|clicks}, and {1} would have done.", "你点了 {0} 次，其实 {1} 次就够了。";
    COMPARED: "You could have saved {0} clicks in this box.", "这个方框里本可以少点 {0} 次。";
    RINGS: "The shortest way chords the circled numbers.", "最省的解法双击了圈出的数字。";
}

/// A game's clicks so far.
#[derive(Default)]
pub struct Effort {
    left: u32,
    right: u32,
    chords: u32,
    /// The step and the cell of each.
    clicks: Vec<(usize, Pos)>,
}

impl Effort {
    /// A first cell that was opened for the player is a click, as it is in the game's own count.
    pub fn new(game: &Mines) -> Effort {
        let clicks = Vec::from_iter(game.start.map(|cell| (0, cell)));
        Effort {
            left: clicks.len() as u32,
            clicks,
            ..Effort::default()
        }
    }

    /// Counts a move that is about to be made.
    pub fn count(&mut self, game: &Mines, step: usize, action: &Move) {
        let Some(cell) = action.cell() else { return };
        self.clicks.push((step, cell));
        *match action {
            Move::Mark { .. } => &mut self.right,
            Move::Chord(_) => &mut self.chords,
            Move::Open(_) if game.open_cells().has(cell) => &mut self.chords,
            _ => &mut self.left,
        } += 1;
    }

    /// Adds the figures and the shortest way and, for a win, the places where most was lost.
    pub fn compare(&self, end: &Mines, findings: &mut Findings, lang: Lang) -> Option<()> {
        let field = end.field()?;
        let best = clicks::fewest(field);
        let figures = [
            (LEFT, self.left),
            (RIGHT, self.right),
            (CHORDS, self.chords),
            (FEWEST, best.len() as u32),
        ];
        findings.effort = figures
            .map(|(label, value)| Count::new(lang, label, value, Severity::Remark))
            .into();
        if end.outcome() == Some(Outcome::Won) {
            if self.clicks.len() > best.len() {
                findings
                    .notes
                    .push(lang.fill(IN_ALL, &[&self.clicks.len(), &best.len()]));
            }
            for middle in self.costliest_places(end.size(), &best) {
                findings.add(self.moment(middle, &best, lang));
            }
        }
        let start = Mines::from_mask(field.mines().clone()).ok()?;
        let mut log = Log::new(&start, 0);
        for (count, action) in (1..).zip(&best) {
            log.push(count * CLICK_MS, action);
        }
        findings.other_way = Some(OtherWay {
            label: lang.fill(WATCH, &[&best.len()]),
            start: serde_json::to_string(&Snapshot::of(&start)).ok()?,
            moves: log.bytes,
        });
        Some(())
    }

    /// The middles of the squares with most clicks to spare, none of which overlap.
    fn costliest_places(&self, size: Size, best: &[Move]) -> Vec<Pos> {
        let mut extra = Grid::filled(size, 0);
        let own = self.clicks.iter().map(|&(_, cell)| (cell, 1));
        for (cell, change) in own.chain(best.iter().filter_map(Move::cell).map(|cell| (cell, -1))) {
            for middle in square(cell, REACH)
                .cells()
                .filter(|&middle| size.contains(middle))
            {
                extra[middle] += change;
            }
        }
        let mut places: Vec<Pos> = Vec::new();
        for _ in 0..PLACES {
            let is_apart = |&middle: &Pos| {
                places
                    .iter()
                    .all(|&other| !square(other, 2 * REACH).contains(middle))
            };
            let worst = size
                .cells()
                .filter(is_apart)
                .max_by_key(|&middle| extra[middle]);
            places.extend(worst.filter(|&middle| extra[middle] >= FEWEST_EXTRA_CLICKS));
        }
        places
    }

    fn moment(&self, middle: Pos, best: &[Move], lang: Lang) -> Moment {
        let place = square(middle, REACH);
        let own: Vec<_> = self
            .clicks
            .iter()
            .filter(|(_, cell)| place.contains(*cell))
            .collect();
        let theirs: Vec<_> = best
            .iter()
            .filter(|action| action.cell().is_some_and(|cell| place.contains(cell)))
            .collect();
        let mut scene = Scene::default();
        let corner = Point::middle(place.first) - Point::both(0.5);
        scene.rect(
            Pen::stroke(Layer::NOTES, Ink::Purple, 0.1),
            corner,
            Point::of(place.size),
            0.2,
        );
        let mut detail = vec![lang.fill(COMPARED, &[&(own.len() - theirs.len())])];
        for action in &theirs {
            if let Move::Chord(cell) = action {
                scene.circle(
                    Pen::stroke(Layer::NOTES, Ink::Amber, 0.1),
                    Point::middle(*cell),
                    0.45,
                );
                detail.resize(2, lang.text(RINGS));
            }
        }
        Moment {
            step: own.last().map_or(0, |(step, _)| *step as u32),
            severity: Severity::Remark,
            title: lang.fill(EXTRA, &[&(own.len() - theirs.len())]),
            detail: lang.join(&detail),
            steps: Vec::new(),
            spot: middle,
            marks: scene.strokes,
            practice: None,
        }
    }
}

fn square(middle: Pos, reach: u16) -> Area {
    let first = Pos::new(
        middle.x.saturating_sub(reach),
        middle.y.saturating_sub(reach),
    );
    Area {
        first,
        size: Size::new(
            middle.x + reach + 1 - first.x,
            middle.y + reach + 1 - first.y,
        ),
    }
}
