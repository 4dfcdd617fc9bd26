"""The routes. Each hands its body to a job, unread: even parsing a large one would hold up other requests."""

import asyncio
from collections.abc import Callable
from functools import partial
from inspect import signature
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from starlette.requests import ClientDisconnect

from wordsearch.model import WordSearchError
from wordsearch.readers.reading import Upload
from wordsearch.web import jobs, replies
from wordsearch.web.questions import Question
from wordsearch.web.worker import Job
from wordsearch.writers.sheets.fonts import installed_families

MOMENT = 0.5  # seconds. Finishing so short a job costs less than replacing its worker
JSON = "application/json"
SHEETS = {
    b"%PDF": "application/pdf",
    b"\x89PNG": "image/png",
    b"<svg": "image/svg+xml",
    b"<!do": "text/html",
    b"PK\3\4": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
}
BINARY = {"schema": {"type": "string", "format": "binary"}}


def router() -> APIRouter:
    routes = APIRouter(
        prefix="/api", responses={"4XX": {"model": replies.Refusal, "description": "Bad input, and why"}}
    )
    routes.get("/choices", response_model=replies.Choices)(choices)
    routes.get("/fonts", response_model=list[str])(fonts)
    routes.post("/read", response_model=replies.Reading, openapi_extra=_takes("application/octet-stream", BINARY))(read)
    _add(routes, jobs.solve, response_model=dict[str, replies.Place | list[replies.Place] | None])
    for job in (
        jobs.explain,
        jobs.hint,
        jobs.check,
        jobs.discover,
        jobs.words,
        jobs.lists,
        jobs.table,
        jobs.text,
        jobs.generate,
        jobs.make,
        jobs.race,
    ):
        _add(routes, job, response_model=signature(job).return_annotation)
    sheets = {"content": dict.fromkeys(SHEETS.values(), BINARY)}
    for sheet in (jobs.key, jobs.worksheet, jobs.sheets, jobs.playable):
        _add(routes, sheet, response_class=Response, responses={200: sheets})
    return routes


def _add(routes: APIRouter, job: Callable[[Any], object], **reply: Any) -> None:
    """A route of the job's name, which the job's own docstring and question describe."""
    kind: type[Question] = signature(job).parameters["question"].annotation

    async def endpoint(request: Request) -> Response:
        return await _reply(request, partial(jobs.answer, job, kind, await request.body()))

    # A reference to one of the schema's own parts must give the whole way from the document's root.
    here = f"#/paths/~1api~1{job.__name__}/post/requestBody/content/application~1json/schema"
    takes = _takes(JSON, {"schema": kind.model_json_schema(ref_template=here + "/$defs/{model}")})
    routes.post(f"/{job.__name__}", name=job.__name__, description=job.__doc__, openapi_extra=takes, **reply)(endpoint)


def _takes(media_type: str, content: object) -> dict[str, Any]:
    return {"requestBody": {"required": True, "content": {media_type: content}}}


async def choices(request: Request) -> Response:
    """The paces, levels, shapes, themes, languages and papers on offer."""
    return await _reply(request, jobs.choices)


async def fonts(request: Request) -> Response:
    """The fonts that are installed. Finding them takes a while, so they are not among the choices."""
    return await _reply(request, installed_families)


async def read(
    request: Request,
    name: Annotated[str, Query(max_length=255, description="The file's name, for messages.")] = "the upload",
    encoding: Annotated[str, Query(description="For text that is not Unicode.")] = "utf-8",
    page: Annotated[int | None, Query(ge=1, description="Of a PDF.")] = None,
    puzzle: Annotated[int | None, Query(ge=1, le=10**9, description="Which of the file's puzzles.")] = None,
) -> Response:
    """The puzzle in any file that `wordsearch read` takes."""
    if request.headers.get("content-type", "").startswith("multipart/"):
        raise WordSearchError("The file came in a form. Send its bytes as the whole body of the request.")
    upload = Upload(name, await request.body())
    return await _reply(request, partial(jobs.read, upload, encoding, page, puzzle))


async def _reply(request: Request, job: Job) -> Response:
    """The job's outcome, from a worker, unless the client goes first."""
    # Once the body is read, the only message that can come from the client is that it has gone.
    await request.body()
    work = asyncio.create_task(request.state.pool.run(job))
    await asyncio.wait([work], timeout=MOMENT)
    if not work.done():
        gone = asyncio.ensure_future(request.receive())
        await asyncio.wait([work, gone], return_when=asyncio.FIRST_COMPLETED)
        gone.cancel()
    if work.cancel():
        raise ClientDisconnect
    content = work.result()
    return Response(content, media_type=SHEETS.get(content[:4], JSON))
