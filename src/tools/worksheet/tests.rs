use super::choices::Choices;
use super::page::{Sheet, UPRIGHT, width};
use super::stories::{self, Setting, Theme};
use super::{Age, Maze};
use crate::engine::link::Query;
use crate::engine::scene::{Bounds, Point, Shape};
use crate::games::rulemaze::{self, RuleMaze};
use crate::grid::Seed;
use crate::testing::dealt;
use crate::text::{Keyword, Lang};

fn choices(values: &str) -> Choices {
    Choices::read(&Query::parse(values), Seed(0)).unwrap()
}

#[test]
fn a_released_worksheet_keeps_its_mazes() {
    let sheet = choices(
        "count=6&shapes=square,circle,hex,triangle,heart,star&size=9&level=rising&again=2&seed=7",
    );
    let seed = |number, tries| Seed(7).fork(number).fork(tries).0;
    let boards = [
        "w=19&h=19&level=easy",
        "shape=circle&size=9&level=easy",
        "shape=hex&size=9&level=medium",
        "shape=triangle&size=13&level=medium",
        "shape=heart&size=9&level=hard",
        "shape=star&size=13&level=hard",
    ];
    for (number, board) in (1..).zip(boards) {
        assert_eq!(
            sheet.contents(None)[number as usize].values,
            format!(
                "{board}&algo=backtracker&seed={}",
                seed(number, (number == 2).into())
            )
        );
    }
}

#[test]
fn an_address_opens_the_same_book() {
    for values in [
        "age=3&seed=1",
        "age=adult&for=Emma&size=9&level=hard&qr=1&booklet=1&paper=letter&shapes=hidden&seed=1",
        "count=2&seed=1",
    ] {
        assert_eq!(
            Choices::read(&choices(values).values(), Seed(0)).unwrap(),
            choices(values)
        );
    }
}

#[test]
fn a_book_begins_at_four_by_four_for_the_youngest_and_grows() {
    let book = choices("age=3&count=11&seed=1").contents(None);
    assert!(book[1].values.starts_with("w=9&h=9&level=easy"));
    assert!(book[11].values.starts_with("w=11&h=13&level=medium"));
}

/// The mean difficulty of the first third of an age's books, of the second and of the last.
fn thirds(age: Age) -> [u32; 3] {
    const BOOKS: u32 = 4;
    let mut totals = [0; 3];
    for seed in 0..BOOKS {
        for (index, entry) in choices(&format!("age={}&seed={seed}", age.word())).contents(None)
            [1..]
            .iter()
            .enumerate()
        {
            let board = dealt(&format!("maze?{}", entry.values));
            let plain = || {
                rulemaze::Layout::plain(
                    board
                        .downcast::<Maze>()
                        .unwrap()
                        .plan()
                        .clone()
                        .with_ends_inside(),
                )
            };
            // A hidden picture's route is long and has few forks. It is for colouring, and counts as its neighbours do.
            let measure = rulemaze::difficulty(
                &board
                    .downcast::<RuleMaze>()
                    .map_or_else(plain, |maze| maze.layout().clone()),
            );
            totals[index / 4] += if entry.hidden.is_some() {
                totals[index / 4] / (index as u32 % 4 + 4 * seed).max(1)
            } else {
                measure
            };
        }
    }
    totals.map(|total| total / (4 * BOOKS))
}

#[test]
fn difficulty_rises_evenly_through_a_book_and_from_age_to_age() {
    let by_age: Vec<[u32; 3]> = Age::all()
        .filter(|age| !age.is_adult())
        .map(thirds)
        .collect();
    let is_a_step = |from: u32, to: u32| from < to && to < 2 * from;
    assert!(
        by_age
            .iter()
            .all(|&[first, middle, last]| is_a_step(first, middle) && is_a_step(middle, last)),
        "{by_age:?}"
    );
    assert!(
        by_age
            .windows(2)
            .all(|pair| is_a_step(pair[0].iter().sum(), pair[1].iter().sum())),
        "{by_age:?}"
    );
}

