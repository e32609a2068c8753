//! The first page of a book and its last. The seed picks their colour and their figures.

use super::choices::Choices;
use super::layout::Mazes;
use super::page::{BLACK, Sheet, UPRIGHT, rectangle};
use super::placed::Placed;
use super::text;
use crate::engine::scene::{Ink, Layer, Pen, Point, Sprite, compass, sprites};
use crate::grid::Rng;
use crate::text::Lang;

const INKS: [Ink; 6] = [
    Ink::Red,
    Ink::Blue,
    Ink::Green,
    Ink::Purple,
    Ink::Teal,
    Ink::Amber,
];
const CORNER: f64 = 10.0;

/// A page with a frame, and the two colours of its book.
fn framed(choices: &Choices) -> (Sheet, [Ink; 2]) {
    let mut rng = Rng::new(choices.seed);
    let (first, step, style) = (
        rng.below(INKS.len()),
        1 + rng.below(INKS.len() - 1),
        rng.below(3),
    );
    let inks = [INKS[first], INKS[(first + step) % INKS.len()]];
    let mut page = Sheet {
        is_in_colour: choices.is_in_colour,
        ..Sheet::default()
    };
    // Each line of the frame: how far in it lies, and its width.
    let lines: &[(f64, f64)] = [
        &[(1.5, 2.6)][..],
        &[(1.0, 1.4), (4.0, 0.5)],
        &[(0.5, 0.6), (2.5, 0.6), (4.5, 0.6)],
    ][style];
    for &(inset, width) in lines {
        let middles = rectangle(0.0, 0.0, UPRIGHT.x, UPRIGHT.y).grown(-CORNER);
        let corners = [
            middles.most,
            Point::new(middles.least.x, middles.most.y),
            middles.least,
            Point::new(middles.most.x, middles.least.y),
        ];
        let ways: Vec<Point> = compass().collect();
        let mut outline: Vec<Point> = (0..20)
            .map(|index| corners[index / 5] + ways[(index - index / 5) % 16] * (CORNER - inset))
            .collect();
        outline.push(outline[0]);
        page.curve(Pen::stroke(Layer::FLOOR, inks[1], width), outline);
    }
    (page, inks)
}

/// A row of the book's own heroes, with none twice.
fn parade(page: &mut Sheet, mazes: &Mazes, skipped: &[Sprite], y: f64) {
    let mut heroes: Vec<Sprite> = Vec::new();
    for (entry, _) in mazes
        .values()
        .filter(|(entry, _)| !entry.story.ages.contains(&0))
    {
        let hero = entry.story.figures[0];
        if heroes.len() < 4 && !heroes.contains(&hero) && !skipped.contains(&hero) {
            heroes.push(hero);
        }
    }
    for (place, &hero) in (0..).zip(&heroes) {
        let x = UPRIGHT.x / 2.0 + 36.0 * (f64::from(place) - (heroes.len() as f64 - 1.0) / 2.0);
        page.figure(hero, Point::new(x, y), 25.0);
    }
}

pub fn cover(choices: &Choices, mazes: &Mazes, lang: Lang) -> Sheet {
    let (mut page, inks) = framed(choices);
    let [title, second] = choices.cover_title(lang);
    page.write_in(
        inks[0],
        &title,
        rectangle(
            12.0,
            10.0,
            UPRIGHT.x - 24.0,
            if second.is_empty() { 52.0 } else { 34.0 },
        ),
        25.0,
    );
    page.write(&second, rectangle(12.0, 43.0, UPRIGHT.x - 24.0, 21.0), 16.0);
    if let Some((entry, Some(made))) = mazes.get(&0) {
        let figure = if choices.has_stories { 30.0 } else { 0.0 };
        let placed = Placed::within(
            &made.printed,
            rectangle(11.0, 68.0, UPRIGHT.x - 22.0, 122.0),
            figure,
            false,
        );
        placed.draw(&mut page, inks[1]);
        if choices.has_stories {
            placed.draw_figures(&mut page, entry.story.figures);
            parade(&mut page, mazes, &entry.story.figures, 211.0);
        }
    }
    page
}

pub fn certificate(choices: &Choices, mazes: &Mazes, lang: Lang) -> Sheet {
    let (mut page, inks) = framed(choices);
    let band = |y, high| rectangle(16.0, y, UPRIGHT.x - 32.0, high);
    let rule = |page: &mut Sheet, from: f64, to: f64, y: f64| {
        page.curve(
            Pen {
                width: 0.3,
                ..BLACK
            },
            vec![Point::new(from, y), Point::new(to, y)],
        );
    };
    let is_young = choices.age.is_some_and(|age| age.years() < 9);
    page.write_in(
        inks[0],
        lang.say(if is_young {
            text::WELL_DONE
        } else {
            text::CERTIFICATE_TITLE
        }),
        band(14.0, 30.0),
        22.0,
    );
    page.figure(sprites::TROPHY, Point::new(UPRIGHT.x / 2.0, 79.0), 58.0);
    page.write(choices.child.trim(), band(116.0, 26.0), 19.0);
    rule(&mut page, 30.0, UPRIGHT.x - 30.0, 143.0);
    page.write(lang.say(text::SOLVED_ALL), band(147.0, 12.0), 7.5);
    page.write(lang.say(text::DATE), rectangle(46.0, 172.0, 18.0, 8.0), 5.0);
    rule(&mut page, 65.0, 126.0, 179.0);
    parade(&mut page, mazes, &[], 208.0);
    page
}
