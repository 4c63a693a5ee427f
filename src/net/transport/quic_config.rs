//! How QUIC and its TLS are set up.

use std::sync::Arc;
use std::time::Duration;

use quinn_proto::crypto::rustls::{QuicClientConfig, QuicServerConfig};
use quinn_proto::{AckFrequencyConfig, ClientConfig, ServerConfig, TransportConfig, VarInt};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{self, WebPkiSupportedAlgorithms};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{DigitallySignedStruct, SignatureScheme};

use super::congestion::FlooredCubic;
use super::identity::Identity;

/// It stays the same in every release, so that different versions get far enough to say so.
const APPLICATION: &[u8] = b"twincam";
const KEEP_ALIVE: Duration = Duration::from_millis(500);
/// Only a backstop: servers and clients give up sooner by themselves.
const IDLE_TIMEOUT_MS: u32 = 60_000;
/// Until one is measured. It sets how soon a lost first packet is sent again.
const FIRST_ROUND_TRIP: Duration = Duration::from_millis(150);
/// More than this much of a race's datagrams, unsent, is stale.
const UNSENT_DATAGRAM_BYTES: usize = 4_000;
const UNREAD_BYTES: u32 = 256_000;
/// In a race both ends send every 20 ms, so an acknowledgement that waits a little needs no packet of its own.
const ACK_DELAY: Duration = Duration::from_millis(30);
const PACKETS_BEFORE_AN_ACK: u32 = 8;

const HAS_TLS_1_3: &str = "ring has all that QUIC needs of TLS 1.3";

#[expect(
    deprecated,
    reason = "it has no post-quantum key exchange, but the provider that has is a far larger C library"
)]
fn provider() -> crypto::CryptoProvider {
    crypto::ring::default_provider()
}

pub(super) fn server(identity: &Identity) -> Result<ServerConfig, rustls::Error> {
    let (certificate, key) = identity.certificate_and_key();
    let mut tls = rustls::ServerConfig::builder_with_provider(provider().into())
        .with_protocol_versions(&[&rustls::version::TLS13])?
        .with_no_client_auth()
        .with_single_cert(vec![certificate], key.into())?;
    tls.alpn_protocols = vec![APPLICATION.into()];
    tls.send_tls13_tickets = 0;
    let mut config = ServerConfig::with_crypto(Arc::new(QuicServerConfig::try_from(tls).expect(HAS_TLS_1_3)));
    config.transport_config(transport());
    Ok(config)
}

pub(super) fn client() -> ClientConfig {
    let provider = provider();
    let verifier = HoldsItsKey(provider.signature_verification_algorithms);
    let mut tls = rustls::ClientConfig::builder_with_provider(provider.into())
        .with_protocol_versions(&[&rustls::version::TLS13])
        .expect(HAS_TLS_1_3)
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(verifier))
        .with_no_client_auth();
    tls.alpn_protocols = vec![APPLICATION.into()];
    tls.resumption = rustls::client::Resumption::disabled();
    let mut config = ClientConfig::new(Arc::new(QuicClientConfig::try_from(tls).expect(HAS_TLS_1_3)));
    config.transport_config(transport());
    config
}

fn transport() -> Arc<TransportConfig> {
    let mut acks = AckFrequencyConfig::default();
    acks.ack_eliciting_threshold(PACKETS_BEFORE_AN_ACK.into());
    acks.max_ack_delay(Some(ACK_DELAY));
    acks.reordering_threshold(0u32.into());
    let mut config = TransportConfig::default();
    config
        .max_concurrent_bidi_streams(0u32.into())
        .max_concurrent_uni_streams(1u32.into())
        .stream_receive_window(UNREAD_BYTES.into())
        .receive_window(UNREAD_BYTES.into())
        .send_window(UNREAD_BYTES.into())
        .datagram_receive_buffer_size(Some(UNREAD_BYTES as usize))
        .datagram_send_buffer_size(UNSENT_DATAGRAM_BYTES)
        .keep_alive_interval(Some(KEEP_ALIVE))
        .max_idle_timeout(Some(VarInt::from_u32(IDLE_TIMEOUT_MS).into()))
        .initial_rtt(FIRST_ROUND_TRIP)
        .mtu_discovery_config(None)
        .ack_frequency_config(Some(acks))
        .congestion_controller_factory(Arc::new(FlooredCubic));
    Arc::new(config)
}

/// No authority signs a server's certificate, so TLS only proves that the server holds the key in it. The client
/// then judges that key by its fingerprint, before it sends anything.
#[derive(Debug)]
struct HoldsItsKey(WebPkiSupportedAlgorithms);

impl ServerCertVerifier for HoldsItsKey {
    fn verify_server_cert(
        &self,
        _: &CertificateDer,
        _: &[CertificateDer],
        _: &ServerName,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.0)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls13_signature(message, certificate, signature, &self.0)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_schemes()
    }
}