#[test]
fn every_page_has_a_story_that_suits_its_age_its_theme_and_its_maze() {
    assert!(stories::ALL.len() >= 30);
    for (age, &theme) in Age::all()
        .filter(|age| !age.is_adult())
        .flat_map(|age| Theme::ALL.iter().map(move |theme| (age, theme)))
    {
        let book =
            choices(&format!("age={}&theme={}&seed=5", age.word(), theme.word())).contents(None);
        for entry in book.iter().filter(|entry| entry.hidden.is_none()) {
            assert!(
                entry.story.ages.contains(&age.years())
                    && [Theme::Any, entry.story.theme].contains(&theme),
                "{entry:?}"
            );
            match entry.story.setting {
                Setting::Inside(of) => {
                    assert!(entry.values.contains(&format!("of={}&", of.word())));
                }
                Setting::With(rule) => assert_eq!(entry.rule, Some(rule)),
                Setting::Anywhere => assert!(!entry.values.contains("of=")),
            }
        }
        let rules: Vec<_> = book.iter().filter_map(|entry| entry.rule).collect();
        assert!(
            age.rules().iter().all(|rule| rules.contains(rule))
                && rules.iter().all(|rule| age.rules().contains(rule))
        );
    }
}

#[test]
fn another_seed_has_other_stories_and_none_comes_twice() {
    let lines = |seed| {
        choices(&format!("age=5&seed={seed}")).contents(None)[1..]
            .iter()
            .map(|entry| Lang::English.say(entry.story.line.unwrap()))
            .collect::<Vec<_>>()
    };
    assert_ne!(lines(1), lines(2));
    assert_eq!(
        lines(1)
            .into_iter()
            .collect::<std::collections::HashSet<_>>()
            .len(),
        12
    );
}

#[test]
fn another_age_keeps_what_was_chosen_and_a_title_keeps_the_name() {
    let book = choices("age=5&for=Mia&title=Summer&per=2&level=hard&again=3&seed=1");
    assert_eq!(book.for_age(Age::from_word("5").unwrap()).unwrap(), book);
    assert_eq!(
        book.for_age(Age::from_word("9").unwrap()).unwrap(),
        choices("age=9&for=Mia&title=Summer&per=2&level=hard&again=3&seed=1")
    );
    assert_eq!(book.cover_title(Lang::English), ["Summer", "for Mia"]);
}

#[test]
fn a_long_name_is_made_smaller_and_not_broken() {
    let mut page = Sheet::default();
    let room = Bounds {
        least: Point::default(),
        most: Point::new(160.0, 58.0),
    };
    page.write("Alexandria-Rose's maze book", room, 21.0);
    assert!(
        matches!(&page.scene.strokes[0].1[0], Shape::Text { text, .. } if text == "Alexandria-Rose's")
    );
}

#[test]
fn a_long_title_keeps_all_its_words_inside_its_box() {
    for title in [
        "W".repeat(60),
        "迷".repeat(60),
        "A title of many short words ".repeat(2),
    ] {
        let (mut page, room) = (
            Sheet::default(),
            Bounds {
                least: Point::default(),
                most: Point::new(UPRIGHT.x / 2.0, 14.0),
            },
        );
        page.write(&title, room, 6.0);
        let mut written = String::new();
        for shape in page.scene.strokes.remove(0).1 {
            let Shape::Text { text, centre, size } = shape else {
                panic!()
            };
            let foot = centre + Point::new(0.0, 0.35 * size);
            assert!(
                width(&text) * size <= room.most.x
                    && foot.y - 0.8 * size >= 0.0
                    && foot.y <= room.most.y
            );
            written += &text;
        }
        assert_eq!(written.replace(' ', ""), title.replace(' ', ""));
    }
}
