//! What can be placed with the mouse: objects, rows, jumps, bumps, lakes, kerbs and barrier styles.

use std::f64::consts::TAU;

use glam::DVec2;

use super::road::Road;
use crate::content::landmarks::to_decimetre;
use crate::sim::track::dressing_faults::OUT_M;
use crate::sim::track::{
    BarrierSpec, BarrierStyle, BumpSpec, JumpSpec, LakeSpec, ObjectSpec, RowSpec, Section, Side, Sketch, Span, Thing,
    TrackSpec,
};

const FIRST_LENGTH_M: f64 = 80.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Object,
    Row,
    Jump,
    Bumps,
    Lake,
    Kerb,
    Barrier,
}

impl Kind {
    pub const ALL: [Self; 7] =
        [Self::Object, Self::Row, Self::Jump, Self::Bumps, Self::Lake, Self::Kerb, Self::Barrier];

    pub fn count(self, track: &TrackSpec) -> usize {
        match self {
            Self::Object => track.objects.len(),
            Self::Row => track.rows.len(),
            Self::Jump => track.jumps.len(),
            Self::Bumps => track.bumps.len(),
            Self::Lake => track.lakes.len(),
            Self::Kerb => track.kerbs.len(),
            Self::Barrier => track.barrier_styles.len(),
        }
    }

    /// By the name of its list in a file.
    fn of_field(field: &str) -> Option<Self> {
        let lists = ["objects[", "rows[", "jumps[", "bumps[", "lakes[", "kerbs[", "barrier_styles["];
        Self::ALL.into_iter().zip(lists).find(|(_, list)| field.starts_with(list)).map(|(kind, _)| kind)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    pub kind: Kind,
    pub index: usize,
}

impl Item {
    pub fn all(track: &TrackSpec) -> impl Iterator<Item = Self> {
        Kind::ALL.into_iter().flat_map(|kind| (0..kind.count(track)).map(move |index| Self { kind, index }))
    }

    /// The one that a field such as `jumps[2].height_m` belongs to.
    pub fn of_field(field: &str) -> Option<Self> {
        Some(Self { kind: Kind::of_field(field)?, index: field.split(['[', ']']).nth(1)?.parse().ok()? })
    }

    /// `None` where it goes on a road, and there is none yet.
    pub fn add(track: &mut TrackSpec, kind: Kind, what: &Thing, at: DVec2) -> Option<Self> {
        let sketch = Sketch::of(track);
        let length_m = Some(FIRST_LENGTH_M);
        match kind {
            Kind::Object => {
                let to_road = sketch.as_ref().map_or(DVec2::X, |road| road.position_at(road.distance_to_m(at)) - at);
                let turn_deg = to_road.to_angle().to_degrees().round();
                track.objects.push(ObjectSpec { what: what.clone(), turn_deg, ..ObjectSpec::default() });
            }
            Kind::Lake => track.lakes.push(LakeSpec { x_m: 0.0, y_m: 0.0, radius_m: 50.0 }),
            _ if sketch.is_none() => return None,
            Kind::Row => {
                track.rows.push(RowSpec { what: what.clone(), length_m, side: Some(Side::Left), ..RowSpec::default() })
            }
            Kind::Jump => track.jumps.push(JumpSpec { at_m: 0.0, height_m: 1.2, ramp_m: 25.0, landing_m: Some(40.0) }),
            Kind::Bumps => track.bumps.push(BumpSpec { at_m: 0.0, height_m: 0.15, length_m: 10.0, count: 4 }),
            Kind::Kerb => track.kerbs.push(Span { at_m: 0.0, length_m, side: Some(Side::Left) }),
            Kind::Barrier => {
                track.barrier_styles.push(BarrierSpec {
                    style: BarrierStyle::Tyres,
                    at_m: 0.0,
                    length_m,
                    side: Some(Side::Left),
                });
            }
        }
        let item = Self { kind, index: kind.count(track) - 1 };
        item.move_to(track, at);
        Some(item)
    }

    /// What lies along the road goes to the nearest part of that, and to the side that `at` is on.
    pub fn move_to(self, track: &mut TrackSpec, at: DVec2) {
        let [x_m, y_m] = at.to_array().map(to_decimetre);
        match self.kind {
            Kind::Object => track.objects[self.index] = ObjectSpec { x_m, y_m, ..track.objects[self.index].clone() },
            Kind::Lake => track.lakes[self.index] = LakeSpec { x_m, y_m, ..track.lakes[self.index] },
            _ => Sketch::of(track).into_iter().for_each(|sketch| self.move_along(track, &sketch, at)),
        }
    }

