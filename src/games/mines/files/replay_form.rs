//! Tells other programs' replays by their first bytes, without their reader.

/// The program that wrote a replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayForm {
    /// Minesweeper Arbiter.
    Avf,
    /// Vienna MineSweeper.
    Rmv,
    /// Metasweeper.
    Evf,
    /// Minesweeper Clone.
    Mvf,
}

impl ReplayForm {
    pub fn of(bytes: &[u8]) -> Option<ReplayForm> {
        match bytes {
            [b'*', b'r', b'm', b'v', ..] => Some(ReplayForm::Rmv),
            [0x11, b'M', ..] => Some(ReplayForm::Mvf),
            // These two begin with only a version. An AVF's sixth byte is its level.
            [0..=4, ..] => Some(ReplayForm::Evf),
            [0x10..=0x40, _, _, _, _, 3..=6, ..] => Some(ReplayForm::Avf),
            _ => None,
        }
    }
}
