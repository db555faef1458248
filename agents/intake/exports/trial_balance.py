"""The columns of a trial balance, or of a list of balances by party.

These names find the header and the columns of text. Titles of amounts vary too much to list, so
`balances.columns` sorts them by the words here.
"""

from collections.abc import Collection
from itertools import product

from agents.intake import names
from agents.intake.exports import statement
from agents.intake.layouts import FILE_KINDS, layout_of
from ledger_writer.records.declaration import Type, optional, required

# Patterns of whole words, without diacritics. The first that a title has says what it holds.
STAGES = {
    "ignored": r"budget|variance|(prior|previous|last) year|py|n 1|(nam|ky) truoc|ty le",
    "cumulative": r"luy ke|lk|ytd|year to date|cumul\w*",
    "opening": r"dau|dk|sddk|open|opening|begin|beginning|start|starting|initial|b f|b fwd|bf"
    r"|brought|previous|prior|ouverture|nouveaux?|anterieurs?|debut",
    "closing": r"cuoi|ck|sdck|close|closing|end|ending|final|c f|c fwd|cf|carried|cloture|fin",
    "movement": r"phat sinh|ps|sps|movements?|activity|change|turnover|transactions"
    r"|mouvements?|mvts?",
    "balance": r"du|sd|balances?|bal|soldes?|amount|so tien",
    "month": r"month|mtd|period|periode|trong (ky|thang|nam)",
}
DEBIT = r"no|debits?|dr|debiteurs?"
CREDIT = r"co|credits?|cr|crediteurs?"
FOREIGN = r"nguyen te|ngoai te|nt|foreign|fc|fcy|devises?|in currency"
# Words that add nothing. A title with any other word and no side is not an amount's.
FILLERS = (
    r"so|ky|nam|thang|quy|trong|tu|den|tai|ngay|doi|net|total|forward|current|at|as|of|on|to|for"
    r"|the|this|year|base|a|au|de|la|n|\d+|jan\w*|feb\w*|mar\w*|apr\w*|may|ju[nl]\w*|aug\w*|sep\w*"
    r"|oct\w*|nov\w*|dec\w*"
)


def _names(text: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in text.split(";"))


ACCOUNT_NUMBER = (
    *names.TABLES["account"],
    *_names(
        "account #; acct no; acct #; accnt #; gl account no; a/c; a/c code; n/c; TK công nợ; "
        "số hiệu; numéro de compte; n° de compte; n° compte; numéro compte; compte général; "
        "CompteNum"
    ),
)
ACCOUNT_NAME = _names(
    "account name; account title; account description; tên tài khoản; tên TK; "
    "tên tài khoản kế toán; intitulé du compte; intitulé des comptes; libellé du compte; "
    "libellé compte; nom du compte; CompteLib"
)
FULL_NAME = _names("account full name; full account name; full name")
# What a row of any other table, or of a journal, would be known by.
OTHER_KEYS = tuple(
    sorted(
        {kind.key[0] for kind in FILE_KINDS.values()}
        - {"code", "number", "account", "name", "party"}
    )
)

_BALANCES = _names(
    "số dư cuối kỳ; dư cuối kỳ; cuối kỳ; số dư cuối; dư cuối; số dư cuối tháng; số dư cuối năm; "
    "số dư cuối quý; số cuối kỳ; số cuối năm; số dư đầu kỳ; dư đầu kỳ; đầu kỳ; số dư đầu; dư đầu; "
    "số dư đầu tháng; số dư đầu năm; số dư đầu quý; số đầu kỳ; số đầu năm; đầu năm; số dư; dư; "
    "SDCK; SDĐK; SD cuối kỳ; SD đầu kỳ; "
    "closing balance; ending balance; end balance; final balance; closing; ending; balance c/f; "
    "opening balance; beginning balance; initial balance; opening; beginning; balance b/f; "
    "ytd balance; net balance; balance; ytd; year to date; solde final; solde de clôture; "
    "solde initial; à nouveau; soldes; solde; soldes cumulés; cumul"
)
_MOVEMENTS = _names(
    "số phát sinh trong kỳ; phát sinh trong kỳ; số phát sinh trong tháng; số phát sinh trong năm; "
    "số phát sinh; phát sinh; PS; SPS; số PS; số PS trong kỳ; PS trong kỳ; trong kỳ; "
    "movement; movements; activity; turnover; period; "
    "month; total; mouvements; mouvement"
)
# QuickBooks repeats Debit and Credit under each month. Naming one pair keeps the header whole.
_MONTHS = tuple(
    f"{month} {year}"
    for year in range(2010, 2050)
    for month in _names("jan; feb; mar; apr; may; jun; jul; aug; sep; oct; nov; dec")
)


