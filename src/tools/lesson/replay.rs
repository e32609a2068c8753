//! One algorithm's own trace, played back.

use crate::games::maze::{self, Plan, Spec};
use crate::grid::search::{Strategy, search};
use crate::grid::{Change, Mask, Pos, Trace};

/// One algorithm, part of the way through.
#[derive(Clone, Debug)]
pub struct Replay {
    /// `None` for a generator.
    pub strategy: Option<Strategy>,
    pub plan: Plan,
    pub frontier: Mask,
    pub explored: Mask,
    pub explored_count: u32,
    /// The tile that changed last.
    pub head: Option<Pos>,
    route: Option<Vec<Pos>>,
    pub(super) steps: Vec<(Pos, Change)>,
    done: usize,
}

impl Replay {
    fn new(
        strategy: Option<Strategy>,
        plan: Plan,
        route: Option<Vec<Pos>>,
        trace: Trace,
    ) -> Replay {
        let nothing = Mask::empty(plan.open.size());
        let (frontier, explored, steps) = (nothing.clone(), nothing, trace.into_steps());
        Replay {
            strategy,
            plan,
            frontier,
            explored,
            explored_count: 0,
            head: None,
            route,
            steps,
            done: 0,
        }
    }

    pub(super) fn carving(spec: &Spec) -> Replay {
        let mut trace = Trace::on();
        let plan = maze::generate(spec, &mut trace);
        Replay::new(
            None,
            Plan {
                open: Mask::empty(spec.size),
                ..plan
            },
            None,
            trace,
        )
    }

    pub(super) fn search(strategy: Strategy, plan: &Plan) -> Replay {
        let mut trace = Trace::on();
        let route = search(strategy, &plan.open, plan.start, &plan.exits, &mut trace);
        Replay::new(Some(strategy), plan.clone(), route, trace)
    }

    pub fn is_finished(&self) -> bool {
        self.done == self.steps.len()
    }

    /// The route, once it has been found.
    pub fn route(&self) -> Option<&[Pos]> {
        self.route.as_deref().filter(|_| self.is_finished())
    }

    /// One step is a change of one tile. For a search it is one tile explored, with the neighbours that it queues, so
    /// that searches side by side race fairly.
    pub(super) fn step(&mut self) {
        let mut has_explored = false;
        while let Some(&(tile, change)) = self
            .steps
            .get(self.done)
            .filter(|step| !has_explored || step.1 == Change::Queued)
        {
            self.done += 1;
            self.frontier.set(tile, change == Change::Queued);
            match change {
                Change::Opened | Change::Walled => {
                    self.plan.open.set(tile, change == Change::Opened);
                }
                Change::Queued | Change::Dropped => {}
                Change::Explored => {
                    self.explored.set(tile, true);
                    self.explored_count += 1;
                    (has_explored, self.head) = (true, Some(tile));
                }
            }
            if !has_explored {
                self.head = Some(tile);
                break;
            }
        }
    }
}
