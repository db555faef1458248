"""The main path: untouched exports in, a fix list by voucher out."""

from orchestration.demo import simulate
from orchestration.demo.exports.errors import exports_with_errors
from tests.support.command import tieout, tieout_json


def test_each_planted_error_is_named_and_gone_once_fixed(tmp_path, org):
    close = ("close", tmp_path, "--org", org, "--period", "2026-07")
    tieout("demo", "--exports", tmp_path)
    result = tieout_json(*close, status=1)
    broken = [check for check in result["checks"] if check["status"] == "break"]
    said = [(c["code"], e["ref"], e["message"]) for c in broken for e in c["evidence"]]
    said += [(f["family"], f["ref"], f["message"]) for f in result["findings"]]
    for error in exports_with_errors(simulate())[1]:
        texts = [f"{ref} {message}" for check, ref, message in said if check == error.check]
        assert any(error.ref in text for text in texts), (error, said)
    # The mis-keyed payment is one finding, which shows the bank's side too.
    [slip] = [message for check, _, message in said if check == "RAIL-AP"]
    assert "but the bank shows" in slip

    tieout("demo", "--clean", "--exports", tmp_path)
    assert "--amend" in tieout(*close, status=2).stderr
    fixed = tieout_json(*close, "--amend", status=3)
    statuses = {
        one.get("code", one.get("name")): one["status"]
        for one in fixed["checks"] + fixed["families"]
    }
    for name in ("RAIL-AP", "RAIL-AR", "STATEMENT-FOOT", "stated_balance", "tax_portal"):
        assert statuses[name] == "pass", name
    assert (statuses["exports"], fixed["findings"]) == ("pass", [])
    assert len(fixed["unverified"]) <= 10
