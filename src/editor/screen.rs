//! One frame of the editor: it takes the input, draws, and then carries out the commands.

use std::path::{Path, PathBuf};

use macroquad::math::Rect;

use super::areas::Areas;
use super::command::Command;
use super::form::Form;
use super::live_view::LiveView;
use super::map::Map;
use super::model::{Analysis, Kind, Problem, Project, SaveState, Subject, Tool, edits};
use super::needs::{Needs, Request};
use super::open_page::{Choice, OpenPage};
use super::paint::{ground, readout};
use super::panel::Panel;
use super::profile::Profile;
use super::tab::Tab;
use super::{bars, media, names, picture};
use crate::base::{FileError, has_extension};
use crate::content::Content;
use crate::content::model::MODEL_EXTENSIONS;
use crate::game::{find_or_stand_in, random_seed};
use crate::input::Gesture;
use crate::language::text;
use crate::platform::{Disk, JobPool};
use crate::sim::track::validate::MIN_POINTS;
use crate::sim::track::{Thing, TrackSpec};
use crate::store::{MenuAction, Units};
use crate::ui::style::{self, ROW};
use crate::ui::{Layout, Tone, Ui};

const WHEEL_NOTCHES_PER_KEY: f64 = 2.0;

/// What the editor opens on, read before there is a window so that a bad file is reported at once.
pub struct OpenRequest {
    project: Project,
    seed: u64,
    picture: Option<PathBuf>,
}

impl OpenRequest {
    pub fn read(home: &Path, subject: &Subject, picture: Option<&Path>) -> Result<Self, FileError> {
        picture.map(picture::read).transpose()?;
        let seed = if let Subject::Random(seed) | Subject::RandomStage(seed) = subject { *seed } else { 0 };
        Ok(Self { project: Project::open(home, subject)?, seed, picture: picture.map(Path::to_owned) })
    }
}

pub struct Editor {
    project: Project,
    analysis: Analysis,
    map: Map,
    form: Form,
    tab: Tab,
    /// Present while it is open.
    profile: Option<Profile>,
    /// What can be placed. The models and pictures among them are found again whenever their tab opens.
    things: Vec<Thing>,
    /// A model or picture that has been dropped, until the next frame.
    dropped: Option<PathBuf>,
    /// Of the random circuit that was last made.
    seed: u64,
    /// It covers everything else.
    open_page: Option<OpenPage>,
    is_asking_to_leave: bool,
    has_save_to_announce: bool,
}

impl Editor {
    pub fn new(OpenRequest { mut project, seed, picture }: OpenRequest, needs: &Needs, ui: &mut Ui) -> Self {
        project.notes.drain(..).for_each(|note| ui.toast(Tone::Plain, note));
        let (car, warning) = find_or_stand_in(&needs.library.cars, &needs.choices.car);
        warning.into_iter().for_each(|warning| ui.warn(warning));
        let mut map = Map::new(Areas::of(ui.area(), false).view, &project.document);
        picture.into_iter().for_each(|file| map.picture.add(file, needs.jobs));
        Self {
            analysis: Analysis::new(&car.spec, needs.choices.rules.physics),
            form: Form::default(),
            tab: Tab::Track,
            profile: None,
            things: Vec::new(),
            dropped: None,
            open_page: None,
            is_asking_to_leave: false,
            has_save_to_announce: false,
            project,
            map,
            seed,
        }
    }

