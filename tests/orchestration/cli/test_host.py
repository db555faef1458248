"""`tieout ui --host`, with a certificate of its own making, and on loopback alone."""

import socket
import ssl
import subprocess
import sys
from ipaddress import ip_address

import httpx
import pytest
from cryptography import x509
from starlette.responses import PlainTextResponse

from evals.servers import free_port
from orchestration.cli.listening import Listening
from orchestration.cli.ui import serving
from orchestration.desk.operators_only import OperatorsOnly
from tests.support.certificates import NAMES, certificate
from tests.support.command import tieout

INVITING = """
from orchestration.cli import main
from orchestration.desk import people
people.invitation = lambda database: "once"
main()
"""


def trusting(pem):
    return httpx.Client(verify=ssl.create_default_context(cafile=pem), trust_env=False, timeout=30)


@pytest.mark.system
def test_the_desk_is_served_over_tls_under_the_certificates_names(tmp_path):
    (pem, key), port = certificate(tmp_path), free_port()
    command = [sys.executable, "-c", INVITING, "ui", "--no-dagster", "--desk-port", str(port)]
    command += ["--host", "127.0.0.2", "--certificate", pem, "--key", key]
    address = f"https://127.0.0.2:{port}"
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as ui, trusting(pem) as web:
        try:
            assert ui.stdout.readline() == f"The desk: {address}\n"
            assert any(f"{address}/welcome?token=once" in line for line in ui.stdout)
            answers = [
                web.get(f"{address}/login", headers={"Host": name}, follow_redirects=False)
                for name in ("127.0.0.2", "desk.example", "localhost", "elsewhere.example")
            ]
            assert [one.status_code == 400 for one in answers] == [False, False, False, True]
            with pytest.raises(httpx.TransportError):
                web.get(f"http://127.0.0.2:{port}/login")
        finally:
            ui.terminate()
        assert ui.wait(30) == 0


def test_behind_tls_dagsters_guard_knows_its_own_pages_and_the_login(database, tmp_path):
    pem, key = certificate(tmp_path, [x509.IPAddress(ip_address("127.0.0.1"))])
    port, listening = free_port(), Listening.checked("127.0.0.1", pem, key)
    address, guarded = listening.url(port), OperatorsOnly(PlainTextResponse(""), database, 8443)
    with serving(guarded, port, listening), trusting(pem) as web:
        assert "https://127.0.0.1:8443/login" in web.get(address, headers={"Origin": address}).text
        assert web.get(address, headers={"Origin": f"http://127.0.0.1:{port}"}).status_code == 403


def test_every_address_is_announced_under_a_name_that_colleagues_can_use(tmp_path):
    files = certificate(tmp_path, [x509.DNSName("localhost"), x509.DNSName("*"), *NAMES])
    listening = Listening.checked("0.0.0.0", *files)
    assert (listening.url(8000), "*" in listening.names) == ("https://desk.example:8000", False)


def test_what_would_not_be_safe_or_would_not_work_is_refused(tmp_path):
    pem, key = certificate(tmp_path / "good")
    unnamed, other_key = certificate(tmp_path / "unnamed", names=())
    locked, locked_key = certificate(tmp_path / "locked", password=b"secret")
    refusals = {
        ("--host", "0.0.0.0"): "Add --certificate",
        ("--host", "the desk"): "not an IP address",
        ("--certificate", pem): "both",
        ("--certificate", tmp_path / "gone.pem", "--key", key): "gone.pem",
        ("--certificate", key, "--key", key): "Cannot load",
        ("--certificate", pem, "--key", other_key): "Cannot load",
        ("--certificate", locked, "--key", locked_key): "Cannot load",
        ("--certificate", unnamed, "--key", other_key): "names no host",
        (): "Address already in use. Choose another with --desk-port",
    }
    # The port is held, so nothing is served even if a refusal fails.
    with socket.create_server(("127.0.0.1", 0)) as held:
        command = ("ui", "--no-dagster", "--desk-port", held.getsockname()[1])
        for options, cause in refusals.items():
            assert cause in tieout(*command, *options, status=2).stderr
