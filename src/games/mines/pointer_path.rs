//! The pointer's path in a game that recorded only its clicks.

use super::Move;
use crate::engine::scene::Point;
use crate::engine::session::read_moves;
use crate::engine::session::{Log, PointerPath};

pub fn from_clicks(log: &Log) -> PointerPath {
    let mut path = PointerPath::default();
    for timed in read_moves::<Move>(&log.bytes, log.began_ms).unwrap_or_default() {
        if let Some(cell) = timed.action.cell() {
            path.push(timed.clock_ms, Point::middle(cell));
        }
    }
    path
}
