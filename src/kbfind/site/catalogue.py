"""The cases, arranged in the ways that the site lists and links them."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from kbfind.cases.model import Case, Message
from kbfind.site.messages import fixed_values
from kbfind.site.variables import variables_in


class Component(NamedTuple):
    slug: str
    name: str
    own: list[Case]  # in the folder of that name
    others: list[Case]


class Catalogue:
    def __init__(self, cases: Mapping[str, Case], names: Mapping[str, str]) -> None:
        self.cases = dict(sorted(cases.items()))
        self.variables = variables_in(self.cases.values())
        self.components: dict[str, Component] = {}
        self._brought_about: dict[str, list[Case]] = defaultdict(list)
        self._by_message: dict[str, list[tuple[Case, Message]]] = defaultdict(list)
        for case in self.cases.values():
            home = home_of(case)
            for key, name in {slug(name): name for name in (*case.environment.components, home)}.items():
                component = self.components.setdefault(key, Component(key, names.get(name, name), [], []))
                (component.own if key == slug(home) else component.others).append(case)
            for name in dict.fromkeys(case.follows):
                self._brought_about[name].append(case)
            for message in case.symptom.messages:
                self._by_message[message.text.lower()].append((case, message))

    def component(self, name: str) -> Component:
        return self.components[slug(name)]

    def home(self, case: Case) -> Component:
        return self.component(home_of(case))

    def by_home(self, cases: Iterable[Case]) -> list[tuple[Component, list[Case]]]:
        groups = defaultdict(list)
        for case in cases:
            groups[self.home(case).slug].append(case)
        homes = sorted((self.components[key] for key in groups), key=lambda home: home.name.lower())
        return [(home, groups[home.slug]) for home in homes]

    def follows_from(self, case: Case) -> list[Case]:
        return [self.cases[name] for name in dict.fromkeys(case.follows) if name in self.cases]

    def leads_to(self, case: Case) -> list[Case]:
        return self._brought_about.get(case.id, [])

    def sharing_a_message(self, case: Case) -> list[Case]:
        sharing = {
            other.id: other
            for mine in case.symptom.messages
            for other, theirs in self._by_message[mine.text.lower()]
            if other.id != case.id and _can_be_one_line(mine, theirs)
        }
        return list(sharing.values())


def home_of(case: Case) -> str:
    folder, slash, _ = case.id.partition("/")
    return folder if slash else case.environment.components[0]


def slug(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-") or "other"


def _can_be_one_line(a: Message, b: Message) -> bool:
    """Xid 13 and Xid 79 have one template, and are not one message. Nor is Xid 79 the case for any other Xid."""
    theirs = fixed_values(b)
    return all(set(values) & set(theirs.get(field, ())) for field, values in fixed_values(a).items())
