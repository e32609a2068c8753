//! Starting the app, and the list of every part of its download.

use std::pin::Pin;

use crate::app::Page;
use crate::engine::parts::{Loader, Part, loader};
use crate::{games, tools, ui};

const LOADERS: &[Loader] = &[
    loader!(home, ui::parts::install_home()),
    loader!(pages, ui::parts::install_pages()),
];

/// Starts the app in the page.
pub fn start() {
    ui::start(tools::ALL, load);
}

/// Fetches and installs a part. The future says whether that worked.
pub(crate) fn load(part: Part) -> Pin<Box<dyn Future<Output = bool>>> {
    let mut all = [games::LOADERS, LOADERS, tools::LOADERS]
        .into_iter()
        .flatten();
    (all.find(|loader| loader.part == part)
        .expect("every part has a loader")
        .load)()
}

/// For `static/boot.js`, which fetches what a link needs before the app can: a line for each kind of link, with its
/// path, a value that it must have or `-`, and the parts that it needs. The first line that fits a link counts.
pub fn routes() -> String {
    let line = |path: &str, value: &str, part: Part, needs_worker: bool| {
        format!(
            "{path} {value} {}{}\n",
            part.0,
            if needs_worker { " worker" } else { "" }
        )
    };
    let mut lines = String::new();
    for kind in games::ALL {
        let info = kind.info();
        let marker = info.host.as_ref().map(|host| {
            host.value.map_or(host.name.key.to_owned(), |value| {
                format!("{}={value}", host.name.key)
            })
        });
        for name in info.dealt_by_worker {
            let values: Vec<&str> = marker.as_deref().into_iter().chain([name.key]).collect();
            lines += &line(info.board_path(), &values.join("&"), kind.part(), true);
        }
        if let Some(marker) = marker {
            lines += &line(info.board_path(), &marker, kind.part(), false);
        }
    }
    for page in Page::all(tools::ALL) {
        let needs_worker = matches!(page, Page::Tool(tool) if tool.needs_worker);
        lines += &line(
            crate::store::link::split(&page.address()).0,
            "-",
            page.part(tools::ALL),
            needs_worker,
        );
    }
    lines
}
