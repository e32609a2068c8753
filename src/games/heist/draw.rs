//! A heist as a picture: where everyone stands, and where each guard will go.

use super::controls::{HeistControls, Notice};
use super::draw_room::{FIGURE, guard, loot};
use super::guards::{Guard, Intent, Role};
use super::layout::State;
use super::room::{Piece, furniture};
use super::turn::Turn;
use super::{Heist, draw_room, stages};
use crate::engine::Ms;
use crate::engine::game::{Cover, Draw, Rules};
use crate::engine::scene::{
    Camera, Frame, GLIDE, Ink, Layer, Pen, Place, Point, Pose, RIGHT, Scene, sprites,
};
use crate::engine::session::{Play, SessionState};
use crate::grid::{Dir, Size};

/// The guards take this long to move, and a knock-out as long again to fade.
const TURN: Ms = 2 * GLIDE;
pub(super) const ARROW: [(f64, f64); 6] = [
    (-0.2, -0.2),
    (-0.05, -0.2),
    (0.15, 0.0),
    (-0.05, 0.2),
    (-0.2, 0.2),
    (0.0, 0.0),
];

impl Draw for Heist {
    fn draw(&self, scene: &mut Scene, camera: &Camera) {
        draw(
            scene,
            self,
            Pose::still(Point::middle(self.focus())),
            None,
            camera,
        );
    }

    fn place(&self) -> Option<&'static Place> {
        Some(stages::place(self.stage))
    }
}

pub(super) const COVER: Cover = Cover {
    face: sprites::RACCOON,
    size: Size::new(10, 7),
    draw: |scene, _| {
        let beam = [(7.9, 1.9), (0.4, 2.6), (4.6, 7.0)];
        scene.polygon(
            Pen::fill(Layer::FLOOR, Ink::Glow),
            Point::default(),
            RIGHT,
            &beam,
        );
        scene.sprite(Layer::ITEMS, sprites::GUARD, Point::new(8.4, 1.7), 3.0);
        scene.sprite(Layer::ITEMS, sprites::GEM, Point::new(7.6, 5.4), 2.2);
        scene.sprite(Layer::PLAYER, sprites::RACCOON, Point::new(3.2, 4.0), 5.2);
    },
};

/// The board with its motion, and with whatever the controls add.
pub(super) fn in_play(
    play: &Play<HeistControls>,
    scene: &mut Scene,
    camera: &Camera,
    frame: &Frame,
    state: &SessionState,
) {
    let (heist, controls) = (play.game(), play.controls());
    let player = frame.pose(scene, &state.motion, heist);
    let turn = controls
        .last_turn
        .as_ref()
        .and_then(|(before, since)| Some((before, 2.0 * frame.progress(*since, 2 * TURN)?)));
    scene.is_moving |= turn.is_some();
    draw(scene, heist, player, turn, camera);
    match &controls.notice {
        Notice::Hint(hint) => {
            if let Some(cell) = hint.cell {
                scene.square(
                    Pen::stroke(Layer::NOTES, Ink::Green, 0.09),
                    Point::middle(cell),
                    0.92,
                    0.2,
                );
            }
        }
        &Notice::Guard(index) => {
            if let Some(guard) = heist.state().guards[index] {
                reach(scene, heist, guard);
            }
        }
        _ => {}
    }
}

