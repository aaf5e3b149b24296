"""Lists, searches and describes a catalog's occupations."""

from metier.catalog import codes
from metier.catalog.types import Occupation, pick_language
from metier.engine.resources import Resources
from metier.errors import MetierError
from metier.results import LinkedSkill, OccupationDetails, Occupations, OccupationTitle
from metier.schemas import limits
from metier.schemas.blank import is_blank
from metier.schemas.occupations import OccupationRequest, OccupationSearch
from metier.search.open_catalog import OpenCatalog
from metier.text.language import primary
from metier.text.languages import ENGLISH

# A search takes the occupations of this many completions.
_COMPLETIONS = 100


def role_columns(resources: Resources, catalog: str | None) -> list[str]:
    """The keys of the occupations' `metadata`, in the order of the catalog's file."""
    roles = resources.registry.get(catalog).occupation_source.catalog.occupations
    return list(dict.fromkeys(heading for role in roles for heading in role.metadata or ()))


def _search(
    resources: Resources, opened: OpenCatalog, request: OccupationSearch, text: str
) -> list[Occupation]:
    """Those with this id or a code that starts so; else by their titles' words, then by meaning."""
    model = resources.models[request.mode]
    index = opened.titles(model).occupations
    by_code = [
        one
        for one in index.occupations
        for numbers in [(one.isco08, one.onet_soc, one.kldb2010)]
        if any(number and number.startswith(text) for number in numbers)
    ]
    ids = [text] if text in index.rows else []
    ids += [one.id for one in by_code]
    if not by_code:
        completions = opened.completer().complete(text, None, _COMPLETIONS)
        ids += [one.occupation.id for one in completions if one.occupation]
        queries = resources.reader.read(model, [text])
        if queries.looks_like_job[0]:
            near = index.nearest(queries.vectors()).near[0]
            ids += [index.occupations[row].id for row in near[near >= 0]]
    return [index.occupations[index.rows[one]] for one in dict.fromkeys(ids)]


def find(resources: Resources, request: OccupationSearch) -> Occupations:
    """One page of the occupations: all in the order of their labels, or the best for `q`."""
    asked = resources.registry.get(request.catalog)
    opened, language = asked.occupation_source, primary(request.language or ENGLISH)
    if request.q is None or is_blank(request.q):
        every = opened.titles(resources.models[request.mode]).occupations.occupations
        found = sorted(every, key=lambda one: (one.label(language).casefold(), one.id))
    else:
        limits.check_title(resources.settings, request.q, "q")
        found = _search(resources, opened, request, request.q.strip())
    page = found[request.offset : request.offset + request.limit]
    return Occupations(
        occupations=[occupation.as_result(language) for occupation in page],
        total=len(found),
        offset=request.offset,
        catalog=asked.catalog.reference,
    )


def describe(resources: Resources, request: OccupationRequest) -> OccupationDetails:
    """One occupation with its description, groups, titles and skills."""
    asked = resources.registry.get(request.catalog)
    opened, language = asked.occupation_source, primary(request.language or ENGLISH)
    model = resources.models[request.mode]
    index = opened.titles(model).occupations
    if request.id not in index.rows:
        detail = f"The catalog has no occupation {request.id[:100]!r}. GET /occupations lists them."
        raise MetierError("unknown_occupation", detail, status=404, field="id")
    row = index.rows[request.id]
    occupation = index.occupations[row]
    # A user's role lists no skills, so it shows those of its nearest built-in occupation.
    graph = (opened.builtin if index.roles else opened).graph(model)
    listed = graph.relations[index.roles.mix.rows[row, 0] if index.roles else row]
    titles = [title for title in opened.catalog.titles if title.occupation_id == occupation.id]
    if request.language:
        shown = pick_language({title.language: True for title in titles}, language)
        titles = [title for title in titles if title.language == shown]
    return OccupationDetails(
        **vars(occupation.as_result(language)),
        description=occupation.about or None,
        isco_groups=codes.isco_groups(occupation.isco08 or "", language),
        titles=[
            OccupationTitle(id=title.id, title=form, language=title.language)
            for title in titles
            for form in title.forms
        ],
        skills=[
            LinkedSkill(**graph.skills.reply_fields(skill, language), relation=relation)
            for skill, relation in listed.items()
            if index.roles or not opened.catalog.borrows("links")
        ],
        catalog=asked.catalog.reference,
    )
