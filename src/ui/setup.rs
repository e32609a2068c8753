//! The form for choosing a board. Its fields are a link's values, and are checked by the same code.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::widgets::{checkbox, error, form, note, options, row, select};
use crate::app::{Action, App, Dialog};
use crate::games::mines::{Layout, Preset};
use crate::games::{Keyword, Kind, Recipe, hunt, maze};
use crate::grid::Seed;
use crate::store::link::Query;
use crate::text::{self, Lang, Named, Phrase, setup};
use crate::web;

pub fn open(app: &App, kind: Kind) -> Action {
    let sort = match app.sort_in_play(kind) {
        // An expedition has no size of its own to offer the other modes.
        Recipe::Hunt(spec) if spec.mode == hunt::Mode::Expedition && app.device.is_phone => {
            let mut query = Query::of(&Recipe::pocket(kind, app.device.is_landscape));
            query.set("mode", spec.mode.word());
            query
        }
        sort => Query::of(&sort),
    };
    Action::Open(Dialog::Setup(kind, sort, false))
}

struct Fields<'a> {
    lang: Lang,
    query: &'a Query,
}

fn edit(name: &'static str) -> Callback<String> {
    Callback::from(move |value| web::dispatch(Action::Edit(name, value)))
}

impl Fields<'_> {
    fn chosen<K: Keyword>(&self, name: &str) -> K {
        self.query.get(name).and_then(K::from_word).unwrap_or(K::ALL[0])
    }

    fn choice<K: Keyword + Named>(&self, label: Phrase, name: &'static str) -> Html {
        select(self.lang.say(label), &options::<K>(self.lang), self.chosen::<K>(name).word(), edit(name))
    }

    fn number(&self, label: Phrase, name: &'static str) -> Html {
        let typed = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().value();
        let oninput = move |event: InputEvent| web::dispatch(Action::Type(name, typed(&event)));
        let value = self.query.get(name).unwrap_or_default().to_owned();
        let onchange = edit(name).reform(move |event: Event| typed(&event));
        html! {
            <label class="field">
                <span>{ self.lang.say(label) }</span>
                <input inputmode="numeric" autocomplete="off" {value} {oninput} {onchange} />
            </label>
        }
    }

    fn switch(&self, label: Phrase, name: &'static str) -> Html {
        checkbox(
            self.lang.say(label),
            self.query.get(name) == Some("1"),
            edit(name).reform(|on| u8::from(on).to_string()),
        )
    }

    fn about(&self, phrase: Phrase) -> Html {
        note("soft", self.lang.fill(phrase, &[]))
    }
}

pub fn view(lang: Lang, kind: Kind, query: &Query, was_rounded: bool) -> Html {
    let (fields, recipe) = (Fields { lang, query }, query.recipe(kind, Seed(0)));
    let mut items = match kind {
        Kind::Maze => vec![
            fields.choice::<maze::Level>(setup::LEVEL, "level"),
            row("fields", vec![fields.number(setup::WIDTH, "w"), fields.number(setup::HEIGHT, "h")]),
            fields.choice::<maze::Algorithm>(setup::GENERATOR, "algo"),
            fields.about(text::maze::character(fields.chosen("algo"))),
            row("fields", vec![fields.switch(setup::LOOPS, "loops"), fields.switch(setup::FOG, "fog")]),
        ],
        Kind::Hunt => {
            let mode = fields.chosen("mode");
            // The list keeps its length, so that the mode's field keeps its element and the focus.
            let sized = html! {
                if mode != hunt::Mode::Expedition {
                    { fields.choice::<hunt::Level>(setup::LEVEL, "level") }
                    { row("fields", vec![fields.number(setup::COLUMNS, "w"), fields.number(setup::ROWS, "h")]) }
                }
            };
            vec![fields.choice::<hunt::Mode>(setup::MODE, "mode"), fields.about(text::hunt::character(mode)), sized]
        }
        Kind::Mines => {
            let preset = if let Ok(Recipe::Mines(spec)) = recipe { spec.as_preset() } else { None };
            let mut presets = options::<Preset>(lang);
            presets.push(("custom", lang.say(setup::CUSTOM)));
            let preset = preset.filter(|_| query.get("preset") != Some("custom")).map_or("custom", Preset::word);
            vec![
                select(lang.say(setup::LEVEL), &presets, preset, edit("preset")),
                row(
                    "fields",
                    vec![
                        fields.number(setup::WIDTH, "w"),
                        fields.number(setup::HEIGHT, "h"),
                        fields.number(setup::MINE_COUNT, "mines"),
                    ],
                ),
                fields.choice::<Layout>(setup::LAYOUT, "layout"),
                fields.about(text::mines::character(fields.chosen("layout"))),
            ]
        }
    };
    // Messages go below the button, so that it cannot move between a press and its release.
    let start = html! { <button class="primary">{ lang.say(setup::START) }</button> };
    let remark = match recipe {
        Ok(Recipe::Maze(spec)) if was_rounded => note("soft", lang.fill(setup::ROUNDED, &[&setup::size(spec.size)])),
        recipe => error(recipe.err().map(|bad| setup::bad_value(lang, &bad, false))),
    };
    items.push(start);
    items.push(row("remark", vec![remark]));
    form(items.into_iter().collect(), Callback::from(|()| web::dispatch(Action::SubmitSetup)))
}
