//! The lab: brushes above the map, playback under it, and the algorithm's workings beside it.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::frame::{Parts, chips, frame_with, playback_controls, switch};
use super::{ToolProps, lab_extras};
use crate::app::{Action, Dialog, Subject};
use crate::engine::link::{Param, Query};
use crate::engine::session::Input;
use crate::games::maze::ALGORITHM;
use crate::text::{Keyword, Named, format, words};
use crate::tools::ToolEvent;
use crate::tools::lab::choices::{self, Choices, Source, Topic, Weight};
use crate::tools::lab::{self, Brush, LabView, Strategy, text};
use crate::ui::board::Board;
use crate::ui::context::Ui;
use crate::ui::fields::SelectOption;
use crate::ui::widgets::{note, row};

pub(super) fn act(action: lab::Action) -> Action {
    Action::Tool(ToolEvent::Lab(action))
}

pub(super) fn choose(param: Param, value: impl std::fmt::Display) -> Action {
    act(lab::Action::Choose(Query::default().with(param, value)))
}

pub(super) fn select<K: Keyword + Named>(ui: &Ui, param: Param, chosen: K) -> Html {
    ui.keyword_select(param.label, chosen, |option| choose(param, option.word()))
}

pub fn screen(props: &ToolProps, view: &LabView) -> Html {
    let ui = &props.ui;
    let topic = view.choices.topic;
    let controls = playback_controls(
        ui,
        view.playback,
        [text::EARLIER, text::LATER],
        scrubber(ui, view),
    );
    let findings = match topic {
        _ if view.is_presenting => vec![code(ui, view), lab_extras::presenting(ui)],
        Topic::Search => search_panel(ui, view),
        Topic::Comparison => vec![
            verdicts(view),
            compared(ui, &view.choices),
            method(ui, &view.choices),
            maps(ui, &view.choices),
            key(ui),
        ],
        Topic::Carving => carving_panel(ui, view),
    };
    // The key keeps Yew from reusing one topic's selects for another's.
    let panel = vec![
        html! { <section key={topic.word()} class="findings" tabindex="0" aria-label={ui.say(topic.name())}>{ Html::from_iter(findings) }</section> },
    ];
    let toolbar = row(
        "toolbar",
        vec![
            chips(ui, text::TOPIC, topic, |topic| {
                choose(choices::TOPIC, topic.word())
            }),
            brushes(ui, view),
        ],
    );
    let parts = Parts {
        class: if view.is_presenting {
            "lab presenting"
        } else {
            "lab"
        },
        board: &view.board,
        status: &view.status,
        unseen: &view.at_cursor,
        controls,
        panel,
    };
    let screen = frame_with(
        props,
        parts,
        toolbar,
        (topic == Topic::Comparison).then(|| comparison(ui, view)),
    );
    html! { <>{ screen }if let Some(exercise) = &view.exercise { { lab_extras::exercise(ui, exercise) } }</> }
}

fn brushes(ui: &Ui, view: &LabView) -> Html {
    let brush = |&brush: &Brush| {
        switch(
            ui,
            ui.say(brush.name()),
            brush == view.brush && !view.is_your_turn && view.answer.is_none(),
            act(lab::Action::Brush(brush)),
        )
    };
    html! {
        if view.choices.topic == Topic::Search {
            <div class="brushes" role="group" aria-label={ui.say(text::BRUSH)}>
                { for Brush::ALL.iter().map(brush) }
                { ui.button(words::UNDO, "", Action::Play(Input::Undo)) }
            </div>
        }
    }
}

fn scrubber(ui: &Ui, view: &LabView) -> Html {
    let oninput = ui.send(|event: InputEvent| {
        act(lab::Action::Seek(
            event
                .target_unchecked_into::<HtmlInputElement>()
                .value()
                .parse()
                .unwrap_or(0),
        ))
    });
    let place = ui.lang.fill(text::STEP_OF, &[&view.step, &view.steps]);
    html! {
        <label class="scrubber">
            <input type="range" max={view.steps.to_string()} value={view.step.to_string()} aria-label={ui.say(text::STEP)} aria-valuetext={place.clone()} {oninput} />
            <span>{ place }</span>
        </label>
    }
}

