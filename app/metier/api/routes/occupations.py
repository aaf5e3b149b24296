"""A catalog's occupations."""

from typing import Annotated

from fastapi import Path, Query, Request, Response

from metier.api.scheduler import cost
from metier.api.service import new_router, reply, service
from metier.results import OccupationDetails, Occupations
from metier.schemas.occupations import OccupationOptions, OccupationRequest, OccupationSearch

router = new_router("Occupations")

# Both routes go through a whole catalog once.
_COST = cost(titles=10)


@router.get("/occupations", response_model=Occupations, summary="List or search the occupations")
async def list_occupations(
    request: Request, query: Annotated[OccupationSearch, Query()]
) -> Response:
    """Gives one page, each with its codes. On your own catalog, these are your roles."""
    shared = service(request)
    await shared.prepare(query.catalog, "titles", query.mode)
    if query.q:
        await shared.prepare(query.catalog, "completions")
    return reply(await shared.run(shared.engine.occupations, query, _COST))


@router.get(
    "/occupations/{id:path}", response_model=OccupationDetails, summary="Show one occupation"
)
async def get_occupation(
    request: Request,
    id: Annotated[str, Path(examples=["florist"])],
    query: Annotated[OccupationOptions, Query()],
) -> Response:
    """Gives its description, its ISCO groups by name, its titles and its skills."""
    shared = service(request)
    await shared.prepare(query.catalog, "skills", query.mode)
    asked = query.copy_as(OccupationRequest, id=id)
    return reply(await shared.run(shared.engine.occupation, asked, _COST))
