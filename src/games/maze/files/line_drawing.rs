//! Mazes whose walls are thin lines: `+--+` and `|`, box-drawing characters, or underscores.
//!
//! Each column in which an upright wall may stand becomes a tile, and so does all that lies between two such columns.

use std::borrow::Cow;

use crate::files::{self, BLANK, ImportError, Line, Row, SymbolGrid};
use crate::games::maze::text;

const WALL: &str = "#";
/// What some drawings have in the place of `+`.
const POSTS: &str = "o.*";
/// The box-drawing characters that reach the line below.
const DOWNWARD: &str = "│┌┐├┤┬┼╷╭╮┃┏┓┣┫┳╋╻║╔╗╠╣╦╬";

fn is_box(symbol: char) -> bool {
    ('\u{2500}'..='\u{257F}').contains(&symbol)
}

fn is_level(symbol: char) -> bool {
    "-_─━═".contains(symbol)
}

fn is_bar(symbol: char) -> bool {
    "|│┃║".contains(symbol)
}

fn is_stroke(symbol: char) -> bool {
    is_box(symbol) || "+-_|".contains(symbol)
}

/// One line of the drawing.
struct Drawn {
    number: usize,
    symbols: Vec<char>,
}

impl Drawn {
    fn has(&self, wanted: fn(char) -> bool) -> bool {
        self.symbols.iter().copied().any(wanted)
    }

    /// Whether it runs along the tops of rooms, and not through them.
    fn is_between_rooms(&self) -> bool {
        self.has(|symbol| is_stroke(symbol) && !is_bar(symbol)) || !self.has(is_bar)
    }
}

pub fn read<'a>(lines: &[Line<'a>]) -> Option<Result<SymbolGrid<'a>, ImportError>> {
    let mut drawing = find(lines)?;
    let indent = drawing
        .iter()
        .filter_map(|row| {
            row.symbols
                .iter()
                .position(|&symbol| symbol != ' ' && !symbol.is_ascii_uppercase())
        })
        .min()?;
    for row in &mut drawing {
        row.symbols.drain(..indent.min(row.symbols.len()));
    }
    let underscores = drawing
        .iter()
        .filter(|row| row.has(|symbol| symbol == '_'))
        .count();
    let rows = if 2 * underscores > drawing.len()
        && !drawing.iter().any(|row| row.has(|symbol| symbol == '-'))
    {
        with_underscores(&drawing)?
    } else {
        match with_posts(&drawing)? {
            Ok(rows) => rows,
            Err(error) => return Some(Err(error)),
        }
    };
    Some(SymbolGrid::new(text::READ_AS_LINES, rows).map(|mut grid| {
        grid.surround(lines);
        grid
    }))
}

/// The longest run of lines that are mostly strokes, if it is most of the file.
fn find(lines: &[Line]) -> Option<Vec<Drawn>> {
    let is_drawn = |line: &&Line| {
        let strokes = line.symbols().filter(|&symbol| is_stroke(symbol)).count();
        let marks = line
            .symbols()
            .filter(|&symbol| !is_stroke(symbol) && !POSTS.contains(symbol))
            .count();
        !line.has_word()
            && (strokes > 0 && marks <= strokes.max(2)
                || marks == 0 && line.text.trim().starts_with("o "))
    };
    let run = lines
        .split(Line::has_word)
        .max_by_key(|run| run.iter().filter(is_drawn).count())?;
    let run = &run[run.iter().position(|line| is_drawn(&line))?
        ..=run.iter().rposition(|line| is_drawn(&line))?];
    let mut drawn: Vec<&Line> = run.iter().filter(|line| !line.is_blank()).collect();
    // A rule of dashes under a title has a wall directly below it.
    let is_rule = |line: &Line| line.symbols().all(|symbol| symbol == '-');
    if matches!(drawn[..], [first, next, ..] if is_rule(first) && !next.text.contains(is_bar)) {
        drawn.remove(0);
    }
    let others = lines
        .iter()
        .filter(|line| !line.is_blank() && !line.has_word() && line.text.len() > 9)
        .count();
    let count = |wanted: fn(char) -> bool| {
        drawn
            .iter()
            .map(|line| line.text.matches(wanted).count())
            .sum::<usize>()
    };
    // In an open maze, most of what is drawn is its posts.
    let is_first_symbol = |post: &char| {
        drawn
            .first()
            .is_some_and(|line| line.text.trim_start().starts_with(*post))
    };
    let post = POSTS.chars().find(is_first_symbol);
    let posts = drawn
        .iter()
        .map(|line| {
            line.symbols()
                .filter(|&symbol| Some(symbol) == post)
                .count()
        })
        .sum::<usize>();
    let is_drawing = drawn.len() > 2
        && 2 * drawn.len() > others
        && count(is_level) > 1
        && count(|symbol| is_bar(symbol) || symbol == '+') > 1
        && 2 * (count(is_stroke) + posts) > count(|symbol| symbol != ' ');
    // In a table, no stroke touches another.
    let is_joined = drawn
        .iter()
        .flat_map(|line| line.words())
        .any(|word| word.matches(is_stroke).count() > 1);
    let has_fields = drawn
        .iter()
        .all(|line| line.text.trim_end_matches(',').contains([',', ';', '\t']));
    let symbols = |line: &Line| -> Vec<char> {
        let text = line.text.trim_end_matches([' ', '\t', ',', ';', '"', '\'']);
        if has_fields {
            text.split([',', ';', '\t'])
                .map(|field| field.trim_matches([' ', '"']).chars().next().unwrap_or(' '))
                .collect()
        } else {
            text.chars()
                .filter(|symbol| !"\"'[".contains(*symbol))
                .collect()
        }
    };
    (is_drawing && is_joined).then(|| {
        drawn
            .iter()
            .map(|line| Drawn {
                number: line.number,
                symbols: symbols(line),
            })
            .collect()
    })
}

