//! One pad, wheel or set of pedals: its bindings and its tuning, beside a live view of it.

use std::sync::Arc;

use super::capture::Capture;
use super::form::Form;
use super::monitor;
use crate::input::{Calibration, Input, binding_name};
use crate::language::text;
use crate::platform::Disk;
use crate::platform::devices::{DeviceInfo, DeviceState};
use crate::screens::route::Go;
use crate::store::{Action, Binding, DeviceSettings, MAX_PLAYERS, SettingsFile};
use crate::ui::style::{GAP, ROW};
use crate::ui::{Layout, Scroll, Ui};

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

pub struct DeviceScreen {
    info: Arc<DeviceInfo>,
    tab: usize,
    scroll: Scroll,
    capture: Option<Capture>,
    is_asking_to_restore: bool,
}

impl DeviceScreen {
    pub fn new(info: Arc<DeviceInfo>) -> Self {
        Self { info, tab: 0, scroll: Scroll::default(), capture: None, is_asking_to_restore: false }
    }

    pub fn frame(&mut self, ui: &mut Ui, file: &mut SettingsFile, disk: &Disk, input: &Input) -> Go {
        let Some(controller) = input.controllers().iter().find(|controller| controller.state.info == self.info) else {
            return Go::Back;
        };
        let mut room = ui.page(&text!("controller"), &self.info.name);
        monitor::draw(ui, room.cut_right(MONITOR_WIDTH), controller);
        room.cut_right(GAP);
        let tabs = [text!("controller-bindings"), text!("controller-axes"), text!("controller-feedback")];
        ui.tabs(room.cut_top(ROW), &tabs, &mut self.tab);
        room.cut_top(GAP);

        let mut form = Form::new(ui, room);
        let mut device = controller.settings.clone();
        match self.tab {
            0 => self.bindings(&mut form, &device, &controller.state),
            1 => self.axes(&mut form, &mut device),
            _ => self.is_asking_to_restore |= self.feedback(&mut form, &mut device),
        }
        // Only the rows of actions have no help of their own.
        let usual_help =
            if form.focused.is_some() { text!("controller-bind-help") } else { text!("controller-shared-help") };
        let help = ui.focused_help().unwrap_or(usual_help.into());
        let is_left = ui.footer(&help);

        let by_keyboard = input.key_pressed().is_some();
        self.capture.take_if(|capture| !capture.frame(ui, &controller.state, &mut device, by_keyboard));
        let id = self.info.id.clone();
        if ui.ask(&mut self.is_asking_to_restore, &text!("ask-restore-controller")) {
            file.change(disk, |settings| drop(settings.controls.devices.remove(&id)));
        } else if device != controller.settings {
            file.change(disk, |settings| drop(settings.controls.devices.insert(id, device)));
        }
        Go::Stay.or_back(is_left)
    }

    fn bindings(&mut self, form: &mut Form, device: &DeviceSettings, state: &DeviceState) {
        if form.button(&text!("controller-step-by-step")) {
            self.capture = Some(Capture::binding(&ESSENTIALS, state, form.ui));
        }
        let actions: Vec<Action> = Action::all().collect();
        form.list(&mut self.scroll, actions.len(), |form, index| {
            let bound = device.bindings.get(&actions[index]).map(|binding| binding_name(*binding, self.info.kind));
            if form.link(&actions[index].label(), &bound.unwrap_or_else(|| text!("none").into())) {
                self.capture = Some(Capture::binding(&actions[index..=index], state, form.ui));
            }
        });
    }

    fn axes(&mut self, form: &mut Form, device: &mut DeviceSettings) {
        if form.button(&text!("calibrate")) {
            self.capture = Some(Capture::Calibrating(Calibration::default()));
        }
        let name = |wheel: &bool| if *wheel { text!("controller-a-wheel") } else { text!("controller-a-stick") };
        form.choice(&text!("controller-steers-like"), &mut device.wheel, &[false, true], name);
        form.share(
            &text!("controller-steering-range"),
            &mut device.steering_range,
            DeviceSettings::STEERING_RANGE,
            0.05,
        );
        form.share(
            &text!("controller-steering-dead-zone"),
            &mut device.steering_dead_zone,
            DeviceSettings::DEAD_ZONE,
            0.01,
        );
        form.share(&text!("controller-pedal-dead-zone"), &mut device.pedal_dead_zone, DeviceSettings::DEAD_ZONE, 0.01);
        let axes = [
            (text!("controller-invert-steering"), Action::SteerRight),
            (text!("controller-invert-throttle"), Action::Accelerate),
            (text!("controller-invert-brake"), Action::Brake),
        ];
        for (label, action) in axes {
            if let Some(&Binding::Axis { rest, full, .. }) = device.bindings.get(&action)
                && form.toggle(&label, &mut (full < rest))
            {
                device.invert(action);
            }
        }
    }

    /// Says whether the player asks for the defaults.
    fn feedback(&self, form: &mut Form, device: &mut DeviceSettings) -> bool {
        if self.info.has_force_feedback {
            form.share(&text!("controller-force"), &mut device.force_feedback, 0.0..=1.0, 0.05);
            form.toggle(&text!("controller-invert-force"), &mut device.invert_force);
        } else {
            form.share(&text!("controller-rumble"), &mut device.rumble, 0.0..=1.0, 0.05);
        }
        let players: Vec<usize> = (0..=MAX_PLAYERS).collect();
        let name = |player: &usize| {
            if *player == 0 { text!("controller-any-player") } else { text!("player-number", number = *player) }
        };
        form.choice(&text!("controller-player"), &mut device.player, &players, name);
        form.button(&text!("controller-restore"))
    }
}
