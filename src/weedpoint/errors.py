"""The one error that bad input raises."""

from pydantic import ValidationError


class InputError(ValueError):
    """Something that the user can mend. The message is one line that names the file and the cause."""


def first_fault(error: ValidationError) -> str:
    """One line that names the first key that pydantic refused."""
    fault = error.errors()[0]
    key = ".".join(str(part) for part in fault["loc"])
    return f"{key}: {fault['msg']}" if key else fault["msg"]
