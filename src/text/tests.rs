use super::format::*;
use super::*;

pub fn assert_consistent(phrase: Phrase) {
    let english = Lang::English.say(phrase);
    let chinese = Lang::Chinese.say(phrase);
    let slots = |text: &str| {
        (0..5)
            .map(|index| text.contains(&format!("{{{index}}}")))
            .collect::<Vec<_>>()
    };
    assert_eq!(slots(english), slots(chinese), "{english}");
    for text in [english, chinese] {
        assert_eq!(
            text.matches('{').count(),
            text.matches('}').count(),
            "{text}"
        );
    }
    assert!(!chinese.is_empty(), "{english}");
}

#[test]
fn values_and_plurals_are_filled_in_and_stay_text() {
    let steps = Phrase::new("{0} {0|step|steps} to {1}\0到{1}要 {0} 步");
    assert_eq!(Lang::English.fill(steps, &[&1, &"{0}"]), "1 step to {0}");
    assert_eq!(Lang::English.fill(steps, &[&2, &"go"]), "2 steps to go");
    assert_eq!(Lang::Chinese.fill(steps, &[&2, &"出口"]), "到出口要 2 步");
}

#[test]
fn figures_are_written_as_players_expect() {
    assert_eq!(
        [clock(65_999), clock(3_665_000), precise_clock(5_079)],
        ["1:05", "1:01:05", "0:05.07"]
    );
    assert_eq!(
        [hundredths(205), percent(500), percent(333)],
        ["2.05", "50%", "33.3%"]
    );
}
