//! What is said of a run: its status line, figures and buttons.

use super::controls::RunControls;
use super::enemies::Species;
use super::rounds::{LAMP_ROUND, LAST_ROUND};
use super::rules::{Expedition, Move, Pace, Spec};
use super::walker::{SECOND, TICK_MS};
use super::world::{End, World};
use super::{places, text};
use crate::engine::game::Game;
use crate::engine::game::Rules;
use crate::engine::link::Recipe;
use crate::engine::scene::{Camera, Frame, Scene, sprites};
use crate::engine::session::Link;
use crate::engine::session::{
    Countdown, Extras, Figure, Helper, Helpers, Input, Pick, Play, Presentation, SessionState,
};
use crate::games::hunt::{Hunt, text as hunt_text};
use crate::grid::{Pos, Seed};
use crate::text::Named;
use crate::text::places as cells;
use crate::text::{Lang, format, words};

/// Enemies within this many steps, walls aside, are announced.
const ANNOUNCED_DISTANCE: u32 = 4;
/// A round's lesson shows for this long into a try, unless a gem has been taken.
const LESSON: u32 = 3 * SECOND;

impl Presentation for Play<RunControls> {
    fn draw<'a>(
        &'a self,
        scene: &mut Scene<'a>,
        camera: &Camera,
        frame: &Frame,
        state: &SessionState,
    ) {
        super::draw::in_play(self, scene, camera, frame, state);
    }

    fn heading(&self, lang: Lang, state: &SessionState) -> Option<[String; 2]> {
        let run = self.game();
        let mut facts = vec![lang.text(places::of_round(run.round()).0)];
        facts.extend(run.is_relaxed().then(|| lang.text(text::RELAXED)));
        facts.extend(state.attempt.daily_date().map(|_| lang.text(text::DAILY)));
        Some([
            lang.fill(text::ROUND_NUMBER, &[&run.round()]),
            format::facts(&facts),
        ])
    }

    fn status(&self, lang: Lang, _: &SessionState) -> String {
        let (run, world) = (self.game(), &self.game().world);
        match world.end {
            None => advice(lang, world),
            Some(End::Found) if run.is_at_ending() => {
                lang.fill(text::ENDING, &[&LAST_ROUND, &run.lives])
            }
            Some(End::Found) if run.has_gone_home => lang.fill(text::REACHED, &[&run.round()]),
            Some(End::Found) if run.offer().is_empty() => haul(lang, world),
            Some(End::Found) => format::facts(&[haul(lang, world), lang.text(text::PICK_ONE)]),
            Some(End::Caught(_)) => {
                let mut sentences: Vec<String> = self
                    .controls()
                    .film
                    .iter()
                    .map(|_| lang.text(text::WAY_OUT))
                    .collect();
                sentences.push(match run.lives {
                    0 => lang.fill(text::REACHED, &[&run.round()]),
                    lives => lang.fill(hunt_text::LIVES_LEFT, &[&lives]),
                });
                lang.join(&sentences)
            }
        }
    }

    /// At the live pace it says only that there is another, since nobody could listen that fast.
    fn surroundings(&self, lang: Lang) -> Vec<String> {
        let (run, world, at) = (self.game(), &self.game().world, self.game().focus());
        if let Some((film, _)) = &self.controls().film {
            return vec![lang.fill(
                text::WAY_OUT_IS,
                &[
                    &cells::place(lang, film.fork.hero.cell),
                    &film.route().in_words(lang),
                ],
            )];
        }
        if world.end.is_some() || !run.is_relaxed() {
            return (run.moves() == 0)
                .then(|| lang.text(text::RELAXED_EXISTS))
                .into_iter()
                .collect();
        }
        let mut sentences = Vec::new();
        for (index, enemy) in world.enemies.iter().enumerate() {
            let cell = enemy.walker.nearest_cell();
            if enemy.is_about() && cell.distance(at) <= ANNOUNCED_DISTANCE {
                let heading = if cell == enemy.walker.cell {
                    enemy.walker.dir
                } else {
                    enemy.next
                };
                let name = lang.say(world.species(index).name());
                sentences.push(lang.fill(
                    text::ENEMY_AT,
                    &[
                        &name,
                        &cells::offset(lang, at, cell),
                        &cells::direction(lang, heading),
                    ],
                ));
            }
        }
        sentences.push(cells::ways(lang, &|dir| world.can_go(dir)));
        let deadly = world
            .map
            .ways(at)
            .filter(|&dir| run.is_caught_by(Some(dir)))
            .map(|dir| cells::direction(lang, dir));
        let deadly: Vec<String> = deadly
            .chain(run.is_caught_by(None).then(|| lang.text(text::WAITING)))
            .collect();
        sentences
            .extend((!deadly.is_empty()).then(|| lang.fill(text::DANGER, &[&lang.list(&deadly)])));
        let nearest = |phrase, things: Vec<Pos>| {
            let cell = things.into_iter().min_by_key(|cell| cell.distance(at))?;
            Some(lang.fill(phrase, &[&cells::offset(lang, at, cell)]))
        };
        sentences.extend(
            nearest(text::GEM_AT, world.gems_left().collect())
                .or(nearest(hunt_text::TREASURE, vec![world.map.chest])),
        );
        sentences.extend(nearest(text::LAMP_AT, world.lamps_left().collect()));
        sentences
    }

    fn figures(&self, _: &SessionState) -> Vec<Figure> {
        let run = self.game();
        vec![
            Figure::new(hunt_text::LIVES, run.lives).with_sprite(sprites::HEART),
            Figure::new(words::SCORE, run.points()).with_sprite(sprites::COIN),
        ]
    }

    fn helpers(&self, state: &SessionState) -> Helpers {
        let (run, choices) = (self.game(), self.game().choices());
        let is_caught = matches!(run.world.end, Some(End::Caught(_)));
        let onward = Helper {
            label: if is_caught {
                text::TRY_AGAIN
            } else {
                hunt_text::NEXT_ROUND
            },
            input: Input::Pick(0),
        };
        let other_pace = if run.is_relaxed() {
            Pace::Live
        } else {
            Pace::Relaxed
        };
        let link = |label, address| Link {
            label,
            address,
            is_offered_first: state.attempt.daily_date().is_none(),
        };
        let pick =
            |(index, &action): (usize, &Move)| pick(run, action, index == self.controls().marked);
        Helpers {
            turn: run.is_relaxed().then_some(Helper {
                label: hunt_text::WAIT,
                input: Input::Confirm,
            }),
            result: self.controls().film.as_ref().map(|_| Helper {
                label: text::WATCH_AGAIN,
                input: Input::Hint,
            }),
            next_round: (!choices.is_empty()).then_some(onward),
            picks: choices.iter().enumerate().filter_map(pick).collect(),
            links: vec![
                link(text::CLASSIC, Hunt::INFO.address()),
                link(
                    other_pace.name(),
                    Recipe::of::<Expedition>(&Spec::at(other_pace, Seed(0))).category_address(),
                ),
            ],
            ..Helpers::default()
        }
    }

    fn extras(&self, _: &SessionState) -> Extras {
        let (run, world) = (self.game(), &self.game().world);
        // The bar fills by itself, so it is set right only once a second.
        let countdown = |ticks: u32| Countdown::Time {
            passed_ms: ticks.saturating_sub(ghost_wait(world).next_multiple_of(SECOND)) * TICK_MS,
            total_ms: ticks * TICK_MS,
        };
        Extras {
            countdown: if run.is_relaxed() {
                None
            } else {
                world.ghost_time().map(countdown)
            },
            emblem: match world.end {
                Some(End::Caught(enemy)) => Some(world.species(enemy).sprite()),
                _ if run.is_at_ending() || run.has_gone_home => Some(sprites::CROWN),
                _ => Some(sprites::OPEN_CHEST),
            },
            ..Extras::default()
        }
    }
}

