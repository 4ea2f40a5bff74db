"""The one way down from requirements: to a scene, to checks and to a prompt."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from veridraw.check import Check
from veridraw.requirements import Count, Lettering, Presence, Trait
from veridraw.requirements.base import Cast, Requirement
from veridraw.scene import Scene
from veridraw.words import singular


def in_order(requirements: Sequence[Requirement]) -> list[Requirement]:
    """Each one as soon as all that it refers to has come. One that refers to no such thing is left out."""
    ordered, known, waiting = [], set[str](), list[Requirement]()
    written = {one.id for one in requirements if isinstance(one, Lettering)}
    for requirement in requirements:
        if isinstance(requirement, Trait | Count) and requirement.of in written:
            continue
        if isinstance(requirement, Presence | Lettering):
            known.add(requirement.id)
        waiting.insert(0, requirement)
        ordered += [one for one in waiting if known.issuperset(one.refers_to())]
        waiting = [one for one in waiting if not known.issuperset(one.refers_to())]
    return ordered


def staged(requirements: Sequence[Requirement]) -> tuple[Scene, Cast]:
    scene, cast = Scene(), Cast()
    ordered = in_order(requirements)
    # Links name things by their labels, which are known only once every thing has its traits.
    links = [one for one in ordered if hasattr(one, "other")]
    for requirement in ordered:
        if not hasattr(requirement, "other"):
            requirement.stage(scene, cast)
    _label(cast)
    for requirement in links:
        requirement.stage(scene, cast)
    return scene, cast


def _label(cast: Cast) -> None:
    for element in cast.things.values():
        element.label = element.coloured_name
    uses = Counter(singular(element.label) for element in cast.things.values())
    for element in cast.things.values():
        if uses[singular(element.label)] > 1:
            element.label = " ".join([*element.traits, element.label])


def checks_for(requirements: Sequence[Requirement]) -> list[Check]:
    _, cast = staged(requirements)
    checks: list[Check] = []
    found: dict[str, Check] = {}
    for requirement in in_order(requirements):
        # A required check must not be skipped because a detail that only ranks has failed.
        parents = [found[id].id for id in requirement.refers_to() if found[id].required or not requirement.stated]
        for check in requirement.checks(cast):
            added = add(checks, check.model_copy(update={"depends_on": list(dict.fromkeys(parents))}))
            if isinstance(requirement, Presence | Lettering):
                found[requirement.id] = added
    return checks


def add(checks: list[Check], check: Check) -> Check:
    """Appends the check under a free id, unless the list asks the same already. Returns it as the list has it."""
    for index, other in enumerate(checks):
        if (other.question, other.expected, other.relation) == (check.question, check.expected, check.relation):
            checks[index] = other.model_copy(update={"required": other.required or check.required})
            return checks[index]
    taken = {other.id for other in checks}
    number = len(checks) + 1
    while f"c{number}" in taken:
        number += 1
    checks.append(check.model_copy(update={"id": f"c{number}"}))
    return checks[-1]


def joined(checks: Sequence[Check], more: Sequence[Check]) -> list[Check]:
    """Two lists that were numbered apart, as one."""
    both, ids = list(checks), dict[str, str]()
    for check in more:
        parents = [ids[parent] for parent in check.depends_on]
        ids[check.id] = add(both, check.model_copy(update={"depends_on": parents})).id
    return both


def described(requirements: Sequence[Requirement]) -> str:
    """The requirements as a phrase: "a fox and a red book, the fox reading the red book, watercolour"."""
    _, cast = staged(requirements)
    ordered = in_order(requirements)
    things = {one.id: one.phrase(cast) for one in ordered if isinstance(one, Presence)}
    clauses, rest = list[str](), list[str]()
    for one in ordered:
        if isinstance(one, Presence) or not (phrase := one.phrase(cast)):
            continue
        ids = [id for id in one.refers_to() if id in cast.things]
        # A thing is described in full where it first comes up, and is "the" thing from then on.
        for id in ids:
            if id in things and f"the {cast.name(id)}" in phrase:
                phrase = phrase.replace(f"the {cast.name(id)}", things.pop(id), 1)
        (clauses if ids else rest).append(phrase)
    return ", ".join(filter(None, [*clauses, " and ".join(things.values()), *rest]))


def sentence(phrase: str) -> str:
    return f"{phrase[0].upper()}{phrase[1:]}." if phrase else ""


def merged(requirements: Sequence[Any], more: Sequence[Any]) -> list[Any]:
    """Two lists whose ids were chosen apart, as one. Things of one name, and equal lettering, become one."""

    def essence(one: Presence | Lettering) -> str:
        return singular(one.name) if isinstance(one, Presence) else f'"{one.words}"'

    both, ids = list(requirements), dict[str, str]()
    for one in in_order(more):
        if not isinstance(one, Presence | Lettering):
            references = {key: ids[id] for key in ("of", "other") if (id := getattr(one, key, None)) in ids}
            if (renamed := one.model_copy(update=references)) not in both:
                both.append(renamed)
            continue
        own = {essence(old): n for n, old in enumerate(both) if isinstance(old, Presence | Lettering)}
        if (index := own.get(essence(one))) is None:
            both.append(one.model_copy(update={"id": f"{one.id}-{len(both) + 1}"}))
            index = -1
        elif one.stated:
            both[index] = both[index].model_copy(update={"stated": True})
        ids[one.id] = both[index].id
    return both
