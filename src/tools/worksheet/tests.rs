use super::choices::Choices;
use super::page::{Sheet, UPRIGHT, width};
use crate::engine::link::Query;
use crate::engine::scene::{Bounds, Point, Shape};
use crate::grid::Seed;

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
            sheet.maze(number as usize),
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
    let book = choices("age=3&count=11&seed=1");
    assert!(book.maze(1).starts_with("w=9&h=9&level=easy"));
    assert!(book.maze(11).starts_with("w=11&h=13&level=medium"));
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
