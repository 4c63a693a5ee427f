//! Finds what a save, a championship or the player's choices name.

use crate::content::{Catalogue, Content, Item, Listing, is_same_id};
use crate::game::career::Career;
use crate::language::{Text, text};
use crate::sim::car::CarSpec;
use crate::sim::track::TrackSpec;

pub fn find<'a, T>(listing: &'a Listing<T>, id: &str) -> Option<&'a Item<T>> {
    listing.items.iter().find(|item| is_same_id(&item.id, id))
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

/// What the window calls a [`Content::KIND`].
pub fn kind_name(kind: &str) -> Text {
    match kind {
        TrackSpec::KIND => text!("kind-track"),
        CarSpec::KIND => text!("kind-car"),
        Career::KIND => text!("kind-career"),
        _ => text!("kind-championship"),
    }
}
