//! Screens beside the games. Each is a folder, and a line in the list below.

pub mod analysis;
pub mod campaign;
pub mod challenge;
pub mod coach;
pub mod course;
pub mod editor;
pub mod journey_map;
pub mod lab;
pub mod own_shape;
pub mod review;
pub mod screenshot;
mod study_panel;
mod trail;
mod undo;
pub mod worksheet;

use crate::app::Tools;
use crate::app::tool::Family;
use crate::engine::parts::{Loader, Part, loader};
use crate::ui;

/// Lists the tools' descriptors by family. Each family is one part of the download.
macro_rules! tools {
    ($($family:ident: [$($tool:expr,)+],)+) => {
        pub const ALL: Tools = Tools(&[$(Family { part: Part(stringify!($family)), pages: &[$($tool.page),+] }),+]);

        pub const LOADERS: &[Loader] = &[$(loader!($family, {
            ui::parts::install_pages();
            $($tool.install();)+
        })),+];
    };
}

// They arrive in this order, and Home and the menus offer them in it.
tools! {
    maps: [
        journey_map::TOOL,
        campaign::TOOL,
        editor::TOOL,
    ],
    reviews: [
        review::TOOL,
        challenge::TOOL,
    ],
    study: [
        screenshot::TOOL,
        analysis::TOOL,
        course::CONTENTS,
        course::LESSON,
        course::DRILL,
        course::PUZZLE,
        coach::TOOL,
    ],
    books: [
        worksheet::TOOL,
        own_shape::TOOL,
    ],
    lab: [
        lab::TOOL,
    ],
}
