//! The home page: a card for each game.

use yew::prelude::*;

use super::import::open_button;
use super::picture::picture;
use super::widgets::{link, note, row};
use crate::app::{App, Subject};
use crate::games::{Keyword, Kind};
use crate::play::Session;
use crate::store::daily;
use crate::store::link::{self, Page};
use crate::text::{Named, shell};

pub fn view(app: &App) -> Html {
    let lang = app.lang();
    html! {
        <>
            <h1 class="tagline">{ lang.say(shell::TAGLINE) }</h1>
            { row("cards", Kind::ALL.iter().map(|&kind| card(app, kind)).collect()) }
            { row("about", vec![open_button(lang), note("soft", lang.fill(shell::ABOUT, &[]))]) }
        </>
    }
}

fn card(app: &App, kind: Kind) -> Html {
    let (lang, today) = (app.lang(), app.now.date);
    let play = if app.game(kind).is_some_and(Session::is_in_progress) { shell::CONTINUE } else { shell::PLAY };
    let streak = Some(app.records.daily_streak(kind, today)).filter(|&days| days > 0);
    let done = app.records.won_daily(kind, today).then(|| lang.fill(shell::DAILY_DONE, &[]));
    let daily: Vec<String> =
        done.into_iter().chain(streak.map(|days| lang.fill(shell::DAILY_STREAK, &[&days]))).collect();
    html! {
        <section class="card" data-game={kind.word()} aria-label={lang.say(kind.name())}>
            { picture(Subject::Sample(kind)) }
            <h2>{ lang.say(kind.name()) }</h2>
            { note("soft", lang.fill(shell::pitch(kind), &[])) }
            { row("buttons", vec![
                link(lang.say(play), "button primary", Page::Game(kind).address(), false),
                link(lang.say(shell::DAILY), "button", link::to(&daily::recipe(kind, today)), false),
            ]) }
            if !daily.is_empty() { { note("streak", lang.join(&daily)) } }
        </section>
    }
}
