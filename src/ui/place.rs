//! A place as the background of a screen.

use web_sys::HtmlElement;
use yew::prelude::*;

use super::icons;
use crate::engine::scene::Place;

/// The element that takes this reference gets the place's colours, from which the stylesheet picks by theme.
#[hook]
pub fn use_place(place: Option<&'static Place>) -> NodeRef {
    let node = use_node_ref();
    let element = node.clone();
    use_effect_with(place, move |place| {
        let Some(style) = element.cast::<HtmlElement>().map(|element| element.style()) else {
            return;
        };
        for (name, tones) in [
            ("--place-light", place.map(|place| &place.light)),
            ("--place-dark", place.map(|place| &place.dark)),
        ] {
            // An empty value removes the property.
            let _ = style.set_property(
                name,
                &tones
                    .map(|tones| tones.background.to_string())
                    .unwrap_or_default(),
            );
        }
    });
    node
}

/// The place whose scenery is shown.
#[derive(PartialEq, Properties)]
pub struct SceneryProps {
    pub place: &'static Place,
}

#[component]
pub fn Scenery(SceneryProps { place }: &SceneryProps) -> Html {
    html! { <div class="scenery">{ for place.scenery.map(icons::sprite) }</div> }
}
