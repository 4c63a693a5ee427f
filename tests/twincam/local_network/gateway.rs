//! As much of a UPnP router as it takes to map a port. It ends with the test's process.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream, UdpSocket};
use std::sync::{Arc, Mutex, MutexGuard};

use super::namespace::{GATEWAY_IP, OWN_IP};

const SERVICE: &str = "urn:schemas-upnp-org:service:WANIPConnection:1";
const NOT_AUTHORISED: u16 = 606;
const CONFLICT: u16 = 718;
const ONLY_PERMANENT_LEASES: u16 = 725;

#[derive(Default)]
pub struct Router {
    pub outside: &'static str,
    pub refuses: bool,
    pub has_only_permanent_leases: bool,
    /// Where each outside UDP port leads, and for how many seconds.
    pub ports: BTreeMap<u16, (String, u32)>,
    pub searches: usize,
}

pub struct Gateway(Arc<Mutex<Router>>);

impl Gateway {
    pub fn start(router: Router) -> Self {
        let router = Arc::new(Mutex::new(router));
        let listener = TcpListener::bind((GATEWAY_IP, 0)).unwrap();
        let answer = format!("HTTP/1.1 200 OK\r\nLOCATION: http://{}/device\r\n\r\n", listener.local_addr().unwrap());
        let searched = UdpSocket::bind("0.0.0.0:1900").unwrap();
        searched.join_multicast_v4(&Ipv4Addr::new(239, 255, 255, 250), &OWN_IP).unwrap();
        let answering = UdpSocket::bind((GATEWAY_IP, 0)).unwrap();
        let shared = Arc::clone(&router);
        std::thread::spawn(move || {
            while let Ok((_, from)) = searched.recv_from(&mut [0; 1500]) {
                shared.lock().unwrap().searches += 1;
                answering.send_to(answer.as_bytes(), from).unwrap();
            }
        });
        let shared = Arc::clone(&router);
        std::thread::spawn(move || listener.incoming().for_each(|stream| serve(stream.unwrap(), &shared)));
        Self(router)
    }

    pub fn router(&self) -> MutexGuard<'_, Router> {
        self.0.lock().unwrap()
    }
}

fn serve(mut stream: TcpStream, router: &Mutex<Router>) {
    let mut reader = BufReader::new(&stream);
    let head: Vec<_> = reader.by_ref().lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
    let length = head.iter().find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok());
    let mut request = String::new();
    reader.take(length.unwrap_or(0)).read_to_string(&mut request).unwrap();
    let body = match head[0].split(' ').nth(1).unwrap() {
        "/device" => format!(
            "<root><device><serviceList><service><serviceType>{SERVICE}</serviceType>\
             <SCPDURL>/actions</SCPDURL><controlURL>/control</controlURL></service></serviceList></device></root>"
        ),
        "/actions" => actions(),
        _ => control(&request, &mut router.lock().unwrap()),
    };
    let status = if body.contains("UPnPError") { "500 Internal Server Error" } else { "200 OK" };
    write!(stream, "HTTP/1.1 {status}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{body}", body.len()).unwrap();
}

fn actions() -> String {
    let action = |name: &str, arguments: &str| {
        let argument = |name| format!("<argument><name>New{name}</name><direction>in</direction></argument>");
        let list: String = arguments.split(' ').map(argument).collect();
        format!("<action><name>{name}</name><argumentList>{list}</argumentList></action>")
    };
    let add = action("AddPortMapping", "ExternalPort Protocol InternalPort InternalClient LeaseDuration");
    let delete = action("DeletePortMapping", "ExternalPort Protocol");
    format!("<scpd><actionList>{add}{delete}</actionList></scpd>")
}

fn control(request: &str, router: &mut Router) -> String {
    let document = roxmltree::Document::parse(request.trim()).unwrap();
    let find = |name: &str| document.descendants().find(|node| node.tag_name().name() == name).unwrap();
    let value = |name: &str| find(&format!("New{name}")).text().unwrap();
    let action = find("Body").first_element_child().unwrap().tag_name().name();
    let outcome = if action == "GetExternalIPAddress" {
        Ok(format!("<NewExternalIPAddress>{}</NewExternalIPAddress>", router.outside))
    } else {
        assert_eq!(value("Protocol"), "UDP");
        let port = value("ExternalPort").parse().unwrap();
        if action == "AddPortMapping" {
            let inside = format!("{}:{}", value("InternalClient"), value("InternalPort"));
            router.add(port, inside, value("LeaseDuration").parse().unwrap()).map(|()| String::new())
        } else {
            router.ports.remove(&port);
            Ok(String::new())
        }
    };
    let body = match outcome {
        Ok(values) => format!("<{action}Response>{values}</{action}Response>"),
        Err(code) => format!(
            "<Fault><detail><UPnPError><errorCode>{code}</errorCode><errorDescription>No</errorDescription>\
             </UPnPError></detail></Fault>"
        ),
    };
    format!("<Envelope><Body>{body}</Body></Envelope>")
}

impl Router {
    fn add(&mut self, port: u16, inside: String, lease_s: u32) -> Result<(), u16> {
        if self.refuses {
            Err(NOT_AUTHORISED)
        } else if self.ports.get(&port).is_some_and(|(other, _)| *other != inside) {
            Err(CONFLICT)
        } else if self.has_only_permanent_leases && lease_s != 0 {
            Err(ONLY_PERMANENT_LEASES)
        } else {
            self.ports.insert(port, (inside, lease_s));
            Ok(())
        }
    }
}
