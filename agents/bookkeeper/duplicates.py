"""Whether the book has a document already. A posting decides this under the book's lock."""

from datetime import date

from agents.bookkeeper.book import Row, is_among, same_number, same_serial
from agents.bookkeeper.draft import Draft
from agents.errors import DuplicateError
from agents.review.staging import IS_REVERSED
from agents.text import fold
from agents.text.messages import msg

_TWINS = """
    select twin.intake_id, twin.cause
    from intake.documents as own cross join intake.posted_twins(own) as twin
    where own.org = %(org)s and own.intake_id = %(intake_id)s
    order by twin.intake_id
"""
_FIGURES = """documents.amount = own.amount and (documents.doc_date = own.doc_date
    or ltrim(documents.source_ref, '0') = ltrim(own.source_ref, '0'))"""
_NEAR = f"""
    select documents.intake_id, documents.doc_type, documents.source_ref, documents.party,
        documents.doc_date, {_FIGURES} as has_figures,
        documents.group_key = own.group_key as has_identity,
        documents.file_sha256 = own.file_sha256
            and intake.place_in_file(documents) = intake.place_in_file(own) as has_file,
        intake.same_seller(documents, own) and documents.doc_type !~ '^(sales|customer|export)_'
            as has_seller,
        intake.stands(documents) as stands,
        (select max(e.entry_date) from ledger.journal_entries as e
            where e.org = own.org and e.reverses = documents.result_entry_id and {IS_REVERSED}
        ) as reversed_on
    from intake.documents as own
    inner join intake.documents on documents.org = own.org and documents.intake_id <> own.intake_id
    where own.org = %(org)s and own.intake_id = %(intake_id)s
        and documents.status in ('posted', 'recorded')
        and (documents.group_key = own.group_key or documents.file_sha256 = own.file_sha256
            or {_FIGURES})
    order by documents.intake_id
"""
_REPLACEMENTS = f"""
    select documents.intake_id, documents.content -> 'fields' as fields,
        documents.supersedes = own.intake_id as names_it
    from intake.documents as own inner join intake.documents on documents.org = own.org
    where own.org = %(org)s and own.intake_id = %(intake_id)s and documents.status = 'posted'
        and documents.content -> 'fields' -> 'replaces' = 'true' and not {IS_REVERSED}
        and (documents.supersedes = own.intake_id
            or documents.doc_date >= own.doc_date and intake.same_seller(documents, own))
"""


def check_staged(draft: Draft, kin: set[str]) -> None:
    """Refuses a repeat, and doubts a likeness. `kin` are the types that it could be read as."""
    book, intake_id, fields = draft.book, draft.document.intake_id, draft.fields
    for twin in book.query(_TWINS, intake_id=intake_id):
        number = twin["intake_id"]
        if twin["cause"] == "file":
            why = msg("intake {number} has the same file, and is posted.", number=number)
        else:
            why = msg(
                "intake {number} has the same seller, serial and number, and is posted.",
                number=number,
            )
        raise _repeat(draft, why)
    is_invoice = "invoice_serial" in draft.doc_type.fields
    for later in book.query(_REPLACEMENTS, intake_id=intake_id) if is_invoice else ():
        said, number = later["fields"], later["intake_id"]
        is_cited = is_among(fields.get("doc_no"), said.get("original_no"))
        is_same_serial = same_serial(said.get("original_serial"), fields.get("invoice_serial"))
        if later["names_it"] or (is_cited and is_same_serial):
            raise draft.refuse(
                "intake {later} replaces it, and is posted. Reject it.", later=number
            )
    for other in book.query(_NEAR, intake_id=intake_id):
        if other["reversed_on"] and (other["has_identity"] or other["has_file"]):
            draft.not_before = max(draft.not_before, other["reversed_on"])
        elif other["stands"] and other["doc_type"] in kin and _is_alike(draft, other):
            like = {
                "intake": other["intake_id"],
                "number": other["source_ref"] or other["doc_date"],
            }
            draft.doubts.append(
                msg("It is like intake {intake} ({number}), which is posted.", **like)
            )


def _is_alike(draft: Draft, other: Row) -> bool:
    own = draft.document
    if other["has_identity"]:
        return True
    if not other["has_figures"] or other["intake_id"] == own.supersedes:
        return False
    if is_among(other["source_ref"], draft.fields.get("original_no")):
        return False
    if not (own.party and other["party"]):
        return same_number(own.source_ref, other["source_ref"])
    return bool(other["has_seller"]) or fold(own.party) == fold(other["party"])


def check_listed(draft: Draft, table: str, **whose: str) -> None:
    """The sub-ledger knows a party by any of its names, and holds imported invoices too."""
    serial, number = draft.fields.get("invoice_serial"), draft.fields.get("doc_no")
    day: date = draft.need("doc_date")
    for row in draft.book.live(table, **whose):
        code = row["document"]
        is_same = same_number(row["number"], number) and same_serial(row["serial"], serial)
        if not is_same or draft.added("cancellations", document=code):
            continue
        if (serial and row["serial"]) or row["date"] == day:
            why = msg("{code} has the same seller and number, and is posted.", code=code)
            raise _repeat(draft, why)
        if row["date"].year == day.year and not draft.doubts:
            draft.doubts.append(msg("It has the number of {code}, which is posted.", code=code))


def _repeat(draft: Draft, why: str) -> DuplicateError:
    return DuplicateError(
        str(draft.refuse("{why} Reject this one, or reverse that one first.", why=why))
    )
