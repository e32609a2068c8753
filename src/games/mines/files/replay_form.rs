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
    /// Minesweeper Clone 0.97.
    Mvf,
    /// Any other version of Clone.
    OtherMvf,
}

impl ReplayForm {
    pub fn of(bytes: &[u8]) -> Option<ReplayForm> {
        match bytes {
            [b'*', b'r', b'm', b'v', ..] => Some(ReplayForm::Rmv),
            // The header ends in the last year of its copyright.
            [0x11, b'M', ..] if bytes.get(27).is_some_and(|&year| year != b'5') => {
                Some(ReplayForm::OtherMvf)
            }
            [0x11, b'M', ..] => Some(ReplayForm::Mvf),
            [w @ 8..=30, h @ 8..=24, cells @ ..]
                if is_field(cells, usize::from(*w) * usize::from(*h)) =>
            {
                Some(ReplayForm::OtherMvf)
            }
            // These two begin with only a version. An AVF's sixth byte is its level.
            [0..=4, ..] => Some(ReplayForm::Evf),
            [0x10..=0x40, _, _, _, _, 3..=6, ..] => Some(ReplayForm::Avf),
            _ => None,
        }
    }
}

/// Before 0.97 there was no header: just the size, and then a 0 or a 1 for each cell.
fn is_field(bytes: &[u8], area: usize) -> bool {
    bytes
        .get(..area)
        .is_some_and(|cells| cells.iter().all(|&cell| cell <= 1))
}
