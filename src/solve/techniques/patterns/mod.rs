//! Techniques with a fixed shape, from singles to uniqueness.

mod cluster;
mod colors;
mod direct;
mod fireworks;
mod fish;
mod franken;
mod locked;
mod medusa;
mod multi_colors;
mod remote_pair;
mod singles;
mod subsets;
mod two_houses;
mod uniqueness;
mod wings;

use super::Level::{Easy, Expert, Hard, Medium};
use super::Needs::{Boxes, BoxesAlone};
use super::Technique;
use uniqueness::{avoidable, bug, loops, rectangles};

const FULL_HOUSE: Technique = Technique::new("full-house", Easy, 10, singles::full_house);
const HIDDEN_SINGLE: Technique = Technique::new("hidden-single", Easy, 12, singles::hidden);
const NAKED_SINGLE: Technique = Technique::new("naked-single", Easy, 23, singles::naked);
const POINTING: Technique = Technique::new("pointing", Medium, 26, locked::pointing);
const CLAIMING: Technique = Technique::new("claiming", Medium, 28, locked::claiming);
const NAKED_PAIR: Technique = Technique::new("naked-pair", Medium, 30, subsets::naked::<2>);
const HIDDEN_PAIR: Technique = Technique::new("hidden-pair", Medium, 34, subsets::hidden::<2>);
const NAKED_TRIPLE: Technique = Technique::new("naked-triple", Medium, 36, subsets::naked::<3>);
const HIDDEN_TRIPLE: Technique = Technique::new("hidden-triple", Medium, 40, subsets::hidden::<3>);
const NAKED_QUAD: Technique = Technique::new("naked-quad", Medium, 50, subsets::naked::<4>);
const HIDDEN_QUAD: Technique = Technique::new("hidden-quad", Medium, 54, subsets::hidden::<4>);
const X_WING: Technique = Technique::new("x-wing", Hard, 32, fish::plain::<2>);
const SWORDFISH: Technique = Technique::new("swordfish", Hard, 38, fish::plain::<3>);
const JELLYFISH: Technique = Technique::new("jellyfish", Hard, 52, fish::plain::<4>);
const XY_WING: Technique = Technique::new("xy-wing", Hard, 42, wings::around_pivot::<2>);
const XYZ_WING: Technique = Technique::new("xyz-wing", Hard, 44, wings::around_pivot::<3>);
const BUG: Technique = Technique::new("bug", Hard, 56, bug::one_roof).needs(BoxesAlone);

pub(super) const REMOTE_PAIR: Technique =
    Technique::new("remote-pair", Hard, 66, remote_pair::find);
pub(super) const AVOIDABLE_RECTANGLE: Technique =
    Technique::new("avoidable-rectangle", Hard, 45, avoidable::find).needs(BoxesAlone);
pub(super) const MULTI_COLORS: Technique =
    Technique::new("multi-colors", Hard, 66, multi_colors::find);
pub(super) const MEDUSA: Technique = Technique::new("medusa", Expert, 70, medusa::find);
pub(super) const FRANKEN_FISH: Technique =
    Technique::new("franken-fish", Expert, 75, franken::find);
pub(super) const FIREWORKS: Technique =
    Technique::new("fireworks", Expert, 75, fireworks::find).needs(Boxes);

pub(super) const UNIQUE_LOOP_AS_RATED: Technique =
    Technique::new("unique-loop", Hard, 45, |p, r| loops::find(loops::Hidden::AsRated, p, r))
        .needs(BoxesAlone);

pub(super) const RUNGS: &[Technique] = &[
    FULL_HOUSE,
    HIDDEN_SINGLE,
    NAKED_SINGLE,
    POINTING,
    CLAIMING,
    NAKED_PAIR,
    HIDDEN_PAIR,
    NAKED_TRIPLE,
    HIDDEN_TRIPLE,
    NAKED_QUAD,
    HIDDEN_QUAD,
    X_WING,
    Technique::new("skyscraper", Hard, 66, two_houses::skyscraper),
    Technique::new("two-string-kite", Hard, 66, two_houses::kite),
    XY_WING,
    SWORDFISH,
    Technique::new("unique-rectangle", Hard, 45, rectangles::find).needs(BoxesAlone),
    BUG,
    XYZ_WING,
    Technique::new("w-wing", Hard, 71, wings::w_wing),
    Technique::new("empty-rectangle", Hard, 66, two_houses::empty_rectangle),
    Technique::new("simple-colors", Hard, 66, colors::simple),
    Technique::new("finned-x-wing", Hard, 66, fish::finned::<2>).needs(Boxes),
    Technique::new("finned-swordfish", Hard, 67, fish::finned::<3>).needs(Boxes),
    JELLYFISH,
    Technique::new("finned-jellyfish", Hard, 68, fish::finned::<4>).needs(Boxes),
];

pub(super) const SE_RUNGS: &[Technique] = &[
    FULL_HOUSE,
    HIDDEN_SINGLE,
    Technique::new("direct-pointing", Medium, 17, direct::pointing),
    Technique::new("direct-claiming", Medium, 19, direct::claiming),
    Technique::new("direct-hidden-pair", Medium, 20, direct::hidden::<2>),
    NAKED_SINGLE,
    Technique::new("direct-hidden-triple", Medium, 25, direct::hidden::<3>),
    POINTING,
    CLAIMING,
    NAKED_PAIR,
    X_WING,
    HIDDEN_PAIR,
    NAKED_TRIPLE,
    SWORDFISH,
    HIDDEN_TRIPLE,
    XY_WING,
    XYZ_WING,
    Technique::new("unique-loop", Hard, 45, |p, r| loops::find(loops::Hidden::Any, p, r))
        .needs(BoxesAlone),
    NAKED_QUAD,
    JELLYFISH,
    HIDDEN_QUAD,
    BUG,
    Technique::new("extended-bug", Hard, 57, bug::several_roofs).needs(BoxesAlone),
];
