//! The lab: brushes above the map, playback under it, and the algorithm's workings beside it.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::choices::Choices;
use super::{Lab, Mode, screen_homework};
use crate::app::tool::{Files, Keeps, Layout, Offered, ToolPage};
use crate::app::{Action, Dialog, Subject};
use crate::engine::game::Kind;
use crate::engine::link::{Param, Query, Spell};
use crate::engine::scene::sprites;
use crate::engine::session::Input;
use crate::games::maze::{ALGORITHM, Maze};
use crate::text::{Keyword, Named, format, words};
use crate::tools::lab;
use crate::tools::lab::choices::{Source, Topic, Weight};
use crate::tools::lab::{Brush, Strategy, choices, text};
use crate::ui::board::Board;
use crate::ui::context::Ui;
use crate::ui::fields::SelectOption;
use crate::ui::tool::{Areas, Descriptor, ToolProps, chips, frame_with, playback_controls, switch};
use crate::ui::widgets::{note, row};

pub const TOOL: Descriptor<Lab> = Descriptor {
    page: ToolPage {
        route: super::ROUTE,
        name: text::TITLE,
        game: Some(Kind::of::<Maze>()),
        layout: Layout::Board,
        needs_worker: false,
        keeps: Keeps::Values,
        files: Files::Maps(|board| super::square_plan(board).is_some()),
        offered: &[
            Offered::OnHome {
                label: text::TITLE,
                sprite: sprites::TEST_TUBE,
            },
            Offered::InMenu {
                label: text::TITLE,
                on_game: true,
            },
        ],
    },
    open: Lab::open,
    render: screen,
    style: include_str!("style.css"),
};

pub(super) fn act(action: lab::Action) -> Action {
    Action::on_tool(Lab::act, action)
}

pub(super) fn choose<T: Spell + Clone + PartialEq>(param: &Param<T>, value: T) -> Action {
    act(lab::Action::Choose(param.set_to(value)))
}

pub(super) fn select<K: Keyword + Named>(ui: &Ui, param: &Param<K>, chosen: K) -> Html {
    ui.keyword_select(param.name.label, chosen, |option| choose(param, option))
}

fn screen(tool: &Lab, props: &ToolProps) -> Html {
    let exercise = tool.exercise(props.ui.lang);
    let ui = &props.ui;
    let topic = tool.choices.topic;
    let controls = playback_controls(
        ui,
        tool.playback.view(),
        [text::EARLIER, text::LATER],
        scrubber(ui, tool),
    );
    let findings = match topic {
        _ if tool.is_presenting => vec![code(ui, tool), screen_homework::presenting(ui)],
        Topic::Search => search_panel(ui, tool, exercise.is_some()),
        Topic::Comparison => vec![
            verdicts(ui, tool),
            compared(ui, &tool.choices),
            method(ui, &tool.choices),
            maps(ui, &tool.choices),
            key(ui),
        ],
        Topic::Carving => carving_panel(ui, tool),
    };
    // The key keeps Yew from reusing one topic's selects for another's.
    let panel = vec![
        html! { <section key={topic.word()} class="findings" tabindex="0" aria-label={ui.say(topic.name())}>{ Html::from_iter(findings) }</section> },
    ];
    let toolbar = row(
        "toolbar",
        vec![
            chips(ui, text::TOPIC, topic, |topic| {
                choose(&choices::TOPIC, topic)
            }),
            brushes(ui, tool),
        ],
    );
    let parts = Areas {
        class: if tool.is_presenting {
            "lab presenting"
        } else {
            "lab"
        },
        board: &tool.facts(),
        status: &tool.status(ui.lang),
        unseen: &tool.at_cursor(ui.lang),
        controls,
        panel,
    };
    let screen = frame_with(
        props,
        parts,
        toolbar,
        (topic == Topic::Comparison).then(|| comparison(ui, tool)),
    );
    html! { <>{ screen }if let Some(exercise) = &exercise { { screen_homework::exercise(ui, exercise) } }</> }
}

