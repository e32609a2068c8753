//! The computer's next moves.

use serde::{Deserialize, Serialize};

use super::guess::best_guess;
use super::odds::Analysis;
use super::{Contradiction, Position};
#[cfg(any(test, feature = "bench"))]
use crate::engine::game::Rules;
use crate::games::mines::Layout;
use crate::games::mines::deducer::Fact;
use crate::grid::Pos;

/// What autoplay would do next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Moves {
    /// The closed cells known to be safe or, if there are none, the one to guess.
    pub open: Vec<Pos>,
    /// The cells known to be mines.
    pub flag: Vec<Pos>,
    pub is_guess: bool,
}

/// `layout` matters only for the first cell, and is `None` if nothing protects that.
pub fn moves(position: &Position, layout: Option<Layout>) -> Result<Moves, Contradiction> {
    let size = position.size();
    if let Some(layout) = layout
        && position.closed().count() == size.area()
    {
        // A corner is the likeliest zero. With a zero promised, a little way in uncovers more.
        let inset = if layout == Layout::Classic { 0 } else { 3 };
        return Ok(Moves {
            open: vec![Pos::new(inset.min(size.w / 2), inset.min(size.h / 2))],
            ..Moves::default()
        });
    }
    let closed_where = |wanted: &dyn Fn(Pos) -> bool| {
        position
            .closed()
            .filter(|&cell| wanted(cell))
            .collect::<Vec<_>>()
    };

    let known = position.deduce();
    let open = closed_where(&|cell| known.fact(cell) == Fact::Safe);
    if !open.is_empty() {
        return Ok(Moves {
            open,
            flag: closed_where(&|cell| known.fact(cell) == Fact::Mine),
            is_guess: false,
        });
    }

    let analysis = Analysis::new(position, known)?;
    let mut open = closed_where(&|cell| analysis.is_safe(cell));
    let is_guess = open.is_empty();
    if is_guess {
        open.extend(best_guess(&analysis));
    }
    Ok(Moves {
        open,
        flag: closed_where(&|cell| analysis.is_mine(cell)),
        is_guess,
    })
}

/// Plays a new game to its end, and returns whether it was won.
#[cfg(any(test, feature = "bench"))]
pub fn play_out(spec: &crate::games::mines::Spec) -> bool {
    use crate::engine::game::Outcome;
    use crate::games::mines::{Mines, lay};

    let mut game = Mines::unlaid(spec);
    while game.outcome().is_none() {
        for cell in moves(&game.position(), Some(spec.layout))
            .expect("a real game is consistent")
            .open
        {
            if game.would_be_first(cell) {
                game = Mines::started(spec, cell, lay(spec, cell).expect("the board can be made"));
            } else if !game.open_cells().has(cell) {
                game.open(cell);
            }
        }
    }
    game.outcome() == Some(Outcome::Won)
}
