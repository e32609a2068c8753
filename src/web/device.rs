//! What the browser knows: the time, the screen, the language.

use gloo::utils::window;
use js_sys::{Date, Object, Reflect};
use wasm_bindgen::JsValue;

use crate::app::{Device, Now};
use crate::engine::game::ScreenShape;
use crate::engine::text::Lang;
use crate::engine::{Keyword, Ms};
use crate::grid::Seed;

pub const DARK: &str = "(prefers-color-scheme: dark)";
pub const STILLNESS: &str = "(prefers-reduced-motion: reduce)";

pub fn ms() -> Ms {
    window()
        .performance()
        .map_or(0, |performance| performance.now() as Ms)
}

pub fn now() -> Now {
    let date = Date::new_0();
    Now {
        ms: ms(),
        wall: date.get_time() as u64,
        date: date.get_full_year() * 10_000 + (date.get_month() + 1) * 100 + date.get_date(),
    }
}

/// Milliseconds since 1970.
pub fn wall_clock() -> u64 {
    Date::now() as u64
}

pub fn entropy() -> Seed {
    Seed(getrandom::u64().unwrap_or_else(|_| now().wall))
}

pub fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn describe() -> Device {
    let matches = |query: &str| {
        window()
            .match_media(query)
            .ok()
            .flatten()
            .is_some_and(|list| list.matches())
    };
    let navigator = window().navigator();
    Device {
        lang: Lang::for_tag(&navigator.language().unwrap_or_default()),
        screen: ScreenShape {
            is_phone: matches("(max-width: 599px), (max-height: 499px)"),
            is_landscape: matches("(orientation: landscape)"),
        },
        has_touch: navigator.max_touch_points() > 0 || matches("(any-pointer: coarse)"),
        is_handheld: matches("(pointer: coarse)"),
        prefers_dark: matches(DARK),
        prefers_stillness: matches(STILLNESS),
    }
}

/// Calling what a browser lacks would throw, so optional features are looked for first.
pub fn supports(feature: &str) -> bool {
    Reflect::has(&window().navigator(), &feature.into()).unwrap_or(false)
}

pub fn vibrate(ms: u32) {
    if supports("vibrate") {
        window().navigator().vibrate_with_duration(ms);
    }
}

/// In the player's own locale when that speaks the page's language.
pub fn format_date(wall: u64, lang: Lang) -> String {
    let own = window()
        .navigator()
        .language()
        .filter(|tag| tag.get(..2) == lang.word().get(..2) && !tag.contains(['@', '_']));
    let options = Object::new();
    for (name, style) in [("dateStyle", "medium"), ("timeStyle", "short")] {
        let _ = Reflect::set(&options, &name.into(), &style.into());
    }
    Date::new(&JsValue::from(wall as f64))
        .to_locale_string(own.as_deref().unwrap_or(lang.word()), &options)
        .into()
}
