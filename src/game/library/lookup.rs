//! Finds what a save, a championship or the player's choices name.

use crate::base::Files;
use crate::content::{Catalogue, Content, Item, Listing, is_same_id, is_short_for};
use crate::game::career::Career;
use crate::language::{Text, text};
use crate::sim::car::CarSpec;
use crate::sim::track::TrackSpec;

/// By its id, or else by the last part of that if no other shares it.
pub fn find<'a, T>(listing: &'a Listing<T>, id: &str) -> Option<&'a Item<T>> {
    let mut namesakes = listing.items.iter().filter(|item| is_short_for(id, &item.id));
    let by_last_part = || namesakes.next().filter(|_| namesakes.next().is_none());
    listing.items.iter().find(|item| is_same_id(&item.id, id)).or_else(by_last_part)
}

/// For what a save or a championship names. If that is gone or broken another stands in, with a warning to show.
pub fn find_or_stand_in<T: Content + Clone>(listing: &Listing<T>, id: &str) -> (Item<T>, Option<Text>) {
    if let Some(item) = find(listing, id) {
        return (item.clone(), None);
    }
    let other = listing.items.first().cloned().unwrap_or_else(|| Catalogue::shipped().list().items.swap_remove(0));
    let warning = text!("stand-in", kind = kind_name(T::KIND), wanted = id, other = &other.id);
    (other, Some(warning))
}

pub(super) const PACK_KIND: &str = "pack";

/// What the window calls a [`Content::KIND`].
pub fn kind_name(kind: &str) -> Text {
    match kind {
        TrackSpec::KIND => text!("kind-track"),
        CarSpec::KIND => text!("kind-car"),
        Career::KIND => text!("kind-career"),
        PACK_KIND => text!("kind-pack"),
        _ => text!("kind-championship"),
    }
}

/// Those of the installed mod of this name that has the most of the `wanted` files.
pub(super) fn best_files<'a>(
    name: &str,
    wanted: &[&str],
    mods: impl Iterator<Item = (&'a String, Vec<&'a str>, &'a Files)>,
) -> Files {
    let namesakes = mods.filter(|(other, ..)| *other == name && !wanted.is_empty());
    let best = namesakes.max_by_key(|(_, names, _)| wanted.iter().filter(|name| names.contains(name)).count());
    best.map_or(Files::Absent, |(.., files)| files.clone())
}
