//! Minefields as files: a grid of `*` and `.`, or MBF. Positions and other programs' replays have files of their own.

pub mod legend;
pub mod mbf;
mod other_programs;
pub mod position;
#[cfg(any(feature = "replays", not(target_arch = "wasm32")))]
pub mod replay;
mod replay_form;
pub mod text;

pub use replay_form::ReplayForm;

use super::{Mines, text as words};
use crate::engine::files::{self, ImportError, Role, SymbolGrid, TextForm};
use crate::engine::game::{Export, FileFormat, Game};
use crate::engine::text::Phrase;
use crate::grid::{Mask, Pos, Size};

const MBF: FileFormat = FileFormat {
    label: words::EXPORT_MBF,
    extension: "mbf",
};

pub const FORMS: &[TextForm] = &[
    mbf::read_hex,
    position::read_headed,
    other_programs::read_list,
    other_programs::read_rawvf,
    other_programs::read_game_id,
];

/// The grid of a form that lists where its mines are.
fn mined<'a>(
    form: Phrase,
    size: Size,
    listed: impl IntoIterator<Item = Pos>,
) -> Result<SymbolGrid<'a>, ImportError> {
    if !Mines::INFO.admits(size) {
        return Err(ImportError::too_large(Mines::INFO));
    }
    let mut mines = Mask::empty(size);
    for (mine, number) in listed.into_iter().zip(1..) {
        if !size.contains(mine) || mines.has(mine) {
            return Err(ImportError::new(text::MISPLACED_MINE, &[&number]));
        }
        mines.set(mine, true);
    }
    let grid = SymbolGrid::from_fn(form, size.w.into(), size.h.into(), |cell| {
        if mines.has(cell) { "*" } else { "." }
    })?;
    Ok(grid.with_roles(|symbol| {
        Some(if symbol == "*" {
            Role::Mine
        } else {
            Role::Safe
        })
    }))
}

impl Export for Mines {
    fn formats(&self) -> &'static [FileFormat] {
        &[FileFormat::TEXT, MBF]
    }

    fn dropped(&self) -> Option<Phrase> {
        self.start.map(|_| words::TEXT_DROPS)
    }

    fn export(&self, format: FileFormat) -> Result<Vec<u8>, Phrase> {
        let mines = self.field().ok_or(words::NOT_LAID)?.mines();
        if format == MBF {
            return Ok(mbf::write(mines));
        }
        let symbol = |cell| if mines.has(cell) { '*' } else { '.' };
        Ok(files::write_grid(mines.size(), &symbol).into_bytes())
    }
}
