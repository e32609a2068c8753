//! Expeditions, where they meet races and records.

use super::*;
use crate::engine::session::Input;
use crate::games::expedition::Expedition;
use crate::grid::{Dir, Rng, Seed};
use crate::tools::review::{self, Review};

fn link(seed: u32) -> String {
    format!("#/hunt?mode=expedition&pace=relaxed&seed={seed}")
}

fn run(tab: &Tab) -> &Expedition {
    tab.app.session().unwrap().board().downcast().unwrap()
}

/// Plays to the chest, and takes the first relic.
fn clear_round(tab: &mut Tab) {
    let round = run(tab).round();
    for letter in run(tab).winning_route().unwrap().letters().chars() {
        match Dir::ALL.into_iter().find(|dir| dir.letter() == letter) {
            Some(dir) => tab.step(dir),
            None => tab.act(Action::Play(Input::Confirm)),
        }
    }
    tab.act(Action::Play(Input::Pick(0)));
    assert_eq!(run(tab).round(), round + 1);
}

fn wander_to_lose(tab: &mut Tab) {
    let mut rng = Rng::new(Seed(1));
    for _ in 0..5000 {
        if tab.app.session().unwrap().board().is_over() {
            return;
        }
        tab.wait(600);
        tab.act(Action::Play(Input::Confirm));
        tab.step(Dir::ALL[rng.below(4)]);
    }
    panic!("nothing caught the fox");
}

fn best_in_records(tab: &mut Tab) -> String {
    tab.visit("#/records");
    tab.records_view().shown.as_ref().unwrap().bests[0]
        .value
        .clone()
}

#[test]
fn a_race_against_a_run_that_reached_larger_maps_outlasts_a_reload() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, &link(7));
    for _ in 0..3 {
        clear_round(&mut tab);
    }
    wander_to_lose(&mut tab);
    super::review::review_result(&mut tab);
    tab.act(Action::on_tool(Review::act, review::Action::Race));
    clear_round(&mut tab);

    let reloaded = Tab::open(&disk, tab.address());
    assert_eq!(reloaded.alert(), None);
    assert_eq!(run(&reloaded).round(), 2);
    assert!(reloaded.game_view().race.is_some());
}

#[test]
fn a_run_that_is_left_unfinished_may_set_a_best_but_enters_no_average() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    let mut scores = Vec::new();
    for seed in 1..=5 {
        tab.visit(&link(seed));
        clear_round(&mut tab);
        wander_to_lose(&mut tab);
        scores.push(tab.app.session().unwrap().board().score().unwrap());
    }
    tab.visit(&link(6));
    for _ in 0..3 {
        clear_round(&mut tab);
    }
    let unfinished = tab.app.session().unwrap().board().score().unwrap();

    tab.visit("#/records");
    let records = tab.records_view();
    let [best, last_five, ..] = &records.shown.as_ref().unwrap().bests[..] else {
        panic!("there is no average")
    };
    assert_eq!(best.value, unfinished.to_string());
    assert_eq!(
        last_five.value,
        (scores.iter().sum::<u32>() / 5).to_string()
    );
}

#[test]
fn going_back_to_a_save_leaves_the_run_that_got_further_and_its_best() {
    for is_played_out in [true, false] {
        let mut tab = Tab::open(&Disk::default(), &link(7));
        clear_round(&mut tab);
        let early = tab.save("Early");
        clear_round(&mut tab);
        clear_round(&mut tab);
        let best = tab.app.session().unwrap().board().score().unwrap();

        tab.act(Action::Load(early));
        let [further] = &tab.recent()[..] else {
            panic!("the run was not set aside")
        };
        clear_round(&mut tab);
        if is_played_out {
            wander_to_lose(&mut tab);
        }
        tab.act(Action::NewGame);
        tab.visit("#/records");
        assert!(tab.recent().contains(further));
        assert_eq!(best_in_records(&mut tab), best.to_string());
    }
}

#[test]
fn practice_says_so_in_its_heading() {
    let tab = Tab::open(&Disk::default(), &format!("{}&round=3", link(7)));
    assert_eq!(tab.game_view().heading, ["Round 3", "Practice"]);
}

#[test]
fn going_on_with_a_run_after_another_try_is_help_but_leaves_its_best() {
    let mut tab = Tab::open(&Disk::default(), &link(7));
    clear_round(&mut tab);
    clear_round(&mut tab);
    let best = tab.app.session().unwrap().board().score().unwrap();
    tab.act(Action::Restart);
    let (first, _) = tab.recent().remove(0);
    clear_round(&mut tab);
    wander_to_lose(&mut tab);

    tab.act(Action::Load(first));
    clear_round(&mut tab);
    assert!(tab.is_assisted());
    wander_to_lose(&mut tab);
    assert_eq!(best_in_records(&mut tab), best.to_string());
}

#[test]
fn a_run_that_goes_on_from_a_save_after_a_loss_has_a_record_of_its_own() {
    let mut tab = Tab::open(&Disk::default(), &link(7));
    clear_round(&mut tab);
    let early = tab.save("Early");
    wander_to_lose(&mut tab);
    tab.act(Action::Load(early));
    clear_round(&mut tab);
    wander_to_lose(&mut tab);

    let records = tab.app.library.history().records.all();
    let mut helped: Vec<bool> = records
        .filter(|record| record.facts.outcome.is_some())
        .map(|record| record.facts.assisted)
        .collect();
    helped.sort_unstable();
    assert_eq!(helped, [false, true]);
}

#[test]
fn a_merge_that_makes_a_run_a_second_try_leaves_its_best() {
    let mut laptop = Tab::open(&Disk::default(), &link(7));
    clear_round(&mut laptop);
    clear_round(&mut laptop);
    let best = laptop.app.session().unwrap().board().score().unwrap();
    laptop.visit("#/");
    let mut phone = Tab::open(&Disk::default(), &link(7));
    wander_to_lose(&mut phone);

    laptop.accept(&phone.backup());
    laptop.visit(&link(7));
    clear_round(&mut laptop);
    assert!(laptop.is_assisted());
    assert_eq!(best_in_records(&mut laptop), best.to_string());
}

#[test]
fn a_lesser_run_that_ends_leaves_the_further_one_from_the_same_save() {
    let mut tab = Tab::open(&Disk::default(), &link(7));
    wander_to_lose(&mut tab);
    tab.act(Action::Restart);
    clear_round(&mut tab);
    let early = tab.save("Early");
    wander_to_lose(&mut tab);
    tab.act(Action::Load(early.clone()));
    for _ in 0..8 {
        clear_round(&mut tab);
    }

    tab.act(Action::Load(early));
    let further = tab.recent().remove(0);
    clear_round(&mut tab);
    wander_to_lose(&mut tab);
    tab.wait(5000);
    assert!(tab.recent().contains(&further));
}
