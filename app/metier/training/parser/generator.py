"""Writes titles as boards and HR systems do, and knows which part each character is."""

import random
import re
import string
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml
from opencc import OpenCC

from metier.titles.tagger import Part

# A stretch of a title, and what it is.
Piece = tuple[str, Part]

# The shares and weights in this file are estimates, made by reading real titles.
_SLOT = re.compile(r"\{(\w+)\}|[#]|@(?! )")
_EXTRA_COUNTS = (0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3, 4)
_EXTRAS = {"where": 28, "terms": 26, "decoration": 14, "remark": 11, "employer": 14, "reference": 7}
_LATIN_FRAMES = (
    *(" - {}",) * 7, *(" ({})",) * 5, *(", {}",) * 4, *(" {}",) * 7, " – {}", " – {}", " | {}",
    " | {}", " / {}", "/{}", "-{}", "- {}", " [{}]", ": {}", " *{}*", " — {}", "_{}", "({})",
    " - ({})", "; {}", " • {}", " // {}", "! {}", " + {}", " #{}", " **{}**",
)  # fmt: skip
_CHINESE_FRAMES = (
    *("（{}）",) * 6, "({})", "({})", "-{}", "-{}", " {}", " {}", "+{}", "+{}", "/{}", "，{}",
    "【{}】", "｜{}", "{}", "{}", "_{}", "·{}", "—{}", " - {}", "、{}", "！{}",
)  # fmt: skip
_LATIN_OPENINGS = ("{} - ", "{} - ", "{}: ", "{}: ", "{} | ", "[{}] ", "({}) ", "{}! ", "**{}** ")
_CHINESE_OPENINGS = ("【{}】", "【{}】", "（{}）", "{}-", "{} ", "{}：", "[{}]", "{}！", "{}+")
_MEANING_FRAMES = (", {}", ", {}", " - {}", " - {}", " ({})", " ({})", " {}", " – {}", ": {}")
_GENDER_ENDINGS = {
    "de": ("/in", "/-in", "*in", ":in", "(in)", "_in", "In", "*innen", "/r", "/-frau"),
    "es": ("/a", "/a", "/a", "(a)", "/as", "@"),
}
_GENDER_TAG_SHARE = {"de": 0.6, "es": 0.12, "en": 0.06, "zh": 0.01}
_PUNCTUATION = re.compile(r"[-–—,;:|/()\[\]*!•_]")
# German titles often string fields together: "Mitarbeiter Einkauf/Logistik".
_WITH_FIELDS_UNDER = {"de": 0.6, "es": 0.48, "en": 0.49, "zh": 0}
_LINKS = re.compile(r" (?:de la|del?|en|für|im|in der|of) ")
_NAME_ENDINGS = {
    "en": "ton ville field ford wood bury ham ley port dale son ex ia ify co well land",
    "de": "berg burg dorf heim hausen bach stadt feld ingen au itz en er mann hofen rode",
    "es": "a o ez ada ares ona illa al án ero ales eda os tepec",
}
_NAME_CHARACTERS = "华安泰新龙金永宏东海天德瑞盛兴康江山阳宁"
_NAME_CHARACTERS += "昌福丰明嘉恒鑫达凯博源清平城州湖桥溪云林"


@dataclass(frozen=True)
class Material:
    """What the titles of one language are made of."""

    language: str
    cores: Sequence[Sequence[str]]
    """Lists of clean titles. Each list is drawn from equally often."""
    parts: dict[str, list[str]]
    """Phrases by kind. `{kind}` in one stands for another, `#` for a digit, `@` for a capital."""


def read_parts(folder: Path, language: str) -> dict[str, list[str]]:
    """One language's file of `data/noise/parts`."""
    parts: dict[str, list[str]] = yaml.safe_load((folder / f"{language}.yaml").read_bytes())
    return parts


