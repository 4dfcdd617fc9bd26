"""The routes. Each hands its question to a job."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Query, Request, Response
from starlette.requests import ClientDisconnect

from wordsearch import WordSearchError
from wordsearch.readers.reading import Upload
from wordsearch.web import jobs, questions, replies, work

SearchT = TypeVar("SearchT", bound=questions.Search)

SHEETS = {"pdf": "application/pdf", "png": "image/png", "svg": "image/svg+xml"}
BINARY = {"schema": {"type": "string", "format": "binary"}}
TAKES_A_FILE = {"requestBody": {"required": True, "content": {"application/octet-stream": BINARY}}}

router = APIRouter(prefix="/api", responses={"4XX": {"model": replies.Refusal, "description": "Bad input, and why"}})


def _json(body: bytes) -> Response:
    return Response(body, media_type="application/json")


async def _searched(job: Callable[[SearchT], object], question: SearchT) -> Response:
    return _json(await (work.on_thread(job, question) if question.is_small() else work.in_worker(job, question)))


@router.post("/solve", response_model=dict[str, Any])
async def solve(question: questions.Solve) -> Response:
    """Each word with its `start` and `end`, or null, as `wordsearch solve --format json` prints them."""
    return await _searched(jobs.solve, question)


@router.post("/explain", response_model=replies.Explanation)
async def explain(question: questions.Search) -> Response:
    """The answers with their cells, the near misses of absent words, and any hidden message."""
    return await _searched(jobs.explain, question)


@router.post("/hint", response_model=replies.Hint)
async def hint(question: questions.Hint) -> Response:
    """A hint for one word."""
    return await _searched(jobs.hint, question)


@router.post("/discover", response_model=replies.Words)
async def discover(question: questions.Search) -> Response:
    """The English words in the grid, longest first. The list is ignored."""
    return _json(await work.in_worker(jobs.discover, question))


@router.post("/read", response_model=replies.Reading, openapi_extra=TAKES_A_FILE)
async def read(
    request: Request,
    name: Annotated[str, Query(max_length=255, description="The file's name, for messages.")] = "the upload",
    encoding: Annotated[str, Query(description="For text that is not Unicode.")] = "utf-8",
    page: Annotated[int | None, Query(ge=1, description="Of a PDF.")] = None,
) -> Response:
    """The puzzle in any file that `wordsearch read` takes."""
    try:
        upload = Upload(name, await request.body())
    except ClientDisconnect:
        raise WordSearchError("The upload broke off. Send the file again.") from None
    return _json(await work.in_worker(jobs.read, upload, encoding, page))


@router.post("/words", response_model=replies.Words)
async def words(question: questions.WordList) -> Response:
    """The words in a list, as `--words` reads it."""
    return _json(await work.in_worker(jobs.words, question))


@router.post("/text", response_model=replies.Text)
async def text(question: questions.PuzzleQuestion) -> Response:
    """The puzzle as plain text that reads back the same."""
    return _json(await work.in_worker(jobs.text, question))


@router.post("/sheet", response_class=Response, responses={200: {"content": dict.fromkeys(SHEETS.values(), BINARY)}})
async def sheet(question: questions.Sheet) -> Response:
    """The puzzle, its key or both, to print."""
    headers = {"Content-Disposition": f'attachment; filename="puzzle.{question.format}"'}
    return Response(await work.in_worker(jobs.sheet, question), media_type=SHEETS[question.format], headers=headers)


@router.post("/generate", response_model=replies.Generated)
async def generate(question: questions.Generate) -> Response:
    """A new puzzle, with each word's cells."""
    return _json(await work.in_worker(jobs.generate, question))


@router.post("/race", response_model=replies.Race)
async def race(question: questions.Race) -> Response:
    """Every place that counts for the player, and the computer's search, timed and slowed to the pace."""
    return _json(await work.in_worker(jobs.race, question))


@router.get("/choices", response_model=replies.Choices)
async def choices() -> Response:
    """The paces, levels, shapes and themes on offer."""
    return _json(await work.on_thread(jobs.choices))
