//! The Today strip, and the calendar of past dailies.

use yew::prelude::*;

use super::context::Ui;
use super::icons;
use super::icons::Icon;
use super::widgets::{note, row};
use crate::app::view::{CalendarDay, CalendarView, DailyLink, DailyResult};
use crate::app::{Action, DayCard, Dialog, Page, PageAction, text};
use crate::engine::Date;
use crate::engine::game::Kind;
use crate::engine::scene::sprites;
use crate::grid::Dir;
use crate::text::{Keyword, format};
use crate::web::{DateStyle, format_day};

pub fn today(ui: &Ui, day: &DayCard) -> Html {
    let done = day
        .links
        .iter()
        .filter(|link| link.result.is_done())
        .count();
    let standing = [
        format_day(day.date, DateStyle::Brief, ui.lang),
        ui.lang.fill(text::DONE_OF, &[&done, &day.links.len()]),
    ];
    html! {
        <section class="today" aria-label={ui.say(text::TODAY)}>
            <div class="date"><h2>{ ui.say(text::TODAY) }</h2>{ note("soft", format::facts(&standing)) }</div>
            <p class={classes!("streak", (day.streak == 0).then_some("cold"))} role="img" aria-label={ui.lang.fill(text::DAY_STREAK, &[&day.streak])}>
                { icons::sprite(sprites::FLAME) }{ day.streak }
            </p>
            <span class="buttons">
                if done > 0 { { ui.icon_button(text::SHARE_DAY, Icon::Share, "plain", Action::Page(PageAction::ShareDay(day.date))) } }
                { ui.icon_button(text::CALENDAR, Icon::Calendar, "plain", Action::Open(Dialog::Calendar(day.date))) }
            </span>
            { links(ui, &day.links, true) }
        </section>
    }
}

/// What follows the last of a day's boards.
pub fn summary(ui: &Ui, day: &DayCard) -> Html {
    html! {
        <>
            { links(ui, &day.links, false) }
            if let Some(streak) = day.streak(ui.lang) { <p class="streak">{ icons::sprite(sprites::FLAME) }{ streak }</p> }
            { ui.button(text::SHARE_RESULT, "primary", Action::Page(PageAction::ShareDay(day.date))) }
            { ui.link(text::HOME, "button", Page::Home, false) }
        </>
    }
}

/// Today's links are marked, so that a click on one after midnight opens the new day's board.
fn links(ui: &Ui, links: &[DailyLink], is_today: bool) -> Html {
    let link = |link: &DailyLink| {
        let info = link.kind.info();
        let name = ui.say(info.listed_name());
        let (phrase, result) = match link.result {
            DailyResult::Open => (text::DAILY_LINK, name.to_owned()),
            DailyResult::Lost => (text::DAILY_TRIED, ui.lang.text(text::TRY_AGAIN)),
            DailyResult::Won {
                points: Some(points),
                ..
            } => (text::DAILY_SCORED, points.to_string()),
            DailyResult::Won { ms, .. } => (text::DAILY_WON, format::clock(ms)),
        };
        let shown = match (link.result, info.score.stars) {
            (
                DailyResult::Won {
                    stars: Some(count), ..
                },
                Some(most),
            ) => icons::stars(count, most),
            _ => html! { { &result } },
        };
        let mut label = ui.lang.fill(phrase, &[&name, &result]);
        let mut sign = Icon::Tick;
        if link.result.had_help() {
            (label, sign) = (ui.lang.fill(text::WITH_HELP, &[&label]), Icon::Hint);
        }
        html! {
            <a class={link.result.is_done().then_some("done")} href={link.address.clone()} data-accent={info.accent.word()} data-daily={is_today.then_some(info.word)} aria-label={label}>
                <span class="face">{ icons::sprite(link.kind.code().cover().face) }if link.result.is_done() { { sign.view() } }</span>
                <b>{ shown }</b>
            </a>
        }
    };
    row("dailies", links.iter().map(link).collect())
}

pub fn calendar(ui: &Ui, view: &CalendarView) -> Html {
    let turn = |label, dir, date: Option<Date>| match date {
        Some(date) => ui.icon_button(
            label,
            Icon::Arrow(dir),
            "plain",
            Action::Open(Dialog::Calendar(date)),
        ),
        None => note("icon", String::new()),
    };
    let heading = vec![
        turn(text::EARLIER_MONTH, Dir::Left, view.earlier),
        note("", format_day(view.chosen, DateStyle::Month, ui.lang)),
        turn(text::LATER_MONTH, Dir::Right, view.later),
    ];
    let mut cells: Vec<Html> = view
        .week
        .iter()
        .map(|&date| note("soft", format_day(date, DateStyle::Weekday, ui.lang)))
        .collect();
    cells.extend((0..view.chosen.with_day(1).weekday()).map(|_| note("", String::new())));
    let days = view
        .days
        .iter()
        .map(|it| day(ui, it, it.date == view.chosen));
    cells.extend(days);
    let chosen = vec![
        note("chosen", format_day(view.chosen, DateStyle::Day, ui.lang)),
        links(ui, &view.links, false),
        ui.note("soft", text::PAST_DAYS),
    ];
    Html::from_iter([
        row("month", heading),
        row("grid", cells),
        row("day", chosen),
    ])
}

/// A day has a mark for each game, in the same place: a dot if its board is done, and a speck if not.
fn day(ui: &Ui, day: &CalendarDay, is_chosen: bool) -> Html {
    let mark = |kind: &Kind| html! { <i class={day.won.contains(kind).then_some("done")} data-accent={kind.info().accent.word()} /> };
    let date = format_day(day.date, DateStyle::Day, ui.lang);
    html! {
        <button
            type="button"
            disabled={!day.has_come}
            aria-current={is_chosen.then_some("date")}
            aria-label={ui.lang.fill(text::DAY_IS, &[&date, &day.won.len(), &day.games.len()])}
            onclick={ui.on_click(Action::Open(Dialog::Calendar(day.date)))}
        >
            { day.date.day().to_string() }
            <span>{ for day.games.iter().map(mark) }</span>
        </button>
    }
}
