//! The results of a day's boards, as words and as a picture. Neither tells anything of the boards.

use super::text;
use super::view::{DailyLink, DailyResult};
use crate::engine::Date;
use crate::engine::scene::{Drawing, Ink, Layer, Pen, Point, Scene};
use crate::grid::Size;
use crate::store::challenge;
use crate::text::{Lang, format};

const SIZE: Size = Size::new(24, 13);

/// A day's results.
#[derive(Debug, PartialEq)]
pub struct DayCard {
    pub date: Date,
    pub links: Vec<DailyLink>,
    /// The days running on which any daily was won.
    pub streak: u32,
}

impl DayCard {
    fn result(link: &DailyLink) -> String {
        match (link.result, link.kind.info().score.stars) {
            (
                DailyResult::Won {
                    stars: Some(count), ..
                },
                Some(most),
            ) => (0..most)
                .map(|star| if star < count { '★' } else { '☆' })
                .collect(),
            (
                DailyResult::Won {
                    points: Some(points),
                    ..
                },
                _,
            ) => points.to_string(),
            (DailyResult::Won { ms, .. }, _) => format::clock(ms),
            _ => format::NONE.to_owned(),
        }
    }

    pub fn streak(&self, lang: Lang) -> Option<String> {
        (self.streak > 0).then(|| lang.fill(text::DAY_STREAK, &[&self.streak]))
    }

    pub fn text(&self, lang: Lang) -> String {
        let results: Vec<_> = self
            .links
            .iter()
            .map(|link| {
                let name = lang.say(link.kind.info().listed_name());
                let line = format!("{name} {}", DayCard::result(link));
                if link.result.had_help() {
                    lang.fill(text::WITH_HELP, &[&line])
                } else {
                    line
                }
            })
            .collect();
        let mut lines = vec![
            format::facts(&[lang.text(text::APP), self.date.to_string()]),
            format::facts(&results),
        ];
        lines.extend(self.streak(lang));
        lines.join("\n")
    }

    pub fn picture(&self, lang: Lang) -> Drawing {
        let mut scene = Scene::default();
        let words = Pen::fill(Layer::NOTES, Ink::White);
        scene.rect(
            Pen::fill(Layer::FLOOR, Ink::Night),
            Point::default(),
            Point::of(SIZE),
            0.0,
        );
        scene.text(words, Point::new(12.0, 1.5), 1.3, lang.text(text::APP));
        scene.text(words, Point::new(12.0, 2.9), 0.7, self.date.to_string());
        let column = f64::from(SIZE.w) / self.links.len() as f64;
        for (index, link) in self.links.iter().enumerate() {
            let at = |y| Point::new((index as f64 + 0.5) * column, y);
            scene.circle(Pen::fill(Layer::TILES, Ink::Glow), at(5.8), 1.9);
            scene.sprite(Layer::ITEMS, link.kind.code().cover().face, at(5.8), 2.7);
            scene.text(
                words,
                at(8.4),
                0.65,
                lang.text(link.kind.info().listed_name()),
            );
            scene.text(words, at(9.6), 1.1, DayCard::result(link));
            if link.result.had_help() {
                scene.text(words, at(10.6), 0.55, lang.text(challenge::text::HAD_HELP));
            }
        }
        scene.text(
            Pen::fill(Layer::NOTES, Ink::Gold),
            Point::new(12.0, 11.8),
            1.0,
            self.streak(lang).unwrap_or_default(),
        );
        Drawing::of(scene, SIZE)
    }
}
