"""The check of a call: its options' names, and each argument by its conversion."""

from collections.abc import Callable, Iterable, Mapping
from functools import wraps
from inspect import signature
from typing import Any, TypeVar, cast

from wordsearch.library.arguments import is_file
from wordsearch.model import Matches, WordSearchError
from wordsearch.model.errors import unknown_option
from wordsearch.model.word_list import WordList

F = TypeVar("F", bound=Callable[..., Any])
Arguments = dict[str, Any]


def public(function: F, convert: Callable[[Arguments], Arguments], *passes_to: Callable[..., Any]) -> F:
    """The function, with its arguments converted. It also takes the options of those that it `passes_to`."""
    form, takers = signature(function), list[Callable[..., Any]]([function, *passes_to])
    parameters = [parameter for each in takers for parameter in signature(each).parameters.values()]
    known = dict.fromkeys(parameter.name for parameter in parameters if parameter.kind is not parameter.VAR_KEYWORD)

    @wraps(function)
    def checked(*values: Any, **named: Any) -> Any:
        for name in sorted(named.keys() - known):
            raise unknown_option(name, f"{function.__name__} takes {', '.join(known)}")
        try:
            form.bind(*values, **named)
        except TypeError as error:
            raise WordSearchError(
                f"Cannot call {function.__name__}: {error}. Give several values as one list, and options by name."
            ) from None
        return function(**convert(dict(zip(form.parameters, values, strict=False)) | named))

    checked.__module__ = "wordsearch"  # where pickle will look for it
    return cast(F, checked)


def several(given: Any) -> list[Any]:
    """A collection's items, or a lone value as the only one."""
    is_lone = isinstance(given, str | Mapping | Matches | WordList) or is_file(given) or not isinstance(given, Iterable)
    return [given] if is_lone else list(given)


def converted(arguments: Arguments, **conversions: Callable[[Any], Any]) -> Arguments:
    return {name: conversions[name](value) if name in conversions else value for name, value in arguments.items()}
