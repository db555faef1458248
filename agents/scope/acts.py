"""The lanes that may answer each thing that a request asks for."""

from agents.scope.clauses import Clause
from agents.scope.details import is_fact, is_heading, is_occasion
from agents.scope.words import NUMBER, UNKNOWN, Word, data

Lanes = tuple[str, ...]

NOBODY: Lanes = ("nobody",)
ANYONE: Lanes = ("clerk", "bookkeeper", "auditor", "accountant", "typewriter")
# With one of these, a form is one that exists already.
_OF_A_RECORD = {"aux", "post", "book", "reverse", "control", "entry", "approval", "into_ledger"}


def find_acts(clauses: list[Clause], language: str, names_form: bool) -> list[Lanes]:
    """One entry for each thing asked, in order. Never empty."""
    context = {word.name for clause in clauses for word in clause.words if word.kind == "noun"}
    on_topic = bool(context - {"elsewhere", "social", "period"})
    acts: list[Lanes] = []
    has_data = False  # what follows may be a draft's details
    is_pasted = False  # the lines after "intake this:" are the document's words, not the user's
    is_form = names_form and bool(clauses) and clauses[0].mood != "question"
    has_heading = is_form or (bool(clauses) and is_heading(clauses[0]))
    for at, clause in enumerate(clauses):
        if has_heading and is_fact(clause, is_form):
            continue
        if language == "vi" and is_occasion(clause, clauses[at + 1 : at + 5]):
            continue
        if is_pasted and clause.joined != "then" and not clause.names & {"it", "favour", "post"}:
            continue
        if has_data and not _is_next_step(clause):
            continue
        lanes: Lanes | None = None
        if at and (undone := _left_undone(clauses[at - 1], clause)) is not None:
            lanes = _command(clauses[at - 1], undone, language, on_topic)
        elif clause.verb is not None:
            lanes = _command(clause, clause.verb, language, on_topic)
        elif clause.mood == "question":
            lanes = _question(clause)
        if lanes:
            acts.append(lanes)
            has_data = has_data or (clause.mood == "command" and lanes[0] == "typewriter")
            is_pasted = is_pasted or (lanes == ("clerk",) and clause.introduces)
    return acts or [_implied(clauses, is_form)]


def _left_undone(before: Clause, clause: Clause) -> int | None:
    """The verb that "do that" stands for in "it isn't posted yet, can you do that?"."""
    if clause.verb is None or not before.denies or before.mood == "command":
        return None
    is_bare = all(word.kind != "noun" and word != UNKNOWN for word in clause.words)
    if not is_bare or clause.words[clause.verb].name not in ("run", "process", "make"):
        return None
    acts = [
        place
        for place, word in enumerate(before.words)
        if word.kind in ("verb", "done") or word.name == "into_ledger"
    ]
    return acts[-1] if acts else None


def _is_next_step(clause: Clause) -> bool:
    if clause.verb is None:
        return clause.mood == "question" and not clause.listed and "elsewhere" in clause.names
    verb = clause.words[clause.verb]
    after = [word.name for word in clause.words[clause.verb + 1 :]]
    if verb.name in ("want", "edit", "delete", "mark", "put", "make", "correct", "show"):
        return bool({"into_ledger", "entry", "report", "approve", "adjustment"} & set(after)) or (
            bool(clause.joined) and "elsewhere" in after
        )
    plain = clause.joined == "then" or "it" in after[:1] or "favour" in after[:2] + after[-1:]
    if plain or clause.listed:
        return plain
    if verb.name in data("lanes")["terms"]:
        return bool(clause.joined) and (verb.name != "pay" or not {"by", "number"} & set(after))
    # "Duyệt: chị Lan" and "duyệt bởi chị Lan" name who will sign.
    return "by" not in after[:1] and (bool(after) or bool(clause.joined))


def _object(words: list[Word], verb: int, language: str) -> str:
    """The head of the first noun phrase after the verb, or else of one before it."""
    for side in (words[verb + 1 :], words[:verb]):
        run: list[str] = []
        for word in side:
            if word.kind == "noun" and word.name not in ("period", "into_ledger"):
                run.append(word.name)
            elif word.name == "adjust" and not run:
                run.append("adjustment")
            elif run:
                break
        telling = [name for name in run if name not in ("business", "money", "scan")] or run
        if "adjustment" in telling and "entry" in telling:
            return "adjustment"
        if telling:
            return telling[0 if language == "vi" else -1]
    return ""


def _command(clause: Clause, place: int, language: str, on_topic: bool) -> Lanes | None:
    rules = data("lanes")
    verb = clause.words[place].name
    others = clause.words[:place] + clause.words[place + 1 :]
    head = _object(clause.words, place, language)
    mentions = {word.name for word in others}
    if head == "elsewhere" and not mentions & {"document", "entry", "into_ledger", "adjustment"}:
        return ("human",) if verb == "pay" else NOBODY
    if head == "elsewhere" and verb in ("make", "show"):
        return NOBODY
    if verb in rules["everyday"] and not on_topic and UNKNOWN in others:
        familiar = any(word.kind not in ("grammar", "unknown") for word in others)
        if not familiar and NUMBER not in others:
            return None
    if Word("done", "approve") in others or "approval" in mentions:
        mentions.add("approved")
    if (
        verb == "want"
        and NUMBER in others
        and "scan" not in {w.name for w in others[: others.index(NUMBER)]}
    ):
        mentions -= {"scan"} if "it" not in mentions else set()  # "a receipt for 2m received from"
    facts = {head, "else", *(f"+{name}" for name in mentions)}
    if head == "entry" and mentions & {"adjustment", "adjust"}:
        facts |= {"adjustment"}
    lanes = next(lanes for fact, lanes in rules["commands"][verb].items() if fact in facts)
    if lanes == "topic" and not on_topic and UNKNOWN in others:
        mentions -= set(rules["everyday"])
    return _topic(mentions) if lanes == "topic" else tuple(lanes.split())


def _question(clause: Clause) -> Lanes | None:
    nouns = {word.name for word in clause.words if word.kind == "noun"}
    if "elsewhere" in nouns and nouns <= {"elsewhere", "period", "money", "scan"}:
        return NOBODY
    names = clause.names
    if not nouns and UNKNOWN in clause.words and "it" not in names:
        names = names - set(data("lanes")["everyday"])
    return _topic(names)


def _topic(names: set[str]) -> Lanes | None:
    rules = data("lanes")
    for needed, lanes in rules["questions"].items():
        if names.issuperset(needed.split()):
            own = [lane for name, lane in rules["own_work"].items() if name in names]
            return (*lanes.split(), *own)
    return None


def _implied(clauses: list[Clause], is_form: bool) -> Lanes:
    """With no command or clear question, a request goes by what it is about."""
    meant = [word for clause in clauses if clause.mood != "negated" for word in clause.words]
    everyday = data("lanes")["everyday"]
    names = {word.name for word in meant if word.name not in everyday or UNKNOWN not in meant}
    nouns = [word.name for word in meant if word.kind == "noun"]
    if is_form and "number" in names and not names & _OF_A_RECORD:
        return ("clerk", "typewriter") if "scan" in names else ("typewriter", "clerk")
    if "elsewhere" in names and ("document" not in names or "number" not in names):
        return NOBODY
    if "document" in nouns[:2] and "scan" not in names and names & {"number", "money"}:
        return tuple(dict.fromkeys(("typewriter", "clerk", *(_topic(names) or ()))))
    if lanes := _topic(names):
        return lanes
    unknown = sum(word == UNKNOWN for word in meant)
    return ANYONE if unknown <= 2 * ("hello" in names) else NOBODY
