"""A roster as people save it reads as a clean one does, and what is ambiguous gets its row and cause."""

import io
import re
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from imonopoly import BadInput
from imonopoly.setup.plan import Plan
from imonopoly.setup.roster import lay_out, read_roster
from imonopoly.setup.roster.countries import CountryNames
from imonopoly.setup.roster.grid import sheets_in
from imonopoly.setup.roster.people import people_in
from imonopoly.setup.roster.remarks import Problem
from protos.roster_pb2 import RosterChoices
from tests.support.workbooks import archive, workbook

COUNTRIES = Plan(countries=["us", "uk", "de", "fr", "us"]).arrangement("").game.countries
CLEAN = [("Zoë Müller", "de"), ("Alan Turing", "uk"), ("María Núñez", "us")]
ROWS = [("Name", "Country"), *CLEAN]


@pytest.fixture
def read(tmp_path):
    def read(content, notes=None):
        (path := tmp_path / "list").write_bytes(content.encode() if isinstance(content, str) else content)
        listed = read_roster(path, COUNTRIES, on_note=([] if notes is None else notes).append)
        return [(line.name, line.country) for line in listed]

    return read


@pytest.mark.parametrize(
    "text",
    [
        "Zoë Müller,de/Alan Turing,uk/María Núñez,us",
        "NAME;COUNTRY//Zoë Müller;GERMANY/;/Alan Turing;gb/María Núñez;U.S.A./",
        "Class 9b, spring/Teacher:;Ms Hopper//Name;Land/Zoë Müller;Deutschland/"
        "Alan Turing;England/María Núñez;USA",
        "Economics 101//Zoë Müller\tde/Alan Turing\tUK/María Núñez\tthe United States//Total\t3",
        "Students/Zoë Müller,de/Alan Turing,uk/María Núñez,us",
        "Nr.;Name;Vorname;Klasse;Tisch/1;Müller;Zoë;9b;de/2;Turing;Alan;9b;uk/3;Núñez;María;9b;us/4;;;;",
        "Nom de l'élève;Prénom;Pays/Müller;Zoë;Allemagne/Turing;Alan;Royaume-Uni/Núñez;María;Etats Unis",
        "Apellidos,Nombre,País/Müller,Zoë,Alemania/Turing,Alan,Reino Unido/Núñez,María,EE. UU.",
        "Student ID,FirstName,last_name,E-mail,Country to play (optional)/"
        "7,Zoë,Müller,z@x,de/8,Alan,Turing,,uk/9,María,Núñez,,us",
        "Name,Last name,Country/Zoë Müller,Müller,de/Alan Turing,Turing,uk/María Núñez,Núñez,us",
        'Student,Table/"Müller, Zoë",de/"Turing, Alan",uk/"Núñez, María",us',
        "Müller, Zoë;de/Turing, Alan;uk/Núñez, María;us",
        "Zoë,Müller,de/Alan,Turing,uk/María,Núñez,us",
        "Müller,Zoë,de/Turing,Alan,uk/Núñez,María,us",
        "de;17;Müller;Zoë;w;9b/uk;18;Turing;Alan;m;9b/us;19;Núñez;María;w;9b",
        "| Name | Country |/|---|---|/| Zoë Müller | 🇩🇪 |/| Alan Turing | 🇬🇧 |/| María Núñez | 🇺🇸 |",
        "1. Zoë Müller, Germany/2. Alan Turing, Great Britain/3. María Núñez, America",
        "Name,Country/Zoë Müller,de/Name,Country/Alan Turing,uk/María Núñez,us/Exported 2024-09-01,",
        "Ms Hopper's afternoon//Zoë Müller,de/Alan Turing,uk/María Núñez,us",
        "Friday game,,/Zoë,Müller,de/Alan,Turing,uk/María,Núñez,us",
        "Friday game/Zoë Müller,de/Alan Turing,uk/María Núñez,us",
        "Timestamp,What is your name?,Which country would you like?/"
        "9:00,Zoë Müller,Germany/9:01,Alan Turing,UK/9:02,María Núñez,USA",
        "Name,Team/Zoë Müller,de/Alan Turing,uk/María Núñez,us/Count: 3",
        "Name,Table,Country/Zoë Müller,1,de/Alan Turing,2,uk/María Núñez,3,us",
        "Zoë Müller,female,de/Alan Turing,male,uk/María Núñez,female,us",
        "Zoë Müller (de)/Alan Turing - England/María Núñez   us",
        "Germany/Zoë Müller//UK/Alan Turing//USA/María Núñez",
        "Germany,UK,USA/Zoë Müller,Alan Turing,María Núñez",
    ],
)
def test_a_roster_reads_as_the_clean_one(read, text):
    assert read(text.replace("/", "\r\n")) == CLEAN


