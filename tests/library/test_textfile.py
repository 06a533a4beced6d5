import codecs
import random

import pytest

from cardteller.core.errors import BadInput
from cardteller.library.textfile import decode, read_text

TEXT = "Zoë’s café – “closed”\nSecond line, naïve and long enough to judge.\n"


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(e) for e in ("utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252")),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        TEXT.replace("\n", "\r\r\n").encode(),
        TEXT.encode() + b"\x1a",
    ],
)
def test_every_way_of_saving_reads_the_same(data):
    assert decode(data, "notes.txt") == TEXT


def test_an_empty_file_is_empty_text():
    assert decode(b"", "notes.txt") == ""


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", random.Random(1).randbytes(4000)]
)
def test_binary_is_refused(data):
    with pytest.raises(BadInput, match="binary"):
        decode(data, "map.txt")


def test_a_stray_nul_is_located():
    with pytest.raises(BadInput, match="line 2 has a NUL"):
        decode(b"One line.\nAnd\0 another.", "notes.txt")


@pytest.mark.parametrize(
    "data",
    [
        ("Старый дом на острове. " * 5).encode("cp1251"),
        TEXT.encode("mac_roman"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-16-be"),
        TEXT.encode().replace("é".encode(), b"\xe9"),
    ],
)
def test_an_unknown_encoding_is_refused_rather_than_misread(data):
    with pytest.raises(BadInput, match="Save it as UTF-8"):
        decode(data, "notes.txt")


def test_the_limit_is_exact_and_stated(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_bytes(b"a" * 2000)
    assert len(read_text(path, 2000)) == 2000
    with pytest.raises(BadInput, match="the limit is 1 kB"):
        read_text(path, 1000)


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(BadInput, match="no file at"):
        read_text(tmp_path / "gone.txt", 10)
    with pytest.raises(BadInput, match="folder"):
        read_text(tmp_path, 10)


@pytest.mark.parametrize("letter", "雨é☂🐉Łñ“—ßОل")
def test_a_few_rare_letters_do_not_hide_utf_8(letter):
    texts = [f"The m{letter}ill looks old.", f"name: {letter}Anna\n- a no{letter}te.", letter]
    assert [decode(text.encode(), "notes.txt") for text in texts] == texts
