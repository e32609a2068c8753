//! The silhouettes and letters that a maze can be shaped like, or can hide.
//!
//! Links depend on these outlines, so the icon set and its reader are pinned, and golden links watch them.

use icondata_mdi as mdi;

use super::contour::area;
use super::text;
use crate::engine::scene::{Bounds, Glyph, Point};
use crate::grid::Rng;
use crate::text::{Keyword, Named, Phrase};

macro_rules! gallery {
    ($($name:ident = $word:literal, $icon:ident, $english:literal, $chinese:literal;)+) => {
        crate::text::keywords! {
            /// A solid shape that a child would know. The plumpest come first.
            Silhouette { $($name = $word),+ }
        }
        const GALLERY: &[(Glyph, Phrase)] = &[$((Glyph(mdi::$icon), Phrase::new(concat!($english, "\0", $chinese)))),+];
    };
}

gallery! {
    Heart = "heart", MdiHeart, "Heart", "爱心";
    Star = "star", MdiStar, "Star", "星星";
    House = "house", MdiHome, "House", "房子";
    Apple = "apple", MdiFoodApple, "Apple", "苹果";
    Ghost = "ghost", MdiGhost, "Ghost", "幽灵";
    Cloud = "cloud", MdiCloud, "Cloud", "云朵";
    Pig = "pig", MdiPigVariant, "Pig", "小猪";
    Shirt = "shirt", MdiTshirtCrew, "T-shirt", "衣服";
    Bell = "bell", MdiBell, "Bell", "铃铛";
    Cat = "cat", MdiCat, "Cat", "小猫";
    Duck = "duck", MdiDuck, "Duck", "鸭子";
    Fish = "fish", MdiFish, "Fish", "小鱼";
    Elephant = "elephant", MdiElephant, "Elephant", "大象";
    Tree = "tree", MdiPineTree, "Tree", "松树";
    Castle = "castle", MdiCastle, "Castle", "城堡";
    Rabbit = "rabbit", MdiRabbitVariant, "Rabbit", "兔子";
    Car = "car", MdiCarSide, "Car", "汽车";
    Penguin = "penguin", MdiPenguin, "Penguin", "企鹅";
    Teddy = "teddy", MdiTeddyBear, "Teddy", "小熊";
    Crown = "crown", MdiCrown, "Crown", "王冠";
    Trophy = "trophy", MdiTrophy, "Trophy", "奖杯";
    Jigsaw = "jigsaw", MdiPuzzle, "Jigsaw", "拼图";
    Bird = "bird", MdiBird, "Bird", "小鸟";
    Dolphin = "dolphin", MdiDolphin, "Dolphin", "海豚";
    Unicorn = "unicorn", MdiUnicornVariant, "Unicorn", "独角兽";
    Plane = "plane", MdiAirplane, "Plane", "飞机";
}

const LETTERS: [icondata_core::Icon; 26] = [
    mdi::MdiAlphaA,
    mdi::MdiAlphaB,
    mdi::MdiAlphaC,
    mdi::MdiAlphaD,
    mdi::MdiAlphaE,
    mdi::MdiAlphaF,
    mdi::MdiAlphaG,
    mdi::MdiAlphaH,
    mdi::MdiAlphaI,
    mdi::MdiAlphaJ,
    mdi::MdiAlphaK,
    mdi::MdiAlphaL,
    mdi::MdiAlphaM,
    mdi::MdiAlphaN,
    mdi::MdiAlphaO,
    mdi::MdiAlphaP,
    mdi::MdiAlphaQ,
    mdi::MdiAlphaR,
    mdi::MdiAlphaS,
    mdi::MdiAlphaT,
    mdi::MdiAlphaU,
    mdi::MdiAlphaV,
    mdi::MdiAlphaW,
    mdi::MdiAlphaX,
    mdi::MdiAlphaY,
    mdi::MdiAlphaZ,
];
/// The capitals as phrases, three bytes to each.
const LETTER_NAMES: &str = "A\0AB\0BC\0CD\0DE\0EF\0FG\0GH\0HI\0IJ\0JK\0KL\0LM\0MN\0NO\0OP\0PQ\0QR\0RS\0ST\0TU\0UV\0VW\0WX\0XY\0YZ\0Z";

