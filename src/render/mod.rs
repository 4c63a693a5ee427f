//! The 3D world.
//!
//! [`Loading`] builds a [`World`] on the job pool. In each frame the world aims each [`View`]'s camera, brings its
//! `Scene` up to date as exactly as those cameras need (`field`), streams terrain around them, culls the scene
//! into a draw list for each picture, and hands the lists to the [`Gpu`].
//!
//! A mod's models and pictures come in through `cars` and `objects`. `export` writes a track back out as glTF.
//!
//! Every other mesh is generated here: `trackside` builds the road and what stands along it, `terrain` the
//! land with its `props`, `cars` the cars and their wrecks, `people` the pit crews and marshals, and `effects`
//! whatever is translucent. `tv` directs and works the television camera, and `staging` places one for a ceremony or a
//! photograph. `ceremony` has the podium and the trophy room.

mod atmosphere;
mod audience;
mod camera;
mod cars;
mod ceremony;
mod detail;
mod dice;
mod easing;
mod effects;
mod export;
mod field;
mod frame_input;
mod gpu;
mod inspection;
mod lens;
mod listing;
mod loading;
mod look_back;
mod mesh;
mod mirror;
mod objects;
mod palette;
mod people;
mod picture;
mod plan;
mod poser;
mod props;
#[cfg(test)]
mod samples;
mod scene;
mod shake;
mod showroom;
mod site;
mod sky;
mod staging;
mod taste;
mod terrain;
#[cfg(test)]
mod tests;
mod trackside;
mod tv;
mod view;
mod world;

pub use cars::{CarFiles, Shape};
pub use ceremony::{Podium, Trophy, TrophyRoom};
pub use export::export_track;
pub use frame_input::{FrameInput, Ghost};
pub use gpu::{Gpu, GpuUsage};
pub use inspection::{Findings, inspect_car, inspect_track};
pub use loading::Loading;
pub use showroom::Showroom;
pub use staging::{Flight, Staging};
pub use taste::Taste;
pub use view::View;
pub use world::World;
