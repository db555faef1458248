"""Elements by their local names, each with the path at which it stands.

The tree is lxml's, so that a signature is checked on the same elements that were read.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from lxml import etree

from agents.intake.source import limits
from agents.intake.source.errors import refusal
from agents.intake.source.wording import ENTITIES
from agents.text import clean
from agents.text.messages import msg

Element = etree._Element


def parse(name: str, data: bytes) -> Element:
    """No entity is resolved and nothing is fetched."""
    # An attachment may be one text of many megabytes, which lxml calls a huge tree.
    parser = etree.XMLParser(resolve_entities=False, no_network=True, huge_tree=True)
    try:
        root = etree.fromstring(data.lstrip(), parser)
    except etree.XMLSyntaxError as error:
        cause = msg("is not well-formed XML: {msg}", msg=error.msg)
        raise refusal(name, cause, error.lineno) from None
    if root.getroottree().docinfo.internalDTD is not None:
        raise refusal(name, ENTITIES)
    if root.xpath(f"boolean({'/*' * (limits.XML_DEPTH.most + 1)})"):
        raise refusal(name, limits.XML_DEPTH.cause())
    return root


def local_name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


@dataclass(frozen=True)
class Part:
    """In `paths`, alternatives are separated by spaces, the best first."""

    element: Element
    path: str

    @property
    def text(self) -> str:
        # A comment may split the text, and a signature does not cover comments.
        return clean(str(self.element.xpath("string()")))

    def all(self, paths: str) -> Iterator["Part"]:
        for path in paths.split():
            tag, _, rest = path.partition("/")
            children = list(self.element.iterchildren(f"{{*}}{tag}"))
            for position, child in enumerate(children, start=1):
                part = Part(child, f"{self.path}/{tag}" + f"[{position}]" * (len(children) > 1))
                yield from part.all(rest) if rest else [part]

    def find(self, paths: str) -> "Part | None":
        """The first that holds any text."""
        return next((part for part in self.all(paths) if part.text), None)

    def get(self, paths: str) -> str:
        found = self.find(paths)
        return found.text if found else ""
