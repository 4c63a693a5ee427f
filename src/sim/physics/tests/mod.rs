//! Both physics levels against closed-form answers, and the character of each kind of car.

mod body;
mod grip;
mod pad;
mod slides;
mod tuning;
