import pytest

from tests.generator.audit import audited, occurrences


@pytest.fixture
def audit():
    return audited


@pytest.fixture
def find():
    return occurrences