class Generator:
    """Draws noisy titles of one language."""

    def __init__(self, material: Material, rng: random.Random) -> None:
        self._language, self._cores, self._parts = material.language, material.cores, material.parts
        self._rng = rng
        self._is_chinese = material.language == "zh"
        self._traditional = OpenCC("s2t")
        self._generic = {word.lower() for word in material.parts["generic"]}
        self._endings = ["", *_NAME_ENDINGS.get(material.language, "").split()]
        named = [*self._parts["place"] * 20, *self._parts["tool"] * 5, *self._cores[-1][::20]]
        self._words: list[str] = re.findall(r"(?<![{\w])[^\W\d]{5,}", " ".join(named))

    def _chance(self, share: float) -> bool:
        return self._rng.random() < share

    def _name(self) -> str:
        """A made-up place or firm, so that the tagger learns to cut names that it never saw."""
        rng = self._rng
        if self._is_chinese:
            return "".join(rng.choices(_NAME_CHARACTERS, k=2))
        if self._chance(0.75):
            # The start of one real word and the end of another look like a real name.
            first, second = rng.choice(self._words), rng.choice(self._words)
            ending = (
                rng.choice(self._endings) if self._chance(0.3) else second[-rng.randint(2, 6) :]
            )
            return (first[: rng.randint(3, 5)] + ending).capitalize()
        sounds = ("bcdfghjklmnprstvwz", "aeiouaeo", ["", "", "", "n", "r", "l", "s", "ch", "rt"])
        stem = "".join(rng.choice(one) for _ in range(rng.randint(1, 2)) for one in sounds)
        return (stem + rng.choice(self._endings)).capitalize()

    def _fill(self, slot: re.Match[str]) -> str:
        if slot[1]:
            return self._name() if slot[1] == "name" else self._phrase(slot[1])
        return self._rng.choice(string.digits if slot[0] == "#" else string.ascii_uppercase)

    def _phrase(self, kind: str) -> str:
        if kind == "topic":  # a word for a field, as real titles have it
            words = self._clean().split()
            fields = words[:-1] if self._language == "en" else words[1:]
            return fields[-1] if fields else self._phrase("field")
        text = self._rng.choice(self._parts[kind])
        return text if kind in ("decoration", "tool", "field") else _SLOT.sub(self._fill, text)

    def _clipped(self, word: str) -> str:
        """A word as payroll systems shorten it, or with a typo."""
        if len(word) < 6 or not word.isalpha() or self._chance(0.35):
            return word
        cut = self._rng.randint(3, 5)
        without_vowels = word[0] + re.sub("[aeiou]", "", word[1:])[: cut + 1]
        typo = word[:cut] + word[cut + 1 :]
        return self._rng.choice([word[:cut], word[:cut] + ".", without_vowels, typo])

    def _with_meaning(self, title: str, suffix: str) -> str:
        frames = ("（{}）", "({})", "-{}") if self._is_chinese else _MEANING_FRAMES
        return title + self._rng.choice(frames).format(suffix)

    def _inverted(self, title: str) -> str:
        """ "Chemical Engineer" as "Engineer (Chemical)", and "Jefe de obra" as "Jefe - obra"."""
        if len(halves := _LINKS.split(title, 1)) == 2:
            return self._with_meaning(*halves)
        if self._is_chinese:
            role = next((one for one in self._parts["generic"] if title.endswith(one)), title)
            field = title.removesuffix(role)
        elif self._language == "en":
            field, _, role = title.rpartition(" ")
        else:
            role, _, field = title.partition(" ")
        is_usual = role.lower() in self._generic or self._chance(0.3)
        return self._with_meaning(role, field) if field and is_usual else title

    def _clean(self) -> str:
        return self._rng.choice(self._rng.choice(self._cores))

    def _core(self) -> tuple[str, bool]:
        """A job's name, and whether it is so complete that a team after it is no part of it."""
        rng, title, draw = self._rng, self._clean(), self._rng.random()
        if draw < 0.04:
            title = self._phrase("generic")
        elif draw < 0.11:
            suffix = self._phrase(rng.choice(["department", "department", "field", "unit"]))
            title = self._with_meaning(self._phrase("generic"), suffix)
        elif draw < 0.125 and self._language == "en":
            title = f"{self._phrase(rng.choice(['field', 'team']))} {self._phrase('generic')}"
        elif draw < 0.21:
            title = self._inverted(title)
        elif draw < 0.29:
            kind = rng.choice(["specialty"] * 4 + ["tool"] * 3 + ["field"])
            named = [self._phrase(kind) for _ in range(rng.choice([1, 1, 1, 2]))]
            title = self._with_meaning(title, rng.choice(["/", " / ", ", ", " & "]).join(named))
        elif draw < 0.32:
            title = self._phrase("tool") + " " * (not self._is_chinese) + title
        elif draw < 0.36:
            title += rng.choice([" / {}", "/{}", " ({})", " - {}"]).format(self._clean())
        elif draw < 0.44 and not self._is_chinese:
            # The role alone, such as "Driver".
            title = title.split()[-1 if self._language == "en" else 0].strip("(),")
        elif draw < 0.47 and self._language == "en" and title.count(" ") in (1, 2, 3):
            title = "".join(word[0] for word in title.split()).upper()
        elif draw < _WITH_FIELDS_UNDER[self._language]:
            role = self._phrase("generic") if self._chance(0.5) else title
            title = f"{role} {self._phrase('about')}"
        is_complete = title.lower() not in self._generic
        if self._language in _GENDER_ENDINGS and self._chance(0.25):
            role, space, rest = title.partition(" ")
            title = role + rng.choice(_GENDER_ENDINGS[self._language]) + space + rest
        if self._chance(0.25):
            title = rng.choice(self._parts["ranked"]).format(title)
        if not self._is_chinese and self._chance(0.08):
            title = " ".join(map(self._clipped, title.split()))
        return title, is_complete

    def _extra(self) -> str:
        return self._phrase(self._rng.choices(list(_EXTRAS), list(_EXTRAS.values()))[0])

    def _with_gender_tag(self, core: str) -> list[Piece]:
        if not self._chance(_GENDER_TAG_SHARE[self._language]):
            return [(core, Part.CORE)]
        tag = self._rng.choice([" ({})"] * 6 + [" {}", "({})"]).format(self._phrase("gender"))
        role, space, rest = core.partition(" ") if self._chance(0.4) else (core, "", "")
        return [(role, Part.CORE), (tag, Part.OTHER), (space + rest, Part.CORE)]

    def _pieces(self) -> list[Piece]:
        rng, chinese = self._rng, self._is_chinese
        frames = _CHINESE_FRAMES if chinese else _LATIN_FRAMES
        openings = _CHINESE_OPENINGS if chinese else _LATIN_OPENINGS
        space = "" if chinese else " "
        if self._chance(0.015):
            kinds = rng.choices(["terms", "terms", "remark", "decoration"], k=rng.randint(1, 2))
            return [(rng.choice([" - ", ", ", " "]).join(map(self._phrase, kinds)), Part.OTHER)]
        core, is_complete = self._core()
        pieces = self._with_gender_tag(core)
        if not (count := rng.choice(_EXTRA_COUNTS)):
            return pieces
        if is_complete and self._chance(0.27):
            count -= 1
            if self._chance(0.15):
                pieces.insert(0, (rng.choice(openings).format(self._phrase("unit")), Part.UNIT))
            else:
                frame = rng.choice([one for one in frames if one.strip() != "{}"])
                pieces.append((frame.format(self._phrase("unit")), Part.UNIT))
        usual_frame = rng.choice(frames)
        for _ in range(count):
            draw = rng.random()
            if draw < 0.1:
                # In "Contract Manager", unlike "Contract Java Developer", the word names the job.
                is_apart = self._chance(0.35) or not is_complete
                opening = rng.choice(openings) if is_apart else "{}" + space
                pieces.insert(0, (opening.format(self._phrase("lead_in")), Part.OTHER))
            elif draw < 0.19:
                opening = rng.choice(openings) if self._chance(0.85) else "{}" + space
                pieces.insert(0, (opening.format(self._extra()), Part.OTHER))
            elif draw < 0.3:
                pieces.append((space + self._phrase("joined"), Part.OTHER))
            else:
                extra = self._extra()
                if self._chance(0.15):
                    extra += rng.choice([", ", " ", "/", " - ", " + "]) + self._extra()
                frame = usual_frame if self._chance(0.5) else rng.choice(frames)
                pieces.append((frame.format(extra), Part.OTHER))
        if self._chance(0.04):
            pieces.append((rng.choice(["!", "!!", "!!!", " 🚀", " ⭐", "*", " -"]), Part.OTHER))
        return pieces

    def draw(self) -> list[Piece]:
        """One title, in pieces."""
        pieces, draw = self._pieces(), self._rng.random()
        if not self._is_chinese and self._chance(0.06):
            # Some systems drop all punctuation. A team then looks like a part of the job's name.
            pieces = [
                (_PUNCTUATION.sub(" ", text), Part.CORE if part == Part.UNIT else part)
                for text, part in pieces
            ]
        if self._is_chinese:
            restyle = self._traditional.convert if draw < 0.1 else str
        else:
            restyle = str.upper if draw < 0.16 else str.lower if draw < 0.3 else str
            restyle = string.capwords if draw > 0.85 and len(pieces) == 1 else restyle
        return [(restyle(text), part) for text, part in pieces]
