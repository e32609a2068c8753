//! The one large figure of a result: a time, a score or stars.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::context::use_ui;
use super::icons;
use crate::app::text;
use crate::app::view::Hero;
use crate::text::format;

/// The figure to show.
#[derive(PartialEq, Properties)]
pub struct HeroProps {
    pub hero: Hero,
}

#[component]
pub fn HeroFigure(&HeroProps { hero }: &HeroProps) -> Html {
    let ui = use_ui();
    let node = use_node_ref();
    let element = node.clone();
    use_effect_with(hero, move |hero| {
        let amount = match *hero {
            Hero::Time { ms } => ms / 1000,
            Hero::Emblem(_) => 0,
            Hero::Score(points) | Hero::Stars { count: points, .. } => points,
        };
        if let Some(element) = element.cast::<HtmlElement>() {
            // The stylesheet counts up to this.
            let _ = element
                .style()
                .set_property("--amount", &amount.to_string());
        }
    });
    let content = match hero {
        Hero::Time { ms } => html! {
            <><span class="count time">{ format::clock(ms) }</span><small>{ format!(".{:02}", ms / 10 % 100) }</small></>
        },
        Hero::Emblem(sprite) => html! { <span class="emblem">{ icons::sprite(sprite) }</span> },
        Hero::Score(points) => html! { <span class="count">{ points }</span> },
        Hero::Stars { count, most } => html! {
            <span role="img" aria-label={ui.lang.fill(text::STARS_OF, &[&count, &most])}>{ icons::stars(count, most) }</span>
        },
    };
    html! { <span ref={node} class="hero">{ content }</span> }
}
