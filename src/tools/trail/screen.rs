//! The map as a page: a bar that stays in view, the chapters, and the ending.

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use web_sys::{ScrollIntoViewOptions, ScrollLogicalPosition};
use yew::prelude::*;

use super::{Stretch, WIDTH, text};
use crate::engine::game::Ending;
use crate::engine::scene::{Place, Point, Sprite, sprites};
use crate::store::campaign::{Campaign, ChapterProgress, STARS_A_STAGE, StageProgress};
use crate::text::Phrase;
use crate::ui::context::Ui;
use crate::ui::place::use_place;
use crate::ui::widgets::note;
use crate::ui::{icons, result};

/// How a map numbers its stages.
#[derive(Clone, Copy, PartialEq)]
pub enum Numbering {
    InChapter,
    Throughout,
}

/// `beside` is the way to whatever else the game offers.
pub fn map(
    ui: &Ui,
    title: Phrase,
    campaign: &Campaign,
    numbering: Numbering,
    beside: Html,
) -> Html {
    let current = campaign.current();
    let mut first = 0;
    let mut chapters = Vec::new();
    for (index, chapter) in campaign.chapters.iter().enumerate() {
        let stretch = Stretch {
            first,
            count: chapter.stages.len(),
        };
        let lock = (chapter.wins_lacking > 0).then(|| {
            ui.lang.fill(
                text::OPENS_AFTER,
                &[
                    &chapter.wins_lacking,
                    &ui.say(campaign.chapters[index - 1].name),
                ],
            )
        });
        chapters.push(html! {
            <Region place={chapter.place}>
                <header>
                    <h2>{ ui.say(chapter.name) }</h2>
                    if let Some(lock) = lock { <p>{ icons::sprite(sprites::LOCK) }{ lock }</p> }
                </header>
                { trail(ui, chapter, &stretch, current, if numbering == Numbering::InChapter { 0 } else { first }) }
            </Region>
        });
        first += stretch.count;
    }
    html! {
        <>
            <header class="map-bar">
                <div>
                    <h1>{ ui.say(title) }</h1>
                    <p>{ icons::sprite(sprites::STAR) }{ ui.lang.fill(text::STARS_OF, &[&campaign.stars(), &campaign.most_stars()]) }</p>
                </div>
                { beside }
            </header>
            { Html::from_iter(chapters) }
            if let Some(last) = campaign.chapters.last() && campaign.is_won() {
                <Region place={last.place}>{ ending(ui, campaign.ending) }</Region>
            }
            if let Some(stage) = current {
                <a class="button primary play-next" href={stage.recipe.category_address()}>{ ui.lang.fill(text::PLAY_STAGE, &[&stage.recipe.title(ui.lang)]) }</a>
            }
            <ScrollTo selector={if campaign.is_won() { ".ending" } else { ".stop.current" }} stars={campaign.stars()} />
        </>
    }
}

pub fn label(ui: &Ui, stage: &StageProgress) -> String {
    let phrase = match stage {
        StageProgress { is_open: false, .. } => text::LOCKED,
        StageProgress {
            was_helped: true, ..
        } => text::HELPED_STAGE_IS,
        _ => text::STAGE_IS,
    };
    ui.lang
        .fill(phrase, &[&stage.recipe.title(ui.lang), &stage.stars])
}

fn trail(
    ui: &Ui,
    chapter: &ChapterProgress,
    stretch: &Stretch,
    current: Option<&StageProgress>,
    numbered_after: usize,
) -> Html {
    let scenery = stretch
        .scenery()
        .into_iter()
        .zip(chapter.place.scenery.into_iter().cycle());
    let stop = |(index, stage): (usize, &StageProgress)| {
        let Point { x, y } = stretch.stop(index);
        let is_current = current == Some(stage);
        let class = classes!(
            "stop",
            (stage.stars > 0).then_some("won"),
            is_current.then_some("current"),
            (!stage.is_open).then_some("locked")
        );
        let star = |star: u32| {
            html! {
                <g class={(star >= stage.stars).then_some("unwon")}>{ figure(sprites::STAR, Point::new(19.0 * (f64::from(star) - 1.0), if star == 1 { 29.0 } else { 24.0 }), 20.0) }</g>
            }
        };
        html! {
            <a {class} href={stage.is_open.then(|| stage.recipe.category_address())} role={(!stage.is_open).then_some("img")} aria-label={label(ui, stage)} transform={format!("translate({x} {y})")}>
                <circle class="side" r="27" cy="3" />
                <circle r="27" />
                <text y="7">{ numbered_after + index + 1 }</text>
                if stage.stars > 0 { { for (0..STARS_A_STAGE).map(star) } }
                if stage.was_helped { { figure(sprites::LIGHT_BULB, Point::new(23.0, -20.0), 20.0) } }
                if is_current { { figure(chapter.hero, Point::new(if x > WIDTH / 2.0 { -52.0 } else { 52.0 }, -8.0), 50.0) } }
            </a>
        }
    };
    html! {
        <svg viewBox={format!("0 0 {WIDTH} {}", stretch.height())}>
            <g class="decor">{ for scenery.map(|((centre, side), sprite)| figure(sprite, centre, side)) }</g>
            <path class="way" d={stretch.path()} />
            { for chapter.stages.iter().enumerate().map(stop) }
        </svg>
    }
}

fn figure(sprite: Sprite, centre: Point, side: f64) -> Html {
    let corner = centre - Point::both(side / 2.0);
    html! { <g transform={format!("translate({} {}) scale({})", corner.x, corner.y, side / Sprite::SIDE)}>{ icons::patches(sprite) }</g> }
}

fn ending(ui: &Ui, ending: Ending) -> Html {
    html! {
        <div class="ending">
            <div>{ for ending.cast.map(icons::sprite) }</div>
            <h2>{ ui.say(ending.title) }</h2>
            { note("", ui.lang.text(ending.story)) }
            { result::confetti() }
        </div>
    }
}

/// A part of the map, on its place's colour.
#[derive(PartialEq, Properties)]
struct RegionProps {
    place: &'static Place,
    children: Html,
}

#[component]
fn Region(RegionProps { place, children }: &RegionProps) -> Html {
    let node = use_place(Some(place));
    html! { <section ref={node} class="region placed">{ children.clone() }</section> }
}

/// What the page opens on. It looks again when the stars change, since the records load after the page does.
#[derive(PartialEq, Properties)]
struct ScrollProps {
    selector: &'static str,
    stars: u32,
}

#[component]
fn ScrollTo(&ScrollProps { selector, stars }: &ScrollProps) -> Html {
    use_effect_with((selector, stars), move |_| {
        // It waits for the app, which scrolls every new page to its top.
        let wait = Timeout::new(0, move || scroll_to(selector));
        move || drop(wait)
    });
    Html::default()
}

pub fn scroll_to(selector: &str) {
    if let Ok(Some(element)) = document().query_selector(selector) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Center);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}
