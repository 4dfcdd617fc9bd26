"""The application: the API and the page's files, behind the guards."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect

from wordsearch import WordSearchError, __version__
from wordsearch.web import api, pool
from wordsearch.web.access import Access
from wordsearch.web.guards import Guards
from wordsearch.web.questions import refusal


def create_app(access: Access) -> FastAPI:
    # FastAPI's own documentation pages load scripts from elsewhere.
    app = FastAPI(title="wordsearch", version=__version__, docs_url=None, redoc_url=None, lifespan=pool.with_workers)
    app.include_router(api.router())
    mimetypes.add_type("text/javascript", ".js")  # Windows may call it plain text, which no browser runs
    app.router.default = StaticFiles(directory=Path(__file__).with_name("static"), html=True)
    app.add_middleware(Guards, access=access)
    app.exception_handler(WordSearchError)(_refuse)
    app.exception_handler(RequestValidationError)(_refuse_query)
    # A client that has gone reads no reply, but with a handler it is not logged as a crash.
    app.exception_handler(ClientDisconnect)(_refuse)
    return app


async def _refuse(request: Request, error: Exception) -> JSONResponse:
    return JSONResponse({"detail": str(error).encode(errors="backslashreplace").decode()}, 422)


async def _refuse_query(request: Request, error: RequestValidationError) -> JSONResponse:
    return await _refuse(request, refusal(fault | {"loc": fault["loc"][1:]} for fault in error.errors()))
