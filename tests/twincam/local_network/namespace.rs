//! Runs a test again inside a new network namespace, which has one small network and no way out.

use std::net::Ipv4Addr;
use std::process::Command;
use std::time::{Duration, Instant};

pub const OWN_IP: Ipv4Addr = Ipv4Addr::new(192, 168, 77, 2);
pub const GATEWAY_IP: Ipv4Addr = Ipv4Addr::new(192, 168, 77, 1);
/// Holds the namespace that the first run was in.
const OUTER: &str = "TWINCAM_TEST_OUTER_NAMESPACE";
/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// Call it as the whole of a test.
pub fn isolated(test: impl FnOnce()) {
    let namespace = std::fs::read_link("/proc/self/ns/net").unwrap();
    if let Some(outer) = std::env::var_os(OUTER) {
        assert_ne!(namespace.as_os_str(), outer, "this is not a new namespace");
        lay_network();
        return test();
    }
    let name = std::thread::current().name().expect("a test's thread has its name").to_owned();
    let mut command = Command::new("unshare");
    command.args(["--map-root-user", "--net"]).arg(std::env::current_exe().unwrap()).args(["--exact", &name]);
    command.env(OUTER, namespace).env("no_proxy", "*");
    let output = command.output().expect("scripts/test installs unshare");
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    assert!(output.status.success() && stdout.contains("1 passed"), "{stdout}{stderr}");
}

pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// The gateway's address belongs to no interface, so the game doesn't take it for its own.
fn lay_network() {
    for step in [
        "link set lo up",
        "link add home type veth peer name wire",
        &format!("address add {OWN_IP}/24 dev home"),
        "link set wire up",
        "link set home up",
        "route add default dev home",
        &format!("route add local {GATEWAY_IP} dev lo src {OWN_IP}"),
    ] {
        let path = format!("{}:/sbin:/usr/sbin", std::env::var("PATH").unwrap());
        let status = Command::new("ip").args(step.split(' ')).env("PATH", path).status();
        assert!(status.expect("scripts/test installs ip").success(), "ip {step}");
    }
    let own = || twincam::internals::net::port_map::OwnAddresses::of(Ipv4Addr::UNSPECIFIED.into());
    wait_for("the link to come up", || own().local);
}
