//! An algorithm part of the way through its work.

use super::Replay;
use crate::engine::scene::{Camera, Ink, Layer, Pen, Point, Scene, floor};
use crate::games::maze::draw as maze;

impl Replay {
    pub fn scene(&self, camera: &Camera) -> Scene<'_> {
        let (mut scene, area, plan) = (floor(camera), camera.visible(), &self.plan);
        if maze::is_crowded(camera) {
            let layers = vec![
                (&plan.open, Ink::Floor),
                (&self.explored, Ink::Faint),
                (&self.frontier, Ink::Gold),
            ];
            scene.show_overview(Ink::Wall, layers);
        } else {
            maze::walls(&mut scene, area, &|tile| !plan.open.has(tile), None);
            maze::blocks(
                &mut scene,
                Pen::fill(Layer::TILES.above(1), Ink::Faint),
                area,
                &self.explored,
            );
            for tile in self.frontier.iter() {
                scene.circle(
                    Pen::fill(Layer::TILES.above(2), Ink::Gold),
                    Point::middle(tile),
                    0.42,
                );
            }
        }
        if let Some(route) = self.route() {
            // Where tiles are smaller than a pixel, every few of them give the same line.
            let tiles: Vec<_> = [plan.start]
                .iter()
                .chain(route)
                .copied()
                .step_by((2.0 / camera.cell()) as usize + 1)
                .collect();
            maze::path(
                &mut scene,
                Pen::stroke(
                    Layer::TILE_MARKS.above(1),
                    Ink::Blue,
                    (2.0 / camera.cell()).max(0.5),
                ),
                area,
                plan,
                &tiles,
            );
        }
        if let Some(head) = self.head.filter(|_| !self.is_finished()) {
            let size = (5.0 / camera.cell()).max(0.8);
            scene.circle(
                Pen::stroke(Layer::NOTES, Ink::Red, size / 3.0),
                Point::middle(head),
                size,
            );
        }
        if self.strategy.is_some() || self.is_finished() {
            maze::ends(&mut scene, plan, Point::middle(plan.start), camera);
        }
        scene
    }
}
