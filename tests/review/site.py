"""Talk to a review server that a test has started, and make sources for it."""

import csv
import html
import json
import re
import time
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from jurat.core.result import JudgedInput
from jurat.measure.labels.judged_item import key_of
from tests.support.judged import result


class Reply(NamedTuple):
    status: int
    text: str
    headers: dict

    @property
    def json(self):
        return json.loads(self.text)


class Site:
    def __init__(self, server):
        self.server, self.url = server, server.url
        self.port = urlsplit(server.url).port
        self.token = server.url.partition("token=")[2]

    def address(self, path):
        return self.url.replace("/?", f"{path}?")

    def item_address(self, item):
        return self.address(f"/item/{key_of(item)}")

    def request(self, path="/", body=None, headers=None, **query):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=60)
        target = f"{path}?{urlencode({'token': self.token, **query}, doseq=True)}"
        connection.request("GET" if body is None else "POST", target, body, headers or {})
        response = connection.getresponse()
        reply = Reply(response.status, response.read().decode(), dict(response.getheaders()))
        connection.close()
        return reply

    def wait_until_read(self):
        while json.loads(self.request("/progress").text)["loading"]:
            time.sleep(0.02)

    def main(self, path="/", **query):
        """The page without its style and script."""
        reply = self.request(path, **query)
        assert reply.status == 200, reply.text[-3000:]
        return reply.text.partition("<main")[2].partition("</main>")[0]

    def words(self, path="/", **query):
        return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", self.main(path, **query))).split())

    def open(self, item):
        return self.main(f"/item/{key_of(item)}")

    def queue(self, **query):
        return re.findall(r'class="entry"[^>]*><bdi>(.*?)</bdi>', self.main("/queue", **query))

    def read(self, item):
        return self.words(f"/item/{key_of(item)}")

    def change(self, item, **change):
        return self.request(f"/label/{key_of(item)}", json.dumps(change))

    def label(self, item, value, dimension="verdict", **seen):
        return self.change(item, dimension=dimension, value=value, **seen)

    def note(self, item, note, **seen):
        return self.change(item, note=note, **seen)

    def draw(self, among):
        """The id of the item that the blind sample shows next."""
        assert self.request("/draw", "").status == 303
        shown = self.main("/blind")
        return next((item for item in among if key_of(item) in shown), None)

    def saved(self, *columns):
        with self.server.labels.open(newline="", encoding="utf-8-sig") as file:
            return [tuple(row[name] for name in columns) for row in csv.DictReader(file)]


def judged(item, verdict, content="Some text.", **fields):
    """A result that holds what was judged."""
    return result(item, verdict, input=JudgedInput(item=content), **fields)
