//! Tracks, cars, their files and their importers.

#[cfg(feature = "desktop")]
mod command_line;
mod csv_import;
mod geometry;
mod guide;
mod hostile;
mod kinds_of_car;
mod map_formats;
mod map_graphs;
mod map_import;
mod messy_files;
mod mods;
mod random_tracks;
mod rig;
mod shared_data;
mod shared_data_maps;
mod stages;
mod torcs_import;
mod valid_content;
