"""Parsing a result file as it was typed. What is inside a string is never touched."""

import re
import tomllib
from typing import Any

from chronicle_tui.core.refusal import Refusal
from chronicle_tui.text import MB, one_line, parse_json

MAX_RESULT = 3 * MB  # room for the longest note, escaped and in UTF-16
MAX_OUTSIDE_STRINGS = 100_000
# A string that is never closed matches too, so that the parser can be the one to say so.
_STRING = "|".join(
    (
        r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}',
        r"'''(?:[^']|'(?!''))*+'{0,5}",
        r'"(?:[^"\\\n]|\\.)*+"?',
        r"'[^'\n]*+'?",
    )
)
_SLIPS = re.compile(
    rf"""(?P<string>{_STRING})
    | (?P<comment>(?:\#|//).*+ | /\*[\s\S]*?(?:\*/|\Z))
    | [“”„]{{3}} (?P<paragraphs>(?:[^“”]|[“”](?![“”]{{2}}(?![“”])))*+) [“”]{{0,3}}
    | [“”„] (?P<curly>[^“”„"\n]*+) [“”]
    | ^[ \t\xa0]*+ (?P<key>(?i:faceup|healed|undisturbed|date)) [ \t\xa0]*+=[ \t\xa0]*+
        (?P<bare>\w(?:[^"'\#\n/]|/(?![/*]))*+)
    | (?P<fence>^[ \t]*+```\w*+)
    | (?P<space>\xa0)""",
    re.VERBOSE | re.MULTILINE,
)
_LAST_COMMA = re.compile(rf"({_STRING})|,(?=\s*+[\]}}])")
# tomllib takes quadratic time over a key of many parts.
_DEEP_KEY = re.compile(r"(?:\.[ \t]*+[\w-]++[ \t]*+){30}")
_LONG_NUMBER = re.compile(r"\b0[xob]\w{1000}")  # Python would refuse to print it


def parse(text: str) -> Any:
    try:
        return _load(_SLIPS.sub(_straightened, text))
    except Refusal as refusal:
        raise Refusal(f"The result file can't be read: {refusal}.") from None


def _straightened(slip: re.Match[str]) -> str:
    """Undo what word processors and habit do to a file. Every line keeps its number."""
    match slip.lastgroup:
        case "string":
            return slip[0]
        case "paragraphs":
            return f'"""{slip["paragraphs"]}"""'
        case "curly":
            return f'"{slip["curly"]}"'
        case "bare":
            return f'{slip["key"]} = "{slip["bare"].strip()}"'
    return re.sub(".", " ", slip[0])


def _load(text: str) -> Any:
    outline = re.sub(r"\s+", " ", re.sub(_STRING, "s", text))
    if len(outline) > MAX_OUTSIDE_STRINGS:
        raise Refusal("it has too many keys and values")
    if re.match(r"[ \[]*\{", outline):
        return parse_json(_LAST_COMMA.sub(lambda match: match[1] or " ", text))
    if _DEEP_KEY.search(outline):
        raise Refusal("nested too deeply")
    if _LONG_NUMBER.search(outline):
        raise Refusal("a number is too long")
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise Refusal("nested too deeply") from None
    except ValueError as error:
        raise Refusal(f"not valid TOML: {one_line(str(error))[:200]}") from None