/// Closed lines, which together are one unit wide or high and lie around the origin.
pub type Contours = Vec<Vec<Point>>;

impl Silhouette {
    /// The first so many have room for a maze at the smallest sizes.
    pub const PLUMP: usize = 10;
    /// These can still be named when they are drawn in a few large blocks, as a hidden picture is.
    pub const PLAIN_IN_BLOCKS: [Silhouette; 10] = [
        Self::Heart,
        Self::House,
        Self::Tree,
        Self::Car,
        Self::Star,
        Self::Duck,
        Self::Crown,
        Self::Apple,
        Self::Castle,
        Self::Trophy,
    ];

    pub fn glyph(self) -> Glyph {
        GALLERY[self as usize].0
    }

    /// The share of its square that it covers.
    pub fn fill(self) -> f64 {
        area(&self.contour())
    }

    /// The outer edge of its largest piece, clockwise.
    pub fn contour(self) -> Vec<Point> {
        let largest = self
            .glyph()
            .outlines()
            .into_iter()
            .max_by(|a, b| area(a).abs().total_cmp(&area(b).abs()));
        let mut contour = fitted(largest.into_iter().collect()).concat();
        if area(&contour) < 0.0 {
            contour.reverse();
        }
        contour
    }
}

impl Named for Silhouette {
    fn name(self) -> Phrase {
        GALLERY[self as usize].1
    }
}

/// What a maze's route draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hidden {
    /// A silhouette that the seed picks.
    Any,
    Silhouette(Silhouette),
    /// From 0 for A.
    Letter(usize),
}

impl Hidden {
    pub fn all() -> impl Iterator<Item = Hidden> {
        [Hidden::Any]
            .into_iter()
            .chain(Silhouette::ALL.iter().map(|&it| Hidden::Silhouette(it)))
            .chain((0..LETTERS.len()).map(Hidden::Letter))
    }

    pub fn from_word(word: &str) -> Option<Hidden> {
        Hidden::all().find(|hidden| hidden.word().eq_ignore_ascii_case(word))
    }

    pub fn word(self) -> &'static str {
        match self {
            Hidden::Any => "any",
            Hidden::Silhouette(silhouette) => silhouette.word(),
            Hidden::Letter(index) => &LETTER_NAMES[3 * index..][..1],
        }
    }

    pub fn glyph(self) -> Glyph {
        match self {
            Hidden::Any => Glyph(mdi::MdiHelp),
            Hidden::Silhouette(silhouette) => silhouette.glyph(),
            Hidden::Letter(index) => Glyph(LETTERS[index]),
        }
    }

    /// The picture itself, in the place of a surprise.
    pub fn chosen(self, rng: &mut Rng) -> Hidden {
        let plain = Silhouette::PLAIN_IN_BLOCKS;
        if self == Hidden::Any {
            Hidden::Silhouette(plain[rng.below(plain.len())])
        } else {
            self
        }
    }

    /// Whether it can be named when it is drawn in a few large blocks.
    pub fn is_plain(self) -> bool {
        !matches!(self, Hidden::Silhouette(silhouette) if !Silhouette::PLAIN_IN_BLOCKS.contains(&silhouette))
    }

    pub fn contours(self, rng: &mut Rng) -> Contours {
        match self {
            Hidden::Any => self.chosen(rng).contours(rng),
            Hidden::Silhouette(silhouette) => vec![silhouette.contour()],
            Hidden::Letter(_) => fitted(self.glyph().outlines()),
        }
    }
}

impl Named for Hidden {
    fn name(self) -> Phrase {
        match self {
            Hidden::Any => text::SURPRISE,
            Hidden::Silhouette(silhouette) => silhouette.name(),
            Hidden::Letter(index) => Phrase::new(&LETTER_NAMES[3 * index..][..3]),
        }
    }
}

/// Rounding hides the last bits of a curve's points, in which machines may differ.
fn fitted(mut contours: Contours) -> Contours {
    let Bounds { least, most } = Bounds::of_points(contours.iter().flatten().copied());
    let (middle, extent) = (least.mix(most, 0.5), most - least);
    let round = |length: f64| (length / extent.x.max(extent.y) * 997.0).round() / 997.0;
    for point in contours.iter_mut().flatten() {
        *point = Point::new(round(point.x - middle.x), round(point.y - middle.y));
    }
    contours
}
