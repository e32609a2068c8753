//! `inspect board`, `graph`, `solve`, `open`, `review`, `odds`, `clicks` and `search`: the app's own code, from a terminal.

use std::error::Error;
use std::fs::File;
use std::io::{self, Read, Write};
use std::process::ExitCode;

use mines_and_mazes::inspect;

const USAGE: &str = "usage: inspect board LINK... | inspect graph LINK... | inspect solve LINK... | inspect open FILE | inspect review FILE | inspect odds < POSITIONS | inspect search < QUESTIONS | inspect clicks < MINEFIELDS";
/// More than the library accepts, so that it is the one to refuse, but without reading an endless file.
const MOST_BYTES: u64 = 32 << 20;

fn read(path: &str) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes));
    read.map(|_| bytes)
        .map_err(|error| format!("{path}: {error}"))
}

fn main() -> ExitCode {
    // The replay reader panics on some damaged files. That is caught and told as an error, which is enough.
    std::panic::set_hook(Box::new(|panic| {
        if panic
            .location()
            .is_none_or(|place| !place.file().contains("ms_toollib"))
        {
            eprintln!("{panic}");
        }
    }));
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match run(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("inspect: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &[&str]) -> Result<(), Box<dyn Error>> {
    let mut out = io::stdout().lock();
    match arguments {
        [call @ ("board" | "graph" | "solve"), links @ ..] if !links.is_empty() => {
            let describe = match *call {
                "board" => inspect::board,
                "graph" => inspect::graph,
                _ => inspect::solve,
            };
            for link in links {
                writeln!(out, "{}", describe(link)?)?;
            }
        }
        ["open", path] => writeln!(out, "{}", inspect::open(&read(path)?)?)?,
        ["review", path] => writeln!(out, "{}", inspect::review(&read(path)?)?)?,
        [call @ ("search" | "clicks")] => {
            let answer = if *call == "search" {
                inspect::search
            } else {
                inspect::clicks
            };
            for line in io::stdin()
                .lines()
                .filter(|line| !line.as_ref().is_ok_and(|line| line.trim().is_empty()))
            {
                writeln!(out, "{}", answer(&line?)?)?;
                out.flush()?;
            }
        }
        ["odds"] => {
            for line in io::stdin().lines() {
                let answer = inspect::odds(&line?);
                writeln!(
                    out,
                    "{}",
                    answer.unwrap_or_else(|error| {
                        serde_json::json!({ "error": error.to_string() }).to_string()
                    })
                )?;
                out.flush()?;
            }
        }
        _ => return Err(USAGE.into()),
    }
    Ok(())
}
