//! What the editor calls each thing that it can place, and each surface.

use super::model::Kind;
use crate::content::last_part;
use crate::language::{Text, text};
use crate::sim::track::{BarrierStyle, Side, Surface, Thing};

pub(super) fn built_in_things() -> Vec<Thing> {
    use Thing::*;
    let boards = [Cone, Marker("100".into()), Sign(text!("editor-first-sign").into())];
    let others = [
        Tyres, Bale, Oak, Poplar, Pine, Palm, Cactus, Bush, Flowers, Rock, Grandstand, Spectators, Camp, House, Adobe,
        Block, Tower, Skyscraper, Boat,
    ];
    boards.into_iter().chain(others).collect()
}

pub(super) fn thing_name(thing: &Thing) -> Text {
    match thing {
        Thing::Poster(file) | Thing::Model(file) => Text::verbatim("file", last_part(file)),
        Thing::Cone => text!("thing-cone"),
        Thing::Marker(_) => text!("thing-marker"),
        Thing::Sign(_) => text!("thing-sign"),
        Thing::Oak => text!("thing-oak"),
        Thing::Poplar => text!("thing-poplar"),
        Thing::Pine => text!("thing-pine"),
        Thing::Palm => text!("thing-palm"),
        Thing::Cactus => text!("thing-cactus"),
        Thing::Bush => text!("thing-bush"),
        Thing::Flowers => text!("thing-flowers"),
        Thing::Rock => text!("thing-rock"),
        Thing::Bale => text!("thing-bale"),
        Thing::Tyres => text!("thing-tyres"),
        Thing::Boat => text!("thing-boat"),
        Thing::House => text!("thing-house"),
        Thing::Adobe => text!("thing-adobe"),
        Thing::Block => text!("thing-block"),
        Thing::Tower => text!("thing-tower"),
        Thing::Skyscraper => text!("thing-skyscraper"),
        Thing::Grandstand => text!("thing-grandstand"),
        Thing::Spectators => text!("thing-spectators"),
        Thing::Camp => text!("thing-camp"),
    }
}

pub(super) fn kind_name(kind: Kind) -> Text {
    match kind {
        Kind::Object => text!("item-object"),
        Kind::Row => text!("item-row"),
        Kind::Jump => text!("item-jump"),
        Kind::Bumps => text!("item-bumps"),
        Kind::Lake => text!("item-lake"),
        Kind::Kerb => text!("item-kerb"),
        Kind::Barrier => text!("item-barrier"),
    }
}

pub(super) fn barrier_name(style: &BarrierStyle) -> Text {
    match style {
        BarrierStyle::Rail => text!("barrier-rail"),
        BarrierStyle::Tyres => text!("barrier-tyres"),
        BarrierStyle::Wall => text!("barrier-wall"),
        BarrierStyle::Fence => text!("barrier-fence"),
        BarrierStyle::Timber => text!("barrier-timber"),
    }
}

pub(super) fn side_name(side: &Option<Side>) -> Text {
    match side {
        Some(Side::Left) => text!("editor-side-left"),
        Some(Side::Right) => text!("editor-side-right"),
        None => text!("editor-side-both"),
    }
}

pub(super) fn surface_name(surface: &Surface) -> Text {
    match surface {
        Surface::Asphalt => text!("editor-surface-asphalt"),
        Surface::Concrete => text!("editor-surface-concrete"),
        Surface::Cobbles => text!("editor-surface-cobbles"),
        Surface::Kerb => text!("editor-surface-kerb"),
        Surface::Dirt => text!("editor-surface-dirt"),
        Surface::Snow => text!("editor-surface-snow"),
        Surface::Grass => text!("editor-surface-grass"),
        Surface::Gravel => text!("editor-surface-gravel"),
        Surface::Sand => text!("editor-surface-sand"),
    }
}
