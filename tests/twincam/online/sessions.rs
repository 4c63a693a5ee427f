//! What the window holds: a hosted game, and sessions on it.

use twincam::internals::content::Catalogue;
use twincam::internals::net::{
    ChatLine, Driver, Ending, Hosting, JoinOptions, KnownServers, Plan, Refusal, Request, ServerOptions, Session,
};
use twincam::internals::platform::{ThreadPlan, Threading};

use crate::engine::rig::wait_until;

fn follow(session: &mut Session, has_happened: impl Fn(&Session) -> bool) {
    wait_until(|| {
        session.update();
        has_happened(session)
    });
}

fn said(session: &Session) -> Vec<&str> {
    let lines = session.chat();
    lines.filter_map(|line| if let ChatLine::Said { text, .. } = line { Some(text.as_str()) } else { None }).collect()
}

#[test]
fn a_guest_remembers_the_server_can_mute_its_host_and_still_has_the_lobby_when_that_quits() {
    let [hosts_folder, guests_folder] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let threads = ThreadPlan::new(Threading::Mono, false);
    let catalogue = Catalogue::shipped();
    let options = ServerOptions::new(catalogue.list().items, catalogue.list().items, Plan::new("thimble"));
    let options = ServerOptions { name: "Friday".into(), ..options };
    let hosting = Hosting::start(&threads, hosts_folder.path(), Some([127, 0, 0, 1].into()), 0, options).unwrap();
    let mut host = hosting.join(&threads, hosts_folder.path(), vec![Driver::named("Ada")]).unwrap();
    let options = JoinOptions {
        destination: hosting.address().into(),
        password: None,
        drivers: vec![Driver::named("Ben")],
        spectate: false,
        trust_new_key: false,
    };
    let mut guest = Session::join(&threads, guests_folder.path(), options).unwrap();
    follow(&mut host, |host| host.me().is_some());
    follow(&mut guest, |guest| guest.track().is_some());
    let [recent] = KnownServers::load(guests_folder.path()).recent().try_into().unwrap();
    assert_eq!((recent.name.as_str(), recent.destination), ("Friday", hosting.address().to_string()));

    let hosts_id = host.me().unwrap().id;
    guest.set_muted(hosts_id, true);
    host.request(Request::Chat("one".into()));
    follow(&mut host, |host| said(host) == ["one"]);
    guest.request(Request::Chat("two".into()));
    follow(&mut guest, |guest| !said(guest).is_empty());
    assert_eq!(said(&guest), ["two"]);

    drop(hosting);
    follow(&mut guest, |guest| guest.ending().is_some());
    assert_eq!(guest.ending(), Some(&Ending::Refused(Refusal::HostQuit)));
    assert_eq!(guest.lobby().unwrap().name, "Friday");
}
