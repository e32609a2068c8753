use proptest::prelude::*;

use super::search::{distances, shortest};
use super::{Dir, Dirs, Mask, Pos, Rng, Seed, Size, frontier};
use crate::testing::seeded;

fn scatter(size: Size, seed: u64, percent: usize) -> Mask {
    let mut rng = Rng::new(Seed(seed));
    Mask::from_fn(size, |_| rng.below(100) < percent)
}

#[test]
fn neighbours_never_wrap_round_an_edge() {
    let around: Vec<_> = Size::new(3, 3).around(Pos::new(0, 2)).collect();
    assert_eq!(around, [Pos::new(0, 1), Pos::new(1, 1), Pos::new(1, 2)]);
}

#[test]
fn an_empty_mask_of_the_largest_board_packs_small() {
    assert!(
        serde_json::to_string(&Mask::empty(Size::new(1025, 1025)))
            .unwrap()
            .len()
            < 1500
    );
}

#[test]
fn a_mask_with_the_wrong_length_or_stray_bits_is_refused() {
    for text in [
        "3x3:AAE",
        "3x3:AAM",
        "3x3:AQI",
        "0x3:",
        "9999x9999:AAE",
        "3x3",
    ] {
        assert!(
            serde_json::from_value::<Mask>(text.into()).is_err(),
            "{text}"
        );
    }
    assert_eq!(
        serde_json::from_value::<Mask>("3x3:AQE".into())
            .unwrap()
            .count(),
        2
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn masks_survive_packing(w in 1..90u16, h in 1..90u16, seed: u64, percent in 0..=100usize) {
        let mask = scatter(Size::new(w, h), seed, percent * percent / 100);
        prop_assert_eq!(serde_json::from_str::<Mask>(&serde_json::to_string(&mask).unwrap()).unwrap(), mask);
    }

    #[test]
    fn a_star_finds_the_shortest_route(
        w in 2..30u16, h in 2..30u16, seed: u64, percent in 55..=100usize, goals in prop::sample::select(vec![1, 3, 40]),
    ) {
        let open = scatter(Size::new(w, h), seed, percent);
        let mut cells: Vec<_> = open.iter().collect();
        let mut rng = Rng::new(Seed(seed));
        let Some(start) = rng.draw(&mut cells) else { return Ok(()) };
        let goals: Vec<_> = (0..goals).filter_map(|_| rng.draw(&mut cells)).collect();
        let distances = distances(&open, start);
        let fewest = goals.iter().filter_map(|&goal| distances[goal]).min();

        let route = shortest(&open, start, &goals);
        prop_assert_eq!(route.as_ref().map(|route| route.len() as u32), fewest);
        let Some(route) = route else { return Ok(()) };
        let mut at = start;
        for &next in &route {
            prop_assert!(open.has(next));
            prop_assert!(at.distance(next) == 1);
            at = next;
        }
        prop_assert!(goals.contains(&at));
    }
}

#[test]
fn a_frontier_yields_the_lowest_rank_and_then_the_newest() {
    let mut frontier = frontier::Frontier::new();
    for (rank, item) in [(2, 'a'), (1, 'b'), (1, 'c'), (3, 'd')] {
        frontier.add(rank, item);
    }
    assert_eq!(
        std::iter::from_fn(|| frontier.take()).collect::<String>(),
        "cbad"
    );
}

#[test]
fn a_set_of_directions_lists_and_picks_just_its_members() {
    let mut rng = Rng::new(Seed(1));
    for bits in 0..16 {
        let is_member = |dir: Dir| bits >> dir as u8 & 1 == 1;
        let (set, members) = (
            Dirs::of(Dir::ALL.map(is_member)),
            Dir::ALL.into_iter().filter(|&dir| is_member(dir)),
        );
        let picked: std::collections::BTreeSet<Dir> =
            (0..100).filter_map(|_| set.pick(&mut rng)).collect();
        assert!(set.eq(members.clone()));
        assert!(picked.into_iter().eq(members));
    }
}
