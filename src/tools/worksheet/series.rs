//! Which maze each number of a plain worksheet is. Links depend on all of this.

use super::choices::{Choices, Levels};
use crate::games::maze::{self, Hidden, Level, Outline, Shape, Silhouette, Spec};
use crate::grid::{Rng, Size};
use crate::text::Keyword;

/// A hidden picture needs this many cells across to be recognised, and a silhouette that is not plump this many.
const LEAST_HIDDEN: u16 = 28;
const LEAST_SLENDER: u16 = 10;
/// A book's pictures are the plainest ones.
const LEAST_HIDDEN_IN_BOOK: u16 = 22;

impl Choices {
    /// How often the maze with this number has been replaced.
    pub(super) fn tries(&self, number: usize) -> usize {
        self.replaced
            .iter()
            .filter(|&&replaced| replaced == number)
            .count()
    }

    /// How far through the book a maze is, from 0 to 1.
    pub(super) fn share(&self, number: usize) -> f64 {
        (number - 1) as f64 / (self.count - 1).max(1) as f64
    }

    pub(super) fn across(&self, number: usize) -> u16 {
        self.size
            .or(self
                .age
                .map(|age| age.cells(self.share(number)).sqrt().round() as u16))
            .unwrap_or(maze::SIZE.standard)
    }

    pub(super) fn level(&self, number: usize) -> Level {
        match (self.levels, self.age) {
            (Some(Levels::Rising), _) => {
                Level::ALL
                    [(number - 1) * 3 / self.count.max(2) * if self.count == 2 { 2 } else { 1 }]
            }
            (Some(levels), _) => Level::ALL[levels as usize],
            (None, age) => age.map_or(Level::Medium, |age| age.level(self.share(number))),
        }
    }

    pub(super) fn spec(&self, number: usize) -> Spec {
        let (shape, across, tries) = (self.shape(number), self.across(number), self.tries(number));
        let is_book = self.age.is_some();
        let plain = Spec {
            level: self.level(number),
            ..Spec::STANDARD
        };
        let outlined = |outline| Spec {
            outline: Some(outline),
            ..plain.clone()
        };
        // A shape with few cells for its width gets more across.
        let wider =
            |tenths: u16| (across * tenths / 10).clamp(*maze::SIZES.start(), *maze::SIZES.end());
        let true_outline = |of| {
            outlined(Outline::True {
                of,
                size: if across < 30 {
                    wider(13).max(6)
                } else {
                    wider(11)
                },
            })
        };
        let earlier = (1..number)
            .filter(|&other| self.shape(other) == shape)
            .count();
        // A replacement takes a picture that comes after all of the book's own.
        let turn = earlier
            + tries
                * (1..=self.count)
                    .filter(|&other| self.shape(other) == shape)
                    .count();
        match shape {
            Shape::Square => Spec {
                size: Size::new(2 * across + 1, 2 * across + 1),
                ..plain
            },
            Shape::Mask => Spec {
                outline: self.own_shape(),
                ..plain
            },
            Shape::Hidden => {
                let initial = match self.child.trim().get(..1) {
                    Some(letter) if earlier == 0 && !is_book => Hidden::from_word(letter),
                    _ => None,
                };
                let hidden = initial.unwrap_or(Hidden::Silhouette(
                    self.silhouette(turn + 5, &Silhouette::PLAIN_IN_BLOCKS),
                ));
                Spec {
                    hidden: Some(hidden),
                    size: maze::hidden_size(across.clamp(
                        if is_book {
                            LEAST_HIDDEN_IN_BOOK
                        } else {
                            LEAST_HIDDEN
                        },
                        100,
                    )),
                    ..plain
                }
            }
            Shape::Outline if across < LEAST_SLENDER => {
                true_outline(self.silhouette(turn, &Silhouette::ALL[..Silhouette::PLUMP]))
            }
            Shape::Outline => true_outline(self.silhouette(turn, Silhouette::ALL)),
            Shape::Heart if is_book => true_outline(Silhouette::Heart),
            Shape::Star if is_book => true_outline(Silhouette::Star),
            Shape::Triangle | Shape::Star => outlined(Outline::Named {
                shape,
                size: wider(15),
            }),
            Shape::Circle | Shape::Hex | Shape::Heart => outlined(Outline::Named {
                shape,
                size: wider(10),
            }),
        }
    }

    /// Goes through the gallery from a place that the seed picks, so that none comes twice in a short book.
    fn silhouette(&self, turn: usize, gallery: &[Silhouette]) -> Silhouette {
        gallery[(Rng::new(self.seed).below(gallery.len()) + 3 * turn) % gallery.len()]
    }
}
