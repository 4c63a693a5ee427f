//! This computer's addresses, and how far each kind of address carries.

use std::net::{IpAddr, Ipv4Addr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Scope {
    /// For one home or office.
    Private,
    /// Shared by a provider's customers, or used inside a VPN.
    CarrierGrade,
    Public,
    /// Loopback and the like, where nobody else can be sent.
    Nowhere,
}

/// Those at which a bound socket answers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct OwnAddresses {
    /// The likeliest to be on the same network as a friend.
    pub local: Option<IpAddr>,
    pub public_v4: Option<IpAddr>,
    pub public_v6: Option<IpAddr>,
}

impl OwnAddresses {
    pub fn of(bound: IpAddr) -> Self {
        if !bound.is_unspecified() {
            return Self::among(&[bound]);
        }
        let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        interfaces.retain(|interface| interface.is_oper_up() && (bound.is_ipv6() || interface.ip().is_ipv4()));
        interfaces.sort_by_key(if_addrs::Interface::is_p2p);
        Self::among(&interfaces.iter().map(if_addrs::Interface::ip).collect::<Vec<_>>())
    }

    fn among(all: &[IpAddr]) -> Self {
        // Containers and virtual machines mostly take their networks from 172.16/12.
        let is_likely_virtual = |ip: &IpAddr| matches!(ip, IpAddr::V4(ip) if ip.octets()[0] == 172);
        let nearby = all.iter().copied().filter(|ip| scope(*ip) < Scope::Public);
        let public = || all.iter().copied().filter(|ip| scope(*ip) == Scope::Public);
        Self {
            local: nearby.min_by_key(|ip| (ip.is_ipv6(), scope(*ip), is_likely_virtual(ip))),
            public_v4: public().find(IpAddr::is_ipv4),
            public_v6: public().find(IpAddr::is_ipv6),
        }
    }
}

pub(super) fn scope(ip: IpAddr) -> Scope {
    match ip.to_canonical() {
        ip if ip.is_loopback() || ip.is_unspecified() || ip.is_multicast() => Scope::Nowhere,
        IpAddr::V4(ip) if ip.is_private() || ip.is_link_local() => Scope::Private,
        IpAddr::V4(ip) if is_carrier_grade(ip) => Scope::CarrierGrade,
        IpAddr::V6(ip) if ip.is_unique_local() => Scope::Private,
        // It means nothing without the number of an interface, which differs on each computer.
        IpAddr::V6(ip) if ip.is_unicast_link_local() => Scope::Nowhere,
        _ => Scope::Public,
    }
}

/// 100.64/10, or the 192.0.0/29 of a router that tunnels IPv4 to its provider.
fn is_carrier_grade(ip: Ipv4Addr) -> bool {
    matches!(ip.octets(), [100, 64..=127, ..] | [192, 0, 0, 0..=7])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ip(text: &str) -> IpAddr {
        text.parse().unwrap()
    }

    #[test]
    fn the_home_network_is_preferred_to_a_container_or_a_vpn() {
        let all = ["127.0.0.1", "172.17.0.1", "100.100.1.2", "fd00::2", "192.168.1.9", "fe80::1", "2001:db8::9"];
        let expected =
            OwnAddresses { local: Some(ip("192.168.1.9")), public_v4: None, public_v6: Some(ip("2001:db8::9")) };
        assert_eq!(OwnAddresses::among(&all.map(ip)), expected);
    }

    #[test]
    fn carrier_grade_addresses_end_where_their_block_does() {
        let scopes = ["100.63.255.255", "100.64.0.0", "100.127.255.255", "100.128.0.0"].map(ip).map(scope);
        assert_eq!(scopes, [Scope::Public, Scope::CarrierGrade, Scope::CarrierGrade, Scope::Public]);
    }
}