def _sided(vietnamese: str, english: str, *others: str) -> tuple[str, ...]:
    pairs = product(_BALANCES + _MOVEMENTS, (vietnamese, english, *others))
    ends = (*_BALANCES, "cuối", "đầu", "CK", "ĐK")
    return (
        *(name for group, side in pairs for name in (f"{group} {side}", f"{side} {group}")),
        *(f"{start} {vietnamese} {end}" for start, end in product(("dư", "số dư", "SD"), ends)),
        *(f"{vietnamese} {end}" for end in ("CK", "ĐK")),
        *(f"{month} {english}" for month in _MONTHS),
        *(english, *others, f"{english} amount", vietnamese),
    )


# For --map. Each stands for the title that its words make.
_PAIRS = tuple((f"{one}_debit", f"{one}_credit") for one in ("opening", "movement", "closing"))
_SIGNED = ("opening_balance", "closing_balance")
AMOUNTS = (*(name for pair in _PAIRS for name in pair), *_SIGNED)
_ANY_PAIR = (("any_debit", "any_credit"), *_PAIRS)

LAYOUT = layout_of(
    "trial balance",
    (
        required("account_code", Type.TEXT, "The account."),
        optional("party", Type.TEXT, "Whose balance it is."),
        optional("party_name", Type.TEXT, "That party's name."),
        optional("account_name", Type.TEXT, "The account's name."),
        optional("account_type", Type.TEXT, "Its class."),
        optional("currency", Type.TEXT, "The currency of its foreign amounts."),
        *(optional(name, Type.TEXT, "An amount.") for name in AMOUNTS),
        optional("any_debit", Type.TEXT, "One of the debit columns."),
        optional("any_credit", Type.TEXT, "One of the credit columns."),
        required("any_balance", Type.TEXT, "One of the columns of signed balances."),
        optional("not_a_balance", Type.TEXT, "A column that only other tables have."),
        optional("only_in_a_chart", Type.TEXT, "A column of a chart that also prints balances."),
    ),
    {
        "account_code": (
            *(*ACCOUNT_NUMBER, "code", "compte", *FULL_NAME),
            *_names("account; accounts; number; numéro; mã"),
        ),
        "party": (*names.TABLES["party"], *_names("mã nhân viên; vendor id; customer id")),
        "party_name": _names(
            "tên đối tượng; tên khách hàng; tên khách; tên KH; tên nhà cung cấp; tên NCC; "
            "tên nhân viên; khách hàng; nhà cung cấp; partner name; customer name; supplier name; "
            "vendor name; customer; supplier; vendor"
        ),
        "account_name": (
            *(*ACCOUNT_NAME, *FULL_NAME),
            *_names("name; account; description; tên; tài khoản; diễn giải; intitulé; libellé"),
            *_names("particulars; details"),
        ),
        "account_type": _names("type; account class; loại tài khoản"),
        "currency": names.TABLES["currency"],
        "any_debit": _sided("nợ", "debit", "debits", "dr", "débiteur"),
        "any_credit": _sided("có", "credit", "credits", "cr", "créditeur"),
        "any_balance": (*_BALANCES, "amount"),
        "not_a_balance": (
            *OTHER_KEYS,
            *("date", *names.TABLES["date"], *names.JOURNAL["date"]),
            *statement.LAYOUT.names.get("date", ()),
            *_names(
                "from date; period; entry; entry no; voucher; voucher no; journal no; "
                "transaction id; số chứng từ; số CT"
            ),
        ),
        "only_in_a_chart": _names("detail type; tax line; tax code; dashboard; enable payments"),
    },
    {
        # QuickBooks gives its column of accounts no title.
        "account_code": (
            ("account_name",),
            ("party",),
            ("party_name",),
            ("any_debit", "any_credit"),
        ),
        "any_balance": (*_ANY_PAIR, *((name,) for name in _SIGNED)),
    },
)


def fits(columns: Collection[str], journal_columns: Collection[str]) -> bool:
    """`journal_columns` are those found when the same sheet is taken for a journal."""
    found, journal = set(columns), set(journal_columns)
    if "not_a_balance" in found or {"date"} < journal:
        return False
    by_party = found & {"party", "party_name"}
    if "only_in_a_chart" in found and not by_party:
        return False
    if not any(found.issuperset(pair) for pair in _ANY_PAIR):
        # The lines above a bank statement also name an account and a balance.
        return "account_code" in found and not journal >= {"debit", "credit"}
    return bool(by_party or found & {"account_code", "account_name"}) or "memo" not in journal
