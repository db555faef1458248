"""Streams an XML file, handing over one small part at a time, without namespaces."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl, Locator

from defusedxml import DefusedXmlException, sax

from agents.intake.errors import Problem, UnreadableError
from agents.intake.source import SourceFile
from agents.intake.text import clean


class OtherRootError(Exception):
    """The file is XML of another kind; the argument is its root element."""


@dataclass(slots=True)
class Node:
    tag: str
    row: int
    text: str = ""
    children: list["Node"] = field(default_factory=list)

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


def stream(file: SourceFile, root: str, handlers: Handlers) -> None:
    """Call each handler with every element at its path below the root, such as "A/B"."""
    try:
        with file.path.open("rb") as source:
            sax.parse(source, _Parts(root, handlers))
    except SAXParseException as error:
        cause = f"is not well-formed XML: {error.getMessage()}"
        raise UnreadableError([Problem(file.path.name, cause, error.getLineNumber())]) from None
    except DefusedXmlException:
        cause = "declares XML entities or refers to other files, which is not allowed"
        raise UnreadableError([Problem(file.path.name, cause)]) from None
    except (LookupError, ValueError) as error:
        cause = f"is XML in an encoding that cannot be read ({error})"
        raise UnreadableError([Problem(file.path.name, cause)]) from None


class _Parts(ContentHandler):
    def __init__(self, root: str, handlers: Handlers) -> None:
        super().__init__()
        self._root, self._handlers = root, handlers
        self._path: list[str] = []
        self._open: list[Node] = []
        self._where = Locator()

    def setDocumentLocator(self, locator: Locator) -> None:
        self._where = locator

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        tag = name.rpartition(":")[2]
        if not self._open:
            if not self._path and tag != self._root:
                raise OtherRootError(tag)
            self._path.append(tag)
            if "/".join(self._path[1:]) not in self._handlers:
                return
        node = Node(tag, self._where.getLineNumber() or 0)
        if self._open:
            self._open[-1].children.append(node)
        self._open.append(node)

    def characters(self, content: str) -> None:
        if self._open and not self._open[-1].children:
            self._open[-1].text += content

    def endElement(self, name: str) -> None:
        if self._open:
            node = self._open.pop()
            node.text = "" if node.children else clean(node.text)
            if self._open:
                return
            self._handlers["/".join(self._path[1:])](node)
        self._path.pop()
