//! Other programs' replays, read by `ms_toollib` and played again by our own rules.

use ms_toollib::videos::NewSomeVideo2;
use ms_toollib::{
    AvfVideo, BaseVideo, ErrReadVideoReason, Event, EvfVideo, GameBoardState, MinesweeperBoard,
    MouseState, MvfVideo, RmvVideo,
};

use super::ReplayForm;
use crate::engine::game::{Board, Game, Outcome, Rules};
use crate::engine::scene::Point;
use crate::engine::session::{Log, PointerPath};
use crate::files::text::DAMAGED_REPLAY;
use crate::games::mines::{Mines, Move};
use crate::grid::{Mask, Pos, Size};
use crate::text::{Phrase, phrases};

phrases! {
    OTHER_CLONE: "Of Minesweeper Clone's replays, only those of version 0.97 can be read.", "Minesweeper Clone 的录像只能读取 0.97 版的。";
    UNKNOWN_VERSION: "This replay is from a version that cannot be read.", "无法读取这个版本的录像。";
    OTHER_RULES: "This replay does not follow the standard rules, so it cannot be reviewed.", "这份录像用的不是标准规则，无法复盘。";
}

type Video = BaseVideo<Vec<Vec<i32>>>;

/// A game from another program.
pub struct Replay {
    pub player: String,
    pub elapsed_ms: u32,
    pub end: Board,
    pub log: Log,
    pub path: PointerPath,
}

/// The reader panics on some damaged files, so the caller must be ready for that.
pub fn read(bytes: &[u8]) -> Result<Replay, Phrase> {
    let video = parse(bytes)?;
    let plain = play(&video, false);
    let has_ended = |replay: &Replay| replay.end.outcome().is_some();
    if plain.as_ref().is_ok_and(has_ended) {
        return plain;
    }
    // Their rules know no question marks. A game that was played with them ends only if those are allowed for.
    play(&video, true).ok().filter(has_ended).map_or(plain, Ok)
}

fn play(video: &Video, uses_questions: bool) -> Result<Replay, Phrase> {
    let mut game = minefield(video)?;
    let mut questions = Mask::empty(game.size());
    let mut log = Log::new(&game, 0);
    let mut theirs = MinesweeperBoard::<Vec<Vec<i32>>>::new(video.board.clone());
    let mut began = None;
    let mut path = PointerPath::default();
    for recorded in &video.video_action_state_recorder {
        let Some(Event::Mouse(mouse)) = &recorded.event else {
            continue;
        };
        let cell_of = |pixels: u16| {
            pixels
                .checked_div(video.cell_pixel_size.into())
                .ok_or(DAMAGED_REPLAY)
        };
        let cell = Pos::new(cell_of(mouse.x)?, cell_of(mouse.y)?);
        let clock_ms = |began: Option<f64>| {
            ((recorded.time - began.unwrap_or(recorded.time)) * 1000.0).round() as u32
        };
        if game.outcome().is_none() && game.size().contains(cell) {
            if began.is_none() {
                path = PointerPath::default();
            }
            let cells = |pixels: u16| f64::from(pixels) / f64::from(video.cell_pixel_size);
            path.push(clock_ms(began), Point::new(cells(mouse.x), cells(mouse.y)));
        }
        if mouse.mouse == "mv" || game.outcome().is_some() {
            continue;
        }
        if mouse.mouse == "rc" && theirs.mouse_state == MouseState::UpUp && questions.has(cell) {
            // This click took a question mark off, where their rules would plant a flag.
            questions.set(cell, false);
            continue;
        }
        let was_flagged = game.flags().has(cell);
        let Some(action) = follow(&mut theirs, &game, &mouse.mouse, cell)? else {
            continue;
        };
        // As in those programs, the clock starts with the first cell opened.
        if matches!(action, Move::Open(_)) {
            began.get_or_insert(recorded.time);
        }
        game.apply(&action).map_err(|_| OTHER_RULES)?;
        if uses_questions && was_flagged && !game.flags().has(cell) {
            questions.set(cell, true);
        }
        log.push(clock_ms(began), &action);
    }
    let is_lost = theirs.game_board_state == GameBoardState::Loss;
    if is_lost != (game.outcome() == Some(Outcome::Lost)) {
        return Err(OTHER_RULES);
    }
    if !log.is_kept() {
        return Err(DAMAGED_REPLAY);
    }
    Ok(Replay {
        player: video.player_identifier.trim().to_owned(),
        elapsed_ms: video.game_dynamic_params.rtime_ms,
        end: Board::new(game),
        path,
        log,
    })
}

fn parse(bytes: &[u8]) -> Result<Video, Phrase> {
    macro_rules! parsed {
        ($form:ty) => {{
            let mut video = <$form as NewSomeVideo2<_, _>>::new(bytes.to_vec(), "");
            video.parse().map(|()| video.data)
        }};
    }
    let parsed = match ReplayForm::of(bytes).ok_or(DAMAGED_REPLAY)? {
        ReplayForm::Avf => parsed!(AvfVideo),
        ReplayForm::Rmv => parsed!(RmvVideo),
        ReplayForm::Evf => parsed!(EvfVideo),
        ReplayForm::Mvf => parsed!(MvfVideo),
        ReplayForm::OtherMvf => return Err(OTHER_CLONE),
    };
    match parsed {
        // That is how the reader leaves an MVF from before version 0.97.
        Ok(video) if video.width == 0 => Err(OTHER_CLONE),
        Ok(video) => Ok(video),
        Err(ErrReadVideoReason::VersionBackward) => Err(UNKNOWN_VERSION),
        Err(_) => Err(DAMAGED_REPLAY),
    }
}

fn minefield(video: &Video) -> Result<Mines, Phrase> {
    let side = |length: usize| u16::try_from(length).unwrap_or(u16::MAX);
    let size = Size::new(side(video.width), side(video.height));
    if !Mines::INFO.admits(size) {
        return Err(DAMAGED_REPLAY);
    }
    let mines = Mask::from_fn(size, |cell| {
        video.board[usize::from(cell.y)][usize::from(cell.x)] == -1
    });
    Ok(Mines {
        spares_flags: true,
        ..Mines::from_mask(mines).map_err(|_| DAMAGED_REPLAY)?
    })
}

/// Gives one mouse event to their rules, and returns the move of ours that does the same, if it was a click.
fn follow(
    theirs: &mut MinesweeperBoard<Vec<Vec<i32>>>,
    game: &Mines,
    event: &str,
    cell: Pos,
) -> Result<Option<Move>, Phrase> {
    const FLAG: i32 = 11;
    let size = game.size();
    let is_on_board = size.contains(cell);
    // They take the cell past the last for anywhere off the board.
    let (row, column) = if is_on_board {
        (cell.y.into(), cell.x.into())
    } else {
        (size.h.into(), size.w.into())
    };
    let clicks = |board: &MinesweeperBoard<_>| board.left + board.right + board.double;
    let clicks_before = clicks(theirs);
    let effect = theirs
        .step(event, (row, column))
        .map_err(|()| DAMAGED_REPLAY)?;
    if !is_on_board {
        return Ok(None);
    }
    let is_open = game.open_cells().has(cell);
    let has_new_mark =
        !is_open && (theirs.game_board[row][column] == FLAG) != game.flags().has(cell);
    Ok(match effect {
        2.. => Some(if is_open {
            Move::Chord(cell)
        } else {
            Move::Open(cell)
        }),
        _ if has_new_mark => Some(Move::Mark {
            cell,
            questions: false,
        }),
        _ => (clicks(theirs) > clicks_before).then_some(Move::Miss(cell)),
    })
}
