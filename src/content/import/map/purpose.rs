//! What a line is for, going by its tags, its roles and its name.

use super::features::{About, Line, Membership, Tags};
use crate::sim::track::Surface;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Raceway,
    /// A track for karts, or for anything else but cars.
    Kart,
    Pit,
    /// It has no tag that tells: someone drew or recorded it.
    Drawn,
    /// The edge of an area that may be a track.
    Outline,
    Street,
    /// A farm track or a service road.
    Lane,
    /// For people, bicycles or horses.
    Path,
    /// A fence, a building, a river.
    Other,
}

/// Keys that make a line something other than a road.
const OTHER_KEYS: &str = "barrier building building:part natural waterway railway power landuse boundary amenity \
    man_made aeroway aerialway tourism place historic shop route piste:type";
const PATHS: &str = "footway path cycleway bridleway pedestrian";
const NOT_ROADS: &str = "steps platform corridor elevator proposed construction razed services rest_area bus_stop";
const NOT_CARS: &str = "karting kart motocross rc_car bmx cycling running athletics horse_racing dog_racing equestrian";

// Names are in the language of the place.
const KART_WORDS: &str = "kart karts karting kartbahn kartbaan kartodromo kartódromo kartodrom kartway gokart \
    gokartbana motocross";
const PIT_WORDS: &str = "pit pits pitlane pitroad pitstraat box boxes boxen boxengasse boxeneinfahrt boxenausfahrt \
    stands depå depån varikko bokszutca";
const LESSER_PIT_WORDS: &str = "support secondary old former club";
/// As in "Pit Straight", which is the circuit itself.
const TRACK_WORDS: &str = "straight straightaway corner bend curve hairpin turn chicane gerade kurve droite virage \
    courbe recta reta curva rettifilo rettilineo";
const SIDE_WORDS: &str = "penalty escape runoff access joker service slip shortcut alternative alternate \
    moto motorcycle motorbike bike disused old former";
const EDGE_WORDS: &str = "fence perimeter boundary outline barrier wall grandstand parking";

pub(super) fn purpose(line: &Line) -> Purpose {
    let About { tags, memberships } = &*line.about;
    let highway = tags.get("highway");
    let is_area = tags.has("area") || tags.has("area:highway");
    let is_in_circuit = memberships.iter().any(|it| is_circuit(&it.tags) && is_road_role(&it.role));
    let has_pit_role = memberships.iter().any(|it| is_circuit(&it.tags) && has_word(&it.role, PIT_WORDS));
    let has_pit_tag = ["role", "raceway", "service"].iter().any(|key| has_word(tags.get(key), PIT_WORDS));
    let racing = |purpose: Purpose| match () {
        () if is_for_karts(tags) => Purpose::Kart,
        () if is_pit_name(tags.name()) => Purpose::Pit,
        () => purpose,
    };
    match highway {
        "" if OTHER_KEYS.split_whitespace().any(|key| tags.has(key)) && !is_circuit(tags) => Purpose::Other,
        "" if tags.has("leisure") && tags.get("leisure") != "track" => Purpose::Other,
        _ if is_area && !["", "raceway"].contains(&highway) => Purpose::Other,
        _ if is_area => Purpose::Outline,
        _ if has_pit_role || has_pit_tag => Purpose::Pit,
        "raceway" => racing(Purpose::Raceway),
        "" if is_in_circuit => racing(Purpose::Raceway),
        "" if !memberships.is_empty() && memberships.iter().all(is_edge_of_area) => Purpose::Other,
        "" if has_word(tags.name(), EDGE_WORDS) && !has_word(tags.name(), TRACK_WORDS) => Purpose::Outline,
        "" if line.is_area || is_listed(tags.get("role"), "outer inner outline") => Purpose::Outline,
        "" => racing(Purpose::Drawn),
        "service" if is_pit_name(tags.name()) => Purpose::Pit,
        "service" if is_listed(tags.get("service"), "parking_aisle drive-through") && !is_in_circuit => Purpose::Other,
        "service" | "track" => Purpose::Lane,
        _ if is_listed(highway, PATHS) => Purpose::Path,
        _ if is_listed(highway, NOT_ROADS) => Purpose::Other,
        _ => Purpose::Street,
    }
}

/// Whether a relation gathers the ways of one layout.
pub(super) fn is_circuit(tags: &Tags) -> bool {
    tags.get("type") == "circuit"
        || is_listed(tags.get("route"), "raceway circuit")
        || tags.get("type") == "route" && (tags.get("highway") == "raceway" || tags.get("sport") == "motor")
}

/// Whether a member of a circuit is part of the lap.
pub(super) fn is_road_role(role: &str) -> bool {
    role.is_empty() || is_listed(role, "forward backward main track circuit route raceway start finish")
}

fn is_edge_of_area(membership: &Membership) -> bool {
    is_listed(membership.tags.get("type"), "multipolygon boundary building")
}

/// Whether it names the grounds that a track lies in.
pub(super) fn is_venue(tags: &Tags) -> bool {
    let is_grounds = ["leisure", "landuse", "area"].iter().any(|key| tags.has(key));
    let is_for_racing = has_word(tags.get("sport"), "motor motorsport karting") || tags.get("highway") == "raceway";
    !tags.name().is_empty() && (is_circuit(tags) || is_grounds && is_for_racing && !tags.has("building"))
}

