//! Shows when the game will move by itself: pips by turns, and a filling bar by the clock.

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::engine::session::Countdown;

/// A CSS animation fills the bar, so it needs no frames from the app. A new element starts that from the right place.
#[hook]
pub fn use_countdown(countdown: Option<Countdown>, is_running: bool) -> Html {
    let fill = use_node_ref();
    let node = fill.clone();
    use_effect_with(countdown, move |countdown| {
        if let (
            Some(Countdown::Time {
                passed_ms,
                total_ms,
            }),
            Some(fill),
        ) = (countdown, node.cast::<HtmlElement>())
        {
            // The Content-Security-Policy forbids a `style` attribute, but not setting its properties.
            let _ = fill
                .style()
                .set_property("animation-duration", &format!("{total_ms}ms"));
            let _ = fill
                .style()
                .set_property("animation-delay", &format!("-{passed_ms}ms"));
        }
    });
    match countdown {
        None => Html::default(),
        Some(Countdown::Moves { left, total }) => html! {
            <div class="pips">for pip in 0..total { <i class={(pip < left).then_some("left")} /> }</div>
        },
        Some(Countdown::Time { passed_ms, .. }) => html! {
            <div class="beat"><i ref={fill} key={passed_ms} class={is_running.then_some("running")} /></div>
        },
    }
}
