import gzip
from string import ascii_letters, digits

import pytest

from lexmine.core.errors import InputError
from lexmine.lexicon.dictionaries import translations

TERMS = {"snug", "annoy", "unlisted"}
PAIRS = {("snug", "douillet"), ("snug", "bien au chaud"), ("annoy", "agacer")}
BASE64 = ascii_letters[26:] + ascii_letters[:26] + digits + "+/"


def write(path, text, encoding="utf-8"):
    path.write_bytes(text.encode(encoding))
    return path


def dictd(folder, *entries):
    data, index = b"snug\nA header, not an entry\n", "00databaseinfo\tA\tc\n"
    for entry in map(str.encode, entries):
        start, length = (BASE64[n // 64] + BASE64[n % 64] for n in (len(data), len(entry)))
        data, index = data + entry, f"{index}key\t{start}\t{length}\n"
    (folder / "en.fr.dict.dz").write_bytes(gzip.compress(data))
    return write(folder / "en.fr.index", index)


@pytest.mark.parametrize(
    "entries",
    [
        ["snug /snʌɡ/\n1. douillet\n2. bien au chaud\n", "annoy /əˈnɔɪ/ <v>\nagacer\n"],
        [
            "Snug //snʌɡ// //snʊɡ// <adj>\ndouillet, bien au chaud 2.\nwarm\n 3.\nsafe\n",
            "annoy <v>\n1. agacer\nto bother, to vex\n",
        ],
        [
            "snug /snʌɡ/\n [fam.] douillet <adj, masc>; bien au chaud (lit, nid)\n see: {cosy}\n",
            'annoy sb./sth. /əˈnɔɪ/\nagacer qn\n   "It annoys me."  - Ça agace.\n',
            "snug\nOn y est bien !\n",
        ],
    ],
)
def test_dictd_layouts(tmp_path, entries):
    assert translations(TERMS, dictd(tmp_path, *entries)) == PAIRS
    assert translations(TERMS, tmp_path / "en.fr.dict.dz") == PAIRS


def test_an_index_of_another_dictionary_is_refused(tmp_path):
    index = write(dictd(tmp_path), "snug\tZZ\tB\n")
    with pytest.raises(InputError, match="line 1, points to no entry"):
        translations(TERMS, index)


def test_tei_gives_translations_and_not_examples(tmp_path):
    tei = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>
    <entry><form><orth>snug</orth><pron>snʌɡ</pron></form>
      <sense><cit type="trans"><quote>douillet</quote><quote>bien au chaud</quote></cit>
        <cit type="example"><quote>a snug bed</quote>
          <cit type="trans"><quote>un lit douillet</quote></cit></cit></sense></entry>
    <entry><form><orth>annoy</orth></form>
      <sense><sense><cit type="trans"><quote>agacer</quote></cit></sense></sense></entry>
    </body></text></TEI>"""
    assert translations(TERMS, write(tmp_path / "en-fr.tei", tei)) == PAIRS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "snug\tdouillet, bien au chaud\nannoy\tagacer\n",
        'Mots\n\nn;English;Français\n1;SNUG;"douillet; bien au chaud"\n2;annoy;agacer\n3;unlisted;',
        "douillet,snug\r\nbien au chaud,snug\r\nagacer,annoy\r\nsnug,plug\r\n",
    ],
)
def test_two_columns_in_either_order(tmp_path, text, encoding):
    assert translations(TERMS, write(tmp_path / "words.csv", text, encoding)) == PAIRS


def test_lines_of_two_words(tmp_path):
    path = write(tmp_path / "words.txt", "snug douillet\nannoy agacer\n")
    assert translations(TERMS, path) == {("snug", "douillet"), ("annoy", "agacer")}


def tab(path, word, offsets):
    rows = (f"{offset:08}-a\tlemma\t{word}{'x' * n}\n" for n, offset in enumerate(offsets))
    return write(path, "".join(rows))


@pytest.mark.parametrize(("moved", "size"), [(0, 60), (18, 60), (18, 50)])
def test_wordnets_align_though_a_correction_moved_the_offsets(tmp_path, moved, size):
    source = tab(tmp_path / "en.tab", "snug", [100 * n + moved * (n > 9) for n in range(60)])
    target = tab(tmp_path / "fr.tab", "doux", range(0, 100 * size, 100))
    terms = {"snug", "snug" + "x" * 40}
    assert translations(terms, target, source) == {(t, t.replace("snug", "doux")) for t in terms}


def test_wordnets_of_two_releases_are_refused(tmp_path):
    source = tab(tmp_path / "en.tab", "snug", [100 * n + n * n % 97 for n in range(60)])
    target = tab(tmp_path / "fr.tab", "doux", range(0, 6000, 100))
    with pytest.raises(InputError, match="one release"):
        translations(TERMS, target, source)


def test_lmf_aligns_by_the_interlingual_index_or_by_offset(tmp_path):
    def lmf(word, synset, ili):
        return write(
            tmp_path / f"{word}.xml",
            f'<LexicalResource><LexicalEntry><Lemma writtenForm="{word}"/>'
            f'<Sense id="s" synset="{synset}"/></LexicalEntry>'
            f'<Synset id="{synset}" ili="{ili}" partOfSpeech="s"/></LexicalResource>',
        )

    source = lmf("snug", "en-00000100-s", "i7")
    for target in (lmf("doux", "fr-1", "i7"), tab(tmp_path / "fr.tab", "doux", [100])):
        assert translations(TERMS, target, source) == {("snug", "doux")}


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("fr.tab", "00000100-a\tlemma\tdoux", "--source-wordnet"),
        ("fr.xml", "<LexicalResource/>", "--source-wordnet"),
        ("words.csv", "snug\nannoy\n", "two columns"),
        ("words.csv", "", "two columns"),
        ("alone.index", "snug\tA\tB", "Cannot read .*alone.dict.dz"),
    ],
)
def test_a_wrong_dictionary_is_named(tmp_path, name, text, message):
    with pytest.raises(InputError, match=message):
        translations(TERMS, write(tmp_path / name, text))
