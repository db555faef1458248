"""One request: who makes it, about which company, and the page that answers it."""

import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import Depends, HTTPException, Request
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader
from starlette.concurrency import run_in_threadpool

from agents.text.messages import named
from orchestration import language
from orchestration.agent_host.stores import Books
from orchestration.database import Database, Job, open_database
from orchestration.database.companies import Profile, company_names, load_profile
from orchestration.desk import people
from orchestration.desk.people import Person
from orchestration.importing import listing
from orchestration.language import gettext as _
from orchestration.language.terms import conversion_of, term, verdict_meaning, vouchers

COOKIE = "tieout_session"


PAGES = Environment(loader=FileSystemLoader(Path(__file__).with_name("pages")), autoescape=True)
PAGES.globals |= {"_": _, "chosen": language.chosen, "fresh_token": secrets.token_urlsafe}
PAGES.filters |= {
    "shown": language.shown,
    "month": language.month,
    "vouchers": vouchers,
    "meaning": verdict_meaning,
    "term": term,
    "conversion": conversion_of,
    "translated": language.translated,
    "named": lambda code: language.translated(named(code)),
    "taken_for": listing.taken_for,
    "details_of": listing.details_of,
    "days_of": listing.days_of,
    "why_not": listing.why_not,
    "decimal": Decimal,
    "from_iso": date.fromisoformat,
}


def page(name: str, status: int = 200, **values: Any) -> HTMLResponse:
    return HTMLResponse(PAGES.get_template(f"{name}.html").render(values), status)


@dataclass(frozen=True)
class Visit:
    database: Database
    person: Person
    org: str
    company: Profile | None  # None until its first import or upload

    @property
    def books(self) -> Books:
        return Books(self.database, self.org)

    def may(self, role: str) -> bool:
        return self.person.may(self.org, role)

    def url(self, path: str, **query: object) -> str:
        return f"{path}?{urlencode({'org': self.org, **{k: v for k, v in query.items() if v}})}"

    def go(self, path: str, **query: object) -> RedirectResponse:
        return RedirectResponse(self.url(path, **query), 303)

    def page(self, name: str, status: int = 200, **values: Any) -> HTMLResponse:
        return page(name, status, visit=self, **values)


def _visit(token: str, org: str) -> Visit | None:
    database = open_database()
    if not (person := people.holder_of(database, token)):
        return None
    with database.connect(Job.READER) as db:
        is_known = org in person.roles and org in company_names(db)
        return Visit(database, person, org, load_profile(db, org) if is_known else None)


def _needing(role: str | None) -> Callable[[Request, str], Awaitable[Visit]]:
    # Asynchronous, so that the language that it chooses holds for the rest of the request.
    async def admitted(request: Request, org: str = "") -> Visit:
        visit = await run_in_threadpool(_visit, request.cookies.get(COOKIE, ""), org)
        if visit is None:
            raise HTTPException(303, headers={"Location": "/login"})
        language.choose(
            visit.person.language
            or (visit.company.settings.get("language") if visit.company else None)
            or language.chosen()
        )
        if request.method != "GET":
            await check_token(request, visit.person.csrf_token)
        if role and org not in visit.person.roles:
            raise HTTPException(404, _("There is no such company among yours."))
        request.state.visit = visit
        if role and not visit.may(role):
            raise HTTPException(403, _("Your role in this company does not allow that."))
        return visit

    return admitted


async def check_token(request: Request, expected: str) -> None:
    given = str((await request.form()).get("csrf_token", ""))
    if not expected or not secrets.compare_digest(given.encode(), expected.encode()):
        raise HTTPException(403, _("This form has expired. Load the page again."))


Anyone = Annotated[Visit, Depends(_needing(None))]
Viewer = Annotated[Visit, Depends(_needing("viewer"))]
Clerk = Annotated[Visit, Depends(_needing("clerk"))]
Accountant = Annotated[Visit, Depends(_needing("accountant"))]
Controller = Annotated[Visit, Depends(_needing("controller"))]
