//! The results of a day's three boards, as words and as a picture. Neither tells anything of the boards.

use super::text;
use super::view::{DailyLink, DailyResult};
use crate::engine::Date;
use crate::engine::scene::{Drawing, Ink, Layer, Pen, Point};
use crate::grid::Size;
use crate::store::challenge;
use crate::text::{Lang, format};

const SIZE: Size = Size::new(24, 13);

/// A day's results.
pub struct DayCard {
    pub date: Date,
    pub links: Vec<DailyLink>,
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
            (DailyResult::Won { ms, .. }, _) => format::clock(ms),
            _ => format::NONE.to_owned(),
        }
    }

    fn streak(&self, lang: Lang) -> Option<String> {
        (self.streak > 0).then(|| lang.fill(text::DAY_STREAK, &[&self.streak]))
    }

    pub fn text(&self, lang: Lang) -> String {
        let results: Vec<_> = self
            .links
            .iter()
            .map(|link| {
                let name = lang.say(link.kind.info().name);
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
        Drawing::new(SIZE, &|scene, _| {
            let words = |ink| Pen::fill(Layer::NOTES, ink);
            scene.text(
                words(Ink::Text),
                Point::new(12.0, 1.7),
                1.4,
                lang.text(text::APP),
            );
            scene.text(
                words(Ink::Soft),
                Point::new(12.0, 3.2),
                0.8,
                self.date.to_string(),
            );
            for (link, x) in self.links.iter().zip([4.6, 12.0, 19.4]) {
                let info = link.kind.info();
                scene.rect(
                    Pen::fill(Layer::ITEMS, info.accent),
                    Point::new(x - 3.4, 4.5),
                    Point::new(6.8, 5.4),
                    0.8,
                );
                scene.text(
                    words(Ink::Floor),
                    Point::new(x, 6.0),
                    0.85,
                    lang.text(info.name),
                );
                scene.text(
                    words(Ink::Floor),
                    Point::new(x, 8.0),
                    1.7,
                    DayCard::result(link),
                );
                if link.result.had_help() {
                    scene.text(
                        words(Ink::Floor),
                        Point::new(x, 9.3),
                        0.6,
                        lang.text(challenge::text::HAD_HELP),
                    );
                }
            }
            scene.text(
                words(Ink::Amber),
                Point::new(12.0, 11.4),
                1.1,
                self.streak(lang).unwrap_or_default(),
            );
        })
    }
}