fn comparison(ui: &Ui, view: &LabView) -> Html {
    html! {
        <div class="compared">
            for (index, caption) in view.captions.iter().enumerate() {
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
        let mut compared = choices.compared;
        compared[strategy as usize] ^= true;
        switch(
            ui,
            ui.say(strategy.name()),
            !compared[strategy as usize],
            choose(choices::SHOW, choices::compared_value(compared)),
        )
    };
    html! { <fieldset><legend>{ ui.say(text::COMPARED) }</legend>{ row("buttons", Strategy::ALL.iter().map(toggle).collect()) }</fieldset> }
}

fn search_panel(ui: &Ui, view: &LabView) -> Vec<Html> {
    let your_turn = switch(
        ui,
        ui.say(text::YOUR_TURN),
        view.is_your_turn,
        act(lab::Action::YourTurn(!view.is_your_turn)),
    );
    vec![
        row(
            "fields",
            vec![
                select(ui, choices::SEARCH, view.choices.strategy),
                your_turn,
            ],
        ),
        lab_extras::task(ui, view),
        verdicts(view),
        open_list(ui, view),
        code(ui, view),
        key(ui),
        maps(ui, &view.choices),
        method(ui, &view.choices),
        lab_extras::homework(ui, view),
        lab_extras::take_away(ui, view),
        ui.note("soft", text::LETTERS),
        ui.note("soft keys", text::KEYS),
    ]
}

fn carving_panel(ui: &Ui, view: &LabView) -> Vec<Html> {
    let search_it = Query::default()
        .with(choices::TOPIC, Topic::Search.word())
        .with(choices::MAP, Source::Maze.word());
    vec![
        row(
            "fields",
            vec![
                select(ui, ALGORITHM, view.choices.algorithm),
                sizes(ui, &view.choices),
            ],
        ),
        code(ui, view),
        row(
            "buttons",
            vec![
                ui.button(text::ANOTHER_MAZE, "", act(lab::Action::AnotherMaze)),
                ui.button(text::SEARCH_IT, "", act(lab::Action::Choose(search_it))),
            ],
        ),
        verdicts(view),
        ui.note("soft", text::AS_CARVED),
        lab_extras::take_away(ui, view),
    ]
}

fn verdicts(view: &LabView) -> Html {
    let cautions = view
        .cautions
        .iter()
        .map(|sentence| note("error", sentence.clone()));
    row(
        "notes verdict",
        view.verdicts
            .iter()
            .map(|sentence| note("", sentence.clone()))
            .chain(cautions)
            .collect(),
    )
}

fn open_list(ui: &Ui, view: &LabView) -> Html {
    let Some(list) = &view.open_list else {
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

fn code(ui: &Ui, view: &LabView) -> Html {
    let Some(code) = &view.code else {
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
        action: choose(choices::WEIGHT, weight.word()),
    };
    html! {
        <div class="notes">
            if choices.strategy.uses_heuristic() || choices.topic == Topic::Comparison {
                { row("fields", vec![select(ui, choices::HEURISTIC, choices.heuristic), ui.select(text::WEIGHT, Weight::ALL.iter().map(weight).collect())]) }
            }
            { ui.checkbox(text::DIAGONAL, choices.diagonal, choose(choices::DIAGONAL, u8::from(!choices.diagonal))) }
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
        action: choose(choices::MAP, source.word()),
    };
    html! {
        <div class="notes">
            <div class="fields">
                { ui.select(choices::MAP.label, Source::ALL.iter().filter(is_offered).map(option).collect()) }
                if choices.source != Source::Own { { sizes(ui, choices) } }
            </div>
            if choices.source == Source::Maze {
                { row("fields", vec![select(ui, ALGORITHM, choices.algorithm), ui.button(text::ANOTHER_MAZE, "", act(lab::Action::AnotherMaze))]) }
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
