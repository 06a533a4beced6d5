"""An embedder that needs no download, and PDFs made to order."""

import io
import zlib

import numpy as np
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, StreamObject

from cardteller.language.words import terms

NOTES = """# Campaign notes

## Mayor Quill
Odessa Quill has been mayor for thirty years. She rings a brass bell whenever somebody lies.

## The Gilded Heron
A tavern by the old mines, run by a cook called Marrow. The password is "low tide".

## Table rules
Armor never wears out.
"""


class WordEmbedder:
    """Each word has a random direction, so texts that share words lie near each other."""

    name = "words"

    def __init__(self, folder):
        self.folder = folder
        self.embedded = []

    def present(self):
        return True

    def embed(self, texts):
        self.embedded += texts
        return [self._vector(text) for text in texts]

    def _vector(self, text):
        seeds = [zlib.crc32(term.encode()) for term in terms(text)] or [0]
        total = sum(np.random.default_rng(seed).normal(size=96) for seed in seeds)
        return (total / np.linalg.norm(total)).tolist()


def pdf(*pages, password=None):
    writer = PdfWriter()
    names = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica"}
    font = DictionaryObject({NameObject(key): NameObject(value) for key, value in names.items()})
    for text in pages:
        page = writer.add_blank_page(600, 800)
        fonts = DictionaryObject({NameObject("/F1"): font})
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): fonts})
        content = StreamObject()
        content.set_data(f"BT /F1 12 Tf 50 700 Td ({text}) Tj ET".encode())
        page.replace_contents(content)
    if password is not None:
        writer.encrypt(password, "owner")
    buffer = io.BytesIO()
    writer.write(buffer)
    return buffer.getvalue()
