//! The week of dailies.

use crate::engine::Date;
use crate::engine::game::{Question, Setup};
use crate::games;
use crate::games::mines::{self, Mines};
use crate::grid::Seed;
use crate::inspect::deal;

fn days(count: usize) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(Date::new(2026, 12, 26)), |date| Some(date.next())).take(count)
}

#[test]
fn a_past_date_follows_the_same_week_as_a_later_one() {
    let links = |date| {
        games::ALL[2..7]
            .iter()
            .filter_map(|kind| Some(kind.daily(date)?.category_address()))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        links(Date::new(2026, 12, 25)),
        links(Date::new(2027, 1, 15))
    );
}

#[test]
fn the_week_runs_from_gentle_to_hard() {
    let links = |day| {
        games::ALL[..7]
            .iter()
            .filter_map(|kind| Some(kind.daily(Date::new(2027, 1, day))?.category_address()))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        links(4),
        [
            "#/maze?shape=outline&of=plane&size=13&level=easy&algo=backtracker",
            "#/hunt?mode=expedition",
            "#/hunt?mode=heist&level=easy",
            "#/mines?w=10&h=13&mines=16&layout=noguess&logic=simple"
        ]
    );
    assert_eq!(
        links(9),
        [
            "#/maze?shape=circle&size=17&level=hard&algo=backtracker",
            "#/hunt?mode=expedition",
            "#/hunt?mode=heist&level=hard",
            "#/mines?w=10&h=13&mines=28&layout=noguess&logic=hard"
        ]
    );
}

#[test]
fn every_daily_can_be_dealt_and_knows_its_date() {
    for date in days(70) {
        for recipe in games::ALL[..7].iter().filter_map(|kind| kind.daily(date)) {
            assert_eq!(recipe.daily_date(), Some(date));
            let board = deal(&recipe).unwrap();
            assert!(
                board.par().or(board.score()).is_some(),
                "{}",
                recipe.address()
            );
        }
    }
}

#[test]
fn every_daily_minefield_of_a_year_has_its_grade() {
    for date in days(365) {
        let recipe = games::find("mines").unwrap().daily(date).unwrap();
        let spec = mines::Spec::read(&recipe.values(), Seed(date.0.into())).unwrap();
        let field = deal(&recipe)
            .unwrap()
            .downcast::<Mines>()
            .unwrap()
            .field()
            .unwrap()
            .mines()
            .clone();
        let question = mines::Shortfall {
            spec,
            mines: field,
            start: spec.start.unwrap(),
        };
        assert_eq!(question.answer(), None, "{date:?}");
    }
}

#[test]
fn every_day_has_one_board_for_each_card_and_the_week_has_every_rule() {
    let mut addresses = String::new();
    for date in days(7) {
        let dailies: Vec<_> = games::ALL[..7]
            .iter()
            .filter_map(|kind| kind.daily(date))
            .collect();
        let cards: Vec<_> = dailies
            .iter()
            .map(|recipe| games::front_of(recipe.kind()))
            .collect();
        assert_eq!(cards, games::listed().take(4).collect::<Vec<_>>());
        addresses += &dailies[0].address();
    }
    assert!(
        ["bridges", "keys", "ice", "noleft"]
            .iter()
            .all(|rule| addresses.contains(rule))
    );
}
