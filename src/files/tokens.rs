//! Splits JSON, Python, C, Java and the like into the few kinds of token that an array is made of.

use super::Line;

/// A piece of a program.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    Open,
    Close,
    Comma,
    /// What ends a row in MATLAB.
    Semicolon,
    /// `=` or `:`, after which a new value begins.
    Assignment,
    /// A number, a name, or a bare symbol.
    Word(&'a str),
    /// What stands between two quotes.
    Quoted(&'a str),
}

/// The tokens of each line, with its number. Comments are left out.
pub fn of<'a>(lines: &[Line<'a>]) -> impl Iterator<Item = (usize, Token<'a>)> {
    let mut is_in_comment = false;
    lines.iter().flat_map(move |line| {
        let mut rest = line.text;
        std::iter::from_fn(|| next(&mut rest, &mut is_in_comment).map(|token| (line.number, token)))
            .collect::<Vec<_>>()
    })
}

fn next<'a>(rest: &mut &'a str, is_in_comment: &mut bool) -> Option<Token<'a>> {
    let mut text = rest.trim_start();
    while *is_in_comment || text.starts_with("/*") {
        *is_in_comment = true;
        text = text.split_once("*/")?.1.trim_start();
        *is_in_comment = false;
    }
    let first = text.chars().next()?;
    let after = &text[first.len_utf8()..];
    let (token, left) = match first {
        '[' | '{' | '(' => (Token::Open, after),
        ']' | '}' | ')' => (Token::Close, after),
        ',' => (Token::Comma, after),
        ';' => (Token::Semicolon, after),
        '=' | ':' => (Token::Assignment, after),
        '/' if after.starts_with('/') => return None,
        // Java prints an array of characters with no quotes, so this may be a wall and not a comment.
        '#' if !after.trim_start().starts_with([',', ']']) => return None,
        '"' | '\'' => after
            .split_once(first)
            .map(|(inside, left)| (Token::Quoted(inside), left))?,
        _ => {
            let end = text
                .find(|symbol: char| symbol.is_whitespace() || "[]{}(),;=:\"'".contains(symbol));
            let (word, left) = text.split_at(end.unwrap_or(text.len()));
            (Token::Word(word), left)
        }
    };
    *rest = left;
    Some(token)
}
