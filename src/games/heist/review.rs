//! Goes over a heist: each capture, and the move on which par slipped away.

use super::solve::{Aim, unguarded_walk};
use super::{Heist, Move, text};
use crate::engine::game::{Count, Findings, Moment, Played, Rules, Severity, share_done};
use crate::engine::scene::{Ink, Layer, Pen, Point, Scene};
use crate::games::hunt::route::Route;
use crate::text::{Lang, Named};

const CAPTURES_LISTED: u32 = 5;

impl Heist {
    pub(super) fn go_over(mut self, played: &Played<Move>) -> Findings {
        let lang = played.lang;
        let mut findings = Findings::default();
        let walk_left = |heist: &Heist| unguarded_walk(&heist.layout, heist.state()).unwrap_or(0);
        let whole = walk_left(&self);
        findings.progress.push(0);
        // For each move that stands, the step of the log at which it was made.
        let mut steps = vec![0; self.moves() as usize];
        let (mut undos, mut captures) = (0, 0);
        for (timed, step) in played.moves.iter().zip(0..) {
            if self.apply(&timed.action).is_err() {
                break;
            }
            findings.progress.push(share_done(walk_left(&self), whole));
            steps.resize(self.moves() as usize, step);
            undos += u32::from(timed.action == Move::Undo);
            captures += u32::from(self.state().captor.is_some());
            if captures <= CAPTURES_LISTED {
                findings.moments.extend(self.capture(step, lang));
            }
        }

        findings.counts = vec![
            Count::new(lang, text::MOVES_KEPT, self.moves(), Severity::Remark),
            Count::new(lang, text::UNDOS, undos, Severity::Remark),
            Count::new(lang, text::TIMES_CAUGHT, captures, Severity::Slip),
        ];
        let Some(par) = self.par else { return findings };
        findings
            .counts
            .insert(1, Count::new(lang, text::PAR, par, Severity::Remark));
        match self.slip(&steps, lang) {
            Some(moment) => findings.add(moment),
            None => findings
                .notes
                .extend((self.stars() == Some(3)).then(|| lang.text(text::FLAWLESS))),
        }
        findings
    }

    fn capture(&self, step: u32, lang: Lang) -> Option<Moment> {
        let captor = self.state().guards[usize::from(self.state().captor?)]?;
        let mut scene = Scene::default();
        scene.circle(
            Pen::stroke(Layer::NOTES, Ink::Red, 0.1),
            Point::middle(self.focus()),
            0.55,
        );
        Some(Moment {
            step,
            severity: Severity::Slip,
            title: lang.fill(text::CAUGHT_BY, &[&lang.say(captor.role.name())]),
            detail: lang.text(text::CAPTURE_IS),
            spot: self.focus(),
            marks: scene.strokes,
            practice: None,
            steps: Vec::new(),
        })
    }

    /// The last position from which three stars could still be had, if the game went on without them.
    fn slip(&self, steps: &[u32], lang: Lang) -> Option<Moment> {
        let in_par = |made: usize| {
            self.solve_after(made, Aim::ChestAndGems)
                .ok()
                .filter(|rest| self.is_in_par(made + rest.len()))
        };
        let made = self.last_with(|made| in_par(made).is_some());
        let (step, best) = (*steps.get(made)?, in_par(made)?);
        let spot = self.state_after(made).player;
        let route: Route = best.iter().map(|action| action.dir()).collect();
        Some(Moment {
            step,
            severity: Severity::Blunder,
            title: lang.text(text::LEFT_PAR),
            detail: lang.fill(text::LEFT_PAR_IS, &[&best.len(), &route.in_words(lang)]),
            spot,
            marks: route.marks(spot),
            practice: None,
            steps: Vec::new(),
        })
    }
}
