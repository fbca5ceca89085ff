"""Check that a quote stands in the judged text: verbatim, apart from white space and quote marks."""

import unicodedata

from jurat.engine.item import Item
from jurat.engine.prompt import lay_out

_QUOTE_MARKS = str.maketrans(dict.fromkeys("'\"`‘’‚‛“”„‟«»‹›「」『』", '"'))


def is_quoted(quote: str | None, item: Item) -> bool:
    """Whether `quote` is in the item's content. One shortened with an ellipsis is not, as it can drop a "not"."""
    if not quote:
        return False
    if quote.strip() and any(quote in text for _, text in item.texts()):
        return True
    wanted = _comparable(quote).strip('" ')
    return bool(wanted) and wanted in item.view(_searchable)


def _comparable(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).translate(_QUOTE_MARKS).split())


def _searchable(item: Item) -> str:
    # The layout lets a model quote a field with its value. A quote holds no line break, so none spans two texts.
    return "\n".join(
        _comparable(text) for text in [*(text for _, text in item.texts()), *lay_out(item.content).split("\n")]
    )
