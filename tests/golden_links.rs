//! A link must open the same board in every release. Each line in `golden/` is a board's hash and its link.

use mines_and_mazes::inspect;

fn fnv1a(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

/// All that a link decides. A heist's digits do not say which way its guards face, but its solution depends on that.
fn opened(link: &str) -> Result<String, inspect::Error> {
    if link.contains("journey=") {
        // A shaped level has no text, and none shows its treats, but the solution depends on both.
        Ok(inspect::board(link).unwrap_or_default() + &inspect::solve(link)?)
    } else if link.contains("shape=") {
        inspect::graph(link)
    } else if link.contains("mode=heist") {
        Ok(inspect::board(link)? + &inspect::solve(link)?)
    } else {
        inspect::board(link)
    }
}

#[test]
fn links_open_the_boards_that_they_always_have() {
    let now = |line: &str| {
        let (_, link) = line.split_once(' ').unwrap();
        format!("{:016x} {link}", fnv1a(&opened(link).unwrap()))
    };
    let changed: Vec<String> = [
        include_str!("golden/links.txt"),
        include_str!("golden/links-2.txt"),
        include_str!("golden/links-3.txt"),
        include_str!("golden/links-4.txt"),
    ]
    .concat()
    .lines()
    .filter_map(|line| Some(now(line)).filter(|now| now != line))
    .collect();
    assert!(
        changed.is_empty(),
        "these links now open other boards:\n{}",
        changed.join("\n")
    );
}
