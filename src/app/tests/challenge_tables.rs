//! Who is in a challenge's table, and what keeps them there.

use super::challenges::{answer, first_link, names, opened, read, send, start};
use super::*;
use crate::engine::session::Input;
use crate::games::mines::Mines;
use crate::grid::{Rng, Seed};
use crate::store::challenge::{self, Challenge, KeptChallenge};
use crate::tools;

fn kept(tab: &Tab) -> Vec<KeptChallenge> {
    KeptChallenge::all(tab.app.library.store())
}

#[test]
fn a_win_from_before_enters_the_table_at_once() {
    let daily = daily_maze(TODAY);
    let [mut friend, mut tab] = [9000, 4000].map(|ms| {
        let mut tab = Tab::open(&Disk::default(), &daily);
        tab.escape(ms);
        tab
    });
    tab.visit(OTHER_MAZE);
    tab.visit(&send(&mut friend, "Ann"));
    let page = opened(&tab);
    assert!(page.heading.starts_with("You win!"));
    assert!(page.notes.contains(&tools::challenge::text::IS_DAILY));
    assert!(page.duel.unwrap().0.playback.is_some());
}

#[test]
fn a_board_that_is_half_played_is_continued() {
    for is_set_aside in [false, true] {
        let mut tab = Tab::open(&Disk::default(), MAZE);
        tab.pace(6);
        if is_set_aside {
            tab.visit(OTHER_MAZE);
        }
        tab.visit(&first_link(5000));
        assert_eq!(opened(&tab).start, tools::challenge::text::GO_ON);
        start(&mut tab);
        assert_eq!((tab.moves(), tab.is_assisted()), (6, false));
        assert_eq!(tab.game_view().race.as_ref().unwrap().rival, "Ann");
    }
}

#[test]
fn a_result_enters_the_table_when_the_pages_arrive() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, &first_link(5000));
    start(&mut tab);
    let mut tab = Tab::open_without_parts(&disk, MAZE);
    tab.deliver_part();
    tab.escape(7000);
    assert_eq!(*tab.app.view().dialog, None);
    assert_eq!(kept(&Tab::open(&disk, "#/"))[0].challenge.entries.len(), 2);
}

#[test]
fn a_player_with_two_browsers_is_in_the_table_once() {
    let [mut desktop, mut phone] =
        [MAZE, OTHER_MAZE].map(|board| Tab::open(&Disk::default(), board));
    let [link, _] = [&mut desktop, &mut phone].map(|tab| {
        tab.escape(5000);
        send(tab, "Me")
    });
    phone.accept(&desktop.backup());
    phone.visit(&answer(&link, "Bo", 9000));
    assert_eq!(names(&phone), ["You", "Bo"]);
}

#[test]
fn a_result_with_no_run_replaces_none_that_has_one_and_cannot_beat_par() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    tab.escape(5000);
    let (mut reply, _) = read(&answer(&send(&mut tab, "Me"), "Bo", 1000)).unwrap();
    let forge = |reply: &Challenge| reply.address(0);
    reply.entries[1].finish.ms = 10;
    tab.visit(&forge(&reply));
    assert_eq!(names(&tab), ["Bo", "You"]);
    reply.entries[0].finish.moves = 1;
    tab.visit(&forge(&reply));
    assert_eq!(
        tab.tool_view(tools::challenge::ChallengePage::view),
        tools::challenge::ChallengeView::Refused(challenge::text::ILLEGAL)
    );
}

#[test]
fn tables_merge_to_the_same_in_any_order() {
    let first = first_link(5000);
    let mut links: Vec<_> = (0..10)
        .map(|player| {
            read(&answer(
                &first,
                &player.to_string(),
                1000 * (player / 2 + 1),
            ))
            .unwrap()
            .0
        })
        .collect();
    let mut rng = Rng::new(Seed(1));
    let tables: Vec<_> = (0..6)
        .map(|_| {
            links.sort_by_cached_key(|_| rng.seed().0);
            let mut table = links[0].clone();
            for link in &links {
                table.merge(link.entries.clone());
            }
            table.entries
        })
        .collect();
    assert_eq!(tables[0].len(), 11);
    assert!(tables.iter().all(|table| *table == tables[0]));
}

#[test]
fn second_of_three_is_told_so_and_watches_the_winner() {
    let mut tab = Tab::open(&Disk::default(), &answer(&first_link(2000), "Bo", 9000));
    start(&mut tab);
    tab.escape(5000);
    tab.visit(&tab.way_to("Compare"));
    let page = opened(&tab);
    assert_eq!(page.heading, "You're second of 3.");
    let (duel, rival) = page.duel.unwrap();
    assert_eq!((rival.as_str(), duel.playback.is_some()), ("Ann", true));
}

