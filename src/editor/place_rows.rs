//! The rows of the side panel's tabs for what is placed, and for the look of the whole.

use super::command::Command;
use super::model::{Item, Kind, Placer, Sheet};
use super::names::{barrier_name, kind_name, side_name, thing_name};
use super::panel::Panel;
use super::quantity::{Quantity, degrees, metres, percent, plain};
use crate::language::{Text, text};
use crate::sim::track::dressing_faults::{EVERY_M, LAKE_RADIUS_M, LIFT_M, MAX_WORDS_LETTERS, OUT_M, SPAN_M, TURN_DEG};
use crate::sim::track::{BarrierSpec, BarrierStyle, Side, Span, Theme, Thing};
use crate::ui::Layout;

const TURN: Quantity = degrees(|| text!("editor-turn"), TURN_DEG, 5.0);
const SIZE: Quantity = percent(|| text!("editor-size"), 1.0..=10_000.0, 10.0);
const LIFT: Quantity = metres(|| text!("editor-lift"), LIFT_M, 0.25);
const SPAN: Quantity = metres(|| text!("editor-span"), SPAN_M, 5.0);
const EVERY: Quantity = metres(|| text!("editor-every"), EVERY_M, 1.0);
const OUT: Quantity = metres(|| text!("editor-out"), OUT_M, 0.5);
const LAKE: Quantity = metres(|| text!("editor-radius"), LAKE_RADIUS_M, 5.0);
const JUMP_HEIGHT: Quantity = metres(|| text!("editor-hump-height"), 0.1..=10.0, 0.1);
const RAMP: Quantity = metres(|| text!("editor-ramp"), 6.0..=100.0, 1.0);
const LANDING: Quantity = metres(|| text!("editor-landing"), 6.0..=100.0, 1.0);
const BUMP_HEIGHT: Quantity = metres(|| text!("editor-hump-height"), -1.0..=1.0, 0.05);
const BUMP_LENGTH: Quantity = metres(|| text!("editor-bump-length"), 8.0..=50.0, 1.0);
const BUMPS: Quantity = plain(|| text!("editor-bump-count"), 1.0..=50.0, 1.0);

