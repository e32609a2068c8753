//! Watching the maze algorithms: their own traces, played back.

use super::{Control, Ms, Transport};
use crate::games::keywords;
use crate::games::maze::{self, Plan, Spec};
use crate::grid::search::{Strategy, search};
use crate::grid::{Change, Mask, Pos, Size, Trace};

/// Carving is shown at no more than this size, past which single tiles are too small to follow.
const LONGEST_CARVED_SIDE: u16 = 101;
/// A lesson runs at least this many steps a second, and faster if it would take longer than the limit.
const SLOWEST_PACE: u32 = 25;
const LONGEST_SECONDS: u32 = 25;

keywords! {
    Topic { Carving = "carving", Search = "search", Comparison = "comparison" }
}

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
    steps: Vec<(Pos, Change)>,
    done: usize,
}

impl Replay {
    fn new(strategy: Option<Strategy>, plan: Plan, route: Option<Vec<Pos>>, trace: Trace) -> Replay {
        let nothing = Mask::empty(plan.open.size());
        let (frontier, explored, steps) = (nothing.clone(), nothing, trace.into_steps());
        Replay { strategy, plan, frontier, explored, explored_count: 0, head: None, route, steps, done: 0 }
    }

    fn carving(spec: &Spec) -> Replay {
        let mut trace = Trace::on();
        let plan = maze::generate(spec, &mut trace);
        Replay::new(None, Plan { open: Mask::empty(spec.size), ..plan }, None, trace)
    }

    fn search(strategy: Strategy, plan: &Plan) -> Replay {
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
    fn step(&mut self) {
        let mut has_explored = false;
        while let Some(&(tile, change)) =
            self.steps.get(self.done).filter(|step| !has_explored || step.1 == Change::Queued)
        {
            self.done += 1;
            self.frontier.set(tile, change == Change::Queued);
            match change {
                Change::Opened | Change::Walled => self.plan.open.set(tile, change == Change::Opened),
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

#[derive(Clone, Debug)]
pub struct Lesson {
    pub topic: Topic,
    /// What is being carved, if that is the topic.
    pub spec: Spec,
    pub replays: Vec<Replay>,
    pub transport: Transport,
    pace: u32,
}

impl Lesson {
    pub fn new(topic: Topic, spec: Spec, plan: &Plan, now: Ms) -> Lesson {
        let size = Size::new(spec.size.w.min(LONGEST_CARVED_SIDE), spec.size.h.min(LONGEST_CARVED_SIDE));
        let spec = Spec { size, ..spec };
        let replays = match topic {
            Topic::Carving => vec![Replay::carving(&spec)],
            Topic::Search => vec![Replay::search(Strategy::AStar, plan)],
            Topic::Comparison => Strategy::ALL.iter().map(|&strategy| Replay::search(strategy, plan)).collect(),
        };
        let longest = replays.iter().map(|replay| replay.steps.len() as u32).max().unwrap_or(0);
        Lesson {
            topic,
            spec,
            replays,
            transport: Transport::new(now),
            pace: SLOWEST_PACE.max(longest / LONGEST_SECONDS),
        }
    }

    pub fn is_finished(&self) -> bool {
        self.replays.iter().all(Replay::is_finished)
    }

    pub fn next_due(&self) -> Option<Ms> {
        self.transport.next_due(self.pace)
    }

    pub fn control(&mut self, control: Control, now: Ms) {
        self.transport.control(control, now);
        self.advance(now);
    }

    pub fn advance(&mut self, now: Ms) {
        for _ in 0..self.transport.take_steps(now, self.pace) {
            self.replays.iter_mut().for_each(Replay::step);
        }
        self.transport.running &= !self.is_finished();
    }
}
