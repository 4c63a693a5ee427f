//! What the Workshop shows of one pack: a picture, who made it, and the buttons that turn it off and remove it.

use image::RgbaImage;
use macroquad::math::Rect;
use macroquad::texture::Texture2D;

use super::cards::CARD_PADDING;
use super::cars::CarCard;
use crate::base::{FileError, one_line};
use crate::content::Listing;
use crate::game::{Library, Pack};
use crate::language::text;
use crate::platform::{JobPool, Priority, Ticket, one_step};
use crate::ui::style::{self, BODY, CAPTION, HEADING, ROW};
use crate::ui::{Layout, Ui};

pub struct PackCard {
    car: CarCard,
    /// Whose picture has been asked for.
    shown: Option<Pack>,
    reading: Option<Ticket<Option<Result<RgbaImage, FileError>>>>,
    picture: Option<Texture2D>,
    pub is_asking_to_remove: bool,
}

impl PackCard {
    pub fn new(car: CarCard) -> Self {
        Self { car, shown: None, reading: None, picture: None, is_asking_to_remove: false }
    }

    pub fn frame(&mut self, ui: &mut Ui, rect: Rect, pack: &Pack, library: &mut Library, jobs: &JobPool) {
        self.follow(ui, pack, jobs);
        ui.panel(rect);
        let mut room = rect.inset(CARD_PADDING, 16.0);
        ui.text(room.cut_top(40.0), &pack.title(), HEADING);
        let about = &pack.manifest;
        let author = (!about.author.is_empty()).then(|| text!("pack-by", author = &about.author).into());
        let credits: Vec<String> = author
            .into_iter()
            .chain([&about.version, &about.licence].map(String::clone))
            .filter(|it| !it.is_empty())
            .collect();
        ui.text(room.cut_top(24.0), &one_line(&credits.join("  ·  ")), CAPTION.colour(style::AMBER));
        let [switch, remove] = room.cut_bottom(ROW).columns(0.0);
        let contents = if pack.is_on { contents(pack, library) } else { text!("pack-is-off").into() };
        ui.text(room.cut_bottom(34.0), &contents, BODY.size(16.0).colour(style::MIST));
        let description = pack.problem.as_ref().map_or_else(|| one_line(&about.description), FileError::to_string);
        if !description.is_empty() {
            ui.paragraph(room.cut_bottom(66.0), &description, BODY.size(16.0));
        }
        self.draw_picture(ui, room.inset(0.0, 10.0), pack, library);

        let label = if pack.is_on { text!("pack-turn-off") } else { text!("pack-turn-on") };
        if ui.button(switch, &label) {
            library.change_pack(pack, |pack| pack.turn(!pack.is_on)).unwrap_or_else(|problem| ui.complain(problem));
        }
        self.is_asking_to_remove |= ui.button(remove, &text!("pack-remove"));
    }

    fn follow(&mut self, ui: &mut Ui, pack: &Pack, jobs: &JobPool) {
        if self.shown.as_ref().is_none_or(|shown| (&shown.id, &shown.manifest) != (&pack.id, &pack.manifest)) {
            let own = self.shown.insert(pack.clone()).clone();
            self.picture = None;
            self.reading = Some(jobs.submit(Priority::LOADING, one_step(move || own.read_picture())));
        }
        match self.reading.as_ref().and_then(Ticket::take) {
            Some(Ok(Some(Ok(picture)))) => {
                self.picture = Some(Texture2D::from_rgba8(picture.width() as u16, picture.height() as u16, &picture));
            }
            Some(Ok(Some(Err(problem)))) => ui.warn(problem.into()),
            Some(Err(panic)) => ui.complain(panic),
            Some(Ok(None)) | None => {}
        }
    }

    /// Its own, or else its first car and its first track.
    fn draw_picture(&mut self, ui: &mut Ui, rect: Rect, pack: &Pack, library: &Library) {
        if let Some(picture) = &self.picture {
            return ui.picture(rect, picture);
        }
        let car = library.cars.items.iter().find(|item| pack.holds(&item.id));
        let track = library.tracks.items.iter().find(|item| pack.holds(&item.id));
        let [left, right] = if car.is_some() && track.is_some() { rect.columns(10.0) } else { [rect; 2] };
        if let Some(facts) = track.and_then(|track| library.facts(&track.spec, false)) {
            ui.track_map(&facts.outline, right, 4.0);
        }
        car.into_iter().for_each(|car| self.car.draw_stand(ui, left, &car.spec));
    }
}

fn contents(pack: &Pack, library: &Library) -> String {
    fn count<T>(pack: &Pack, listing: &Listing<T>) -> usize {
        listing.ids().filter(|id| pack.holds(id)).count()
    }
    let series = count(pack, &library.championships) + count(pack, &library.careers);
    text!("pack-contents", tracks = count(pack, &library.tracks), cars = count(pack, &library.cars), series = series)
        .into()
}