impl Panel<'_> {
    /// `things` are those on offer.
    pub fn place_rows(&mut self, placer: &mut Placer, things: &[Thing]) {
        let brushes: Vec<Option<Kind>> = [None].into_iter().chain(Kind::ALL.map(Some)).collect();
        let row = self.row();
        let name = |brush: &Option<Kind>| brush.map_or_else(|| text!("editor-brush-none"), kind_name);
        if self.ui.choice(row, &text!("editor-brush"), &mut placer.brush, &brushes, name) {
            placer.selected = None;
        }
        if matches!(placer.brush, Some(Kind::Object | Kind::Row)) {
            let row = self.row();
            self.ui.choice(row, &text!("editor-thing"), &mut placer.what, things, thing_name);
        }
        let Some(item @ Item { kind, index }) = placer.selected else {
            return self.advise(&text!("editor-advice-place"));
        };
        match kind {
            Kind::Object => self.object_rows(index),
            Kind::Row => self.row_rows(item),
            Kind::Jump => self.jump_rows(index),
            Kind::Bumps => self.bump_rows(index),
            Kind::Lake => self.number(&LAKE, self.document.track().lakes[index].radius_m, |sheet, m| {
                sheet.track.lakes[index].radius_m = m
            }),
            Kind::Kerb => self.span_rows(item),
            Kind::Barrier => self.barrier_rows(item),
        }
        let row = self.row();
        self.button(row, &text!("editor-delete"), Command::Delete);
    }

    pub fn look_rows(&mut self) {
        let mut track = self.document.track().clone();
        let row = self.row();
        if self.ui.toggle(row, &text!("editor-corner-kerbs"), &mut track.corner_kerbs) {
            self.set(|sheet| sheet.track.corner_kerbs = track.corner_kerbs);
        }
        let is_all_round = |barrier: &BarrierSpec| barrier.span() == Span::default();
        let mut style = track.barrier_styles.iter().rfind(|it| is_all_round(it)).map(|barrier| barrier.style);
        let styles: Vec<_> = [None].into_iter().chain(BarrierStyle::ALL.map(Some)).collect();
        let row = self.row();
        let name =
            |style: &Option<BarrierStyle>| style.as_ref().map_or_else(|| text!("editor-pit-lane-auto"), barrier_name);
        if self.ui.choice(row, &text!("editor-barrier-style"), &mut style, &styles, name) {
            track.barrier_styles.retain(|barrier| !is_all_round(barrier));
            track.barrier_styles.splice(..0, style.map(|style| BarrierSpec { style, ..BarrierSpec::default() }));
            self.set(|sheet| sheet.track.barrier_styles = track.barrier_styles);
        }
        let row = self.row();
        let mut has_sea = track.sea.unwrap_or(track.theme == Theme::Coast);
        if self.ui.toggle(row, &text!("editor-sea"), &mut has_sea) {
            self.set(|sheet| sheet.track.sea = Some(has_sea));
        }
        let row = self.row();
        if let Some(adverts) = self.form.list(self.ui, row, &text!("editor-adverts"), &track.adverts) {
            self.set(|sheet| sheet.track.adverts = adverts);
        }
        let mut palette = track.palette;
        for ((_, rgb), label) in palette.colours_mut().into_iter().zip(colour_labels()) {
            let row = self.room.cut_top(36.0);
            *rgb = self.form.colour(self.ui, row, &label, *rgb).unwrap_or(*rgb);
        }
        if palette != track.palette {
            self.set(|sheet| sheet.track.palette = palette);
        }
    }

    fn object_rows(&mut self, index: usize) {
        let object = self.document.track().objects[index].clone();
        self.heading(&thing_name(&object.what));
        self.words_row(&object.what, |sheet, what| sheet.track.objects[index].what = what);
        self.number(&TURN, object.turn_deg, |sheet, deg| sheet.track.objects[index].turn_deg = deg);
        self.number(&SIZE, object.scale * 100.0, |sheet, percent| sheet.track.objects[index].scale = percent / 100.0);
        self.number(&LIFT, object.height_m, |sheet, height_m| sheet.track.objects[index].height_m = height_m);
        let row = self.row();
        if let Some(rgb) = self.form.colour(self.ui, row, &text!("editor-colour"), object.rgb) {
            self.set(|sheet| sheet.track.objects[index].rgb = rgb);
        }
    }

    fn row_rows(&mut self, item @ Item { index, .. }: Item) {
        let row = self.document.track().rows[index].clone();
        self.heading(&thing_name(&row.what));
        self.words_row(&row.what, |sheet, what| sheet.track.rows[index].what = what);
        self.span_rows(item);
        self.number(&EVERY, row.every_m, |sheet, every_m| sheet.track.rows[index].every_m = every_m);
        self.number(&OUT, row.out_m, |sheet, out_m| sheet.track.rows[index].out_m = out_m);
        self.number(&TURN, row.turn_deg, |sheet, deg| sheet.track.rows[index].turn_deg = deg);
        self.number(&SIZE, row.scale * 100.0, |sheet, percent| sheet.track.rows[index].scale = percent / 100.0);
    }

    fn words_row(&mut self, what: &Thing, edit: impl FnOnce(&mut Sheet, Thing)) {
        let Some(words) = what.words() else { return };
        let row = self.row();
        if let Some(typed) = self.form.text(self.ui, row, &text!("editor-words"), words) {
            let words = typed.chars().take(MAX_WORDS_LETTERS).collect();
            let thing = if matches!(what, Thing::Marker(_)) { Thing::Marker(words) } else { Thing::Sign(words) };
            self.set(|sheet| edit(sheet, thing));
        }
    }

    fn jump_rows(&mut self, index: usize) {
        let jump = self.document.track().jumps[index];
        self.number(&JUMP_HEIGHT, jump.height_m, |sheet, height_m| sheet.track.jumps[index].height_m = height_m);
        self.number(&RAMP, jump.ramp_m, |sheet, ramp_m| sheet.track.jumps[index].ramp_m = ramp_m);
        self.number(&LANDING, jump.landing_m.unwrap_or(jump.ramp_m), |sheet, m| {
            sheet.track.jumps[index].landing_m = Some(m)
        });
    }

    fn bump_rows(&mut self, index: usize) {
        let bumps = self.document.track().bumps[index];
        self.number(&BUMP_HEIGHT, bumps.height_m, |sheet, height_m| sheet.track.bumps[index].height_m = height_m);
        self.number(&BUMP_LENGTH, bumps.length_m, |sheet, length_m| sheet.track.bumps[index].length_m = length_m);
        self.number(&BUMPS, bumps.count.into(), |sheet, count| sheet.track.bumps[index].count = count as u8);
    }

    fn barrier_rows(&mut self, item: Item) {
        let mut style = self.document.track().barrier_styles[item.index].style;
        let row = self.row();
        if self.ui.choice(row, &text!("editor-barrier-style"), &mut style, &BarrierStyle::ALL, barrier_name) {
            self.set(|sheet| sheet.track.barrier_styles[item.index].style = style);
        }
        self.span_rows(item);
    }

    fn span_rows(&mut self, item: Item) {
        let Some(mut span) = item.span(self.document.track()) else { return };
        let row = self.row();
        let whole_m = self.road.length_m().unwrap_or(0.0).round();
        if let Some(length_m) = self.form.optional(self.ui, row, &SPAN, span.length_m, whole_m) {
            self.set(|sheet| item.set_span(&mut sheet.track, Span { length_m, ..span }));
        }
        let row = self.row();
        if self.ui.choice(
            row,
            &text!("editor-side"),
            &mut span.side,
            &[Some(Side::Left), Some(Side::Right), None],
            side_name,
        ) {
            self.set(|sheet| item.set_span(&mut sheet.track, span));
        }
    }
}

/// In the palette's order.
fn colour_labels() -> [Text; 8] {
    [
        text!("editor-colour-ground"),
        text!("editor-colour-leaves"),
        text!("editor-colour-rock"),
        text!("editor-colour-road"),
        text!("editor-colour-trim"),
        text!("editor-colour-water"),
        text!("editor-colour-sky"),
        text!("editor-colour-horizon"),
    ]
}
