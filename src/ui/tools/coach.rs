//! The coach's page.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::ToolProps;
use crate::engine::scene::Glyph;
use crate::store::link::{Page, ToolPage};
use crate::tools::coach::{CoachView, FaultView, text};
use crate::ui::board::drawing;
use crate::ui::context::Ui;
use crate::ui::widgets::{error, note};
use crate::ui::{icons, notices};
use crate::web;

pub fn screen(ToolProps { ui, notices, .. }: &ToolProps, view: &CoachView) -> Html {
    let dispatcher = ui.dispatcher;
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(files) = input.files() {
            web::files::add_replays(&dispatcher, &files);
        }
        input.set_value("");
    };
    html! {
        <main class="page coach">
            { notices::alert(ui, notices) }
            <header>
                <h1>{ ui.say(text::TITLE) }</h1>
                <p class="soft" role="status">{ &view.standing }</p>
            </header>
            <div class="habits">
                for it in &view.faults { { fault(ui, it) } }
                if view.is_clean || view.progress.is_some() {
                    <div class="empty">
                        { icons::glyph(Glyph(icondata_mdi::MdiWhistle)) }
                        if let Some((done, all)) = view.progress {
                            <label>{ format!("{done} / {all} ") }<progress value={done.to_string()} max={all.to_string()} /></label>
                        } else {
                            { ui.note("", text::CLEAN) }
                        }
                        <a class="button primary" href="#/mines">{ ui.say(text::PLAY) }</a>
                    </div>
                }
            </div>
            <div class="extras">
                if let Some(heading) = &view.puzzles {
                    <section class="puzzles">
                        <div><h2>{ heading }</h2>{ ui.note("", text::PUZZLES_ARE) }</div>
                        <a class="button primary" href={Page::Tool(ToolPage::Puzzle).address()}>{ ui.say(text::START) }</a>
                    </section>
                }
                <section>
                    { ui.note("soft", text::REPLAYS_ARE) }
                    <label class="button chooser">{ ui.say(text::ADD_REPLAYS) }<input type="file" multiple=true {onchange} /></label>
                </section>
                for refusal in &view.refusals { { error(Some(refusal)) } }
            </div>
        </main>
    }
}

fn fault(ui: &Ui, fault: &FaultView) -> Html {
    html! {
        <section aria-label={fault.title.clone()}>
            { drawing(&fault.picture) }
            <div>
                <h2>{ &fault.title }</h2>
                { note("soft", fault.evidence.clone()) }
                <progress max="100" value={fault.weight.to_string()} aria-hidden="true" />
                { ui.note(if fault.is_better { "trend better" } else { "trend" }, fault.trend) }
            </div>
            <a class="button" href={fault.practice.clone()}>{ ui.say(text::PRACTISE) }</a>
        </section>
    }
}
