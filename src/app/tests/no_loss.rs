//! Whatever happens to tabs, storage and the database, nothing is lost without the player being told.

use proptest::prelude::*;

use super::losses::maze;
use super::*;
use crate::grid::Rng;
use crate::store::Save;
use crate::testing::seeded;

/// Something that the player would miss.
#[derive(Debug)]
enum Kept {
    Named(String),
    Win(AttemptId),
    Progress(AttemptId, u32),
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
    match *kept {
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
                    let kept = play(&mut other, turn, &mut rng);
                    tab.accept(&other.download(Action::Page(PageAction::Download(Download::Backup))).1);
                    kept
                }
                _ => play(tab, turn, &mut rng),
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
