//! How a race is run at this computer, whatever its set-up says.

use crate::agents::ScrServer;
use crate::platform::ThreadPlan;
use crate::sim::car::Assists;

#[derive(Clone)]
pub struct RunOptions {
    pub plan: ThreadPlan,
    /// Of the profile that the game is open on.
    pub assists: Assists,
    /// From the settings file, for when that profile is a guest.
    pub first_profile_assists: Assists,
    pub speed: f64,
    /// Robots drive the local cars.
    pub autopilot: bool,
    /// For the cars that outside programs drive.
    pub scr: Option<ScrServer>,
}
