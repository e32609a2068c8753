//! The week of dailies.

use crate::engine::Date;
use crate::engine::game::Setup;
use crate::games::mines::{self, Mines};
use crate::games::{self, find_in_worker};
use crate::grid::Seed;
use crate::inspect::deal;

fn days(count: usize) -> impl Iterator<Item = Date> {
    std::iter::successors(Some(Date::new(2026, 12, 26)), |date| Some(date.next())).take(count)
}

#[test]
fn earlier_dates_keep_their_boards() {
    let links = games::ALL[..4]
        .iter()
        .filter_map(|kind| Some(kind.daily(Date::new(2026, 12, 25))?.address()));
    assert_eq!(
        Vec::from_iter(links),
        [
            "#/maze?w=21&h=25&level=hard&algo=backtracker&seed=20261225",
            "#/hunt?w=13&h=15&level=medium&seed=20261225",
            "#/mines?w=10&h=13&mines=24&layout=noguess&seed=20261225&start=4,6",
        ]
    );
}

#[test]
fn the_week_runs_from_gentle_to_hard() {
    let links = |day| {
        Vec::from_iter(
            games::ALL[..4]
                .iter()
                .filter_map(|kind| Some(kind.daily(Date::new(2027, 1, day))?.category_address())),
        )
    };
    assert_eq!(
        links(4),
        [
            "#/maze?shape=heart&size=11&level=easy&algo=backtracker",
            "#/hunt?mode=heist&level=easy",
            "#/mines?w=10&h=13&mines=16&layout=noguess&logic=simple"
        ]
    );
    assert_eq!(
        links(9),
        [
            "#/maze?shape=circle&size=17&level=hard&algo=backtracker",
            "#/hunt?mode=heist&level=hard",
            "#/mines?w=10&h=13&mines=28&layout=noguess&logic=hard"
        ]
    );
}

#[test]
fn every_daily_can_be_dealt_and_knows_its_date() {
    for date in days(70) {
        for recipe in games::ALL[..4].iter().filter_map(|kind| kind.daily(date)) {
            assert_eq!(recipe.daily_date(), Some(date));
            assert!(
                deal(&recipe).unwrap().par().is_some(),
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
        let question = postcard::to_allocvec(&mines::Question::Needs {
            spec,
            mines: field,
            start: spec.start.unwrap(),
        })
        .unwrap();
        let answer =
            postcard::from_bytes(&find_in_worker("mines").unwrap().answer(&question).unwrap());
        assert!(
            matches!(answer, Ok(mines::Answer::Shortfall(None))),
            "{date:?}"
        );
    }
}