/// The distance between the columns in which upright walls stand.
fn pitch(drawing: &[Drawn], is_upright: &dyn Fn(&Drawn, char) -> bool) -> usize {
    let mut pitch = 0;
    for row in drawing {
        for (mut column, _) in row
            .symbols
            .iter()
            .enumerate()
            .filter(|&(_, &symbol)| is_upright(row, symbol))
        {
            while column > 0 {
                (pitch, column) = (column, pitch % column);
            }
        }
    }
    pitch.max(1)
}

/// The tiles of one line. Some characters are a wall if any of them is, and otherwise the first that is not a space.
fn tiles<'a>(symbols: &[char], pitch: usize, is_wall: &dyn Fn(char) -> bool) -> Vec<Cow<'a, str>> {
    let tile = |span: &[char]| match span.iter().find(|&&symbol| symbol != ' ') {
        _ if span.iter().any(|&symbol| is_wall(symbol)) => Cow::Borrowed(WALL),
        Some(mark) => mark.to_string().into(),
        None => BLANK.into(),
    };
    symbols
        .chunks(pitch)
        .flat_map(|span| [&span[..1], &span[1..]])
        .filter(|span| !span.is_empty())
        .map(tile)
        .collect()
}

/// `None` for a table, in which no two cells are joined.
fn with_posts<'a>(drawing: &[Drawn]) -> Option<Result<Vec<Row<'a>>, ImportError>> {
    let post = drawing[0]
        .symbols
        .first()
        .copied()
        .filter(|symbol| POSTS.contains(*symbol));
    let is_wall = |row: &Drawn, symbol: char| {
        is_stroke(symbol) || Some(symbol) == post && row.symbols.first() == post.as_ref()
    };
    let pitch = pitch(drawing, &|row, symbol| {
        is_wall(row, symbol) && !is_level(symbol)
    });
    let is_double_spaced = drawing
        .windows(2)
        .all(|pair| pair[1].number > pair[0].number + 1);
    let is_closed =
        |row: &Drawn| row.symbols.iter().filter(|&&symbol| symbol == ' ').count() < pitch;

    let mut rows = Vec::new();
    for (index, row) in drawing.iter().enumerate() {
        rows.push(Row {
            line: Some(row.number),
            cells: tiles(&row.symbols, pitch, &|symbol| is_wall(row, symbol)),
        });
        let Some(next) = drawing
            .get(index + 1)
            .filter(|next| row.is_between_rooms() && next.is_between_rooms())
        else {
            continue;
        };
        let is_apart = next.number > row.number + 1 && !is_double_spaced;
        if is_apart && is_closed(row) && is_closed(next) && drawing.len() > 3 {
            return Some(Err(
                ImportError::from(files::text::SECOND_BOARD).on(Some(next.number))
            ));
        }
        // Box drawing needs no line for the rooms, and a line with no walls on it is blank.
        if is_apart || row.has(is_box) {
            let below: Vec<char> = row
                .symbols
                .iter()
                .map(|&symbol| if DOWNWARD.contains(symbol) { '|' } else { ' ' })
                .collect();
            rows.push(Row {
                line: Some(row.number),
                cells: tiles(&below, pitch, &is_bar),
            });
        }
    }
    let is_table = pitch > 1
        && drawing.iter().all(|row| {
            row.symbols
                .iter()
                .step_by(pitch)
                .all(|&symbol| symbol != ' ' && !is_level(symbol))
                && (is_closed(row) || !row.is_between_rooms())
        });
    (!is_table).then_some(Ok(rows))
}

/// An underscore is the wall under its own room, so each line after the first is two rows of tiles.
fn with_underscores<'a>(drawing: &[Drawn]) -> Option<Vec<Row<'a>>> {
    let pitch = Some(pitch(drawing, &|_, symbol| is_bar(symbol))).filter(|&pitch| pitch > 1)?;
    let width = drawing
        .iter()
        .filter_map(|row| row.symbols.iter().rposition(|&symbol| is_bar(symbol)))
        .max()?
        + 1;
    let mut rows = Vec::new();
    for (index, row) in drawing.iter().enumerate() {
        let symbols = || {
            row.symbols
                .iter()
                .copied()
                .chain(std::iter::repeat(' '))
                .take(width)
                .enumerate()
        };
        let rooms: Vec<char> = symbols()
            .map(|(_, symbol)| if "_.,".contains(symbol) { ' ' } else { symbol })
            .collect();
        // A letter in a room hides its underscore. On the last line, there must have been one.
        let is_wall = |symbol: char| symbol == '_' || symbol != ' ' && index + 1 == drawing.len();
        let under: Vec<char> = symbols()
            .map(|(column, symbol)| {
                if column % pitch == 0 || is_wall(symbol) {
                    '|'
                } else {
                    ' '
                }
            })
            .collect();
        for symbols in [rooms, under].iter().skip(usize::from(index == 0)) {
            rows.push(Row {
                line: Some(row.number),
                cells: tiles(symbols, pitch, &is_bar),
            });
        }
    }
    Some(rows)
}
