//! Headers, titles, rules and footers that are made of the board's own symbols, and so look like rows.

use super::cells::CellSplit;
use super::lines::has_two_kinds;
use super::row_kinds::{LineKind, MeasuredLine};
use super::row_profile::RowProfile;

/// Telling a rule takes a look at every row, so no more lines than this are taken for rules.
const MOST_RULES: usize = 20;
const RULE_SYMBOLS: &str = "-=_~*";
/// A header gives at most a size, a start and a goal.
const MOST_HEADER_NUMBERS: usize = 6;

/// What a line at the edge of a block is compared with.
struct Margins<'p> {
    usual: &'p RowProfile,
    /// How many lines of the block have the usual width.
    height: usize,
    rules_left: usize,
}

/// The block without its margins. At least one line is left.
pub fn without_margins<'m, 'a>(
    usual: &RowProfile,
    mut block: &'m [MeasuredLine<'a>],
) -> &'m [MeasuredLine<'a>] {
    let mut margins = Margins {
        usual,
        height: block.iter().filter(|it| it.width == usual.width).count(),
        rules_left: MOST_RULES,
    };
    while let [first, rest @ ..] = block
        && let Some(edge) = rest.first()
        && (margins.is_above(first, rest) || margins.take_rule(first, edge, rest))
    {
        block = rest;
    }
    if let [rest @ .., start, goal] = block
        && !rest.is_empty()
        && margins.is_place(start)
        && margins.is_place(goal)
    {
        block = rest;
    }
    while let [rest @ .., last] = block
        && let Some(edge) = rest.last()
        && (margins.is_below(last) || margins.take_rule(last, edge, rest))
    {
        block = rest;
    }
    block
}

