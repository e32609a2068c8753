//! Watching the maze algorithms, one or four at a time.

use yew::prelude::*;

use super::picture::picture;
use super::widgets::{button, options, row, select};
use super::{dock, status};
use crate::app::{Action, App, Subject};
use crate::games::Keyword;
use crate::games::maze::Algorithm;
use crate::play::{Lesson, Replay, Topic};
use crate::text::{Lang, Named, maze, setup, shell};
use crate::web;

pub fn view(app: &App, lesson: &Lesson) -> Html {
    let (lang, topic, algorithm) = (app.lang(), lesson.topic, lesson.spec.algorithm);
    let watch = move |word: String| {
        web::dispatch(Action::Watch(
            Topic::from_word(&word).unwrap_or(topic),
            Algorithm::from_word(&word).or(Some(algorithm)),
        ));
    };
    let key = |class: &'static str, label| html! { <span {class}>{ lang.say(label) }</span> };
    let (generators, legend) = if topic == Topic::Carving {
        let queue = maze::queue(algorithm).map(|label| key("frontier", label)).unwrap_or_default();
        (select(lang.say(setup::GENERATOR), &options::<Algorithm>(lang), algorithm.word(), watch.into()), vec![queue])
    } else {
        (
            Html::default(),
            vec![key("frontier", maze::FRONTIER), key("explored", maze::EXPLORED), key("route", maze::THE_ROUTE)],
        )
    };
    let topics = select(lang.say(maze::TOPIC), &options::<Topic>(lang), topic.word(), watch.into());
    let about = [maze::character(algorithm), maze::SEARCH_IS, maze::COMPARISON_IS][topic as usize];
    let replays = lesson.replays.iter().enumerate().map(|(index, replay)| figure(lang, lesson, index, replay));
    let close = button(lang.say(shell::CLOSE), "primary", Action::StopWatching);
    html! {
        <main class="game lesson">
            { row("tools", vec![topics, generators, row("legend", legend)]) }
            { row(if topic == Topic::Comparison { "stage four" } else { "stage" }, replays.collect()) }
            { status(app, lang.fill(about, &[]), String::new()) }
            { row("panel transport", dock::transport(lang, &lesson.transport, close)) }
        </main>
    }
}

fn figure(lang: Lang, lesson: &Lesson, index: usize, replay: &Replay) -> Html {
    let (name, facts) = match replay.strategy {
        Some(strategy) => (strategy.name(), maze::progress(lang, replay)),
        None => (lesson.spec.algorithm.name(), setup::size(lesson.spec.size)),
    };
    html! {
        <figure>
            { picture(Subject::Replay(index)) }
            <figcaption><b>{ lang.say(name) }</b>{ " " }<span>{ facts }</span></figcaption>
        </figure>
    }
}
