//! The Today strip, and the calendar of past dailies.

use yew::prelude::*;

use super::board::picture;
use super::context::Ui;
use super::icons;
use super::icons::Icon;
use super::widgets::{note, row};
use crate::app::view::{CalendarDay, CalendarView, DailyLink, DailyResult, GameCard, HomeView};
use crate::app::{Action, Dialog, PageAction, text};
use crate::engine::Date;
use crate::engine::game::Kind;
use crate::grid::Dir;
use crate::text::{Keyword, format};
use crate::web::{DateStyle, format_day};

pub fn today(
    ui: &Ui,
    HomeView {
        today: view, cards, ..
    }: &HomeView,
) -> Html {
    let day = |&(date, is_won): &(Date, bool)| {
        let class = match (is_won, date == view.date) {
            (true, _) => "done",
            (_, true) => "now",
            _ => "",
        };
        note(class, format_day(date, DateStyle::Weekday, ui.lang))
    };
    let days_won = view.week.iter().filter(|(_, is_won)| *is_won).count();
    html! {
        <section class="today" aria-label={ui.say(text::TODAY)}>
            <div class="date">
                <h2>{ ui.say(text::TODAY) }</h2>
                { note("soft", format_day(view.date, DateStyle::Day, ui.lang)) }
            </div>

            <div class="week" role="img" aria-label={ui.lang.fill(text::WEEK_IS, &[&view.streak, &days_won])}>
                { row("days", view.week.iter().map(day).collect()) }
                <p class={classes!("streak", (view.streak == 0).then_some("cold"))}>{ Icon::Streak.view() }{ view.streak }</p>
            </div>
            <span class="buttons">
                if view.links.iter().any(|link| matches!(link.result, DailyResult::Won { .. })) {
                    { ui.icon_button(text::SHARE_DAY, Icon::Share, "plain", Action::Page(PageAction::ShareDay(view.date))) }
                }
                { ui.icon_button(text::CALENDAR, Icon::Calendar, "plain", Action::Open(Dialog::Calendar(view.date))) }
            </span>
            { links(ui, &view.links, Some(cards)) }
        </section>
    }
}

/// Today's links have their games' pictures. They are marked, so that a click on one after midnight opens the new day's board.
fn links(ui: &Ui, links: &[DailyLink], today: Option<&[GameCard]>) -> Html {
    let link = |link: &DailyLink| {
        let info = link.kind.info();
        let name = ui.say(info.name);
        let (phrase, result) = match link.result {
            DailyResult::Open => (text::DAILY_LINK, String::new()),
            DailyResult::Lost => (text::DAILY_TRIED, ui.lang.text(text::TRY_AGAIN)),
            DailyResult::Won { ms, .. } => (text::DAILY_WON, format::clock(ms)),
        };
        let card = today.and_then(|cards| cards.iter().find(|card| card.kind == link.kind));
        let shown = match (link.result, info.score.stars) {
            (
                DailyResult::Won {
                    stars: Some(count), ..
                },
                Some(most),
            ) => icons::stars(count, most),
            _ => html! { { &result } },
        };
        let is_won = matches!(link.result, DailyResult::Won { .. });
        let mut label = ui.lang.fill(phrase, &[&name, &result]);
        let mut sign = Icon::Tick;
        if link.result.had_help() {
            (label, sign) = (ui.lang.fill(text::WITH_HELP, &[&label]), Icon::Hint);
        }
        html! {
            <a
                class={if is_won { "button done" } else { "button" }}
                href={link.address.clone()}
                data-accent={info.accent.word()}
                data-daily={today.map(|_| info.word)}
                aria-label={label}
            >
                if let Some(card) = card { { row("cover", vec![picture(&card.picture)]) } }
                <b>{ name }</b>
                <span class="outcome">if is_won { { sign.view() } }{ shown }</span>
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
        links(ui, &view.links, None),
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
