//! Which maze and which story each page of a book for some age has. The seed decides both.

use std::ops::RangeInclusive;

use super::choices::{Choices, PerPage};
use super::stories::{self, Setting, Story, Theme};
use super::{Age, Query, Seed};
use crate::engine::game::Setup;
use crate::engine::link::SEED;
use crate::files::pixels::Pixels;
use crate::games::hunt;
use crate::games::maze::{self, Hidden, Level, Outline, Shape, Silhouette, Spec};
use crate::games::rulemaze::{self, Rule};
use crate::grid::{Rng, Size};
use crate::text::Keyword;
use crate::tools::own_shape::trace::trace;

/// A silhouette that is not plump can be named only from this many cells across.
const LEAST_TO_NAME: u16 = 13;
/// The share of its square that a letter fills.
const LETTER_FILL: f64 = 0.5;

/// One maze of a book or a worksheet.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The values of its link.
    pub values: String,
    pub story: &'static Story,
    pub rule: Option<Rule>,
    /// What its route draws.
    pub hidden: Option<Hidden>,
}

/// Deals the stories of one book, each as late as possible again.
struct Teller {
    /// Those that suit the age, the longest untold first.
    stories: Vec<&'static Story>,
    theme: Theme,
}

impl Teller {
    fn new(choices: &Choices) -> Teller {
        let is_of_age = |story: &&Story| {
            choices
                .age
                .is_none_or(|age| story.ages.contains(&age.years()))
        };
        let (mut left, mut rng) = (
            stories::ALL.iter().filter(is_of_age).collect(),
            Rng::new(choices.seed),
        );
        Teller {
            stories: std::iter::from_fn(|| rng.draw(&mut left)).collect(),
            theme: choices.theme,
        }
    }

    fn tell(&mut self, fits: &dyn Fn(Setting) -> bool) -> Option<&'static Story> {
        let index = self.stories.iter().position(|story| {
            [Theme::Any, story.theme].contains(&self.theme) && fits(story.setting)
        })?;
        let story = self.stories[index];
        // The same hero in another story would feel like the same story.
        self.stories.sort_by_key(|other| {
            (
                std::ptr::eq(*other, story),
                other.figures[0] == story.figures[0],
            )
        });
        Some(story)
    }

    /// One for this very setting if there is any, and otherwise one that fits anywhere.
    fn tell_for(&mut self, setting: Setting) -> &'static Story {
        self.tell(&|other| other == setting)
            .or_else(|| self.tell(&|other| other == Setting::Anywhere))
            .unwrap_or(&stories::PLAIN)
    }
}

impl Choices {
    /// Every maze by its number. The cover's is 0. `initial` is the first letter of the child's name, as the browser draws it.
    pub fn contents(&self, initial: Option<&Pixels>) -> Vec<Entry> {
        let mut teller = Teller::new(self);
        let mut entries: Vec<Entry> = (1..=self.count)
            .map(|number| self.entry(number, initial, &mut teller))
            .collect();
        let across = self.across(1).clamp(9, 17);
        let (spec, story) = outlined(
            &mut Teller::new(&Choices {
                seed: self.seed.fork(0),
                ..self.clone()
            }),
            Spec::STANDARD,
            f64::from(across).powi(2) * 0.6,
        );
        entries.insert(
            0,
            Entry {
                values: self.with_seed(spec.category(), 0),
                story,
                rule: None,
                hidden: None,
            },
        );
        entries
    }

    fn with_seed(&self, values: Query, number: usize) -> String {
        values
            .with(
                SEED,
                self.seed
                    .fork(number as u64)
                    .fork(self.tries(number) as u64),
            )
            .to_string()
    }

    fn entry(&self, number: usize, initial: Option<&Pixels>, teller: &mut Teller) -> Entry {
        let own = self
            .age
            .and_then(|age| self.book_page(age, number, initial, teller));
        let (values, story, rule, hidden) = own
            .map(|(values, story, rule)| (values, story, rule, None))
            .unwrap_or_else(|| {
                let spec = self.spec(number);
                let story = match spec.outline {
                    _ if spec.hidden.is_some() => &stories::HIDDEN_PICTURE,
                    Some(Outline::True { of, .. }) => teller.tell_for(Setting::Inside(of)),
                    _ => teller.tell_for(Setting::Anywhere),
                };
                (spec.category(), story, None, spec.hidden)
            });
        let story = if self.has_stories || hidden.is_some() {
            story
        } else {
            &stories::PLAIN
        };
        Entry {
            values: self.with_seed(values, number),
            story,
            rule,
            hidden,
        }
    }

