"""Tokens, keys and passwords: by a shape that their issuer gives them, or by the name that they stand after."""

from __future__ import annotations

import re
from collections.abc import Iterator

from kbfind.privacy.detail import Detail

_VALUE = r"[^\s\"'`,;&<>(){}\[\]]"
_KEY = r"(?:token|secret|(?:api|access|secret|private|account|auth|license)[_-]?key(?:_id)?|credentials?|signature|sig)"
_PASSWORD = r"(?:password|passwd|passphrase)"
_SHAPES = (
    r"(?<![A-Za-z0-9])((?:hf_|gh[pousr]_)[A-Za-z0-9]{16,}"
    r"|(?:github_pat_|glpat-|nvapi-|sk-|xox[a-z]-|pypi-Ag|wandb_v1_|AIza|ya29\.)[\w-]{16,}"
    r"|A[KS]IA[A-Z0-9]{16}|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*)",
    r"://[^\s/:@]{0,100}:([^\s/]{1,500})@",
    r"://([\w-]{20,500})@",
    r"\b(?:Bearer|(?i:authorization)[\"']?: [\"']?\w+|wandb login) (?![a-z]+\b)([\w.~+/=-]{8,})",
    r"PRIVATE KEY-----\s*([A-Za-z0-9+/=][A-Za-z0-9+/=\s]{15,})",
    # A plain word after the name is a sentence, as in `token: expired`.
    rf"(?i:{_KEY}[\"']? ?[=:] ?|--[\w-]{{0,20}}{_KEY} )[\"']?"
    rf"(?![A-Za-z][a-z]{{0,15}}\.?(?!{_VALUE})|[/$~])({_VALUE}{{8,}})",
    rf"(?:TOKEN|SECRET|_KEY)=[\"']?(?![/$~])({_VALUE}{{6,}})",
    rf"(?i:{_PASSWORD})[\"']? ?[=:] ?[\"']([^\"']{{1,200}})[\"']",
    rf"(?i:{_PASSWORD}=|--{_PASSWORD} |{_PASSWORD}: (?![a-z]+ ))(?![\"'$]|None\b)([^\s,&]+)",
)
_TOKENS = tuple(map(re.compile, _SHAPES))


def tokens_in(text: str) -> Iterator[Detail]:
    for pattern in _TOKENS:
        for found in pattern.finditer(text):
            if not re.fullmatch(r"\*+|TOKEN\d+", found[1]):
                yield Detail(*found.span(1), "token")
