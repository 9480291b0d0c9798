import pytest

from tests.contract import faces, library
from tests.contract.promises import assert_as_promised

SURFACES = {
    "library": library.describe,
    "commands": faces.commands,
    "choices": faces.choices,
    "routes": faces.routes,
    "messages": faces.messages,
    "error-codes": faces.error_codes,
}


@pytest.mark.parametrize("name", SURFACES)
def test_the_public_surface_is_as_promised(name):
    assert_as_promised(name, SURFACES[name]())