impl Margins<'_> {
    fn is_above(&self, it: &MeasuredLine, rest: &[MeasuredLine]) -> bool {
        let is_in_indent = it.kind == LineKind::Row && it.width <= self.usual.indent;
        let is_heading =
            || self.is_label(it) || self.is_header(it) || self.is_title_over_wall(it, rest);
        it.kind == LineKind::Blank || is_in_indent || !self.is_full_row(it) && is_heading()
    }

    fn is_below(&self, it: &MeasuredLine) -> bool {
        it.kind == LineKind::Blank
            || !self.is_full_row(it) && (self.is_label(it) || self.is_lone_digit(it))
    }

    fn board_width(&self) -> usize {
        self.usual.width - self.usual.indent
    }

    fn is_full_row(&self, it: &MeasuredLine) -> bool {
        it.width == self.usual.width && !self.gives_size(it) && !self.is_spaced_pair(it)
    }

    /// The size of a packed board, which happens to be as wide as a row.
    ///
    /// ```text
    /// 3 2   <-
    /// 010
    /// 100
    /// ```
    fn gives_size(&self, it: &MeasuredLine) -> bool {
        let [w, h] = [self.board_width(), self.height.saturating_sub(1)].map(|side| side as u32);
        self.usual.split == CellSplit::Packed
            && it
                .line
                .numbers()
                .is_some_and(|numbers| numbers == [w, h] || numbers == [h, w])
    }

    /// Two numbers with a space between, where no row has a space.
    ///
    /// ```text
    /// 10 1   <-
    /// 0110
    /// 1001
    /// ```
    fn is_spaced_pair(&self, it: &MeasuredLine) -> bool {
        !self.usual.has_blanks && it.filled() != it.width && it.line.is_pair()
    }

    /// It has symbols that the rows lack, and too many or too odd a width to be a row with a slip in it.
    ///
    /// ```text
    /// #1       <-
    /// ##.###
    /// #....#
    /// ```
    fn is_label(&self, it: &MeasuredLine) -> bool {
        let is_like_row = it.width.abs_diff(self.usual.width) <= 1 && it.known >= 2 * it.unknown;
        it.unknown > 0 && !self.usual.has_blanks && !is_like_row
    }

    /// A count, a size or some places, as programs write them above their rows.
    ///
    /// ```text
    /// 2 7       <-
    /// 0110100
    /// 1001001
    /// ```
    fn is_header(&self, it: &MeasuredLine) -> bool {
        match it.line.numbers().as_deref() {
            None => false,
            _ if self.is_drawn_in_ones(it) => false,
            Some(&[number]) => self.is_header_number(it, number),
            Some([_, _]) => true,
            Some(numbers) => {
                numbers.len() <= MOST_HEADER_NUMBERS
                    && numbers.iter().any(|&number| self.is_side(number))
                    && numbers.len().abs_diff(self.usual.width) > 1
            }
        }
    }

    fn is_side(&self, number: u32) -> bool {
        [self.board_width(), self.height].contains(&(number as usize))
    }

    /// Walls of ones with spaces for floor read as numbers, but are a row.
    ///
    /// ```text
    /// 111 1     <-
    /// 1   1 1
    /// 1111111
    /// ```
    fn is_drawn_in_ones(&self, it: &MeasuredLine) -> bool {
        let is_tile = |digit| digit == '1' || digit == '0' && it.width > 3;
        self.usual.has_blanks
            && self.usual.split == CellSplit::Packed
            && it.line.symbols().all(is_tile)
    }

    /// One number is a header, unless it could be a row of small digits that was cut short.
    ///
    /// ```text
    /// 12             <-
    /// 011010011010
    /// 100100101101
    /// ```
    fn is_header_number(&self, it: &MeasuredLine, number: u32) -> bool {
        let has_large_digit = it.line.symbols().any(|digit| digit > '4');
        let is_side = self.is_side(number) && !it.line.text.starts_with('0');
        it.known == 1 || self.usual.has_blanks || has_large_digit || is_side
    }

    /// Less than two thirds of a row, over a wall that closes the board.
    ///
    /// ```text
    /// ##        <-
    /// #######
    /// #     #
    /// ```
    fn is_title_over_wall(&self, it: &MeasuredLine, rest: &[MeasuredLine]) -> bool {
        let usual = self.usual;
        let next = rest.iter().take(2).find(|it| it.kind != LineKind::Blank);
        3 * it.width < 2 * usual.width
            && it.kind == LineKind::Row
            && next.is_some_and(|next| usual.is_solid(&next.line))
            && (usual.has_blanks || it.line.numbers().is_none())
    }

    /// A start or a goal under the rows.
    ///
    /// ```text
    /// 10010
    /// 0 1     <-
    /// 4 0     <-
    /// ```
    fn is_place(&self, it: &MeasuredLine) -> bool {
        !self.is_full_row(it) && self.is_header(it) && it.line.words().count() == 2
    }

    /// A level or a page number.
    ///
    /// ```text
    /// 00103
    /// 40001
    /// 2       <-
    /// ```
    fn is_lone_digit(&self, it: &MeasuredLine) -> bool {
        it.known == 1 && it.line.numbers().is_some() && !self.usual.has_blanks
    }

    fn take_rule(
        &mut self,
        it: &MeasuredLine,
        edge: &MeasuredLine,
        others: &[MeasuredLine],
    ) -> bool {
        let is_rule =
            self.rules_left > 0 && !self.could_be_wall(it, edge) && self.is_rule(it, others);
        self.rules_left -= usize::from(is_rule);
        is_rule
    }

    /// A line that just fits on the board's open `edge` may be its wall or, among digits, a row of the board.
    ///
    /// ```text
    /// -----   <-
    /// |   |
    /// | | |
    /// ```
    fn could_be_wall(&self, it: &MeasuredLine, edge: &MeasuredLine) -> bool {
        let could_be_row = self.usual.has_digits && it.line.text.contains('*');
        it.width == self.usual.width
            && edge.kind == LineKind::Row
            && (!self.usual.is_solid(&edge.line) || could_be_row)
    }

    /// A line of dashes or the like, where the `others` make a board with no use for them.
    ///
    /// ```text
    /// =========   <-
    /// #####
    /// #S.E#
    /// ```
    fn is_rule(&self, it: &MeasuredLine, others: &[MeasuredLine]) -> bool {
        let Some(symbol) = it.line.symbols().next() else {
            return false;
        };
        if !RULE_SYMBOLS.contains(symbol) || it.line.symbols().any(|other| other != symbol) {
            return false;
        }
        let rows = || {
            others
                .iter()
                .filter(|other| other.line.symbols().any(|it| it != symbol))
        };
        let has_wall_and_floor =
            self.usual.has_blanks || has_two_kinds(rows().flat_map(|row| row.line.symbols()));
        has_wall_and_floor
            && rows().count() > 1
            && !rows().any(|row| row.line.text.contains([symbol, '|']))
    }
}