/// `turn` is how things stood before the last turn, and how far that has come: 1 once the guards have arrived.
fn draw(
    scene: &mut Scene,
    heist: &Heist,
    mut player: Pose,
    turn: Option<(&State, f64)>,
    camera: &Camera,
) {
    let (layout, state) = (&heist.layout, heist.state());
    scene.room(stages::place(heist.stage), &layout.open, camera);
    furnishings(scene, heist, turn);
    let next = layout.turn(state);
    let intent_of = |turn: &Turn, index: usize| {
        turn.shown
            .iter()
            .find(|shown| shown.index == index)
            .map(|shown| shown.intent)
    };
    scene.chest(
        Point::middle(layout.chest),
        heist.is_over().then_some(&mut player),
    );
    scene.character(Layer::PLAYER, sprites::RACCOON, player, FIGURE);
    for index in (0..2).filter(|&index| !state.has_gem[index]) {
        loot(
            scene,
            sprites::GEM,
            Point::middle(layout.gems[index]),
            state.is_taken(layout.gems[index]),
        );
    }

    if let Some((before, share)) = turn {
        // A gem that was just taken flies off to its counter, which is above the board.
        let counter = Point::new(f64::from(heist.size().w) - 1.0, -2.0);
        for index in (0..2).filter(|&index| state.has_gem[index] && !before.has_gem[index]) {
            loot(
                scene,
                sprites::GEM,
                Point::middle(layout.gems[index]).mix(counter, (share / 2.0).powi(2)),
                false,
            );
        }
    }
    for (index, was) in turn.map_or(state, |(before, _)| before).standing() {
        let now = state.guards[index];
        let (end, share) = match turn {
            Some((before, share)) => (
                now.map(|now| now.at)
                    .or_else(|| Some(intent_of(&layout.turn(before), index)?.end()))
                    .unwrap_or(was.at),
                share,
            ),
            None => (was.at, 1.0),
        };
        let mut centre = Point::middle(was.at).mix(Point::middle(end), share.min(1.0));
        if now.is_none() && share > 1.0 {
            scene.burst(centre, share - 1.0);
            continue;
        }
        if state.captor == Some(index as u8) {
            scene.circle(Pen::stroke(Layer::NOTES, Ink::Red, 0.1), centre, 0.72);
            // It stands a little aside, so that both of them show.
            centre = centre + Point::new(0.3, -0.26);
        }
        let intent = match heist.outcome() {
            Some(_) => None,
            None => intent_of(&next, index),
        };
        guard(
            scene,
            was.role,
            centre,
            intent
                .filter(|intent| intent.steps > 0)
                .map(|intent| intent.dir),
        );
        if let Some(intent) = intent {
            arrows(scene, intent);
        }
    }
}

/// A crate slides, and one that is about to be shoved shows where to.
fn furnishings(scene: &mut Scene, heist: &Heist, turn: Option<(&State, f64)>) {
    let (layout, state) = (&heist.layout, heist.state());
    for (piece, cell) in furniture(layout, state) {
        let index = if piece == Piece::Crate {
            state.crate_at(cell)
        } else {
            None
        };
        let slide = turn.zip(index).and_then(|((before, share), index)| {
            Some(
                Point::middle(before.crates[index]?)
                    .mix(Point::middle(cell), (2.0 * share).min(1.0)),
            )
        });
        let is_active = if matches!(piece, Piece::Door | Piece::Gate) {
            layout.is_open(state, cell)
        } else {
            state.is_taken(cell)
        };
        draw_room::furnishing(
            scene,
            piece,
            slide.unwrap_or(Point::middle(cell)),
            is_active,
        );
    }
    for cell in layout
        .turn(state)
        .crates
        .into_iter()
        .flatten()
        .filter(|&cell| state.crate_at(cell).is_none() && heist.outcome().is_none())
    {
        scene.square(
            Pen::stroke(Layer::FLOOR_MARKS.above(4), Ink::Wood, 0.05),
            Point::middle(cell),
            0.7,
            0.06,
        );
    }
}

pub(super) fn arrows(scene: &mut Scene, intent: Intent) {
    let way = Point::toward(intent.dir);
    for cell in intent.path() {
        scene.square(
            Pen::fill(Layer::FLOOR_MARKS.above(1), Ink::RedWash),
            Point::middle(cell),
            0.92,
            0.12,
        );
        // It lies at the side that the guard comes from, over whatever stands on the cell.
        scene.polygon(
            Pen::fill(Layer::NOTES, Ink::Red),
            Point::middle(cell) - way * 0.28,
            way * 0.85,
            &ARROW,
        );
    }
}

/// Rings a guard, and dots the cells that it walks, smells or sees.
fn reach(scene: &mut Scene, heist: &Heist, guard: Guard) {
    let layout = &heist.layout;
    scene.circle(
        Pen::stroke(Layer::NOTES, Ink::Blue, 0.07),
        Point::middle(guard.at),
        0.58,
    );
    let is_on_line = |cell, dir| layout.line(heist.state(), guard.at, dir).enters(cell);
    let scent = layout.within_scent(heist.state(), guard.at);
    for cell in heist.size().cells() {
        let is_reached = match guard.role {
            Role::Patroller => {
                is_on_line(cell, guard.facing) || is_on_line(cell, guard.facing.opposite())
            }
            Role::Hound => scent.iter().any(|&(smelt, _)| smelt == cell),
            Role::Ram => Dir::ALL.into_iter().any(|dir| is_on_line(cell, dir)),
        };
        if is_reached {
            scene.square(
                Pen::stroke(Layer::FLOOR_MARKS.above(2), Ink::Blue, 0.04),
                Point::middle(cell),
                0.8,
                0.12,
            );
        }
    }
}
