//! An algorithm part of the way through its work.

use super::{floor, maze};
use crate::play::Replay;
use crate::view::{Camera, Ink, Pen, Point, Scene};

pub fn replay<'a>(replay: &'a Replay, camera: &Camera) -> Scene<'a> {
    let (mut scene, area, plan) = (floor(camera), camera.visible(), &replay.plan);
    if maze::is_crowded(camera) {
        let layers = vec![(&plan.open, Ink::Floor), (&replay.explored, Ink::Faint), (&replay.frontier, Ink::Gold)];
        scene.show_overview(Ink::Wall, layers);
    } else {
        maze::walls(&mut scene, area, &|tile| !plan.open.has(tile), None);
        maze::blocks(&mut scene, Pen::fill(4, Ink::Faint), area, &replay.explored);
        for tile in replay.frontier.iter() {
            scene.circle(Pen::fill(5, Ink::Gold), Point::middle(tile), 0.42);
        }
    }
    if let Some(route) = replay.route() {
        // Where tiles are smaller than a pixel, every few of them give the same line.
        let tiles: Vec<_> =
            [plan.start].iter().chain(route).copied().step_by((2.0 / camera.cell()) as usize + 1).collect();
        maze::path(&mut scene, Pen::stroke(7, Ink::Mines, (2.0 / camera.cell()).max(0.5)), area, &tiles);
    }
    if let Some(head) = replay.head.filter(|_| !replay.is_finished()) {
        let size = (5.0 / camera.cell()).max(0.8);
        scene.circle(Pen::stroke(12, Ink::Red, size / 3.0), Point::middle(head), size);
    }
    if replay.strategy.is_some() || replay.is_finished() {
        maze::ends(&mut scene, plan, Point::middle(plan.start), camera);
    }
    scene
}