    fn move_along(self, track: &mut TrackSpec, sketch: &Sketch, at: DVec2) {
        let at_m = sketch.distance_to_m(at).round();
        let section = sketch.section_at(at_m);
        let offset_m = section.forward.perp_dot(at - section.centre);
        let side = Side::of(offset_m);
        match self.kind {
            Kind::Jump => track.jumps[self.index].at_m = at_m,
            Kind::Bumps => track.bumps[self.index].at_m = at_m,
            Kind::Row => {
                let out_m = to_decimetre(offset_m.abs() - section.edge(side).road_m);
                track.rows[self.index].out_m = out_m.clamp(*OUT_M.start(), *OUT_M.end());
            }
            _ => {}
        }
        if let Some(span) = self.span(track) {
            self.set_span(track, Span { at_m, side: span.side.map(|_| side), ..span });
        }
    }

    pub fn span(self, track: &TrackSpec) -> Option<Span> {
        match self.kind {
            Kind::Row => Some(track.rows[self.index].span()),
            Kind::Kerb => Some(track.kerbs[self.index]),
            Kind::Barrier => Some(track.barrier_styles[self.index].span()),
            _ => None,
        }
    }

    pub fn set_span(self, track: &mut TrackSpec, span: Span) {
        let Span { at_m, length_m, side } = span;
        let index = self.index;
        match self.kind {
            Kind::Row => track.rows[index] = RowSpec { at_m, length_m, side, ..track.rows[index].clone() },
            Kind::Kerb => track.kerbs[index] = span,
            Kind::Barrier => {
                track.barrier_styles[index] = BarrierSpec { at_m, length_m, side, ..track.barrier_styles[index] }
            }
            _ => {}
        }
    }

    pub fn remove(self, track: &mut TrackSpec) {
        match self.kind {
            Kind::Object => drop(track.objects.remove(self.index)),
            Kind::Row => drop(track.rows.remove(self.index)),
            Kind::Jump => _ = track.jumps.remove(self.index),
            Kind::Bumps => _ = track.bumps.remove(self.index),
            Kind::Lake => _ = track.lakes.remove(self.index),
            Kind::Kerb => _ = track.kerbs.remove(self.index),
            Kind::Barrier => _ = track.barrier_styles.remove(self.index),
        }
    }

    /// Of its handle.
    pub fn position(self, track: &TrackSpec, road: &Road) -> Option<DVec2> {
        match self.kind {
            Kind::Object => Some(track.objects[self.index].position()),
            Kind::Lake => Some(DVec2::new(track.lakes[self.index].x_m, track.lakes[self.index].y_m)),
            Kind::Jump => Some(road.section_at(track.jumps[self.index].at_m)?.centre),
            Kind::Bumps => Some(road.section_at(track.bumps[self.index].at_m)?.centre),
            Kind::Row | Kind::Kerb | Kind::Barrier => {
                let span = self.span(track)?;
                Some(self.beside(track, road.section_at(span.at_m)?, span.side.unwrap_or(Side::Left)))
            }
        }
    }

    /// The ground that it covers, as lines.
    pub fn outline(self, track: &TrackSpec, road: &Road) -> Vec<Vec<DVec2>> {
        const POINTS: u16 = 48;
        let shares = || (0..=POINTS).map(|step| f64::from(step) / f64::from(POINTS));
        let along = |span: Span| {
            let length_m = span.reach_m(road.length_m().unwrap_or(0.0), track.open);
            let sections = move || shares().filter_map(move |share| road.section_at(span.at_m + share * length_m));
            span.sides().map(|side| sections().map(|section| self.beside(track, section, side)).collect()).collect()
        };
        match self.kind {
            Kind::Object => Vec::new(),
            Kind::Lake => {
                let LakeSpec { x_m, y_m, radius_m } = track.lakes[self.index];
                vec![shares().map(|share| DVec2::new(x_m, y_m) + DVec2::from_angle(TAU * share) * radius_m).collect()]
            }
            Kind::Jump => {
                let JumpSpec { at_m, ramp_m, landing_m, .. } = track.jumps[self.index];
                along(Span { at_m: at_m - ramp_m, length_m: Some(ramp_m + landing_m.unwrap_or(ramp_m)), side: None })
            }
            Kind::Bumps => {
                let BumpSpec { at_m, length_m, count, .. } = track.bumps[self.index];
                along(Span { at_m, length_m: Some(length_m * f64::from(count)), side: None })
            }
            Kind::Row | Kind::Kerb | Kind::Barrier => self.span(track).map(along).unwrap_or_default(),
        }
    }

    fn beside(self, track: &TrackSpec, section: &Section, side: Side) -> DVec2 {
        let edge = section.edge(side);
        let offset_m = match self.kind {
            Kind::Row => edge.road_m + track.rows[self.index].out_m,
            Kind::Barrier => edge.barrier_m,
            _ => edge.road_m,
        };
        section.position_at(offset_m * side.sign())
    }
}