@pytest.mark.parametrize(
    "text",
    [
        "Zoë Müller/Alan Turing/María Núñez",
        "Müller, Zoë/Turing, Alan/Núñez, María",
        "Name/Müller, Zoë/Turing, Alan/Núñez, María",
        "Zoë\tMüller/Alan\tTuring/María\tNúñez",
        "Period 3//Zoë Müller/Turing, Alan/María Núñez",
        "Friday game/1,Zoë Müller/2,Alan Turing/3,María Núñez",
        "Friday game/Zoë Müller/Alan Turing/María Núñez",
        "7B/Zoë Müller/Alan Turing/María Núñez",
        "Politik Q1/Müller, Zoë/Turing, Alan/Núñez, María",
        'Student,ID/  Points Possible,/"Müller, Zoë",1/"Turing, Alan",2/"Núñez, María",3/"Student, Test",4',
        "Last Name,First Name,Quiz/Date,,May/Points,,9/Class average,,7/Müller,Zoë/Turing,Alan/Núñez,María",
        "name;longName;foreName/MülZoë;Müller;Zoë/TurAlan;Turing;Alan/NúñMaría;Núñez;María",
        "Preferred Surname,Preferred Forename/Müller,Zoë/Turing,Alan/Núñez,María",
        "Legal Surname,Legal Forename,Preferred Forename/Müller,Zoë,Zo/Turing,Alan,/Núñez,María,",
        "Familienname;Vornamen;Rufname/Müller;Zoë;Zo/Turing;Alan;Al/Núñez;María;Mari",
        "Name;Rufname;Geburtsland/Müller;Zoë;Deutschland/Turing;Alan;England/Núñez;María;Spanien",
        'Student_Number,LastFirst/1,"Müller, Zoë"/2,"Turing, Alan"/3,"Núñez, María"',
        "Class list:/- Zoë Müller/- Alan Turing/- María Núñez",
        "Zoë Müller <z@x.example>; Alan Turing <a@x.example>; María Núñez <m@x.example>",
        "Zoë Müller, Alan Turing, María Núñez",
        "Zoë Müller,z@x.example/Alan Turing,a@x.example/María Núñez,m@x.example",
    ],
)
def test_names_need_no_country(read, text):
    assert read(text.replace("/", "\n")) == [(name, "") for name, _ in CLEAN]


@pytest.mark.parametrize(
    "names",
    [
        ["Player 1", "Player 2"],
        ["Pupil1 Okoro", "Pupil2 Okoro"],
        ["P1", "P2", "P3"],
        ["Team A", "Team B"],
        ["Class A", "Class B"],
        ["Player A", "Player B"],
        ["Ada", "R2-D2"],
        ["Bo", "Lisa Schule"],
        ["Anatole France", "Martin King, Jr."],
        ["O'Neil", "=1+1", "<b>Bo</b>"],
        ["李明", "محمد"],
    ],
)
def test_an_unusual_name_is_kept_as_typed(read, names):
    for header in ("", "Name,Country\n"):
        assert read(header + "\n".join(f'"{name}"' for name in names)) == [(name, "") for name in names]


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *((encoding, "Zoë Müller,René Groß,María Núñez") for encoding in ("utf-16", "mac_roman", "cp850")),
        ("cp1252", "Seán O\u2019Brien,Tom Smith"),
        ("cp1252", "Zoë Müller,René Groß,María Núñez,Iñigo Peña"),
        ("cp1254", "Ayşe Y\u0131lmaz,Mehmet Doğan,Gül Çelik"),
        ("cp1253", "Μαρία Παπαδοπούλου,Γιώργος Νικολάου"),
        ("cp1257", "Eglė Petraitė,Rūta Šimkutė,Jonas Žukauskas"),
        ("gbk", "王小明,李思雨,陈浩然"),
        ("cp932", "山田太郎,佐藤花子,鈴木一郎"),
        ("cp949", "김민준,이서연,박지훈"),
        ("cp1252", "Seán O\u2019Brien,Søren Åberg,Miloš Forman"),
        ("cp1250", "Łukasz Wałęsa,Małgorzata Dąbrowska,Jiří Dvořák"),
        ("cp1251", "Анна Иванова,Сергей Петров,Мария Кузнецова,Дмитрий Смирнов,Елена Попова"),
    ],
)
def test_accents_survive_any_usual_encoding(read, encoding, names):
    assert read(names.replace(",", "\r\n").encode(encoding)) == [(name, "") for name in names.split(",")]


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        *(("cp1252", name) for name in ("José Peña", "João Reis", "Søren Berg", "Åsa Lind", "Inês Reis")),
        *(("cp1252", name) for name in ("Seán O\u2019Brien", "Niccolò Rossi", "Anaïs Roy", "Mª Peña")),
        *(("cp1250", name) for name in ("Łukasz Wałęsa", "Paweł Wiśniewski", "Zuzanna Zając")),
        *(("cp1254", name) for name in ("Ayşe Y\u0131lmaz", "Elif Ayd\u0131n")),
    ],
)
def test_a_lone_accent_is_read_rightly_or_asked_about_with_the_right_spelling(tmp_path, encoding, name):
    firsts, lasts = ("Tom", "Ann", "Liam", "Kate", "Jack"), ("Smith", "Murphy", "Kelly", "Walsh", "Byrne")
    names = [name, *(f"{first} {last}" for first in firsts for last in lasts)]
    (path := tmp_path / "list").write_bytes("\r\n".join(["Name", *names]).encode(encoding))
    try:
        people = read_roster(path, COUNTRIES)
    except BadInput as question:
        spellings, flags = (re.findall(each, str(question)) for each in (r'"(.+?)"', r"--encoding (\w+)"))
        [chosen] = (flag for spelling, flag in zip(spellings, flags, strict=True) if spelling in name.split())
        people = read_roster(path, COUNTRIES, RosterChoices(encoding=chosen))
    assert [person.name for person in people] == names


