"""attrs' `frozen`, with one repr for all. To compile one for each class slows every start."""

from functools import partial
from typing import TYPE_CHECKING

import attrs

if TYPE_CHECKING:
    from attrs import frozen as frozen
else:

    def frozen(cls=None, **options):
        if cls is None:
            return partial(frozen, **options)
        if "__repr__" not in vars(cls):
            cls.__repr__ = _repr
        return attrs.frozen(cls, repr=False, **options)


def _repr(value: attrs.AttrsInstance) -> str:
    names = (field.name for field in attrs.fields(type(value)) if field.repr)
    return f"{type(value).__name__}({', '.join(f'{n}={getattr(value, n)!r}' for n in names)})"
