//! Checks against outside answers, in the folder that `REFERENCE_DATA` names. `scripts/test` runs them if it is set.

use std::fs;

use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use mines_and_mazes::inspect;
use serde_json::Value;

fn file(name: &str) -> Vec<u8> {
    fs::read(format!(
        "{}/{name}",
        std::env::var("REFERENCE_DATA").expect("REFERENCE_DATA names a folder")
    ))
    .unwrap()
}

fn cases(name: &str) -> Vec<Value> {
    let cases: Vec<Value> = String::from_utf8(file(name))
        .unwrap()
        .lines()
        .map(parse)
        .collect();
    assert!(!cases.is_empty());
    cases
}

fn parse(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn odds_agree() {
    let chances = |case: &Value| {
        serde_json::from_value::<Vec<Vec<f64>>>(case["p"].clone())
            .unwrap()
            .concat()
    };
    for (index, case) in cases("odds.jsonl").iter().enumerate() {
        let (ours, theirs) = (
            chances(&parse(&inspect::odds(&case.to_string()).unwrap())),
            chances(case),
        );
        assert_eq!(ours.len(), theirs.len());
        assert!(
            ours.iter()
                .zip(&theirs)
                .all(|(ours, theirs)| (ours - theirs).abs() < 1e-6),
            "position {index}"
        );
    }
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn bv3_agrees() {
    for case in cases("bv3.jsonl") {
        let rows: Vec<String> = serde_json::from_value(case["rows"].clone()).unwrap();
        assert_eq!(
            parse(&inspect::open(rows.join("\n").as_bytes()).unwrap())["bv3"],
            case["bv3"],
            "{rows:?}"
        );
    }
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn files_open_as_expected() {
    let expected: Value = serde_json::from_slice(&file("expected.json")).unwrap();
    for (name, facts) in expected.as_object().unwrap() {
        assert_eq!(
            &parse(&inspect::open(&file(&format!("files/{name}"))).unwrap()),
            facts,
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn forms_from_public_repositories_open_as_expected() {
    let open = |name: &str| parse(&inspect::open(&file(&format!("inputs/{name}"))).unwrap());
    let expected: Value = serde_json::from_slice(&file("inputs/expected.json")).unwrap();
    for (name, facts) in expected.as_object().unwrap() {
        let mut facts = facts.clone();
        facts.as_object_mut().unwrap().remove("may_refuse");
        let mut found = open(name);
        // The answers give a position's size, but not its rows.
        if let Some(rows) = found.as_object_mut().unwrap().remove("rows") {
            assert_eq!(facts["h"], rows.as_array().unwrap().len(), "{name}");
        }
        assert_eq!(found, facts, "{name}");
    }
    assert_eq!(open("mines-zero-one.txt")["guess"], true);
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn replays_are_reviewed_as_expected() {
    let expected: Value = serde_json::from_slice(&file("replays/expected.json")).unwrap();
    for (name, facts) in expected.as_object().unwrap() {
        let replay = file(&format!("replays/{name}"));
        assert_eq!(&parse(&inspect::review(&replay).unwrap()), facts, "{name}");
        assert_eq!(
            parse(&inspect::open(&replay).unwrap())["bv3"],
            facts["bv3"],
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn a_replay_that_is_cut_short_is_refused_as_a_replay() {
    for name in [
        "beginner.avf",
        "beginner.evf",
        "intermediate.rmv",
        "expert.mvf",
    ] {
        let replay = file(&format!("replays/{name}"));
        for length in [20, 100, replay.len() / 2] {
            let why = inspect::review(&replay[..length]).unwrap_err().to_string();
            assert!(why.contains("replay"), "{name} at {length}: {why}");
        }
    }
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn pictures_of_mazes_open_as_expected() {
    let expected: Value = serde_json::from_slice(&file("pictures/expected.json")).unwrap();
    for (name, facts) in expected.as_object().unwrap() {
        assert_eq!(
            &parse(&inspect::open(&file(&format!("pictures/{name}"))).unwrap()),
            facts,
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn most_screenshots_are_read_exactly_and_none_wrongly_with_no_doubt() {
    let expected: Value = serde_json::from_slice(&file("screenshots/expected.json")).unwrap();
    let (mut boards, mut exact) = (0, 0);
    for (name, facts) in expected.as_object().unwrap() {
        let read = inspect::open(&file(&format!("screenshots/{name}"))).map(|read| parse(&read));
        if facts["rows"].is_null() {
            assert!(read.is_err(), "{name}");
            continue;
        }
        let read = read.unwrap();
        assert!(
            read["rows"] == facts["rows"] || read["guess"] == true,
            "{name}"
        );
        boards += 1;
        exact += usize::from(read["rows"] == facts["rows"]);
    }
    assert!(4 * exact >= 3 * boards);
}

#[test]
#[ignore = "needs REFERENCE_DATA"]
fn no_screenshot_is_read_wrongly_with_no_doubt_once_a_chat_program_has_shrunk_it() {
    let expected: Value = serde_json::from_slice(&file("screenshots/expected.json")).unwrap();
    let mut boards = 0;
    for (name, facts) in expected.as_object().unwrap() {
        let picture = image::load_from_memory(&file(&format!("screenshots/{name}"))).unwrap();
        let [w, h] = [picture.width(), picture.height()].map(|side| side * 7 / 10);
        let shrunk = picture.resize_exact(w, h, FilterType::Triangle).into_rgb8();
        let mut jpeg = Vec::new();
        JpegEncoder::new_with_quality(&mut jpeg, 60)
            .encode_image(&shrunk)
            .unwrap();
        if let Ok(read) = inspect::open(&jpeg).map(|read| parse(&read)) {
            assert!(
                read["rows"] == facts["rows"] || read["guess"] == true,
                "{name}"
            );
            boards += 1;
        }
    }
    assert!(2 * boards > expected.as_object().unwrap().len());
}
