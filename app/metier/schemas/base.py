"""What all requests and replies are made of."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Generic, Literal, TypeVar, cast

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    Tag,
    ValidationError,
    model_validator,
)
from pydantic_core import PydanticCustomError

from metier.errors import MetierError

# The replies, which `metier.results` makes public.
__all__ = ["Batch", "CatalogVersion", "Failure", "Item", "Metadata", "Model", "Notice", "Score"]

T = TypeVar("T")
R = TypeVar("R", bound="Request")


Mode = Literal["accurate", "fast"]


Id = Annotated[
    str,
    BeforeValidator(lambda value: str(value) if type(value) is int else value),
    Field(min_length=1, max_length=500, description="Your own id. It comes back as text."),
]


# With this, an error names the one form that was meant. `invalid` drops the tags from its field.
TEXT_OR_OBJECT = Discriminator(
    lambda value: "<text>" if isinstance(value, str | int | float | None) else "<object>"
)


# A long list with many faults is refused at the first.
FAIL_FAST = Field(fail_fast=True)


Text = Annotated[str, Tag("<text>")]


# A batch often comes from a table. A null counts as an empty text, so that it fails its item alone.
Cell = Annotated[str, BeforeValidator(lambda value: "" if value is None else value)]
TextItem = Annotated[Cell, Tag("<text>")]


class Request(BaseModel):
    """Something that Metier can be asked. The fields' descriptions are what Swagger UI shows."""

    model_config = ConfigDict(
        extra="forbid", strict=True, allow_inf_nan=False, use_attribute_docstrings=True
    )

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown(cls, data: Any) -> Any:
        """Stops at the first unknown field, however many there are, and names the known ones."""
        known = cls.__pydantic_fields__
        for name in data if isinstance(data, dict) else ():
            if name not in known:
                context = {"field": str(name)[:60], "known": ", ".join(known)}
                raise PydanticCustomError("unknown_field", "Use one of: {known}", context)
        return data

    def copy_as(self, kind: type[R], **changes: Any) -> R:
        """A request of another kind, with the fields that both have. Nothing is checked again."""
        shared = {name: value for name, value in vars(self).items() if name in kind.model_fields}
        return cast(R, kind.model_construct(**shared | changes))


class CatalogOptions(Request):
    """The options of every request that a catalog answers."""

    target_language: str | None = None
    """The language of the results. By default the query's, if the catalog has it, else English.
    `any` searches all languages, and is the default on your own catalogs."""
    catalog: str | None = None
    """The catalog's name; by default `builtin`. `name@version` gets 409 once it changes."""
    mode: Mode = "accurate"
    """`fast` runs no transformer: many times quicker, and a little less accurate."""


def invalid(errors: Sequence[Mapping[str, Any]]) -> MetierError:
    """The first of pydantic's errors, as one of Metier's."""
    error = errors[0]
    steps = [step for step in error["loc"] if not str(step).startswith("<")]
    if error["type"] == "unknown_field":
        steps.append(error["ctx"]["field"])
    field = "".join(f"[{s}]" if isinstance(s, int) else f".{s}" for s in steps).lstrip(".")
    if not field:
        detail = "Send a JSON object, with the header Content-Type: application/json."
        return MetierError("invalid_json", detail, field="body")
    if error["type"] == "unknown_field":
        return MetierError("unknown_field", f"`{field}` is unknown. {error['msg']}.", field=field)
    problem = "is missing. Add it" if error["type"] == "missing" else f"is wrong. {error['msg']}"
    code = "missing_field" if error["type"] == "missing" else "invalid_field"
    return MetierError(code, f"`{field}` {problem}.", field=field)


def parse(kind: type[R], fields: object) -> R:
    """Checks plain data as a request of this kind."""
    try:
        return kind.model_validate(fields)
    except ValidationError as error:
        raise invalid(error.errors(include_input=False)) from None


def about(description: str) -> Any:
    """Describes a reply's field in Swagger UI."""
    return Field(description=description)


Score = Annotated[float, about("From 0 to 1, and comparable within one `model` only.")]


Model = Annotated[str, about("A name, and a fingerprint of all that shaped the answer.")]


CatalogVersion = Annotated[str, about("The catalog that answered, as `name@version`.")]


Metadata = Annotated[dict[str, Any] | None, about("The other columns of your catalog's row.")]


@dataclass
class Item:
    """An answer that may stand in a batch."""

    id: Annotated[str | None, about("Your id, in a batch.")] = field(default=None, kw_only=True)

    def __post_init__(self) -> None:
        # An answer without an id has none in its JSON, which is made from the instance's dict.
        if self.id is None:
            del self.__dict__["id"]


@dataclass
class Notice:
    """An error or a warning."""

    code: Annotated[str, about("Stable, for programs.")]
    detail: Annotated[str, about("What is wrong and what to do, for people.")]
    field: str | None = None


@dataclass
class Failure(Item):
    """In a batch, stands in for an item that could not be served."""

    error: Notice


@dataclass
class Batch(Generic[T]):
    """The answers to a batch."""

    results: Annotated[list[T | Failure], about("In the order of the request.")]

    def only(self) -> T:
        """The answer to a batch of one. Its failure is raised."""
        if isinstance(answer := self.results[0], Failure):
            raise MetierError(answer.error.code, answer.error.detail, field=answer.error.field)
        return answer
