//! A host's models and pictures.

use std::sync::Arc;

use super::network::{Network, call, options};
use crate::base::{Files, MIB};
use crate::net::lobby::Request;
use crate::net::wire::{ArrivedFiles, FilePart};

#[test]
fn a_guest_gets_the_files_that_fit_and_races_without_the_rest() {
    let picture: Vec<u8> = (0..9 * MIB).map(|at| (at % 251) as u8).collect();
    let files = Files::Sent(Arc::new([("big.png".into(), picture.clone())].into()));
    let mut options = options();
    options.tracks[0].spec.adverts = vec!["big.png".into()];
    options.tracks[0].spec.files = files.clone();
    for car in &mut options.cars {
        car.spec.body.liveries = vec!["big.png".into()];
        car.spec.files = files.clone();
    }
    let mut network = Network::new(options);
    let guest = network.join(call(&["Ada"]));
    network.ask(guest, Request::Ready(true));
    network.within(30.0, |network| network.guests[guest].seat.is_some());
    let setup = &network.guests[guest].seat.as_ref().unwrap().ticket.prepared.setup;
    assert!(setup.track.files.read("./big.png").unwrap() == picture);
    assert_eq!(setup.cars[0].files.read("big.png").unwrap_err().cause.id(), "files-not-sent");
}

#[test]
fn a_server_that_sends_too_much_is_stopped() {
    for size in [0, MIB] {
        let mut arrived = ArrivedFiles::default();
        let part = FilePart { car: None, name: "a".into(), bytes: vec![0; size] };
        let taken = std::iter::repeat_n(part, 2000).take_while(|part| arrived.add(part.clone()).is_ok()).count();
        assert_eq!(taken, if size == 0 { 1024 } else { 12 });
    }
}
