//! A round as a picture, between two of its ticks.

use super::controls::{POINTS_SHOWN, RunControls};
use super::enemies::{Enemy, Species};
use super::film::Between;
use super::prizes::Prize;
use super::relics::Relic;
use super::walker::{SECOND, TICK_MS};
use super::world::{End, World};
use super::{Expedition, places};
use crate::engine::Ms;
use crate::engine::game::Draw;
use crate::engine::game::Rules;
use crate::engine::scene::{
    Camera, Frame, Ink, Layer, Pen, Place, PlacedSprite, Point, Pose, Scene, Sprite, sprites,
};
use crate::engine::session::{Play, SessionState};
use crate::games::hunt::draw::{FIGURE, next_step, ring_captor};
use crate::grid::{Dir, Size};

/// How long a stride takes to show at the relaxed pace.
const STRIDE: Ms = 150;

impl Species {
    pub fn sprite(self) -> Sprite {
        match self {
            Species::Imp => sprites::IMP,
            Species::Bat => sprites::BAT,
            Species::Snake => sprites::SNAKE,
            Species::Ghost => sprites::GHOST,
        }
    }
}

impl Relic {
    pub fn sprite(self) -> Sprite {
        match self {
            Relic::Shield => sprites::SHIELD,
            Relic::Heart => sprites::HEART,
            Relic::Magnet => sprites::MAGNET,
            Relic::Oil => sprites::OIL,
            Relic::SpareLamp => sprites::LAMP,
            Relic::Spark => sprites::SPARKLES,
            Relic::Boots => sprites::BOOT,
            Relic::Frost => sprites::SNOWFLAKE,
            Relic::Cloak => sprites::CLOAK,
            Relic::Hourglass => sprites::HOURGLASS,
        }
    }
}

impl Draw for Expedition {
    fn draw(&self, scene: &mut Scene, camera: &Camera) {
        world(
            scene,
            Between::at_rest(&self.world),
            Pose::still(Point::default()),
            camera,
        );
    }

    fn place(&self) -> Option<&'static Place> {
        Some(places::of_round(self.round()).1)
    }
}

/// The round with its motion, and with whatever the controls add.
pub(super) fn in_play(
    play: &Play<RunControls>,
    scene: &mut Scene,
    camera: &Camera,
    frame: &Frame,
    state: &SessionState,
) {
    let (run, controls) = (play.game(), play.controls());
    // Only the bump and the cheer are wanted of this pose, so it is taken from the hero's cell.
    let pose = frame.pose(scene, &state.motion, run);
    let pose = Pose {
        at: pose.at - Point::middle(run.focus()),
        ..pose
    };
    let moving = controls.recent.before_last().zip(frame.progress(
        controls.moved_at,
        if run.is_relaxed() {
            STRIDE
        } else {
            TICK_MS.into()
        },
    ));
    let live = moving.map_or(Between::at_rest(&run.world), |(before, share)| Between {
        before,
        after: &run.world,
        share,
    });
    let replayed = controls
        .film
        .as_ref()
        .zip(frame.now)
        .and_then(|((film, since), now)| film.at(now.saturating_sub(*since)));
    scene.is_moving |= moving.is_some() || replayed.is_some();

    world(
        scene,
        replayed
            .filter(|_| moving.is_none())
            .map_or(live, |(shown, _)| shown),
        pose,
        camera,
    );
    if let Some((film, _)) = &controls.film
        && replayed.is_none_or(|(_, is_way_out)| is_way_out)
    {
        for (pen, shapes) in film.route().marks(film.fork.hero.cell) {
            for shape in shapes {
                scene.add(pen, shape);
            }
        }
    }
    if run.is_relaxed() && run.world.end.is_none() && moving.is_none() {
        dangers(scene, run);
    }
    for &(gain, since) in controls
        .gains
        .iter()
        .filter(|(gain, _)| gain.prize != Prize::Coin)
    {
        if let Some(share) = frame.progress(since, POINTS_SHOWN) {
            scene.is_moving = true;
            scene.burst(Point::middle(gain.cell), (2.0 * share).min(1.0));
            if gain.points > 0 {
                points(
                    scene,
                    gain.points,
                    Point::middle(gain.cell) - Point::new(0.0, 0.5 + 0.6 * share),
                    run.size(),
                );
            }
        }
    }
}