def test_accents_that_two_encodings_fit_are_asked_about(read):
    with pytest.raises(BadInput, match=r'is it "Núñez" or "Núńez".*--encoding cp1252 or --encoding cp1250'):
        read("Zoë Müller\r\nRené Groß\r\nMaría Núñez".encode("cp1252"))


def test_spanish_capitals_are_not_read_as_chinese_unasked(read):
    names = "RELACIÓN DE ASISTENTES/ALCÁNTARA, ROSA MARÍA/DOMÍNGUEZ, JESÚS/TREVIÑO, SAÚL/ZÚÑIGA RÍOS, DULCE"
    with pytest.raises(BadInput, match=r'is it "RELACIÓN".*--encoding cp1252'):
        read(names.replace("/", "\r\n").encode("cp1252"))


@pytest.mark.parametrize(
    "names",
    [
        ["Ada Smith", "Bo Smith", "Cy Smith"],
        ["Ada Li", "Ada Li"],
        ["Ada Li", "Zara", "Bo Ko"],
        ["Ada Li", "Tom Holland", "Anna Guest", "Ned Francis"],
    ],
)
def test_two_columns_make_a_name_though_one_repeats_is_missing_or_is_a_word(read, names):
    assert read("\n".join(name.replace(" ", ";") for name in names)) == [(name, "") for name in names]


def test_a_first_line_that_may_be_a_title_is_asked_about(read):
    with pytest.raises(BadInput, match=r':1: "Blue Herons" may be a heading.*--keep-rows 1 or --skip-rows 1'):
        read("Blue Herons\nAda\nBo")


def test_a_name_added_below_the_list_is_no_footer(read):
    assert read("Name,Country\nAda,us\nBo,de\nCy,uk\n\nSeán")[-1] == ("Seán", "")


def test_a_second_table_of_a_country_has_its_number(read):
    assert read("Ada,us-2\nBo,Vereinigte Staaten 2\nCy,us 1") == [
        ("Ada", "us-2"),
        ("Bo", "us-2"),
        ("Cy", "us"),
    ]


def test_all_that_is_left_out_or_assumed_is_said(read, tmp_path):
    notes = []
    assert read("Klasse 9b\nMüller;Zoë;17\nMüller;Zoë;18\nTuring;Alan;19".encode("cp1252"), notes) == [
        ("Zoë Müller", ""),
        ("Zoë Müller", ""),
        ("Alan Turing", ""),
    ]
    assert [note.removeprefix(str(tmp_path / "list")) for note in notes] == [
        ": the file is not Unicode and was read as cp1252; check the accents (--encoding changes it)",
        ": columns left out: 3",
        ': with no header, two columns were read as first and last name, as in "Zoë Müller"',
        ':1: "Klasse 9b" is not taken for a name',
        ':3: "Zoë Müller" is listed again, and kept as "Zoë Müller (2)"',
    ]


@pytest.mark.parametrize(
    "book",
    [
        workbook(List=ROWS),
        workbook(Notes=[("Bring dice",)], Empty=[], List=ROWS),
        workbook(Notes=[("Bring dice",)], List=CLEAN),
        workbook(["B1:D1"], List=[(None, "Class 9b"), (), *((None, 7, *row) for row in ROWS)]),
        workbook(List=[(*row, "=1+1") for row in ROWS]),
    ],
    ids=range(5),
)
def test_a_workbook_reads_as_the_clean_roster(read, book):
    assert read(book) == CLEAN