    /// For the journal.
    pub fn id(&self) -> &'static str {
        match &self.map.live {
            _ if self.open_page.is_some() => "open-track",
            Some(live) if live.is_ready() => "editor-3d",
            _ => "editor",
        }
    }

    pub fn draw_background(&self, ui: &mut Ui) {
        let area = ui.area();
        ui.fill(area, ground::colour(self.project.document.track().theme));
    }

    pub fn is_typing(&self) -> bool {
        self.form.is_typing()
    }

    pub fn frame(&mut self, needs: &Needs, ui: &mut Ui) -> Option<Request> {
        let request = if self.open_page.is_some() {
            self.choose_track(needs, ui);
            None
        } else {
            self.edit(needs, ui)
        };
        if let Some(refusal) = self.project.document.take_refusal() {
            ui.toast(Tone::Warning, refusal);
        }
        self.has_save_to_announce |= self.project.autosave(needs.disk);
        request.or_else(|| self.announce_save(ui))
    }

    /// Says whether it has a use for the file. A picture is laid under the track, or on the Place tab becomes a poster.
    pub fn take_dropped(&mut self, jobs: &JobPool, file: &Path) -> bool {
        let is_picture = picture::is_picture(file);
        let is_to_place = has_extension(file, MODEL_EXTENSIONS) || is_picture && self.tab == Tab::Place;
        if is_to_place {
            self.dropped = Some(file.to_owned());
        } else if is_picture {
            self.map.picture.add(file.to_owned(), jobs);
        }
        is_to_place || is_picture
    }

    /// Returns once everything is on the disk.
    pub fn close(&mut self, disk: &Disk) {
        self.project.close(disk);
    }

    fn choose_track(&mut self, needs: &Needs, ui: &mut Ui) {
        let Some(choice) = self.open_page.as_mut().and_then(|page| page.frame(needs.library, ui)) else { return };
        self.open_page = None;
        ui.focus_on(0);
        if let Choice::Open(subject) = choice {
            self.open(&subject, needs, ui);
        }
    }

    /// Of the same kind as the track that is open.
    fn random_subject(&self, seed: u64) -> Subject {
        if self.project.document.track().open { Subject::RandomStage(seed) } else { Subject::Random(seed) }
    }

    /// The track that was open stays behind as a draft.
    fn open(&mut self, subject: &Subject, needs: &Needs, ui: &mut Ui) {
        self.project.close(needs.disk);
        match OpenRequest::read(needs.home, subject, None) {
            Ok(request) => *self = Self { form: std::mem::take(&mut self.form), ..Self::new(request, needs, ui) },
            Err(error) => ui.complain(error),
        }
    }

    fn edit(&mut self, needs: &Needs, ui: &mut Ui) -> Option<Request> {
        let areas = Areas::of(ui.area(), self.profile.is_some());
        self.map.camera.view = areas.view;
        self.follow_things(ui);
        ui.keep_toasts_above(areas.view.bottom());
        let mut commands = self.take_input(needs.gestures, ui);
        self.collect_jobs(needs.jobs, ui);

        self.show_live_view(needs, ui, areas.view);
        self.show_map(ui, areas, needs.units);
        let switches = [
            (Command::Draw, self.map.tools.active == Tool::Draw),
            (Command::View3d, self.map.live.is_some()),
            (Command::Profile, self.profile.is_some()),
        ];
        let lit: Vec<Command> = switches.into_iter().filter(|(_, is_on)| *is_on).map(|(command, _)| command).collect();
        commands.extend(bars::toolbar(ui, areas.toolbar, &self.project.document, &lit));
        self.show_panel(ui, areas.panel, &mut commands);
        commands.extend(bars::footer(ui, areas, &self.map.tools, self.form.is_typing(), self.map.live.is_some()));
        self.form.end(ui);
        if !self.map.is_dragging()
            && !self.form.is_dragging()
            && !self.profile.as_ref().is_some_and(Profile::is_dragging)
        {
            self.map.tools.end_drag(&mut self.project.document);
        }
        if self.is_asking_to_leave {
            return self.ask_to_leave(ui);
        }
        commands.into_iter().find_map(|command| self.run(command, needs, ui))
    }

    /// Gives this frame's gestures to the form and the map, and returns the commands among them.
    fn take_input(&mut self, gestures: &[Gesture], ui: &mut Ui) -> Vec<Command> {
        let mut gestures = if self.is_asking_to_leave { Vec::new() } else { gestures.to_vec() };
        if self.form.is_typing() {
            ui.discard_presses();
        }
        self.form.begin(ui, &mut gestures);
        let document = &mut self.project.document;
        for gesture in &gestures {
            self.tab = self.map.follow_mouse(*gesture, document, &self.analysis.road, ui).unwrap_or(self.tab);
        }
        if self.map.contains(ui.pointer()) {
            self.map.follow_keys(document, ui);
        }
        self.map.match_tool_to_tab(self.tab, document);
        let back = ui.take(MenuAction::Back).then_some(Command::Back);
        // In the 3D view, D flies to the right.
        let is_free = |command: &Command| *command != Command::Draw || self.map.live.is_none();
        gestures.into_iter().filter_map(Command::of).filter(is_free).chain(back).collect()
    }

    fn follow_things(&mut self, ui: &mut Ui) {
        let brought = self.dropped.take().map(|file| media::bring_in(&self.project.folder(), &file));
        if let Some(name) = brought.and_then(|brought| brought.map_err(|problem| ui.complain(problem)).ok()) {
            let placer = &mut self.map.placer;
            placer.what = if has_extension(&name, MODEL_EXTENSIONS) { Thing::Model(name) } else { Thing::Poster(name) };
            placer.brush = Some(Kind::Object);
            self.tab = Tab::Place;
            self.things.clear();
        }
        if self.tab != Tab::Place {
            self.things.clear();
        } else if self.things.is_empty() {
            self.things = [names::built_in_things(), media::things_in(&self.project.folder())].concat();
        }
    }

    fn show_live_view(&mut self, needs: &Needs, ui: &mut Ui, area: Rect) {
        let Some(live) = &mut self.map.live else { return };
        live.area = area;
        live.follow_keys(ui.time_s(), ui.hovers(area) && !self.form.is_typing());
        if let Err(failure) = live.update(&self.project, needs, ui).and_then(|()| live.draw(ui)) {
            ui.complain(failure);
            self.map.live = None;
        }
    }

    fn collect_jobs(&mut self, jobs: &JobPool, ui: &mut Ui) {
        let document = &mut self.project.document;
        let has_new_picture = self.map.picture.update(document, &self.map.camera, jobs, ui);
        if has_new_picture && document.track().points.len() >= MIN_POINTS {
            self.tab = Tab::Picture;
        }
        self.analysis.update(document, jobs).unwrap_or_else(|panic| ui.complain(panic));
    }

    fn show_map(&mut self, ui: &mut Ui, areas: Areas, units: Units) {
        let sheet = self.project.document.sheet();
        let pointer = (!self.is_asking_to_leave).then(|| ui.pointer());
        self.map.draw(ui, sheet, &self.analysis, pointer);
        readout::draw_figures(ui, areas.figures, &self.analysis, units, self.map.tools.selection.last().copied());
        self.tab = self.map.list_problems(ui, areas.problems(), sheet, &self.analysis.road).unwrap_or(self.tab);
        if let Some(profile) = &mut self.profile
            && let Some(point) = profile.frame(
                ui,
                areas.profile,
                &mut self.project.document,
                &self.analysis.road,
                &self.map.tools.selection,
            )
        {
            self.map.tools.selection = vec![point];
            self.tab = Tab::Point;
        }
    }

    fn show_panel(&mut self, ui: &mut Ui, rect: Rect, commands: &mut Vec<Command>) {
        ui.fill(rect, style::INK);
        let mut room = rect.inset(8.0, 0.0);
        bars::title(ui, room.cut_top(72.0), &self.project);
        let tabs = room.cut_top(42.0);
        if self.form.is_typing() {
            // A click here ends the typing. The tab stays, as the row must be drawn once more to take the text.
            ui.click_in(tabs);
        }
        self.tab.choose(ui, tabs);
        room.cut_bottom(8.0);
        let [save, race] = room.cut_bottom(ROW).columns(0.0);
        let drive = room.cut_bottom(54.0);

        let document = &mut self.project.document;
        let mut panel = Panel { ui, form: &mut self.form, document, road: &self.analysis.road, commands, room };
        match self.tab {
            Tab::Track => panel.track_rows(self.seed),
            Tab::Road => panel.road_rows(),
            Tab::Point => panel.point_rows(&self.map.tools.selection),
            Tab::Place => panel.place_rows(&mut self.map.placer, &self.things),
            Tab::Look => panel.look_rows(),
            Tab::Picture => panel.picture_rows(),
        }
        commands.extend(ui.primary_button(drive, &text!("editor-test-drive")).then_some(Command::TestDrive));
        commands.extend(ui.button(save, &text!("editor-save")).then_some(Command::Save));
        commands.extend(ui.button(race, &text!("editor-race")).then_some(Command::Race));
    }

    fn run(&mut self, command: Command, needs: &Needs, ui: &mut Ui) -> Option<Request> {
        let document = &mut self.project.document;
        self.map.placer.release();
        let tools = &mut self.map.tools;
        tools.end_drag(document);
        match command {
            Command::New => self.open(&Subject::New, needs, ui),
            Command::Random => self.open(&self.random_subject(random_seed()), needs, ui),
            Command::Seed(seed) => self.open(&self.random_subject(seed), needs, ui),
            Command::Open => {
                self.project.close(needs.disk);
                self.open_page = Some(OpenPage::new(needs.home, needs.library, random_seed()));
                ui.focus_on(0);
            }
            Command::ChoosePicture => return Some(Request::ChoosePicture),
            Command::Save => self.save(needs.disk, ui),
            Command::Undo => document.undo(),
            Command::Redo => document.redo(),
            Command::Draw => {
                tools.active = if tools.active == Tool::Draw { Tool::Shape } else { Tool::Draw };
                self.tab = if matches!(self.tab, Tab::Picture | Tab::Place) { Tab::Track } else { self.tab };
                self.map.live = None;
            }
            Command::Corner => {
                let is_plain = tools.selection.last().is_some_and(|at| document.track().points[*at].radius_m.is_none());
                document.change(|sheet| edits::set_corners(&mut sheet.track, &tools.selection, is_plain));
            }
            Command::Delete if self.map.placer.selected.is_some() => self.map.placer.delete(document),
            Command::Delete => tools.delete(document),
            Command::SelectAll => {
                tools.selection = (0..document.track().points.len()).collect();
                self.tab = Tab::Point;
            }
            Command::Fit => {
                self.map.camera.fit(document.sheet());
                let focus = self.map.focus(document.track(), &self.analysis.road);
                self.map.live.iter_mut().for_each(|live| live.look_at(focus));
            }
            Command::View3d | Command::Back if self.map.live.is_some() => self.map.live = None,
            Command::View3d => {
                self.drivable_track(ui)?;
                self.map.live = Some(LiveView::new(self.map.focus(self.project.document.track(), &self.analysis.road)));
            }
            Command::Profile => self.profile = self.profile.is_none().then(Profile::default),
            Command::Zoom(presses) => self.map.zoom(WHEEL_NOTCHES_PER_KEY * presses, self.map.camera.view.center()),
            Command::TestDrive => return self.drivable_track(ui).map(Request::TestDrive),
            Command::Race => return self.drivable_track(ui).map(Request::Race),
            Command::Back if tools.active == Tool::Draw && self.analysis.road.track.is_some() => {
                tools.active = Tool::Shape;
            }
            Command::Back if self.project.save_state() == SaveState::Changed => self.is_asking_to_leave = true,
            Command::Back => return Some(Request::Leave),
        }
        self.map.tools.forget_missing_points(&self.project.document);
        self.map.placer.forget_missing(&self.project.document);
        None
    }

    fn ask_to_leave(&mut self, ui: &mut Ui) -> Option<Request> {
        const STAY: usize = 0;
        const DISCARD: usize = 2;
        let answers = [text!("editor-leave.stay"), text!("editor-leave.keep"), text!("editor-leave.discard")];
        let answer = ui.dialog(&text!("editor-leave"), &text!("editor-leave.message"), &answers)?;
        self.is_asking_to_leave = false;
        if answer == DISCARD {
            self.project.discard_changes();
        }
        (answer != STAY).then_some(Request::Leave)
    }

    fn save(&mut self, disk: &Disk, ui: &mut Ui) {
        if let Err(fault) = self.project.save(disk) {
            ui.toast(Tone::Warning, text!("editor-not-saved", problem = Problem::from(fault).text));
        }
    }

    fn announce_save(&mut self, ui: &mut Ui) -> Option<Request> {
        let file = self.project.file().filter(|_| std::mem::take(&mut self.has_save_to_announce))?;
        ui.toast(Tone::Good, text!("editor-saved-as", file = dunce::simplified(file).display().to_string()));
        Some(Request::Saved(file.to_owned()))
    }

    /// Otherwise it tells the player why not.
    fn drivable_track(&self, ui: &mut Ui) -> Option<Box<TrackSpec>> {
        let track = self.project.document.track();
        if let Err(fault) = track.check() {
            ui.toast(Tone::Warning, text!("editor-not-drivable", problem = Problem::from(fault).text));
            return None;
        }
        Some(Box::new(self.project.track_with_files()))
    }
}
