"""Reads XML without namespaces: a large file one small part at a time, or a modest one whole.

No entity is resolved and nothing is fetched.
"""

import io
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import IO, cast
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl, IncrementalParser, Locator

from defusedxml import DefusedXmlException, sax

from agents.intake.source import SourceFile, limits
from agents.intake.source.errors import refusal
from agents.intake.source.wording import ENTITIES
from agents.text import clean
from agents.text.messages import msg

_CHUNK = 2**20


class OtherRootError(Exception):
    """The file is XML of another kind; the argument is its root element."""


@dataclass(slots=True)
class Node:
    tag: str
    row: int
    text: str = ""
    children: list["Node"] = field(default_factory=list)
    attributes: dict[str, str] = field(default_factory=dict)

    def all(self, *tags: str) -> Iterator["Node"]:
        return (child for child in self.children if child.tag in tags)

    def find(self, *paths: str) -> "Node | None":
        """The node at the first of the paths that holds anything."""
        for path in paths:
            tag, _, rest = path.partition("/")
            for child in self.children:
                if child.tag == tag:
                    found = child.find(rest) if rest else child
                    if found and (found.text or found.children):
                        return found
        return None

    def get(self, *paths: str) -> str | None:
        found = self.find(*paths)
        return (found.text or None) if found else None


Handlers = Mapping[str, Callable[[Node], None]]


def starts_as_xml(start: bytes) -> bool:
    return start.lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")


def stream(file: SourceFile, root: str, handlers: Handlers) -> None:
    """Call each handler with every element at its path below the root, such as "A/B"."""
    with file.path.open("rb") as source:
        _Parts(root, handlers, limits.XML_PART).scan(file.path.name, source)


def parse_document(name: str, data: bytes) -> Node:
    """The root element of a modest document, such as an invoice. `name` is for messages."""
    if len(data) > limits.DOCUMENT_SIZE.most:
        raise refusal(name, limits.DOCUMENT_SIZE.cause())
    roots: list[Node] = []
    _Parts(None, {"": roots.append}, limits.DOCUMENT_ELEMENTS).scan(name, io.BytesIO(data))
    return roots[0]


class Scanner(ContentHandler):
    """Goes through XML under the limits. A subclass gets each element by its local name."""

    def __init__(self) -> None:
        super().__init__()
        self._parser = cast(IncrementalParser, sax.make_parser())
        self._parser.setContentHandler(self)
        self._depth = self._untagged = 0

    def scan(self, name: str, source: IO[bytes]) -> None:
        try:
            self._parser.feed(b"")
            while chunk := source.read(_CHUNK):
                limits.XML_TEXT.check(self._untagged)
                self._untagged += len(chunk)
                self._parser.feed(chunk)
            self._parser.close()
        except SAXParseException as error:
            cause = msg("is not well-formed XML: {msg}", msg=error.getMessage())
            raise refusal(name, cause, error.getLineNumber()) from None
        except DefusedXmlException:
            raise refusal(name, ENTITIES) from None
        except limits.OverLimitError as error:
            raise refusal(name, str(error), self.row) from None
        except (LookupError, ValueError) as error:
            cause = msg("is XML in an encoding that cannot be read ({error})", error=error)
            raise refusal(name, cause) from None

    @property
    def row(self) -> int:
        return cast(Locator, self._parser).getLineNumber() or 0

    def start(self, tag: str, attributes: AttributesImpl) -> None:
        raise NotImplementedError

    def end(self, tag: str) -> None:
        raise NotImplementedError

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        self._depth += 1
        self._untagged = 0
        if self._depth > limits.XML_DEPTH.most:
            limits.XML_DEPTH.check(self._depth)
        self.start(name.rpartition(":")[2], attrs)

    def endElement(self, name: str) -> None:
        self._depth -= 1
        self._untagged = 0
        self.end(name.rpartition(":")[2])


class _Parts(Scanner):
    def __init__(self, root: str | None, handlers: Handlers, size: limits.Limit) -> None:
        super().__init__()
        self._root, self._handlers, self._size = root, handlers, size
        self._path: list[str] = []
        self._open: list[Node] = []
        self._text: list[str] = []
        self._elements = 0

    def start(self, tag: str, attributes: AttributesImpl) -> None:
        if not self._open:
            if not self._path and self._root not in (None, tag):
                raise OtherRootError(tag)
            self._path.append(tag)
            if "/".join(self._path[1:]) not in self._handlers:
                return
            self._elements = 0
        self._elements += 1
        if self._elements > self._size.most:
            self._size.check(self._elements)
        node = Node(tag, self.row)
        for name, value in attributes.items():
            if not name.startswith("xmlns"):
                node.attributes[name.rpartition(":")[2]] = value
        if self._open:
            self._open[-1].children.append(node)
        self._open.append(node)
        self._text.clear()

    def characters(self, content: str) -> None:
        if self._open and not self._open[-1].children:
            self._text.append(content)

    def end(self, tag: str) -> None:
        if self._open:
            node = self._open.pop()
            if not node.children:
                node.text = clean("".join(self._text))
            if self._open:
                return
            self._handlers["/".join(self._path[1:])](node)
        self._path.pop()
