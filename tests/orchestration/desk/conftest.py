import re

import pytest
from fastapi.testclient import TestClient

from orchestration.desk import people
from orchestration.desk.app import app

PASSWORD = "a long password"


class Session(TestClient):
    """A browser, which sends back the token of the last form that it saw."""

    def submit(self, path, data=(), page="/", **more):
        token = re.search(r'name="csrf_token" value="(.*?)"', self.get(page).text)[1]
        return self.post(path, data={"csrf_token": token, **dict(data)}, **more)

    def log_in(self, name, password=PASSWORD):
        return self.submit("/login", {"name": name, "password": password}, "/login")


@pytest.fixture
def hire(database, org):
    def hire(role, name=None):
        name = f"{name or role}-{org[-6:]}"
        people.set_password(database, name, PASSWORD)
        people.set_role(database, name, org, role)
        return name

    return hire


@pytest.fixture
def session(hire):
    def session(role=None):
        client = Session(app, "http://127.0.0.1")
        if role:
            client.log_in(hire(role))
        return client

    return session