fn brushes(ui: &Ui, tool: &Lab) -> Html {
    let brush = |&brush: &Brush| {
        switch(
            ui,
            ui.say(brush.name()),
            brush == tool.editor.brush && tool.mode == Mode::Drawing,
            act(lab::Action::Brush(brush)),
        )
    };
    html! {
        if tool.choices.topic == Topic::Search {
            <div class="brushes" role="group" aria-label={ui.say(text::BRUSH)}>
                { for Brush::ALL.iter().map(brush) }
                { ui.button(words::UNDO, "", Action::Play(Input::Undo)) }
            </div>
        }
    }
}

fn scrubber(ui: &Ui, tool: &Lab) -> Html {
    let oninput = ui.send(|event: InputEvent| {
        act(lab::Action::Seek(
            event
                .target_unchecked_into::<HtmlInputElement>()
                .value()
                .parse()
                .unwrap_or(0),
        ))
    });
    let place = ui.lang.fill(text::STEP_OF, &[&tool.step, &tool.steps()]);
    html! {
        <label class="scrubber">
            <input type="range" max={tool.steps().to_string()} value={tool.step.to_string()} aria-label={ui.say(text::STEP)} aria-valuetext={place.clone()} {oninput} />
            <span>{ place }</span>
        </label>
    }
}

fn comparison(ui: &Ui, tool: &Lab) -> Html {
    html! {
        <div class="compared">
            for (index, caption) in tool.captions(ui.lang).iter().enumerate() {
                <figure>
                    <Board subject={Subject::ToolPicture(index)} />
                    <figcaption><b>{ ui.say(caption.name) }</b>{ " " }<span>{ &caption.facts }</span></figcaption>
                </figure>
            }
        </div>
    }
}

fn compared(ui: &Ui, choices: &Choices) -> Html {
    let toggle = |&strategy: &Strategy| {
        switch(
            ui,
            ui.say(strategy.name()),
            choices.compared.strategies().contains(&strategy),
            choose(&choices::SHOW, choices.compared.toggled(strategy)),
        )
    };
    html! { <fieldset><legend>{ ui.say(text::COMPARED) }</legend>{ row("buttons", Strategy::ALL.iter().map(toggle).collect()) }</fieldset> }
}

fn search_panel(ui: &Ui, tool: &Lab, can_print: bool) -> Vec<Html> {
    let your_turn = switch(
        ui,
        ui.say(text::YOUR_TURN),
        tool.is_your_turn(),
        act(lab::Action::YourTurn(!tool.is_your_turn())),
    );
    vec![
        row(
            "fields",
            vec![
                select(ui, &choices::SEARCH, tool.choices.strategy),
                your_turn,
            ],
        ),
        screen_homework::task(ui, tool, can_print),
        verdicts(ui, tool),
        open_list(ui, tool),
        code(ui, tool),
        key(ui),
        maps(ui, &tool.choices),
        method(ui, &tool.choices),
        screen_homework::homework(ui, tool),
        screen_homework::take_away(ui, tool),
        ui.note("soft", text::LETTERS),
        ui.note("soft keys", text::KEYS),
    ]
}

fn carving_panel(ui: &Ui, tool: &Lab) -> Vec<Html> {
    let search_it = choices::TOPIC
        .set_to(Topic::Search)
        .with(choices::MAP, Source::Maze);
    vec![
        row(
            "fields",
            vec![
                select(ui, &ALGORITHM, tool.choices.algorithm),
                sizes(ui, &tool.choices),
            ],
        ),
        code(ui, tool),
        row(
            "buttons",
            vec![
                ui.button(text::ANOTHER_MAZE, "", act(lab::Action::AnotherMaze)),
                ui.button(text::SEARCH_IT, "", act(lab::Action::Choose(search_it))),
            ],
        ),
        verdicts(ui, tool),
        ui.note("soft", text::AS_CARVED),
        screen_homework::take_away(ui, tool),
    ]
}

fn verdicts(ui: &Ui, tool: &Lab) -> Html {
    let verdicts = tool
        .verdicts(ui.lang)
        .into_iter()
        .map(|sentence| note("", sentence));
    let cautions = tool
        .cautions(ui.lang)
        .into_iter()
        .map(|sentence| note("error", sentence));
    row("notes verdict", verdicts.chain(cautions).collect())
}