fn pick(run: &Expedition, action: Move, is_marked: bool) -> Option<Pick> {
    let (sprite, label, detail, amount) = match action {
        Move::Pick(relic) => (
            relic.sprite(),
            relic.name(),
            text::description(relic),
            relic.strength(run.world.relics.copies(relic) + 1),
        ),
        Move::GoOn if run.can_go_home() => (sprites::COMPASS, text::GO_ON, text::GO_ON_IS, 0),
        Move::GoHome => (sprites::HOUSE, text::GO_HOME, text::GO_HOME_IS, 0),
        _ => return None,
    };

    Some(Pick {
        sprite,
        label,
        detail,
        amount,
        is_marked,
    })
}

/// The ticks until the ghost appears, or 0 if none is to come. The lamp and the frost hold it back.
fn ghost_wait(world: &World) -> u32 {
    let ghost = (0..world.enemies.len()).find(|&index| world.species(index) == Species::Ghost);
    ghost.map_or(0, |index| world.enemies[index].away)
}

/// The one thing that is most worth knowing now.
fn advice(lang: Lang, world: &World) -> String {
    match world.round().newcomer {
        Some(species) if world.ticks < LESSON && world.taken.gems == 0 => {
            lang.text(text::lesson(species))
        }
        _ if world.safe > 0 => lang.text(text::SHIELDED),
        _ if world.lamp > 0 => lang.text(text::LAMP_LIT),
        _ if world.is_chest_open() => lang.text(text::CHEST_OPEN),
        _ if world.lamp == 0 && (1..=LESSON).contains(&ghost_wait(world)) => {
            lang.text(text::GHOST_COMES)
        }
        _ if world.map.round == LAMP_ROUND && world.lamps_left().next().is_some() => {
            lang.text(text::LAMP_LESSON)
        }
        _ => lang.fill(text::GEMS_LEFT, &[&world.gems_left().count()]),
    }
}

fn haul(lang: Lang, world: &World) -> String {
    let taken = &world.taken;
    let mut facts = vec![format!("+{}", taken.points)];
    if world.coins_left().next().is_none() {
        facts.push(lang.text(text::EVERY_COIN));
    } else {
        facts.push(lang.fill(text::LINES, &[&taken.lines, &world.map.lines.len()]));
    }
    facts.extend((taken.enemies > 0).then(|| lang.fill(text::ENEMIES_CAUGHT, &[&taken.enemies])));
    format::facts(&facts)
}
