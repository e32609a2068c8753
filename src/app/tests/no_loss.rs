//! Whatever happens to tabs, storage and the database, nothing is lost without the player being told.

use proptest::prelude::*;

use super::losses::maze;
use super::*;
use crate::engine::{ChallengeId, ItemId};
use crate::grid::Rng;
use crate::store::challenge::KeptChallenge;
use crate::store::{Item, ItemKind, Save};
use crate::testing::seeded;
use crate::tools::editor;

/// Something that the player would miss.
#[derive(Debug)]
enum Kept {
    Named(String),
    Win(AttemptId),
    Progress(AttemptId, u32),
    /// A room or a draft with this name, or a replay with this id.
    Room(String),
    Draft(String),
    Replay(ItemId),
    Challenge(ChallengeId),
}

fn has(tab: &Tab, kept: &Kept) -> bool {
    let library = &tab.app.library;
    let keys = library
        .store()
        .keys()
        .into_iter()
        .filter(Key::is_save)
        .chain(tab.recent().into_iter().map(|(key, _)| key));
    let mut saves = keys.filter_map(|key| Save::read(&library.stored_game(&key)?).ok());
    let is_won = |id| {
        library
            .history()
            .records
            .get(id)
            .is_some_and(|record| record.facts.is_won())
    };
    let items: Vec<Item> = tab
        .items()
        .into_iter()
        .chain(tab.recent_items().into_iter().map(|(_, item)| item))
        .collect();
    match *kept {
        Kept::Room(ref name) => items
            .iter()
            .any(|item| item.room().is_some() && item.name == *name),
        Kept::Draft(ref name) => items.iter().any(|item| {
            item.draft_for("heist/edit")
                .is_some_and(|values| values.contains(name))
        }),
        Kept::Replay(id) => {
            items.iter().any(|item| item.id == id)
                && library.history().kept.ids().contains(&AttemptId(id.0))
        }
        Kept::Challenge(id) => {
            let is_it = |item: &Item| matches!(&item.kind, ItemKind::Challenge(text) if KeptChallenge::from_text(text).unwrap().challenge.id() == id);
            KeptChallenge::read(library.store(), id).is_some() || items.iter().any(is_it)
        }
        Kept::Named(ref name) => saves.any(|save| save.name.as_ref() == Some(name)),
        Kept::Win(id) => is_won(id),
        Kept::Progress(id, moves) => {
            is_won(id) || saves.any(|save| save.attempt.id == id && save.board.moves() >= moves)
        }
    }
}

fn has_been_told(tab: &Tab) -> bool {
    tab.alert().is_some() || tab.app.view().notices.warning.is_some()
}

/// Plays a new maze a little or to its end, and perhaps saves it.
fn play(tab: &mut Tab, seed: u64, rng: &mut Rng) -> Vec<Kept> {
    tab.visit(&maze(seed));
    tab.pace(4);
    let id = tab.app.session().unwrap().attempt().id;
    let mut kept = vec![Kept::Progress(id, tab.moves())];
    match rng.below(3) {
        0 => {
            tab.escape(100);
            kept.push(Kept::Win(id));
        }
        1 => {
            tab.act(Action::Page(PageAction::Save {
                over: None,
                name: seed.to_string(),
            }));
            kept.push(Kept::Named(seed.to_string()));
        }
        _ => {}
    }
    tab.act(Action::Hidden);
    tab.wait(2000);
    kept
}

/// Makes a room, a draft, a replay or a challenge, and perhaps deletes it again.
fn make(tab: &mut Tab, seed: u64, rng: &mut Rng) -> Vec<Kept> {
    let name = format!("made{seed}x");
    let (kept, key) = match rng.below(4) {
        0 => {
            replays::add(tab, seed);
            let Some(item) = tab
                .items()
                .into_iter()
                .find(|item| item.name == format!("{seed}.json"))
            else {
                return Vec::new();
            };
            (Kept::Replay(item.id), Some(item.key()))
        }
        1 => {
            tab.visit(&maze(seed));
            tab.escape(100);
            let id = challenges::read(&challenges::send(tab, "")).unwrap().0.id();
            (Kept::Challenge(id), Some(Key::Challenge(id)))
        }
        sort => {
            tab.visit("#/");
            tab.visit(&format!(
                "{}?room=sjjfc-fffff&id={}",
                items::BUILD,
                rng.below(3)
            ));
            items::edit(tab, editor::Action::Name(name.clone()));
            if sort == 2 {
                items::edit(tab, editor::Action::Keep);
                if !tab.message().starts_with("Saved") {
                    return Vec::new();
                }
            }
            (
                if sort == 2 {
                    Kept::Room(name)
                } else {
                    Kept::Draft(name)
                },
                tab.items().first().map(Item::key),
            )
        }
    };
    if let Some(key) = key
        && rng.below(3) == 0
    {
        tab.visit("#/");
        tab.act(PageAction::Delete(key));
    }
    tab.act(Action::Hidden);
    tab.wait(2000);
    vec![kept]
}

fn play_or_make(tab: &mut Tab, seed: u64, rng: &mut Rng) -> Vec<Kept> {
    if rng.below(2) == 0 {
        play(tab, seed, rng)
    } else {
        make(tab, seed, rng)
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn nothing_is_lost_in_silence(seed: u64) {
        let (disk, mut rng) = (Disk::default(), Rng::new(Seed(seed)));
        let mut tabs = [Tab::open(&disk, "#/"), Tab::open(&disk, "#/")];
        let mut promised = Vec::new();
        for turn in 0..25 {
            let tab = &mut tabs[rng.below(2)];
            let kept = match rng.below(9) {
                0 => { *tab = Tab::open(&disk, "#/"); continue }
                1 => { disk.limit.set((rng.below(2) == 0).then(|| disk.used())); continue }
                2 => { disk.is_database_broken.set(rng.below(2) == 0); continue }
                3 => {
                    let mut other = Tab::open(&Disk::default(), "#/");
                    let kept = play_or_make(&mut other, turn, &mut rng);
                    tab.accept(&other.download(Action::Page(PageAction::Download(Download::Backup))).1);
                    kept
                }
                _ => play_or_make(tab, turn, &mut rng),
            };
            if !has_been_told(tab) {
                promised.extend(kept);
            }
        }
        disk.limit.set(None);
        disk.is_database_broken.set(false);
        let tab = Tab::open(&disk, "#/");
        for kept in &promised {
            prop_assert!(has(&tab, kept), "{kept:?}");
        }
    }
}
