"""A self-signed certificate for a server on loopback."""

from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

NAMES = (x509.DNSName("Desk.example"), x509.IPAddress(ip_address("127.0.0.2")))


def certificate(folder, names=NAMES, password=None):
    folder.mkdir(exist_ok=True)
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    subject = x509.Name.from_rfc4514_string("CN=Tieout test")
    draft = x509.CertificateBuilder(subject, subject, key.public_key(), 1, now, now + timedelta(1))
    if names:
        draft = draft.add_extension(x509.SubjectAlternativeName(names), critical=False)
    pem, lock = serialization.Encoding.PEM, serialization.NoEncryption()
    if password:
        lock = serialization.BestAvailableEncryption(password)
    (folder / "desk.pem").write_bytes(draft.sign(key, hashes.SHA256()).public_bytes(pem))
    (folder / "desk.key").write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, lock)
    )
    return folder / "desk.pem", folder / "desk.key"
