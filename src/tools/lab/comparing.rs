//! The searches of a comparison, run a piece at a time so that a huge map never holds up the page.

use super::run::Run;
use super::{Map, Method, Search};

/// This many cells take a few hundredths of a second. All the searches of a map that can be drawn on fit in one piece or a few.
const TURNS_AT_A_TIME: usize = 40_000;

/// The searches that have yet to finish.
#[derive(Default)]
pub struct Comparing {
    /// The next is the last.
    waiting: Vec<Method>,
    running: Option<Run>,
}

impl Comparing {
    pub fn new(methods: impl DoubleEndedIterator<Item = Method>) -> Comparing {
        Comparing {
            waiting: methods.rev().collect(),
            running: None,
        }
    }

    pub fn is_done(&self) -> bool {
        self.waiting.is_empty() && self.running.is_none()
    }

    /// Does one piece, and returns the searches that ended in it.
    pub fn advance(&mut self, map: &Map) -> Vec<Search> {
        let mut ended = Vec::new();
        for _ in 0..TURNS_AT_A_TIME {
            if self.running.is_none() {
                self.running = self.waiting.pop().map(|method| Run::new(map, method));
            }
            let Some(run) = &mut self.running else { break };
            if !run.take_turn(map, &[]) {
                ended.extend(self.running.take().map(Run::finish));
            }
        }
        ended
    }
}
