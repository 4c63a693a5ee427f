//! The trophy room: a shelf for each tier of each career, and one for the championships.

use macroquad::math::{Rect, Vec2, vec2};

use crate::game::{CareerEvent, Library, Medal, Profile, find};
use crate::language::{text, translate_content};
use crate::render::{Gpu, Trophy, TrophyRoom};
use crate::screens::medal_card;
use crate::screens::route::Go;
use crate::store::MenuAction;
use crate::ui::style::{self, BODY, HEADING};
use crate::ui::{Layout, Ui, format};

const PLAQUE: Vec2 = vec2(560.0, 84.0);

struct Shelf {
    name: String,
    prizes: Vec<Prize>,
}

struct Prize {
    name: String,
    medal: Option<Medal>,
    is_title: bool,
}

pub struct TrophyScreen {
    shelves: Vec<Shelf>,
    room: TrophyRoom,
    /// A shelf, and a place on it.
    chosen: [usize; 2],
    last_frame_s: Option<f64>,
}

impl TrophyScreen {
    /// It opens on the last cup that has been won.
    pub fn new(gpu: &Gpu, profile: &Profile, library: &Library) -> Self {
        let shelves = shelves(profile, library);
        let trophy = |prize: &Prize| Trophy {
            metal_rgb: prize
                .medal
                .map(medal_card::colour)
                .map(|metal| [metal.r, metal.g, metal.b].map(|it| (it * 255.0) as u8)),
            is_grand: prize.is_title,
        };
        let room =
            TrophyRoom::new(gpu, shelves.iter().map(|shelf| shelf.prizes.iter().map(trophy).collect()).collect());
        let last_won =
            |(index, shelf): (usize, &Shelf)| Some([index, shelf.prizes.iter().rposition(|it| it.medal.is_some())?]);
        let chosen = shelves.iter().enumerate().rev().find_map(last_won).unwrap_or_default();
        Self { shelves, room, chosen, last_frame_s: None }
    }

    pub fn draw_scene(&mut self, ui: &mut Ui) {
        let elapsed_s = ui.time_s() - self.last_frame_s.replace(ui.time_s()).unwrap_or(0.0);
        let motion = ui.show_time_s().map(|time_s| [time_s as f32, elapsed_s as f32]);
        self.room.draw(ui.to_screen(ui.area()), self.chosen, motion);
    }

    pub fn frame(&mut self, ui: &mut Ui) -> Go {
        let prizes = || self.shelves.iter().flat_map(|shelf| &shelf.prizes);
        let count =
            text!("trophies-count", won = prizes().filter(|it| it.medal.is_some()).count(), all = prizes().count());
        let mut room = ui.header(&text!("trophies"), &count);
        let Some(shelf) = self.shelves.get(self.chosen[0]) else { return Go::Stay.or_back(ui.footer("")) };
        let prize = &shelf.prizes[self.chosen[1]];
        let plaque = room.cut_bottom(PLAQUE.y).centred(PLAQUE.x, PLAQUE.y);
        ui.panel(plaque);
        let mut inside = plaque.inset(44.0, 10.0);
        ui.text(inside.cut_top(38.0), &prize.name, HEADING.centre());
        let state = prize.medal.map_or(text!("trophies-not-won"), |medal| text!("award-trophy", medal = medal.name()));
        let colour = prize.medal.map_or(style::MIST, medal_card::colour);
        ui.text(inside, &format::pair(&shelf.name, &state), BODY.colour(colour).centre());

        let ways = [
            (MenuAction::Left, Vec2::NEG_X, vec2(plaque.x + 22.0, plaque.center().y)),
            (MenuAction::Right, Vec2::X, vec2(plaque.right() - 22.0, plaque.center().y)),
            (MenuAction::Up, Vec2::NEG_Y, vec2(plaque.right() + 26.0, plaque.y + 22.0)),
            (MenuAction::Down, Vec2::Y, vec2(plaque.right() + 26.0, plaque.bottom() - 22.0)),
        ];
        for (action, way, centre) in ways {
            ui.arrow(centre, way, 11.0, style::ORANGE);
            if ui.take(action) || ui.click_in(Rect::new(centre.x - 20.0, centre.y - 20.0, 40.0, 40.0)).is_some() {
                self.step(way.y as isize, way.x as isize);
            }
        }
        Go::Stay.or_back(ui.footer(&text!("trophies-help")))
    }

    fn step(&mut self, down: isize, right: isize) {
        let shelf = self.chosen[0].saturating_add_signed(down).min(self.shelves.len() - 1);
        self.chosen = [shelf, self.chosen[1].saturating_add_signed(right).min(self.shelves[shelf].prizes.len() - 1)];
    }
}

/// None is empty. What was won in a file that has since gone keeps a shelf of its own.
fn shelves(profile: &Profile, library: &Library) -> Vec<Shelf> {
    let careers = &profile.achievements().careers;
    let mut shelves = Vec::new();
    for item in &library.careers.items {
        let progress = profile.achievements().career(&item.id);
        shelves.extend(item.spec.tiers.iter().map(|tier| {
            let prize = |event: &CareerEvent| Prize {
                name: event.name.clone(),
                medal: progress.result(&event.name).trophy,
                is_title: tier.events.last() == Some(event),
            };
            Shelf { name: translate_content(&tier.name), prizes: tier.events.iter().map(prize).collect() }
        }));
    }
    let titles = library.championships.items.iter().map(|item| Prize {
        name: item.spec.name.clone(),
        medal: profile.season(&item.id).best_place.and_then(Medal::for_place),
        is_title: true,
    });
    shelves.push(Shelf { name: text!("mode-championship").into(), prizes: titles.collect() });
    let is_listed =
        |id: &str, event: &str| find(&library.careers, id).is_some_and(|item| item.spec.event(event).is_some());
    let results = careers.iter().flat_map(|(id, progress)| progress.results.iter().map(move |result| (id, result)));
    let earlier = results.filter(|(id, (name, result))| result.trophy.is_some() && !is_listed(id, name));
    let prizes = earlier.map(|(_, (name, result))| Prize {
        name: name.clone(),
        medal: result.trophy,
        is_title: result.is_title,
    });
    shelves.push(Shelf { name: text!("trophies-earlier").into(), prizes: prizes.collect() });
    shelves.retain(|shelf| !shelf.prizes.is_empty());
    shelves
}