fn open_list(ui: &Ui, tool: &Lab) -> Html {
    let Some(list) = tool.open_list(ui.lang) else {
        return Html::default();
    };
    html! {
        <div class="open-list" tabindex="0" role="group" aria-label={ui.lang.fill(text::OPEN_LIST, &[&list.length])}>
            <table>
                <caption>{ ui.lang.fill(text::OPEN_LIST, &[&list.length]) }</caption>
                <thead><tr>for column in &list.columns { <th scope="col">{ *column }</th> }</tr></thead>
                <tbody>
                    for (index, values) in list.rows.iter().enumerate() {
                        <tr aria-current={(index == 0 && list.is_first_taken).then_some("step")}>for value in values { <td>{ value }</td> }</tr>
                    }
                </tbody>
            </table>
            if list.rows.len() < list.length { { ui.button(text::SHOW_ALL, "", act(lab::Action::ShowWholeList)) } }
        </div>
    }
}

fn code(ui: &Ui, tool: &Lab) -> Html {
    let Some(code) = tool.code(ui.lang) else {
        return Html::default();
    };
    html! {
        <ol class="code" aria-label={ui.say(text::CODE)}>
            for (index, line) in code.lines.iter().enumerate() {
                <li class={line.starts_with(' ').then_some("inner")} aria-current={(Some(index) == code.current).then_some("step")}>{ line.trim_start() }</li>
            }
        </ol>
    }
}

fn method(ui: &Ui, choices: &Choices) -> Html {
    let weight = |&weight: &Weight| SelectOption {
        value: weight.word().into(),
        label: format!("{}×", weight.word()),
        is_chosen: weight == choices.weight,
        action: choose(&choices::WEIGHT, weight),
    };
    html! {
        <div class="notes">
            if choices.strategy.uses_heuristic() || choices.topic == Topic::Comparison {
                { row("fields", vec![select(ui, &choices::HEURISTIC, choices.heuristic), ui.select(text::WEIGHT, Weight::ALL.iter().map(weight).collect())]) }
            }
            { ui.checkbox(text::DIAGONAL, choices.diagonal, choose(&choices::DIAGONAL, !choices.diagonal)) }
        </div>
    }
}

fn maps(ui: &Ui, choices: &Choices) -> Html {
    // A map becomes the player's own by being drawn on, not by being chosen.
    let is_offered = |&&source: &&Source| source != Source::Own || source == choices.source;
    let option = |&source: &Source| SelectOption {
        value: source.word().into(),
        label: ui.lang.text(source.name()),
        is_chosen: source == choices.source,
        action: choose(&choices::MAP, source),
    };
    html! {
        <div class="notes">
            <div class="fields">
                { ui.select(choices::MAP.name.label, Source::ALL.iter().filter(is_offered).map(option).collect()) }
                if choices.source != Source::Own { { sizes(ui, choices) } }
            </div>
            if choices.source == Source::Maze {
                { row("fields", vec![select(ui, &ALGORITHM, choices.algorithm), ui.button(text::ANOTHER_MAZE, "", act(lab::Action::AnotherMaze))]) }
            }
            { ui.button(text::FROM_FILE, "", Action::Open(Dialog::Import(Default::default()))) }
        </div>
    }
}

/// A size from a link or from the maze in play is listed too.
fn sizes(ui: &Ui, choices: &Choices) -> Html {
    let other = Some(choices.size).filter(|size| !choices::SIZES.contains(size));
    let option = |size| SelectOption {
        value: format::size(size).into(),
        label: format::size(size),
        is_chosen: size == choices.size,
        action: act(lab::Action::Choose(Query::default().with_size(size))),
    };
    ui.select(
        words::SIZE,
        choices::SIZES
            .into_iter()
            .chain(other)
            .map(option)
            .collect(),
    )
}

fn key(ui: &Ui) -> Html {
    let keys = [
        ("waiting", text::ON_LIST),
        ("explored", text::EXPLORED),
        ("route", text::THE_ROUTE),
        ("mud", text::COSTLY_MUD),
    ];
    row(
        "key",
        keys.map(|(class, label)| html! { <span {class}>{ ui.say(label) }</span> })
            .into(),
    )
}