fn points(scene: &mut Scene, points: u32, centre: Point, board: Size) {
    let text = format!("+{points}");
    let half = Point::new(0.16 * text.len() as f64 + 0.12, 0.3);
    let centre = centre.within(half, Point::of(board) - half);
    scene.rect(
        Pen::fill(Layer::CURSOR, Ink::Night),
        centre - half,
        half * 2.0,
        0.3,
    );
    scene.text(
        Pen::fill(Layer::CURSOR.above(1), Ink::White),
        centre,
        0.48,
        text,
    );
}

/// Marks each cell on which the next stride would end in a catch.
fn dangers(scene: &mut Scene, run: &Expedition) {
    let here = run.world.hero.cell;
    for stride in run
        .world
        .map
        .ways(here)
        .map(Some)
        .chain([None])
        .filter(|&stride| run.is_caught_by(stride))
    {
        let centre = Point::middle(stride.map_or(here, |dir| here.step(dir)));
        scene.square(
            Pen::fill(Layer::FLOOR_MARKS, Ink::RedWash),
            centre,
            0.96,
            0.15,
        );
        scene.square(
            Pen::stroke(Layer::FLOOR_MARKS.above(1), Ink::Red, 0.05),
            centre,
            0.92,
            0.15,
        );
    }
}

/// `pose` is the hero's, with its place counted from wherever the hero is.
fn world(scene: &mut Scene, shown: Between, pose: Pose, camera: &Camera) {
    let Between {
        before,
        after,
        share,
    } = shown;
    let map = &after.map;
    scene.room(places::of_round(map.round).1, &map.open, camera);
    for &cell in map.lairs.iter().flat_map(|lair| &lair.track) {
        scene.circle(
            Pen::fill(Layer::FLOOR_MARKS, Ink::Green),
            Point::middle(cell),
            0.06,
        );
    }
    for cell in after.coins_left() {
        scene.sprite(Layer::TILE_MARKS, sprites::COIN, Point::middle(cell), 0.46);
    }
    for cell in after.gems_left() {
        scene.piece(Layer::ITEMS, sprites::GEM, Point::middle(cell), 0.74);
    }
    for cell in after.lamps_left() {
        scene.circle(
            Pen::fill(Layer::FLOOR_MARKS, Ink::GoldWash),
            Point::middle(cell),
            0.52,
        );
        scene.piece(Layer::ITEMS, sprites::LAMP, Point::middle(cell), 0.8);
    }

    let spot = before.hero.spot().mix(after.hero.spot(), share);
    let hop = if before.hero.spot() == after.hero.spot() {
        0.0
    } else {
        (spot.x + spot.y).fract()
    };
    let mut hero = Pose {
        at: spot + pose.at,
        lift: pose.lift + 0.3 * hop * (1.0 - hop),
        lean: 0.8 * (after.hero.spot().x - before.hero.spot().x).clamp(-0.2, 0.2),
        ..pose
    };
    chest(scene, after, &mut hero);
    powers(scene, after, spot);
    scene.character(Layer::PLAYER, sprites::FOX, hero, FIGURE);
    for index in 0..after.enemies.len() {
        enemy(scene, shown, index);
    }
}

fn chest(scene: &mut Scene, world: &World, hero: &mut Pose) {
    let centre = Point::middle(world.map.chest);
    if world.is_chest_open() {
        scene.circle(Pen::stroke(Layer::NOTES, Ink::Gold, 0.1), centre, 0.72);
        scene.chest(centre, (world.end == Some(End::Found)).then_some(hero));
    } else {
        scene.piece(Layer::ITEMS, sprites::CHEST, centre, 0.8);
        scene.outlined(
            Layer::ITEMS.above(1),
            PlacedSprite::upright(sprites::LOCK, centre + Point::new(0.22, 0.2), 0.46),
        );
    }
}

