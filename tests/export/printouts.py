"""A PDF's text."""

from io import BytesIO
from unicodedata import normalize

from pypdf import PdfReader


def pages_of(pdf):
    """Each page's words, with mathematical letters as plain ones."""
    texts = (page.extract_text() for page in PdfReader(BytesIO(pdf)).pages)
    return [" ".join(normalize("NFKC", text).split()) for text in texts]
