//! Minefields as files: a grid of `*` and `.`, or MBF. Positions and other programs' replays have files of their own.

pub mod mbf;
pub mod position;
#[cfg(any(feature = "replays", not(target_arch = "wasm32")))]
pub mod replay;
mod replay_form;

pub use replay_form::ReplayForm;

use super::{Mines, text};
use crate::engine::files::{self, Alphabet, ImportError, Line, ParsedGrid, TextForm, Tile, matrix};
use crate::engine::game::{Export, FileFormat, Game};
use crate::engine::text::Phrase;

const STARS: Alphabet = Alphabet {
    allows: |symbol| matches!(symbol, '*' | '.'),
    requires: |_| true,
};
const MBF: FileFormat = FileFormat {
    label: text::EXPORT_MBF,
    extension: "mbf",
};

pub const FORMS: &[TextForm] = &[
    TextForm {
        claim: mbf::claim_hex,
        read: mbf::read_hex,
        precedence: 1,
    },
    TextForm {
        claim: star_rows,
        read: read_stars,
        precedence: 4,
    },
];

fn star_rows(lines: &[Line]) -> usize {
    let has_mine = lines
        .iter()
        .any(|line| STARS.is_row(line) && line.text.contains('*'));
    if has_mine { STARS.count_rows(lines) } else { 0 }
}

fn read_stars(lines: &[Line]) -> Result<ParsedGrid, ImportError> {
    let (block, _) = STARS.find(lines)?;
    let rows: Vec<&Line> = block.iter().filter(|line| !line.is_blank()).collect();
    let tile = |symbol| {
        Ok(if symbol == '*' {
            Tile::Blocked
        } else {
            Tile::Open
        })
    };
    matrix::fill(text::READ_AS_STARS, Mines::INFO, &rows, tile)
}

impl Export for Mines {
    fn formats(&self) -> &'static [FileFormat] {
        &[FileFormat::TEXT, MBF]
    }

    fn dropped(&self) -> Option<Phrase> {
        self.start.map(|_| text::TEXT_DROPS)
    }

    fn export(&self, format: FileFormat) -> Result<Vec<u8>, Phrase> {
        let mines = self.field().ok_or(text::NOT_LAID)?.mines();
        if format == MBF {
            return Ok(mbf::write(mines));
        }
        let symbol = |cell| if mines.has(cell) { '*' } else { '.' };
        Ok(files::write_grid(mines.size(), &symbol).into_bytes())
    }
}