def test_a_country_merged_beside_its_players_is_each_ones(read):
    book = workbook(["A2:A3"], List=[("Table", "Name"), ("fr", "Ada"), (None, "Bo"), (None, "Cy")])
    assert read(book) == [("Ada", "fr"), ("Bo", "fr"), ("Cy", "")]


def test_a_formula_gives_its_saved_result(read):
    book = zipfile.ZipFile(io.BytesIO(workbook(List=[("Name",), ('="Ada"',), ('=""',)])))
    members = {name: book.read(name).decode() for name in book.namelist()}
    members["xl/worksheets/sheet1.xml"] = re.sub(
        r'><f>"(\w*)"</f><v ?(/>|></v>)',
        r' t="str"><f>"\1"</f><v>\1</v>',
        members["xl/worksheets/sheet1.xml"],
    )
    assert read(archive(members)) == [("Ada", "")]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (
            "Name;Land\n\nAda;de\nBo;Atlantis",
            ':4: no country "Atlantis" in this game; it has us, uk, de, fr, us-2',
        ),
        ("Ada,it", ':1: no country "it"'),
        ("Ada,Spain\nBo,Portugal", ':1: no country "Spain"'),
        ("Ada Lovelace,Atlantis", ':1: no country "Atlantis"'),
        ("Ada Li,us\nBo Li,xx\nCy Li,yy", ':2: no country "xx"'),
        ("Ada Li,Alan Li\nBo Li,Cy Li", ":1: it is not clear which columns"),
        ("Ada,us\nBo,Frnace", ':2: no country "Frnace"'),
        ("Ada,Germny\nBo,Frnace", ':1: no country "Germny"'),
        ("Ada (Germny)\nBo (de)", ':1: no country "Germny"'),
        ("Ada,Atlantis\nBo,Narnia\nCy,Zembla", ':1: no country "Atlantis"'),
        ("Ada,us\nBo,Zembla\nCy,Borduria", ':2: no country "Zembla"'),
        ("Ada,Li,Atlantis\nTom,Wu,Narnia", ':1: no country "Atlantis"'),
        ("Name,Country\nAda,us\n,de", ":3: the name is missing"),
        ("Name,E-mail\nLovelace, Ada,a@x", ":2: there are more values than the header"),
        ("Name,Country,Name,Country\nAda,us,Bo,de", ":2: it is not clear which columns"),
        ("Ada,Bo,Cy\nDi,Ed,Flo", ":1: it is not clear which columns"),
        ('Ada\n"Bo\nCy', ":2: a quotation mark is not closed"),
        ("Ada\n" + "x" * 61, ":2: a name takes from 1 to 60"),
        ("Ada\n#REF!", ":2: the spreadsheet has the error #REF!"),
        ("\n".join(f"P {number}" for number in range(1001)), ": a roster takes from 1 to 1000 names"),
        ("Ada Li, Bo Wu, Tom Ko\n" * 3400, ": this holds far more than a roster"),
        ("", ": a roster takes from 1 to 1000 names, and this has 0"),
        (workbook(List=[("Name",), ('=B2&" "&C2',)]), ":2: a formula was saved without its result"),
        (workbook(A=ROWS, B=ROWS), ": several sheets may hold the names (A, B)"),
        (workbook(List=ROWS)[:-200], ": this is neither text nor a whole Excel workbook"),
        (archive({"xl/workbook.xml": " " * 20_000_000}), ": this holds far more than a roster"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", ": .xls files cannot be read; save the list as CSV or .xlsx"),
        (archive({"content.xml": ""}), ": .ods files cannot be read; save"),
        (archive({"Index/Document.iwa": ""}), ": .numbers files cannot be read; save"),
        (b"%PDF-1.7\n", ": PDF files cannot be read; save"),
        ("<html><table><tr><td>Ada", ": HTML/XML files cannot be read; save"),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "bytes",
)
def test_what_cannot_be_read_without_guessing_gets_its_row_and_cause(read, content, said):
    with pytest.raises(BadInput, match=re.escape(f"list{said}")):
        read(content)


CELLS = [
    "",
    "Ada",
    "Bo Li",
    "us",
    "Spain",
    "Name",
    "Vorname",
    "Last",
    "Land",
    "7",
    "Class 9",
    '"',
    ",",
    "x:",
    "\x1b",
]


@given(st.lists(st.lists(st.sampled_from(CELLS), max_size=4), max_size=6), st.sampled_from(",;\t"))
def test_no_text_ends_in_a_traceback(rows, delimiter):
    text = "\n".join(delimiter.join(row) for row in rows)
    try:
        people, _ = people_in(lay_out(sheets_in(text.encode()), RosterChoices(), CountryNames(COUNTRIES)))
    except Problem:
        return
    assert people
    assert all(person.name and person.name.isprintable() for person in people)
