//! Watching the maze algorithms, one or four at a time.

use yew::prelude::*;

use crate::app::view::Notices;
use crate::app::{self, Action, Subject};
use crate::games::maze;
use crate::tools::lesson::{LessonChoice, LessonView, Topic, text};
use crate::ui::board::Board;
use crate::ui::context::Ui;
use crate::ui::widgets::row;
use crate::ui::{dock, notices};

pub fn screen(ui: &Ui, view: &LessonView, notices: &Notices) -> Html {
    let watch = |topic, algorithm| {
        Action::Tool(crate::tools::Event::Lesson(LessonChoice {
            topic,
            algorithm,
        }))
    };
    let key = |class: &'static str, label| html! { <span {class}>{ ui.say(label) }</span> };
    let topics = ui.keyword_select(text::TOPIC, view.topic, |topic| {
        watch(topic, view.algorithm)
    });
    let (generators, legend) = if view.topic == Topic::Carving {
        let generators = ui.keyword_select(maze::ALGORITHM.label, view.algorithm, |it| {
            watch(view.topic, it)
        });
        (
            generators,
            text::queue(view.algorithm)
                .map(|label| key("frontier", label))
                .into_iter()
                .collect(),
        )
    } else {
        let legend = vec![
            key("frontier", text::FRONTIER),
            key("explored", text::EXPLORED),
            key("route", text::THE_ROUTE),
        ];
        (Html::default(), legend)
    };
    let about = match view.topic {
        Topic::Carving => maze::text::character(view.algorithm),
        Topic::Search => text::SEARCH_IS,
        Topic::Comparison => text::COMPARISON_IS,
    };
    let figures = view
        .captions
        .iter()
        .enumerate()
        .map(|(index, (name, facts))| {
            html! {
                <figure>
                    <Board subject={Subject::ToolPicture(index)} />
                    <figcaption><b>{ ui.say(*name) }</b>{ " " }<span>{ facts }</span></figcaption>
                </figure>
            }
        });
    html! {
        <main class="game lesson">
            { notices::alert(ui, notices) }
            { row("tools", vec![topics, generators, row("legend", legend)]) }
            { row(if view.topic == Topic::Comparison { "stage four" } else { "stage" }, figures.collect()) }
            { notices::status(ui, notices, ui.say(about), "") }
            { dock::playback(ui, view.playback, ui.button(app::text::CLOSE, "primary", Action::Up)) }
        </main>
    }
}
