"""Tells the webhook in TIEOUT_WEBHOOK_URL of each new or worsened finding, once."""

import json
import os
from datetime import date

from orchestration.companies import Profile
from orchestration.database import Database, Job
from orchestration.json_values import plain
from orchestration.register import findings
from orchestration.register.findings import SEVERITIES, Entry

_TIMEOUT_SECONDS = 10


class WebhookError(Exception):
    """Nothing was marked as sent, so the next sweep tries again."""


def notify(database: Database, company: Profile, today: date) -> int:
    """Returns how many findings were sent."""
    url = os.environ.get("TIEOUT_WEBHOOK_URL", "").strip()
    if not url:
        return 0
    with database.connect(Job.APP) as db:
        # Held while sending, so that two sweeps cannot both send.
        findings.lock(db, company.org)
        due = [
            one
            for one in findings.standings(db, company.org, today, company.trivial_below)
            if one.status == "open" and not one.is_trivial and _is_news(one.entry)
        ]
        if not due:
            return 0
        summary = f"{company.name}: {len(due)} new or worsened finding(s)."
        _post(
            url, {"text": summary, "org": company.org, "findings": [one.document() for one in due]}
        )
        db.execute(
            "with sent as (update register.findings set notified_severity = severity, "
            "notified_amount = amount where org = %s and fingerprint = any(%s) returning *) "
            "insert into register.history (org, fingerprint, what, severity, amount) "
            "select org, fingerprint, 'notified', severity, amount from sent",
            [company.org, [one.entry.fingerprint for one in due]],
        )
    return len(due)


def _is_news(entry: Entry) -> bool:
    if entry.notified_severity is None or entry.notified_amount is None:
        return True
    has_risen = SEVERITIES.index(entry.severity) > SEVERITIES.index(entry.notified_severity)
    return has_risen or entry.amount > entry.notified_amount


def _post(url: str, body: dict[str, object]) -> None:
    import httpx

    try:
        response = httpx.post(
            url,
            content=json.dumps(body, default=plain),
            headers={"Content-Type": "application/json"},
            timeout=_TIMEOUT_SECONDS,
        )
    # The address often holds a secret, so no message repeats it.
    except (httpx.HTTPError, httpx.InvalidURL) as error:
        raise WebhookError(f"The webhook was not reached ({type(error).__name__}).") from None
    if not response.is_success:
        raise WebhookError(f"The webhook answered {response.status_code}.")
