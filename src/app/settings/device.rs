//! One pad, wheel or set of pedals: its bindings and its tuning, beside a live view of it.

use std::sync::Arc;

use super::capture::Capture;
use super::form::Form;
use super::monitor;
use crate::app::{App, Go, Screen};
use crate::input::{Calibration, Controller, binding_name};
use crate::platform::devices::{DeviceInfo, DeviceState};
use crate::store::{Action, Binding, DeviceSettings, MAX_PLAYERS};
use crate::ui::style::{GAP, ROW};
use crate::ui::{Layout, Scroll, Ui};

const TABS: [&str; 3] = ["Bindings", "Axes", "Feedback and player"];
const MONITOR_WIDTH: f32 = 340.0;
/// What a new wheel is asked for, in turn.
const ESSENTIALS: [Action; 7] = [
    Action::SteerLeft,
    Action::SteerRight,
    Action::Accelerate,
    Action::Brake,
    Action::ShiftUp,
    Action::ShiftDown,
    Action::Pause,
];

pub(super) struct DeviceScreen {
    info: Arc<DeviceInfo>,
    tab: usize,
    scroll: Scroll,
    capture: Option<Capture>,
    is_asking_to_restore: bool,
}

impl Screen for DeviceScreen {
    fn name(&self) -> &'static str {
        "controller"
    }

    fn frame(&mut self, app: &mut App, ui: &mut Ui) -> Go {
        let mut controllers = app.input.controllers().iter();
        let Some(controller) = controllers.find(|controller| controller.state.info == self.info) else {
            return Go::Back;
        };
        let mut room = ui.page("Controller", &self.info.name);
        monitor::draw(ui, room.cut_right(MONITOR_WIDTH), controller);
        room.cut_right(GAP);
        ui.tabs(room.cut_top(ROW), &TABS, &mut self.tab);
        room.cut_top(GAP);

        let (mut form, mut device) = (Form::new(ui, room), controller.settings.clone());
        match self.tab {
            0 => self.bindings(&mut form, &device, &controller.state),
            1 => self.axes(&mut form, &mut device),
            _ => self.is_asking_to_restore |= self.feedback(&mut form, &mut device),
        }
        let help = form.help.unwrap_or("Devices of one model share their settings.");
        let leaving = ui.footer(help);
        let by_keyboard = app.input.key_pressed().is_some();
        self.capture.take_if(|capture| !capture.frame(ui, &controller.state, &mut device, by_keyboard));

        let id = self.info.id.clone();
        let loss = "Its bindings, calibration and tuning will be lost.";
        if ui.confirm(&mut self.is_asking_to_restore, "Restore the defaults?", loss, ["Keep mine", "Restore"]) {
            app.settings.change(&app.disk, |settings| drop(settings.controls.devices.remove(&id)));
        } else if device != controller.settings {
            app.settings.change(&app.disk, |settings| drop(settings.controls.devices.insert(id, device)));
        }
        if leaving { Go::Back } else { Go::Stay }
    }
}

impl DeviceScreen {
    pub fn new(controller: &Controller) -> Self {
        Self {
            info: Arc::clone(&controller.state.info),
            tab: 0,
            scroll: Scroll::default(),
            capture: None,
            is_asking_to_restore: false,
        }
    }

    fn bindings(&mut self, form: &mut Form, device: &DeviceSettings, state: &DeviceState) {
        let rect = form.row("Asks for the steering, the pedals, the gears and pause, one after another.");
        if form.ui.button(rect, "Set up step by step") {
            self.capture = Some(Capture::binding(&ESSENTIALS, state, form.ui));
        }
        let actions: Vec<Action> = Action::all().collect();
        form.list(&mut self.scroll, actions.len(), |form, index| {
            let bound = device.bindings.get(&actions[index]).map(|binding| binding_name(*binding, self.info.kind));
            let help = "Choose it, and then move the axis or press the button.";
            if form.link(actions[index].label(), bound.as_deref().unwrap_or("None"), help) {
                self.capture = Some(Capture::binding(&actions[index..=index], state, form.ui));
            }
        });
    }

    fn axes(&mut self, form: &mut Form, device: &mut DeviceSettings) {
        let rect = form.row("Learns where the steering and the pedals rest, and how far they go.");
        if form.ui.button(rect, "Calibrate") {
            self.capture = Some(Capture::Calibrating(Calibration::default()));
        }
        let name = |wheel: &bool| if *wheel { "A wheel" } else { "A stick" }.to_owned();
        let help = "A wheel sets the steering angle itself. A stick asks for a share of the grip.";
        form.choice("Steers like", &mut device.wheel, &[false, true], name, help);
        let help = "The share of the steering's travel that gives full lock.";
        form.share("Steering range", &mut device.steering_range, DeviceSettings::STEERING_RANGE, 0.05, help);
        let help = "Raise it if the car steers while you don't.";
        form.share("Steering dead zone", &mut device.steering_dead_zone, DeviceSettings::DEAD_ZONE, 0.01, help);
        let help = "Raise it if a pedal doesn't reach nothing or everything.";
        form.share("Pedal dead zone", &mut device.pedal_dead_zone, DeviceSettings::DEAD_ZONE, 0.01, help);
        let axes = [
            ("Invert steering", Action::SteerRight),
            ("Invert throttle", Action::Accelerate),
            ("Invert brake", Action::Brake),
        ];
        for (label, action) in axes {
            if let Some(&Binding::Axis { rest, full, .. }) = device.bindings.get(&action)
                && form.toggle(label, &mut (full < rest), "Change it if the bar on the right moves the wrong way.")
            {
                device.invert(action);
            }
        }
    }

    /// Says whether the player asks for the defaults.
    fn feedback(&self, form: &mut Form, device: &mut DeviceSettings) -> bool {
        if self.info.has_force_feedback {
            let help = "The wheel goes light as the front tyres lose their grip.";
            form.share("Force feedback", &mut device.force_feedback, 0.0..=1.0, 0.05, help);
            form.toggle("Invert the force", &mut device.invert_force, "Change it if the wheel pulls into the turn.");
        } else {
            form.share("Rumble", &mut device.rumble, 0.0..=1.0, 0.05, "For kerbs, slides, gear shifts and impacts.");
        }
        let players: Vec<usize> = (0..=MAX_PLAYERS).collect();
        let name = |player: &usize| if *player == 0 { "Automatic".into() } else { format!("Player {player}") };
        let help = "Give a wheel and its separate pedals the same player.";
        form.choice("In split screen", &mut device.player, &players, name, help);
        let rect = form.row("Forgets this device's bindings, calibration and tuning.");
        form.ui.button(rect, "Restore the defaults")
    }
}