    /// `None` for a shape that a book has just as a worksheet does.
    fn book_page(
        &self,
        age: Age,
        number: usize,
        initial: Option<&Pixels>,
        teller: &mut Teller,
    ) -> Option<(Query, &'static Story, Option<Rule>)> {
        // Every shape gets about as many cells, so that a change of shape is no jump in difficulty.
        let cells = self.size.map_or(age.cells(self.share(number)), |across| {
            f64::from(across).powi(2)
        });
        let plain = Spec {
            level: self.level(number),
            ..Spec::STANDARD
        };
        if number == self.count
            && number > 1
            && let Some(mask) = initial
                .and_then(|letter| trace(letter, across(cells, LETTER_FILL).clamp(9, 60), false))
        {
            return Some((
                Spec {
                    outline: Some(Outline::Rounded(mask.into())),
                    ..plain
                }
                .category(),
                &stories::INITIAL,
                None,
            ));
        }
        let shape = self.shape(number);
        let (spec, story) = match shape {
            Shape::Square => {
                let turn = (1..number)
                    .filter(|&other| self.shape(other) == shape)
                    .count();
                let rules = if self.has_rules {
                    age.rules()
                } else {
                    Vec::new()
                };
                let rule = (turn % (rules.len() + 1))
                    .checked_sub(1)
                    .map(|index| rules[index]);
                if let Some(rule) = rule {
                    return Some((
                        self.ruled(rule, cells, plain.level).category(),
                        teller.tell_for(Setting::With(rule)),
                        Some(rule),
                    ));
                }
                (
                    Spec {
                        size: self.tiles(cells, 3..=101),
                        ..plain
                    },
                    teller.tell_for(Setting::Anywhere),
                )
            }
            Shape::Outline => outlined(teller, plain, cells),
            Shape::Circle | Shape::Hex => (
                named(shape, plain, cells),
                teller.tell_for(Setting::Anywhere),
            ),
            _ => return None,
        };
        Some((spec.category(), story, None))
    }

    /// A square maze of about so many cells, which is upright if it has the page to itself.
    fn tiles(&self, cells: f64, sides: RangeInclusive<u16>) -> Size {
        let is_upright = self.per_page == PerPage::One && !self.age.is_some_and(Age::is_small);
        let w = self
            .size
            .unwrap_or((cells / if is_upright { 1.15 } else { 1.0 }).sqrt().round() as u16);
        let h = (cells / f64::from(w)).round() as u16;
        let [w, h] = [w, h].map(|side| 2 * side.clamp(*sides.start(), *sides.end()) + 1);
        Size::new(w, h)
    }

    /// A rule makes each cell count for more, so there are fewer of them.
    fn ruled(&self, rule: Rule, cells: f64, level: Level) -> rulemaze::Spec {
        let share = match rule {
            Rule::Bridges => 0.9,
            Rule::Keys => 0.6,
            Rule::Ice | Rule::NoLeft => 0.3,
        };
        rulemaze::Spec {
            rule,
            size: self.tiles(cells * share, 5..=20),
            level: hunt::Level::ALL[(level as usize).min(2)],
            fog: false,
            seed: Seed(0),
        }
    }
}

/// The cells across a shape that fills this share of its square, and has so many in all.
fn across(cells: f64, fill: f64) -> u16 {
    ((cells / fill).sqrt().round() as u16).clamp(*maze::SIZES.start(), *maze::SIZES.end())
}

fn named(shape: Shape, plain: Spec, cells: f64) -> Spec {
    Spec {
        outline: Some(Outline::Named {
            shape,
            size: across(cells, 0.8),
        }),
        ..plain
    }
}

/// The story comes first, and brings its outline. Where none is left that can be named at this size, the maze is a hexagon.
fn outlined(teller: &mut Teller, plain: Spec, cells: f64) -> (Spec, &'static Story) {
    let size = |of: Silhouette| across(cells, of.fill()).max(6);
    let can_be_named = |setting| matches!(setting, Setting::Inside(of) if (of as usize) < Silhouette::PLUMP || size(of) >= LEAST_TO_NAME);
    match teller.tell(&can_be_named) {
        Some(
            story @ &Story {
                setting: Setting::Inside(of),
                ..
            },
        ) => {
            // A theme may have few outlines, and one that came on every other page would be dull.
            teller
                .stories
                .retain(|other| other.setting != story.setting);
            (
                Spec {
                    outline: Some(Outline::True { of, size: size(of) }),
                    ..plain
                },
                story,
            )
        }
        _ => (
            named(Shape::Hex, plain, cells),
            teller.tell_for(Setting::Anywhere),
        ),
    }
}
