//! What the browser knows: the time, the screen, the language.

use gloo::utils::window;
use js_sys::{Date, Object, Reflect};
use wasm_bindgen::JsValue;

use crate::app::{Device, Now};
use crate::engine::game::ScreenShape;
use crate::engine::{self, Ms};
use crate::grid::Seed;
use crate::text::{Keyword, Lang};

pub const DARK: &str = "(prefers-color-scheme: dark)";
pub const REDUCED_MOTION: &str = "(prefers-reduced-motion: reduce)";

/// How the browsers inside WeChat, QQ, Facebook, Instagram, Line and any Android app name themselves.
const EMBEDDED: [&str; 6] = [
    "MicroMessenger",
    " QQ/",
    "FBAV",
    "Instagram",
    " Line/",
    "; wv)",
];

pub fn ms() -> Ms {
    window()
        .performance()
        .map_or(0, |performance| performance.now() as Ms)
}

pub fn now() -> Now {
    let date = Date::new_0();
    let midnight = Date::new_with_year_month_day(
        date.get_full_year(),
        date.get_month() as i32,
        date.get_date() as i32 + 1,
    );
    Now {
        ms: ms(),
        wall: date.get_time() as u64,
        date: engine::Date::new(date.get_full_year(), date.get_month() + 1, date.get_date()),
        ms_to_midnight: (midnight.get_time() - date.get_time()) as Ms,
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
    let agent = navigator.user_agent().unwrap_or_default();
    // An app on an iPhone's home screen may say so only by Apple's own property.
    let is_installed = matches("(display-mode: standalone)")
        || Reflect::get(&navigator, &"standalone".into()).is_ok_and(|value| value.is_truthy());
    Device {
        has_mouse: matches("(any-pointer: fine)") || !matches("(any-pointer: coarse)"),
        is_wide: matches(
            "(min-width: 1100px) and (min-height: 560px) and (orientation: landscape)",
        ),
        is_embedded: EMBEDDED.iter().any(|mark| agent.contains(mark)),
        lang: Lang::for_tag(&navigator.language().unwrap_or_default()),
        screen: ScreenShape {
            is_phone: matches("(max-width: 599px), (max-height: 499px)"),
            is_tall: matches("(max-aspect-ratio: 10/19)"),
            is_landscape: matches("(orientation: landscape)"),
            is_handheld: matches("(pointer: coarse)"),
        },
        has_touch: navigator.max_touch_points() > 0 || matches("(any-pointer: coarse)"),
        erases_unused_sites: Reflect::get(&navigator, &"vendor".into())
            .is_ok_and(|vendor| vendor == "Apple Computer, Inc.")
            && !is_installed,
        prefers_dark: matches(DARK),
        prefers_reduced_motion: matches(REDUCED_MOTION),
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

/// How much of a date to write.
#[derive(Clone, Copy)]
pub enum DateStyle {
    /// Such as "Dec 25, 2026, 5:04 PM".
    WithTime,
    /// Such as "Dec 25".
    Brief,
    /// Such as "Friday, December 25".
    Day,
    Month,
    /// The weekday's initial.
    Weekday,
}

/// A moment, in milliseconds since 1970, as a local date.
pub fn format_moment(wall: u64, style: DateStyle, lang: Lang) -> String {
    format(&Date::new(&JsValue::from(wall as f64)), style, lang)
}

pub fn format_day(day: engine::Date, style: DateStyle, lang: Lang) -> String {
    let date = Date::new_with_year_month_day(day.year(), day.month() as i32 - 1, day.day() as i32);
    format(&date, style, lang)
}

/// In the player's own locale when that speaks the page's language.
fn format(date: &Date, style: DateStyle, lang: Lang) -> String {
    let own = window()
        .navigator()
        .language()
        .filter(|tag| tag.get(..2) == lang.word().get(..2) && !tag.contains(['@', '_']));
    let parts: &[(&str, &str)] = match style {
        DateStyle::WithTime => &[("dateStyle", "medium"), ("timeStyle", "short")],
        DateStyle::Brief => &[("month", "short"), ("day", "numeric")],
        DateStyle::Day => &[("weekday", "long"), ("month", "long"), ("day", "numeric")],
        DateStyle::Month => &[("year", "numeric"), ("month", "long")],
        DateStyle::Weekday => &[("weekday", "narrow")],
    };
    let options = Object::new();
    for &(name, value) in parts {
        let _ = Reflect::set(&options, &name.into(), &value.into());
    }
    date.to_locale_string(own.as_deref().unwrap_or(lang.word()), &options)
        .into()
}
