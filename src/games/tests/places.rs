//! Every place can be read, in both themes.

use crate::engine::scene::{Place, Rgb};
use crate::games;
use crate::testing::dealt;

const DANGER: Rgb = Rgb::hex(0xd23030);

/// As WCAG 2 defines it.
fn contrast(one: Rgb, other: Rgb) -> f64 {
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        value @ ..=0.04045 => value / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    };
    let [one, other] = [one, other].map(|Rgb(red, green, blue)| {
        0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
    });
    one.max(other) / one.min(other)
}

fn is_reddish(Rgb(red, green, blue): Rgb) -> bool {
    f64::from(red) > 1.5 * f64::from(green.max(blue))
}

fn all_places() -> Vec<&'static Place> {
    let chapters = games::ALL
        .iter()
        .filter_map(|kind| kind.code().series())
        .flat_map(|series| series.chapters);
    let links = ["maze?seed=1", "hunt?seed=1"];
    chapters
        .map(|chapter| chapter.place)
        .chain(games::expedition::places::ALL.map(|(_, place)| place))
        .chain(links.map(|link| dealt(link).place().unwrap()))
        .collect()
}

#[test]
fn walls_stand_out_from_floors_and_white_words_from_backgrounds() {
    assert!(is_reddish(DANGER));
    let places = all_places();
    assert!(places.len() >= 10);
    for tones in places
        .into_iter()
        .flat_map(|place| [&place.light, &place.dark])
    {
        assert!(contrast(tones.wall, tones.floor) >= 3.0, "{tones:x?}");
        assert!(
            contrast(Rgb::hex(0xffffff), tones.background) >= 4.5,
            "{tones:x?}"
        );
        assert!(!is_reddish(tones.wall), "{tones:x?}");
    }
}