/// The lamp's glow, which shrinks as it burns down, and the shields.
fn powers(scene: &mut Scene, world: &World, hero: Point) {
    if world.lamp > 0 {
        let radius = 0.55 + 0.18 * (f64::from(world.lamp) / f64::from(SECOND)).min(5.0);
        scene.circle(Pen::fill(Layer::TILE_MARKS, Ink::GoldWash), hero, radius);
        scene.circle(
            Pen::stroke(Layer::TILE_MARKS.above(1), Ink::Gold, 0.08),
            hero,
            radius,
        );
    }
    if world.safe > 0 {
        scene.circle(Pen::fill(Layer::TILE_MARKS, Ink::BlueWash), hero, 0.72);
    }
    for shield in 0..world.shields {
        scene.circle(
            Pen::stroke(Layer::PLAYER.above(2), Ink::Blue, 0.06),
            hero,
            0.58 + 0.12 * f64::from(shield),
        );
    }
}

fn enemy(
    scene: &mut Scene,
    Between {
        before,
        after,
        share,
    }: Between,
    index: usize,
) {
    let (was, now, sprite) = (
        before.enemies[index],
        after.enemies[index],
        after.species(index).sprite(),
    );
    if !now.is_about() {
        // It grows in its lair for its last second away.
        let grown = 1.0 - f64::from(now.away) / f64::from(SECOND);
        if grown > 0.0 {
            scene.circle(
                Pen::stroke(Layer::NOTES, Ink::Red, 0.05),
                now.walker.spot(),
                0.45,
            );
            scene.sprite(
                Layer::ENEMIES,
                sprite,
                now.walker.spot(),
                if grown < 0.5 { 0.3 } else { 0.55 },
            );
        }
        return;
    }
    let mut centre = was.walker.spot().mix(now.walker.spot(), share);
    let badge = |scene: &mut Scene, badge, centre| {
        scene.sprite(
            Layer::ENEMIES.above(1),
            badge,
            centre + Point::new(0.3, -0.3),
            0.5,
        );
    };
    // The lamp's last second flickers.
    let is_afraid = after.lamp > SECOND || after.lamp / 3 % 2 == 1;
    if after.end == Some(End::Caught(index)) && share == 1.0 {
        centre = ring_captor(scene, centre.mix(after.hero.spot(), 0.5));
    } else if is_afraid {
        scene.circle(Pen::fill(Layer::TILE_MARKS, Ink::BlueWash), centre, 0.52);
        badge(scene, sprites::SWEAT, centre);
    } else if after.frost > 0 {
        scene.square(
            Pen::fill(Layer::TILE_MARKS, Ink::BlueWash),
            centre,
            1.0,
            0.2,
        );
        badge(scene, sprites::SNOWFLAKE, centre);
    } else if after.lamp == 0 && after.end != Some(End::Found) {
        arrow(scene, &now, centre);
    }
    let pose = Pose {
        faces_right: [now.walker.dir, now.next].contains(&Dir::Right),
        ..Pose::still(centre)
    };
    scene.character(
        Layer::ENEMIES,
        sprite,
        pose,
        if is_afraid { 0.68 } else { 0.9 },
    );
}

/// It runs ahead of the enemy, and so takes each corner first. A hunting bat is ringed.
fn arrow(scene: &mut Scene, enemy: &Enemy, centre: Point) {
    let corner = Point::middle(enemy.walker.ahead());
    let to_corner = (corner - centre).length().min(1.0);
    next_step(
        scene,
        corner - Point::toward(enemy.next) * (0.7 * to_corner + 0.05),
        enemy.next,
    );
    if enemy.hunting > 0 {
        scene.circle(Pen::fill(Layer::TILE_MARKS, Ink::RedWash), centre, 0.58);
    }
}
