//! A road from a table of points.
//!
//! `table` finds the cells, `names` and `columns` say what they hold, and `rows` reads them. `road` makes one line of
//! that, with help from `edges`, `cones` and `banking`.

mod banking;
mod columns;
mod cones;
mod edges;
mod names;
mod road;
mod rows;
pub(super) mod table;

pub(super) use road::survey;