pub(super) fn is_for_karts(tags: &Tags) -> bool {
    let mut sports = tags.get("sport").split(';').map(str::trim);
    let name = tags.name();
    sports.all(|sport| is_listed(sport, NOT_CARS)) || has_word(name, KART_WORDS) || name.contains("カート")
}

fn is_pit_name(name: &str) -> bool {
    has_word(name, PIT_WORDS) && !has_word(name, TRACK_WORDS) || name.contains("ピット") || name.contains("维修")
}

pub(super) fn is_lesser_pit_name(name: &str) -> bool {
    has_word(name, LESSER_PIT_WORDS) || has_word(name, KART_WORDS)
}

/// Whether it names a straight or a corner, and so no whole circuit.
pub(super) fn is_name_of_a_part(name: &str) -> bool {
    has_word(name, TRACK_WORDS)
}

/// An escape road, a penalty loop or a disused stretch: a lap takes it only if it must.
pub(super) fn is_side_road(tags: &Tags) -> bool {
    let name = tags.name();
    ["service", "disused", "abandoned"].iter().any(|key| tags.has(key))
        || ["role", "raceway"].iter().any(|key| has_word(tags.get(key), SIDE_WORDS))
        || has_word(name, SIDE_WORDS) && !has_word(name, TRACK_WORDS)
        || name.to_lowercase().contains("long lap")
}

pub(super) fn marks_the_start(about: &About) -> bool {
    let roles = about.memberships.iter().filter(|it| is_circuit(&it.tags)).map(|it| it.role.as_str());
    let mut words = roles.chain(["role", "raceway"].map(|key| about.tags.get(key)));
    let name = about.tags.name();
    words.any(|words| has_word(words, "start")) || has_word(name, "start") && !has_word(name, PIT_WORDS)
}

/// Our own loose gravel is a trap that stops a car, so every unpaved road is dirt.
pub(super) fn surface(tags: &Tags) -> Surface {
    match tags.get("surface") {
        "concrete" | "concrete:plates" | "concrete:lanes" => Surface::Concrete,
        "sett" | "cobblestone" | "unhewn_cobblestone" | "paving_stones" => Surface::Cobbles,
        "snow" | "ice" => Surface::Snow,
        loose
            if is_listed(
                loose,
                "unpaved compacted fine_gravel gravel pebblestone dirt earth ground mud sand grass",
            ) =>
        {
            Surface::Dirt
        }
        "" if tags.get("highway") == "track" && tags.get("tracktype") != "grade1" => Surface::Dirt,
        _ => Surface::Asphalt,
    }
}

/// OpenStreetMap's values are text, such as "12", "7,5 m" or "30 ft".
pub(super) fn width_m(tags: &Tags) -> Option<f64> {
    const FOOT_M: f64 = 0.3048;
    let width = tags.first_of(&["width", "width_m"]).replace(',', ".");
    let unit_m = if width.ends_with("ft") || width.ends_with('\'') { FOOT_M } else { 1.0 };
    let number: f64 = width.trim_end_matches(['m', 'f', 't', '\'', ' ']).parse().ok()?;
    Some(number * unit_m)
}

fn is_listed(value: &str, list: &str) -> bool {
    list.split_whitespace().any(|word| word == value)
}

fn has_word(text: &str, list: &str) -> bool {
    text.to_lowercase().split(|letter: char| !letter.is_alphabetic()).any(|word| is_listed(word, list))
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;

    #[test]
    fn tags_and_names_tell_the_purpose() {
        for (tags, expected) in [
            ("highway=raceway,name=Paddock Hill", Purpose::Raceway),
            ("highway=raceway,name=Pit Straight", Purpose::Raceway),
            ("highway=raceway,name=Ligne droite des stands", Purpose::Raceway),
            ("highway=raceway,name=Spitfire", Purpose::Raceway),
            ("highway=raceway,sport=motor;karting", Purpose::Raceway),
            ("highway=raceway,name=Voie des stands", Purpose::Pit),
            ("highway=raceway,raceway=pitlane", Purpose::Pit),
            ("highway=service,name=Boxengasse", Purpose::Pit),
            ("role=pit_lane", Purpose::Pit),
            ("highway=residential,name=Pit Lane", Purpose::Street),
            ("highway=raceway,sport=karting", Purpose::Kart),
            ("highway=raceway,name=Go-Kart Track", Purpose::Kart),
            ("highway=raceway,area=yes", Purpose::Outline),
            ("name=Perimeter fence", Purpose::Outline),
            ("barrier=fence", Purpose::Other),
            ("leisure=sports_centre,sport=motor", Purpose::Other),
            ("highway=track", Purpose::Lane),
            ("highway=footway", Purpose::Path),
            ("name=SS 1", Purpose::Drawn),
        ] {
            let pairs = tags.split(',').filter_map(|pair| pair.split_once('='));
            let about = Rc::new(About { tags: pairs.collect(), memberships: Vec::new() });
            assert_eq!(purpose(&Line { about, ..Line::default() }), expected, "{tags}");
        }
    }
}
