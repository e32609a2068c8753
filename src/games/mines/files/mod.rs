//! Minefields as files: a grid of `*` and `.`, or MBF. Positions and other programs' replays have files of their own.

mod legend;
pub(super) mod mbf;
mod other_programs;
mod position;
pub mod replay;
mod replay_form;
pub mod text;

pub use replay_form::ReplayForm;

use super::{Mines, text as mines_text};
use crate::engine::game::{FileFormat, Game, Rules};
use crate::engine::import::{FromFile, OtherForms};
use crate::files::{ImportError, Notes, ParsedGrid, Proposal, Role, SymbolGrid, TextForm};
use crate::grid::{Mask, Pos, Size};
use crate::text::{Lang, Phrase};

pub(super) const MBF: FileFormat = FileFormat {
    label: mines_text::EXPORT_MBF,
    extension: "mbf",
};

const FORMS: &[TextForm] = &[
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
    if size.w.max(size.h) > *Mines::INFO.sides.end() {
        return Err(Mines::INFO.too_large());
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

impl FromFile for Mines {
    const TEXT_FORMS: &'static [TextForm] = FORMS;

    const ROLES: &'static [Role] = legend::ROLES;

    const OTHER_FORMS: Option<OtherForms> = Some(OtherForms {
        read_position: |grid, notes, lang| {
            let studied = position::studied(grid, notes, lang)?;
            Some(grid.refuse_short_row().and(Ok(studied)))
        },
        read_screenshot: super::screenshot::read,
        is_replay: |bytes| ReplayForm::of(bytes).is_some(),
        read_binary: mbf::read,
    });

    fn propose(grid: &SymbolGrid) -> Proposal {
        legend::propose(grid)
    }

    fn from_grid(grid: &ParsedGrid, _: &mut Notes) -> Result<Mines, ImportError> {
        grid.refuse_short_row()?;
        grid.symbols.refuse_lone_digit()?;
        Mines::from_mask(grid.cells(Role::Mine)).map_err(|_| text::BAD_MINE_COUNT.into())
    }

    fn summary(&self, lang: Lang) -> Vec<String> {
        let mut facts = vec![lang.fill(mines_text::MINE_COUNT, &[&self.total()])];
        facts.extend(
            self.par()
                .map(|bv3| format!("{} {bv3}", lang.say(mines_text::BV3))),
        );
        facts
    }
}
