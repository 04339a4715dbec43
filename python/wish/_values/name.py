"""Names of deals, such as "hard-7". The core reads and writes them."""

import time

from wish._shared import core
from wish._shared.errors import WishError
from wish._shared.words import quotation, worded


def read_name(
    text: str, deck: str | None = None, spaces: str | None = None
) -> tuple[str, core.Position]:
    """A deal's shortest name, and the deal. The options fill in what the name leaves open."""
    try:
        return core.named_deal(text, int(time.strftime("%Y%m%d")), deck, spaces)
    except ValueError as refusal:
        key, fields = refusal.args[0]
    raise worded(WishError, (key, (*fields, ("text", quotation(text)))))
