"""Prints docs/settings.md from the settings' own descriptions: `make docs`."""

from typing import Literal, get_args, get_origin

from metier.runtime.settings import Settings, variable

INTRODUCTION = """\
# Settings

<!-- `make docs` writes this page from app/metier/settings.py. -->

Each setting is an environment variable, and an empty one counts as unset. In Python, pass it in
lower case and without the prefix: `Metier(default_catalog="esco")`.

| Variable | Default | Meaning |
|---|---|---|"""


def page() -> str:
    lines = [INTRODUCTION]
    for name, field in Settings.model_fields.items():
        has_default = field.default_factory is None and field.default not in (None, ())
        default = f"`{str(field.default).replace('False', 'false')}`" if has_default else ""
        meaning = " ".join(field.description.split())
        if get_origin(field.annotation) is Literal:
            meaning += f" One of {', '.join(f'`{value}`' for value in get_args(field.annotation))}."
        lines.append(f"| `{variable(name)}` | {default} | {meaning} |")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    print(page(), end="")