#[test]
fn nothing_is_listed_until_it_is_sent_and_it_can_be_deleted_and_had_back() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    tab.escape(5000);
    tab.act(PageAction::Challenge);
    tab.act(PageAction::NameChallenger("Me".into()));
    tab.act(Action::Close);
    assert!(kept(&tab).is_empty());
    send(&mut tab, "Me");
    tab.act(PageAction::Delete(kept(&tab)[0].key()));
    assert!(kept(&tab).is_empty());
    tab.accept_offer();
    assert_eq!(kept(&tab).len(), 1);
}

#[test]
fn a_dialog_that_was_left_open_drops_no_player() {
    let (disk, first) = (Disk::default(), first_link(5000));
    let mut tab = Tab::open(&disk, &first);
    start(&mut tab);
    tab.escape(7000);
    tab.act(PageAction::Challenge);
    Tab::open(&disk, &answer(&first, "Cy", 9000));
    tab.act(PageAction::NameChallenger("Me".into()));
    tab.act(PageAction::SendChallenge(Sending::Clipboard));
    assert_eq!(kept(&tab)[0].challenge.entries.len(), 3);
}

#[test]
fn neither_a_merge_nor_typing_pushes_a_challenge_out() {
    let [mut first, mut second] = [0, 1000].map(|base| {
        let mut tab = Tab::open(&Disk::default(), MAZE);
        tab.escape(5000);
        let (sent, _) = read(&send(&mut tab, "Me")).unwrap();
        for seed in base + 2..base + 301 {
            let board = challenge::Source::Dealt(sent.board.recipe().unwrap().reseeded(Seed(seed)));
            let kept = KeptChallenge {
                challenge: Challenge {
                    board,
                    ..sent.clone()
                },
                at: seed,
            };
            tab.app.library.store().keep(&kept.key(), &kept.to_text());
        }
        tab
    });
    first.accept(&second.backup());
    first.visit(MAZE);
    send(&mut first, "Another name");
    assert_eq!(kept(&first).len(), 599);
}

#[test]
fn a_huge_link_that_is_only_opened_stores_little() {
    let mut friend = Tab::open(&Disk::default(), MAZE);
    let mut rng = Rng::new(Seed(1));
    for _ in 0..3000 {
        friend.pace(1);
        friend.wait(rng.below(9000) as Ms);
    }
    friend.act(Action::Play(Input::Resume));
    friend.escape(1000);
    send(&mut friend, "Ann");
    let link = format!(
        "#/challenge?{}",
        kept(&friend)[0].to_text().split_once(' ').unwrap().1
    );
    let disk = Disk::default();
    assert_eq!(names(&Tab::open(&disk, &link)), [""; 0]);
    assert!(
        link.len() > 5000 && disk.used() < 1000,
        "{} {}",
        link.len(),
        disk.used()
    );
}

#[test]
fn a_friend_who_loses_can_answer_and_a_later_win_takes_the_answers_place() {
    const BOARD: &str = "#/mines?w=9&h=9&mines=10&seed=3&start=4,4";
    let mines = |tab: &Tab| {
        tab.app
            .session()
            .unwrap()
            .board()
            .downcast::<Mines>()
            .unwrap()
            .field()
            .unwrap()
            .mines()
            .clone()
    };
    let clear = |tab: &mut Tab| {
        let mines = mines(tab);
        for cell in mines.size().cells().filter(|&cell| !mines.has(cell)) {
            tab.act(Action::Play(Input::Choose(cell)));
        }
    };
    let mut ann = Tab::open(&Disk::default(), BOARD);
    clear(&mut ann);
    let mut bob = Tab::open(&Disk::default(), &send(&mut ann, "Ann"));
    start(&mut bob);
    bob.act(Action::Play(Input::Choose(
        mines(&bob).iter().next().unwrap(),
    )));
    assert_eq!(bob.ways()[..3], ["Retry", "Send it back", "Review"]);
    ann.visit(&send(&mut bob, "Bob"));
    assert_eq!(opened(&ann).heading, "You win! Bob didn't finish.");

    bob.take_way("Retry");
    clear(&mut bob);
    ann.visit(&send(&mut bob, "Bob"));
    assert!(opened(&ann).table[1].result.ends_with("with help"));
}

#[test]
fn a_game_that_the_computer_finishes_stays_out_of_the_table() {
    let mut tab = Tab::open(&Disk::default(), &first_link(5000));
    start(&mut tab);
    tab.pace(6);
    tab.act(Action::Play(Input::Solve));
    for _ in 0..600 {
        tab.wait(100);
    }
    assert!(tab.app.session().unwrap().board().is_over());
    assert_eq!(kept(&tab)[0].challenge.entries.len(), 1);
}

#[test]
fn a_try_with_help_replaces_no_result_without_even_if_that_has_no_run() {
    let (mut table, _) = read(&first_link(5000)).unwrap();
    let mut helped = table.entries[0].clone();
    helped.assisted = true;
    table.entries[0].run = None;
    table.merge(vec![helped]);
    assert!(!table.entries[0].assisted);
}
