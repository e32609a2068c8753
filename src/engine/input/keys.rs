//! What keys mean.

use super::Zoom;
use crate::grid::Dir;

/// What a key asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Dir),
    Confirm,
    Mark,
    Hint,
    Analysis,
    Undo,
    Redo,
    Pause,
    NewGame,
    Restart,
    Zoom(Zoom),
}

/// WASD goes by place on the keyboard, so that it is the same four keys on every layout. Other letters go by what is
/// printed on the key, or by place when that is not Latin or an input method has taken the key.
pub fn command(code: &str, key: &str) -> Option<Command> {
    let by_place = code.strip_prefix("Key");
    let letter = match (by_place.map(str::as_bytes), key.as_bytes()) {
        (Some(&[place @ (b'W' | b'A' | b'S' | b'D')]), _) => place,
        (Some(_), &[b'w' | b'a' | b's' | b'd' | b'W' | b'A' | b'S' | b'D']) => return None,
        (_, &[printed]) | (Some(&[printed]), _) => printed.to_ascii_uppercase(),
        _ => 0,
    };
    let name = if matches!(key, "Process" | "Unidentified" | "") {
        code
    } else {
        key
    };
    Some(match (letter, name) {
        (b'W', _) | (_, "ArrowUp") => Command::Move(Dir::Up),
        (b'D', _) | (_, "ArrowRight") => Command::Move(Dir::Right),
        (b'S', _) | (_, "ArrowDown") => Command::Move(Dir::Down),
        (b'A', _) | (_, "ArrowLeft") => Command::Move(Dir::Left),
        (b' ', _) | (_, "Space" | "Enter") => Command::Confirm,
        (b'F', _) => Command::Mark,
        (b'H', _) => Command::Hint,
        (b'O', _) => Command::Analysis,
        (b'U' | b'Z', _) => Command::Undo,
        (b'Y', _) => Command::Redo,
        (b'P', _) | (_, "Escape") => Command::Pause,
        (b'N', _) | (_, "F2") => Command::NewGame,
        (b'R', _) => Command::Restart,
        (b'+' | b'=', _) => Command::Zoom(Zoom::In),
        (b'-', _) => Command::Zoom(Zoom::Out),
        (b'0', _) => Command::Zoom(Zoom::Fit),
        _ => return by_digit(code),
    })
}

/// Some layouts print a command's letter on one of the four keys that move, so the row of digits has them too.
fn by_digit(code: &str) -> Option<Command> {
    match code {
        "Digit1" => Some(Command::Mark),
        "Digit2" => Some(Command::Hint),
        "Digit3" => Some(Command::Analysis),
        "Digit4" => Some(Command::Undo),
        "Digit5" => Some(Command::Restart),
        "Digit0" => Some(Command::Zoom(Zoom::Fit)),
        _ => None,
    }
}
