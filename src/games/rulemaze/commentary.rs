//! What is said of a maze with rules: its status line, figures and buttons.

use super::controls::{Notice, Walk, WalkControls};
use super::{RuleMaze, draw, pieces, text};
use crate::engine::game::Rules;
use crate::engine::scene::{Camera, Frame, Scene, sprites};
use crate::engine::session::{Figure, Helper, Helpers, Input, Play, Presentation, SessionState};
use crate::games::maze::text as maze_text;
use crate::grid::{Dir, Pos};
use crate::text::{Lang, Named, places, words};

impl Presentation for Play<WalkControls<RuleMaze>> {
    fn draw<'a>(
        &'a self,
        scene: &mut Scene<'a>,
        camera: &Camera,
        frame: &Frame,
        state: &SessionState,
    ) {
        draw::in_play(
            scene,
            self.game(),
            &self.controls().0,
            self.game().world(),
            camera,
            frame,
            state,
        );
    }

    fn heading(&self, lang: Lang, state: &SessionState) -> Option<[String; 2]> {
        let [rule, level] = state
            .attempt
            .recipe
            .as_ref()?
            .setup()
            .title(lang)
            .try_into()
            .ok()?;
        Some([
            rule,
            if state.attempt.daily_date().is_some() {
                lang.text(text::DAILY)
            } else {
                level
            },
        ])
    }

    fn status(&self, lang: Lang, _: &SessionState) -> String {
        let maze = self.game();
        if maze.is_over() {
            result(lang, maze)
        } else {
            news(lang, maze, &self.controls().0).unwrap_or_else(|| lessons(lang, maze))
        }
    }

    fn surroundings(&self, lang: Lang) -> Vec<String> {
        surroundings(lang, self.game(), &self.controls().0)
    }

    fn figures(&self, state: &SessionState) -> Vec<Figure> {
        vec![moves(self.game()), Figure::clock(state)]
    }

    fn helpers(&self, _: &SessionState) -> Helpers {
        Helpers {
            menu: (!self.game().is_over())
                .then_some(Helper {
                    label: maze_text::SOLVE,
                    input: Input::Solve,
                })
                .into_iter()
                .collect(),
            ..helpers()
        }
    }
}

pub fn moves(maze: &RuleMaze) -> Figure {
    Figure::new(words::MOVES, maze.moves()).with_sprite(sprites::SHOE)
}

pub fn helpers() -> Helpers {
    Helpers {
        main: Some(Helper {
            label: words::HINT,
            input: Input::Hint,
        }),
        undo: Some(Helper {
            label: words::UNDO,
            input: Input::Undo,
        }),
        has_redo: true,
        ..Helpers::default()
    }
}

pub fn result(lang: Lang, maze: &RuleMaze) -> String {
    match maze.par().filter(|&par| par < maze.moves()) {
        Some(par) => lang.fill(text::OVER_PAR, &[&maze.moves(), &par]),
        None => lang.fill(text::IN_PAR, &[&maze.moves()]),
    }
}

/// The line for its rule, or a short one for each of two.
pub fn lessons(lang: Lang, maze: &RuleMaze) -> String {
    match maze.layout().rules()[..] {
        [rule] => lang.text(text::lesson(rule)),
        [one, other, ..] => lang.fill(
            text::TWO_RULES,
            &[&lang.say(one.name()), &lang.say(other.name())],
        ),
        [] => String::new(),
    }
}

/// What has just happened, if that is worth telling.
pub fn news(lang: Lang, maze: &RuleMaze, walk: &Walk) -> Option<String> {
    let of_lock = |phrase, lock: usize| lang.fill(phrase, &[&lang.say(text::LOCKS[lock])]);
    Some(match walk.notice {
        _ if maze.moves_left().is_none() => lang.text(text::STUCK),
        Notice::Nothing => return None,
        Notice::WrongTurn if maze.layout().bridges.has(maze.focus()) => {
            lang.text(text::NO_TURN_AT_BRIDGE)
        }
        Notice::WrongTurn => lang.text(text::ONLY_RIGHT),
        Notice::ShutDoor(lock) => of_lock(text::NEEDS_KEY, lock),
        Notice::GotKey(lock) => of_lock(text::GOT_KEY, lock),
        Notice::Hint => lang.text(maze_text::NEXT_STRETCH),
        Notice::Solving => lang.text(text::SOLVING),
    })
}

pub fn surroundings(lang: Lang, maze: &RuleMaze, walk: &Walk) -> Vec<String> {
    let (layout, spot, mut sentences) = (maze.layout(), maze.spot(), Vec::new());
    if maze.is_over() {
        return sentences;
    }

    // A cell is two tiles wide, and a move is counted in cells.
    let in_cells = |tile: Pos| Pos::new(tile.x / 2, tile.y / 2);
    let offset = |to| places::offset(lang, in_cells(spot.cell), in_cells(to));
    let turns: Vec<String> = walk
        .shown
        .iter()
        .map(|&(dir, _)| places::direction(lang, dir))
        .collect();
    sentences.extend((!turns.is_empty()).then(|| lang.fill(maze_text::GO, &[&lang.list(&turns)])));
    if let Some(dir) = spot.facing.filter(|_| layout.bridges.has(spot.cell)) {
        sentences.push(lang.text(if pieces::is_over_bridge(spot.cell, dir) {
            text::ON_BRIDGE
        } else {
            text::UNDER_BRIDGE
        }));
    }
    let ways = Dir::ALL
        .into_iter()
        .filter_map(|dir| Some((dir, layout.advance(spot, dir)?)));
    if layout.is_icy && !maze.has_secret() {
        sentences.push(lang.fill(
            text::SLIDES,
            &[&lang.list(&ways.map(|(_, to)| offset(to.cell)).collect::<Vec<_>>())],
        ));
    } else if ways.count() > 0 {
        sentences.push(places::ways(lang, &|dir| maze.can_go(dir)));
    }
    for (index, lock) in layout
        .locks
        .iter()
        .enumerate()
        .filter(|&(index, _)| !spot.has_key(index))
    {
        let name = lang.say(text::LOCKS[index]);
        sentences.extend(
            maze.is_seen(lock.key)
                .then(|| lang.fill(text::KEY_AT, &[&name, &offset(lock.key)])),
        );
        sentences.extend(
            spot.cell
                .dir_to(lock.door)
                .map(|dir| lang.fill(text::DOOR_AT, &[&name, &places::direction(lang, dir)])),
        );
    }
    sentences.push(lang.fill(maze_text::AT, &[&places::place(lang, in_cells(spot.cell))]));
    let treats = layout
        .treats
        .iter()
        .enumerate()
        .filter(|&(index, _)| !layout.has_treat(spot, index));
    sentences.extend(treats.map(|(_, &treat)| lang.fill(text::TREAT_AT, &[&offset(treat)])));
    sentences.push(lang.fill(text::GOAL_AT, &[&offset(layout.goal())]));
    sentences
}
