"""A party's name, without the greeting, address or post that is printed with it."""

import re

from agents.backends.rules.page import flat

_FORMS = r"ltd|limited|inc|llc|gmbh|corp|corporation|company|jsc|pte|plc|bhd|s\.a|b\.v|s\.r\.l"
_STARTS = (
    r"cong ty|cty|tong cong ty|doanh nghiep|dntn|ho kinh doanh|hkd|hop tac xa|htx|chi nhanh"
    r"|cua hang|co so|xuong|nha may"
)
COMPANY = re.compile(rf"^(?:{_STARTS})\b|\b(?:{_FORMS})\b")
_GREETING = re.compile(r"(?:quy (?:khach(?: hang)?|(?=cong ty \w))|m/s\.?|messrs\.?)[ :,]*")
_AFTER = re.compile(
    r" ?[<(]?\S+@| ?\((?:[^)]*[\d:]|$)|(?:,| -) (?:dia chi|d/c|dc|mst|s?tk"
    r"|tai khoan|a/c|ma so|so \d|\d|lo \w*\d)"
    rf"|(?:\b(?:{_FORMS})\b\.?)(?P<address>,| -)(?! ?(?:{_FORMS}|chi nhanh|cn)\b)(?!.*branch)"
)
_POST = re.compile(
    r"(?:,| -| ?\() ?(?:phong|bo phan|to|xuong|chuyen|thu kho|thu quy|ke toan|nhan vien|nv|truong"
    r"|lai xe|tai xe|quan doc|p\.|[a-z]+ (?:dept|department|manager|officer)|storekeeper)\b"
)
_IN_PROSE = re.compile(
    rf"\b(?:{_STARTS}) .+?(?= ?[(,;|\t]|  | - | (?:mst|ma so thue|xin|tran trong|kinh gui)\b|$)"
    rf"|(?:^|(?<=  ))\w[\w&.,' -]*\b(?:{_FORMS})\b\.?"
)


def is_company(name: object) -> bool:
    return bool(COMPANY.search(flat(str(name))))


def bare_name(text: str) -> str:
    """Empty if it holds only a greeting or a mailbox."""
    if greeting := _GREETING.match(flat(text)):
        text = text[greeting.end() :]
    if after := _AFTER.search(flat(text)):
        text = text[: after.start("address") if after["address"] else after.start()]
    if not is_company(text) and (post := _POST.search(flat(text))):
        text = text[: post.start()]
    return text.strip(' ,-"')


def name_after(pattern: str, text: str) -> str | None:
    """As in "Chi cho ông Trần Văn Mẫu số tiền"."""
    end = r"(?= ?[,(;]|  |\.?$| (?:so tien|theo|ve|de|tien|the sum|the amount|for|being)\b)"
    found = re.search(rf"\b(?:{pattern}) (?:(?:ong|ba|anh|chi|mr|ms)\.? )?(.+?){end}", flat(text))
    return text[slice(*found.span(1))] if found and text[found.start(1)].isupper() else None


def company_in(text: str) -> str | None:
    found = _IN_PROSE.search(flat(text))
    return text[found.start() : found.end()] if found and text[found.start()].isupper() else None
