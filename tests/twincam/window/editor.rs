//! The track editor, worked with the real mouse.

use twincam::internals::content::Catalogue;
use twincam::internals::sim::track::TrackSpec;

use super::harness::{Desk, Game, RING};

/// In pixels of the harness's 400 by 300 window, anticlockwise round the map.
const LAP: [[u32; 2]; 6] = [[270, 170], [330, 165], [350, 120], [300, 90], [230, 80], [210, 150]];
const NAME_ROW: [u32; 2] = [110, 51];
const SAVE_BUTTON: [u32; 2] = [40, 270];
const RACE_BUTTON: [u32; 2] = [110, 270];

fn point_at(desk: &Desk, [x, y]: [u32; 2]) {
    desk.xdotool(&["mousemove", &x.to_string(), &y.to_string()]);
}

fn click(desk: &Desk, at: [u32; 2]) {
    point_at(desk, at);
    desk.xdotool(&["click", "1"]);
}

fn click_widget(desk: &Desk, game: &mut Game, at: [u32; 2], id: &str) {
    click(desk, at);
    game.wait(id, |frame| frame.focus == id);
    game.wait_for_frames(2);
}

fn draft(desk: &Desk) -> String {
    let files = desk.path("drafts").read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
    let drafts = files.filter(|file| file.extension().is_some_and(|extension| extension == "ron"));
    drafts.filter_map(|file| std::fs::read_to_string(file).ok()).collect()
}

fn wait_for_points(desk: &Desk, game: &mut Game, count: usize) {
    game.wait("the draft", |_| draft(desk).matches("(x_m:").count() == count);
}

#[test]
fn a_track_is_drawn_with_the_mouse_saved_and_raced() {
    let desk = Desk::new();
    let mut game = desk.launch(&[]);
    game.choose("workshop", "workshop");
    game.choose("workshop-editor", "editor");
    LAP.into_iter().chain([LAP[0]]).for_each(|at| click(&desk, at));
    wait_for_points(&desk, &mut game, LAP.len());
    click_widget(&desk, &mut game, NAME_ROW, "editor-name");
    desk.xdotool(&["type", "Mouse trap"]);
    game.press("Return");
    game.wait("the name", |_| draft(&desk).contains("Mouse trap"));
    point_at(&desk, LAP[3]);
    desk.xdotool(&["mousedown", "1", "mousemove", "300", "60", "mouseup", "1"]);
    game.wait_for_frames(2);
    click_widget(&desk, &mut game, SAVE_BUTTON, "editor-save");
    game.wait("the save", |_| desk.path("tracks/mouse-trap.ron").exists() && draft(&desk).is_empty());

    let points = Catalogue::new(desk.path("")).find::<TrackSpec>("mouse-trap").unwrap().spec.points;
    let metres_per_px = (points[1].x_m - points[0].x_m) / f64::from(LAP[1][0] - LAP[0][0]);
    let rise_px = (points[3].y_m - points[0].y_m) / metres_per_px;
    assert_eq!((points.len(), rise_px.round()), (LAP.len(), f64::from(LAP[0][1] - 60)));

    click_widget(&desk, &mut game, RACE_BUTTON, "editor-race");
    game.wait_for_green();
    game.hold("Up");
    let race = game.wait_for_race("the car to move", |race| race.players[0].motion.speed_mps() > 5.0);
    assert_eq!(race.track, "Mouse trap");
    game.release("Up");
    assert!(game.interrupt().status.success());
    let check = desk.command(&["check", "tracks/mouse-trap.ron"]).output().unwrap();
    assert!(check.status.success(), "a robot should lap it: {check:?}");
}

#[test]
fn work_survives_a_kill_and_one_key_drives_it_and_one_returns() {
    let desk = Desk::new();
    let mut game = desk.launch(&["edit"]);
    LAP.into_iter().for_each(|at| click(&desk, at));
    wait_for_points(&desk, &mut game, LAP.len());
    drop(game);

    let mut game = desk.launch(&["edit"]);
    game.press("t");
    game.wait_for_race("the test drive", |race| draft(&desk).contains(&format!("name: {:?}", race.track)));
    game.wait_for_screen("race");
    game.press("Escape");
    game.wait_for_screen("editor");
    game.press("ctrl+z");
    wait_for_points(&desk, &mut game, 0);
    game.press("ctrl+y");
    wait_for_points(&desk, &mut game, LAP.len());
}

#[test]
fn an_object_is_placed_with_the_mouse_on_the_map_and_in_3d_and_saved_and_stands_in_the_race() {
    const PLACE_TAB: [u32; 2] = [85, 36];
    const MORE_ARROW: [u32; 2] = [136, 51];
    let desk = Desk::new();
    desk.write("tracks/ring.ron", RING);
    let saved = || Catalogue::new(desk.path("")).find::<TrackSpec>("ring").unwrap().spec.objects;
    let mut game = desk.launch(&["edit", "ring"]);
    click_widget(&desk, &mut game, PLACE_TAB, "editor-tab-place");
    click_widget(&desk, &mut game, MORE_ARROW, "editor-brush");
    click(&desk, [273, 136]);
    game.wait("the first cone", |_| draft(&desk).contains("what: Cone"));
    game.press("v");
    game.wait_for_screen("editor-3d");
    click(&desk, [320, 190]);
    game.wait("the second cone", |_| draft(&desk).matches("what: Cone").count() == 2);
    game.press("ctrl+s");
    game.wait("the save", |_| saved().len() == 2);
    let [middle, nearer] = [0, 1].map(|index| saved()[index].position());
    assert!(middle.length() < 5.0 && nearer.x > middle.x + 5.0 && nearer.y < middle.y - 5.0, "{middle} {nearer}");
    assert!(game.interrupt().status.success());

    let mut game = desk.launch(&["race", "--track", "ring"]);
    game.wait_for_race("both cones", |race| race.objects == [2, 0]);
}

#[test]
fn a_car_with_a_broken_model_is_told_of_and_knocks_cones_over_in_its_built_in_body() {
    let desk = Desk::new();
    desk.write(
        "tracks/ring.ron",
        &RING.replace(
            "scenery: 0,",
            "scenery: 0, rows: [(what: Cone, out_m: -6, side: Left), (what: Cone, out_m: -1)],",
        ),
    );
    desk.write("cars/own.ron", r#"Car(body: (model: "own.glb"))"#);
    desk.write("cars/own.glb", "glTF?");
    let mut game = desk.launch(&["race", "--track", "ring", "--car", "own", "--robots", "2", "--autopilot"]);
    game.wait("the message", |frame| frame.toasts.iter().any(|id| id == "model-data-missing"));
    game.wait_for_race("a cone to fall", |race| race.objects[1] > 0);
}
