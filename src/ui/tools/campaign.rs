//! The map of Heist's stages.

use yew::prelude::*;

use super::ToolProps;
use crate::games::heist::stages;
use crate::games::heist::{self};
use crate::tools::campaign::CampaignView;
use crate::tools::campaign::Stage;
use crate::tools::campaign::text;
use crate::ui::icons;
use crate::ui::notices;
use crate::ui::widgets::note;

pub fn screen(ToolProps { ui, notices, .. }: &ToolProps, view: &CampaignView) -> Html {
    let stage = |stage: &Stage| {
        let is_next = view
            .next
            .as_ref()
            .is_some_and(|next| next.number == stage.number);
        html! {
            <li>
                <a class={classes!("button", (stage.stars > 0).then_some("won"), is_next.then_some("next"))} href={stage.address.clone()} aria-label={ui.lang.fill(text::STAGE_IS, &[&stage.number, &stage.stars])}>
                    <b>{ stage.number }</b>{ icons::stars(stage.stars, 3) }
                </a>
            </li>
        }
    };
    html! {
        <main class="page campaign">
            { notices::alert(ui, notices) }
            <header>
                <h1>{ ui.say(heist::text::PUZZLES) }</h1>
                { ui.note("soft", text::PITCH) }
                <div class="buttons">
                    if let Some(next) = &view.next {
                        <a class="button primary" href={next.address.clone()}>{ ui.lang.fill(text::PLAY_STAGE, &[&next.number]) }</a>
                    }
                    { note("", ui.lang.fill(text::STARS_OF, &[&view.stars, &(3 * stages::COUNT)])) }
                </div>
            </header>
            for chapter in &view.chapters {
                <section>
                    <h2>{ ui.say(chapter.name) }</h2>
                    { ui.note("soft", chapter.about) }
                    <ol>{ for chapter.stages.iter().map(stage) }</ol>
                </section>
            }
            <section>
                <h2>{ ui.say(text::ENDLESS) }</h2>
                { ui.note("soft", text::ENDLESS_IS) }
                <div class="buttons">
                    for (name, address) in &view.endless { <a class="button" href={address.clone()}>{ ui.say(*name) }</a> }
                </div>
            </section>
        </main>
    }
}
