"""Ordinary exports need no choice, what has two readings is asked about, and a choice overrules the reader.

The layouts imitate those of the programs named, with invented people. Few of their names are common ones.
"""

import json
import re
from pathlib import Path

import pytest

from imonopoly import BadInput
from imonopoly.setup.plan import Plan
from imonopoly.setup.roster import read_roster
from protos.gateway_pb2 import ShowPassportRequest
from protos.roster_pb2 import RosterChoices
from tests.support.gateway_api import api_of
from tests.support.hosts import TIMEOUT, Host, imonopoly

COUNTRIES = Plan(countries=["us", "uk", "de"]).arrangement("").game.countries
PEOPLE = [("Tunde", "Okoro"), ("Zoë", "Müller"), ("Haru", "Sato"), ("Alan", "Reyes")]
SAVED = Path(__file__).parents[1] / "data/rosters"
EXPECTED = json.loads((SAVED / "expected.json").read_text(encoding="utf-8"))
NAMES = [f"{first} {last}" for first, last in PEOPLE]


def each(line, between="\n"):
    return between.join(
        line.format(n=n, f=f, l=last, name=f"{f} {last}", mail=f"{last.lower()}@example.org")
        for n, (f, last) in enumerate(PEOPLE, 1)
    )


@pytest.fixture
def read(tmp_path):
    def read(text, saved_as="utf-8", **choices):
        (path := tmp_path / "list").write_bytes(text.encode(saved_as))
        return read_roster(path, COUNTRIES, RosterChoices(**choices))

    return read


VISIT = "{name}\t5/4/27, 9:0{n}:00 AM\t{mail}\tAttendee"
EXPORTS = {
    "Canvas": "Student,ID,SIS Login ID,Section,Essay (77),Final Grade\n"
    ",,,,Muted,\n  Points Possible,,,,5,(read only)\n"
    + each('"{l}, {f}",{n},{l},Econ 1,4.00,B+')
    + '\n"Student, Test",9,1f,Econ 1,,',
    "Moodle": "First name,Last name,ID number,Institution,Department,Email address,Quiz: Money (Real)\n"
    + each("{f},{l},{n},,,{mail},-"),
    "Moodle users": "username,firstname,lastname,email,city,country\n" + each("u{n},{f},{l},{mail},Ulm,DE"),
    "Moodle page": "First name / Surname\tEmail address\tRoles\n" + each("{name}\t{mail}\tStudent"),
    "Blackboard": '"Last Name"\t"First Name"\t"Username"\t"Availability"\t"Total [Total Pts: 9] |12"\n'
    + each('"{l}"\t"{f}"\t"u{n}"\t"Yes"\t"7.00"'),
    "Classroom": "Trade 9C,,,May 4\nPeriod 1,,,Essay\nOpen Classroom,,,10\n\nClass average,,,70%\n"
    + each("{l},{f},{mail},7"),
    "Teams": "1. Summary\nMeeting title\tTrade\nAttended participants\t4\n\n2. Participants\n"
    f"Name\tFirst Join\tEmail\tRole\n{each(VISIT)}\n\n3. In-Meeting Activities\n"
    f"Name\tJoin Time\tEmail\tRole\n{each(VISIT)}\n{each(VISIT)}\n\n4. Meeting Engagement\n"
    "Name\tEngagement Type\tTime\nHaru Sato\tRaised hand\t9:10",
    "Teams in German": "1. Zusammenfassung\nBesprechungstitel\tHandel\n\n2. Teilnehmer\n"
    f"Name\tErster Beitritt\tE-Mail\tRolle\n{each(VISIT)}\n\n3. Aktivitäten in der Besprechung\n"
    f"Name\tBeitrittszeit\tE-Mail\tRolle\n{each(VISIT)}",
    "Zoom meeting": "Meeting ID,Topic,User Email,Participants\n123,Trade,t@example.org,8\n\n"
    "Name (Original Name),User Email,Join Time,Guest\n" + 2 * (each("{name},{mail},9:00,No") + "\n"),
    "Zoom webinar": "Attendee Report\nHost Details,\nAttended,User Name (Original Name),Email\n"
    "Yes,Grace Hall,g@example.org\nAttendee Details,\n"
    "Attended,User Name (Original Name),First Name,Last Name,Email,Country/Region Name\n"
    + each("Yes,{name},{f},{l},{mail},Germany"),
    "Pronote": "4 élèves;Moyenne;04/05\n;;/20\n" + each("{name};11,5;Abs") + "\nMoy. de la classe :;11,5;",
    "Pronote with classes": "4 élèves;Classe;Moyenne\n" + each("{name};3A;11,5"),
    "counted below": each("{name}") + "\n\n4 students",
    "addressees and copies": "To: {} <a@x.org>, {}\nCc: {} <b@x.org>, {} <c@x.org>".format(*NAMES),
    "Pronote list": "Élève;Né(e) le;Sexe;Classe\n" + each("{name};04/05/2012;Féminin;3A"),
    "WebUntis": "name\tlongName\tforeName\tklasse.name\tid\n" + each("{l}X\t{l}\t{f}\t9b\t{n}"),
    "SIMS": "Registration list: 9C\n\nName,Gender,Reg,Year\n" + each('"{l}, {f}",F,9C,Year 9') + "\nTotal: 4",
    "PowerSchool": "Student_Number\tLast_Name\tFirst_Name\tGrade_Level\n" + each("10{n}\t{l}\t{f}\t9"),
    "Eventbrite": "Order #,First Name,Last Name,Email,Home City,Home Country\n"
    + each("{n},{f},{l},{mail},Leeds,GB"),
    "Forms": "ID,Start time,Email,Name,What's your full name?\n" + each("{n},5/4/27 9:00,anonymous,,{name}"),
    "Forms, signed in": "ID,Email,Name,Your name\n" + each("{n},{mail},{name},{name}"),
    "conference": "Attendee,Company,Country\n" + each("{name},Firm {n},Germany"),
    "residence": "Name,Country of residence\n" + each("{name},Germany"),
    "with companies": each("{name},{l} Trading"),
    "Outlook": "To: " + each("{l}, {f} <{mail}>", "; "),
    "Gmail": each('"{l}, {f}" <{mail}>', ", "),
    "Gmail with its label": "To: " + each('"{l}, {f}" <{mail}>', ", "),
    "Outlook's bullets": "Your tutees are:\n\n" + each("  *   {name}"),
    "seats and ids": each("{n} 2041887{n} {name}"),
    "roll numbers": each("22CS00{n} {name}"),
    "lettered groups": "Cabin A - {}, {}\nCabin B - {}, {}".format(*NAMES),
    "Jotform": "Date,Name - First Name,Name - Last Name\n" + each("2027-05-04,{f},{l}"),
    "Apogée": "Code étudiant;Nom patronymique;Prénom\n" + each("{n};{l};{f}"),
    "Spanish register": "Docente:;Pilar Escudero\n\nN°;APELLIDOS Y NOMBRES;L;M\n" + each("{n};{l}, {f};;"),
    "an empty first column": ",Trainer:,Grace Hall\n\n,Delegate,Company\n" + each(",{name},Firm {n}"),
    "wrapped in a name": each("{name} <{mail}>", ", ").replace("Haru ", "Haru\n"),
    "one address a line": each("{name} <{mail}>"),
    "address after a dash": each("{name} - {mail}"),
    "last, first and an address": each("{l}, {f} <{mail}>"),
    "last, first and a dash": each("{l}, {f} - {mail}"),
    "last, first and a class": "Name - Class\n" + each("{l}, {f} - 9C"),
    "a class before a dash": each("9C - {name}"),
    "a class after a colon": each("{name}: 9C"),
    "last, first with a comma after": each("{l}, {f},"),
    "numbered pupils": "#,Pupil\n" + each("{n},{name}") + "\n5,\n6,",
    "guests who bring nobody": "Name,RSVP,Plus one\n" + each("{name},Yes,No"),
    "guests": "Guest,RSVP,Bringing\n" + each("{name},Yes,Chips"),
    "roles before names": "Role;Name\n" + each("Student;{l}, {f}").replace("Student", "Staff", 1),
    "preferred language": "Name,Email,Preferred language\n" + each("{name},{mail},de"),
    "residence in brackets": "Name,Country (residence)\n" + each("{name},Germany"),
    "a column headed Mark": "Student,Mark\n" + each("{name},7"),
    "a register": "Student,1,2,3\n" + each("{name},x,x,x"),
    "a footer beside the names": "No,Name,Class\n" + each("{n},{name},7B") + "\n5,,FALSE\n\nPage 1",
    "the teacher above": "Teacher:,Grace Hall\nClass:,7B\n\nName,Class,ID\n" + each("{name},7B,{n}"),
    "a contact below": each("{name}") + "\nContact: office@example.org",
    "groups with a space missing": "Table 1: {},{}\nTable 2: {},{}".format(*NAMES),
    "companies with and": "Name, Company\n" + each("{name}, {l} & Sons"),
    "emoji bullets": each("👉 {name}"),
    "quoted in a mail": each("> {name}"),
    "numbered in Spanish": each("{n}.- {name}"),
    "a title above numbers and tabs": "Kursliste Physik LK\n" + each("{n}.\t{l}, {f}"),
    "French staff": "Matricule;Nom d'usage;Prénom\n" + each("{n};{l};{f}"),
    "WhatsApp": "*Quiz night*\n" + each("{n}. \u2060{name}") + "\n5.",
    "sentence": "{}, {}, {}, and {}".format(*NAMES),
    "wrapped sentence": "{}, {},\n{}, {}".format(*NAMES),
    "one above a line of several": "{}\n{}; {}; {}".format(*NAMES),
    "marks with their weights": "Name,Quiz\nDue Date,1/2\nOut of,10\nWeight,50\n"
    + each("{name},4")
    + "\nMittelwert,4\nStandard Deviation,1",
    "a sentence below": each("{name}") + "\nSent from my phone",
    "a sentence above": "Swim squad contacts\n" + each("{name}"),
    "a party's title": "Maya's 8th birthday\n\n" + each("- {name}"),
    "a count set apart": each("{n}. {l}, {f}") + "\n\nInsgesamt 4 Kinder\nStand: 02.09.2027",
    "a coach above": "Coach: Grace Hall\n\n" + each("#{n} {name}"),
    "a report's time": "Name,Class\n" + each("{name},9C") + "\nGenerated on 04 Sep 2027 at 08:12",
    "a kind of user": "User,User type\n" + each("{name},Learner"),
    "commas and a full stop": each("{name}", ", ") + ".",
    "addressees in French": "À : " + each("{name} <{mail}>", " ; "),
    "a grand total": "Name,ID\n" + each("{name},100{n}") + "\nGrand Total,4",
    "and so on": each("{name}", ", ") + ", etc.",
    "one addressee turned": each("{name} <{mail}>", ", ").replace("Haru Sato", '"Sato, Haru"'),
    "a long title": "Teilnehmerliste Erste-Hilfe-Kurs\n" + each("{l}, {f}"),
    "Forms with a question of its own": "ID,Name,Wer bist du?\n" + each("{n},,{name}"),
    "classmates": "Classmates\n" + each("{name}"),
    "plain": each("{name}"),
    "spaced out": each("{name}", "\n\n"),
    "last, first": each("{l}, {f}"),
    "numbered": each("{n}){name}"),
    "numbered with tabs": each("{n}.\t{name}"),
    "bare numbers": each("{n} {name}"),
    "a title set apart": "Blue Herons\nMuseum trip list\n\n" + each("{name}"),
    "a title above numbers": "Blue Herons\n" + each("{n}. {name}"),
    "Word bullets": "Class 9C\n" + each("\uf0a7\t{name}"),
    "Word line breaks": each("{name}", "\v"),
    "groups": "Team A\n{}\n{}\n\nTeam B:\n{}\n{}".format(*NAMES),
    "groups in columns": "Group 1\tGroup 2\n{}\t{}\n{}\t{}".format(*NAMES),
    "groups in lines": "Tisch 1: {}, {} und {}\nTisch 2: {}".format(*NAMES),
    "groups with no-break spaces": "Table 1: {}, {}\nTable 2: {}, {}".replace(" ", "\xa0").format(*NAMES),
    "groups after a dash": "Table 1 - {}, {}\nTable 2 - {}, {}".format(*NAMES),
    "groups in rows": "Group 1\t{}\t{}\nGroup 2\t{}\t{}".format(*NAMES),
    "named teams": "Lions: {}, {}\nOwls: {}, {}".format(*NAMES),
    "classes in lines": "9A: {}, {}\n9B: {}, {}".format(*NAMES),
    "boys and girls": "Boys: {}, {}\nGirls: {}, {}".format(*NAMES),
    "sentence with a full stop": "{}, {}, {} and {}.".format(*NAMES),
    "sentence in Spanish": "{}, {}, {} y {}".format(*NAMES),
    "between slashes": each("{name}", " / "),
    "ticked": each("- [x] {name}"),
    "arrows": each("→ {name}"),
    "hash numbers": each("#{n} {name}"),
    "with degrees": each("{name}, PhD"),
    "each a student": each("{name},Student"),
    "with a role": each("{name} - Sales"),
    "fixed width": "Name               Class\n" + each("{name:19}9B"),
    "Teams with guests": "Name\tFirst Join\tEmail\n" + each("{name} (Guest)\t9:00\t"),
    "Teams of old": "Full Name\tUser Action\tTimestamp\n"
    + each("{name}\tJoined\t9:00\n{name}\tLeft\t9:10\n{name}\tJoined\t9:20"),
    "Zoom without addresses": "Name,User Email,Join Time,Leave Time\n"
    + each("{name},,11:40:00 AM,12:10:00 PM\n{name},,12:12:00 PM,01:00:00 PM"),
    "Qualtrics": 'StartDate,Q1\nStart Date,Your name\n"{""Id"":1}","{""Id"":2}"\n' + each("9:00,{name}"),
    "Infinite Campus": "student.lastName,student.firstName,student.grade\n" + each("{l},{f},9"),
    "marks with their mean": "Name,Test\n" + each("{name},4") + "\nMean,4\nHighest,4",
    "staff": "Employee Name,Department,Country\n" + each("{name},Sales,Germany"),
    "two classes": "Class 9A\nName,ID\n{},1\n{},2\n\nClass 9B\nName,ID\n{},3\n{},4".format(*NAMES),
}


@pytest.mark.parametrize("file", EXPECTED)
def test_a_saved_file_gives_its_people_and_no_tables(file):
    choices = RosterChoices()
    if file == "chinese-header.csv":
        with pytest.raises(BadInput, match=r"looks like headings.*--name-column"):
            read_roster(SAVED / file, COUNTRIES)
        choices.name = "姓名"
    people = read_roster(SAVED / file, COUNTRIES, choices)
    assert [(person.name, person.country) for person in people] == [(name, "") for name in EXPECTED[file]]


@pytest.mark.parametrize("layout", EXPORTS)
def test_an_ordinary_list_needs_no_choice_and_asks_for_no_table(read, layout):
    assert [(person.name, person.country) for person in read(EXPORTS[layout])] == [(n, "") for n in NAMES]


@pytest.mark.parametrize(
    ("text", "flag", "choices"),
    [
        ("番号,氏名\n" + each("{n},{name}"), "--name-column", {"name": "氏名"}),
        ("Sukunimi;Etunimi\n" + each("{l};{f}"), "--first-name-column", {"first": "2", "last": "A"}),
        ("Zenbakia;Ikaslea\n" + each("{n};{name}"), "--name-column", {"name": "2"}),
        ("Class,Kid,Login\n" + each("9b,{name},u{n}"), "--name-column", {"name": "kid"}),
        ("Mbiemri,Emri\n" + each("{l},{f}"), "--skip-rows 1", {"skip_rows": "1"}),
        ("Class 9C\nQuiddle Wump\n" + each("{name}"), "--skip-rows 2", {"skip_rows": "2"}),
        (each("{name}") + "\nKind Regards", "--skip-rows 5", {"skip_rows": "5"}),
        ("Lincoln Hall\n\n" + each("{name}"), "--skip-rows 1", {"skip_rows": "1"}),
        ("Victoria High School\n" + each("{name}"), "--skip-rows 1", {"skip_rows": "1"}),
        ("Name,Quiz\n" + each("{name},4") + "\nStd Dev,1\nMax,5\nMin,3", "rows 6,7,8", {"rows": "2-5"}),
        ("Name,Home country,Country\n" + each("{name},Germany,UK"), "--table-column 2", {"table": "none"}),
        ("Nom d'origine;Prénom\n" + each("{l};{f}"), "--last-name-column", {"first": "2", "last": "1"}),
        ("Teachers\nGrace Hall\n\n" + each("{name}"), "--skip-rows 1,2", {"skip_rows": "1,2"}),
        ("Cohort: " + each("@{name}", " "), "--keep-rows 1", {"name": "2,3,4,5"}),
        (each("{name}") + "\n\nWaiting list\nAda Li\nBo Wu", "--skip-rows 7,8", {"skip_rows": "7,8"}),
        (each("{name}") + "\n\nKind regards,\nColin Webb", "--skip-rows 6,7", {"skip_rows": "6,7"}),
        ("Hill Secondary School\nS/N Name\n" + each("{n} {name}"), "--skip-rows 1", {"skip_rows": "1"}),
        ("CE1\n" + each("{l}\t{f}"), "--skip-rows 1", {"skip_rows": "1"}),
        ("Guest,RSVP\nAda Li,No\n" + each("{name},Yes"), "--skip-rows 2", {"skip_rows": "2"}),
        ("Name;Kommst du?\n" + each("{name};Ja") + "\nAda Li;Nein, leider", "rows 6", {"skip_rows": "6"}),
        ("Name,Response\n" + each("{name},None") + "\nAda Li,Declined", "rows 6", {"skip_rows": "6"}),
        ("Coach Dana\n" + each("{name}"), "--skip-rows 1", {"skip_rows": "1"}),
        (each("{name}") + "\n\nAbsent: Ada Li, Bo Wu", "--skip-rows 6", {"skip_rows": "6"}),
        ("Imię i nazwisko\n" + each("{name}"), "--skip-rows 1", {"skip_rows": "1"}),
        ("Ikasleak\n" + each("{name}"), "--skip-rows 1", {"header": "1"}),
        ("Quiddle Wump\n\n" + each("{name}"), "--skip-rows 1", {"rows": "3-"}),
        ("Lions\n{}\n{}\n\nOwls\n{}\n{}".format(*NAMES), "--skip-rows 1,5", {"skip_rows": "1,5"}),
        ("{};{}\n{};{}".format(*NAMES), "--name-column", {"name": "1,2"}),
        ("{}, {}\n{}, {}".format(*NAMES), "--name-column", {"name": "1,2"}),
        (each("{name}") + "\nKai Li, Noor Patel", "--skip-rows 5", {"skip_rows": "5"}),
        (each("{name}") + "\nOru 7b", "--keep-rows 5", {"skip_rows": "5"}),
        ("Blue Herons\n" + each("{name}"), "--skip-rows 1", {"skip_rows": "1"}),
        ("Quiddle Wump\n" + each("{n}. {name}"), "--skip-rows 1", {"skip_rows": "1"}),
        ("{}\n{}\n\nRed Kites\n{}\n{}".format(*NAMES), "--skip-rows 4", {"skip_rows": "4"}),
        ("{}\n{}\nAbsent\n{}\n{}".format(*NAMES), "rows 3,4,5", {"skip_rows": "3", "keep_rows": "4,5"}),
        ("Name,Class\n" + each("{name},7A") + "\nPrinted by,J Smith", "--skip-rows 6", {"skip_rows": "6"}),
        (each("{name}") + "\n\nDeclined:\nAda Li", "--skip-rows 7", {"skip_rows": "7"}),
        (each("{name}") + "\n\nWaiting list\n\nAda Li\nBo Wu", "--skip-rows 8,9", {"skip_rows": "8,9"}),
        ("Name,ID\n" + each("{name},100{n}") + "\nRunning Balance,4", "--skip-rows 6", {"skip_rows": "6"}),
        ("{}\n{}\nRavenclaw\n{}\n{}".format(*NAMES), "--skip-rows 3", {"skip_rows": "3"}),
        ("Name,Quiz\nLate Penalty,5\n" + each("{name},4") + "\nKeskiarvo,4", "rows 2,7", {"rows": "3-6"}),
        (each("{name}\n{mail}"), "--skip-rows 2,4,6,8", {"skip_rows": "2,4,6,8"}),
        ("{}\nName\n{}\n{}\n{}".format(*NAMES), "--keep-rows 1", {"keep_rows": "1"}),
        ("{},1\nName,ID\n{},2\n{},3\n{},4".format(*NAMES), "--keep-rows 1", {"keep_rows": "1"}),
        ("Pupil,Parent,Name\n" + each("{name},Mother,Ada {l}"), "--name-column", {"name": "Pupil"}),
        ("Name,{},{},{},{}\nID,1,2,3,4".format(*NAMES), "--name-column", {"name": "2,3,4,5", "rows": "1"}),
        (
            "First name,Last name,ID number,Email address,Country\n"
            + each("{f},{l},{n},{mail},UK").replace("UK", "Germany", 2),
            "--table-column 5",
            {"table": "none"},
        ),
        ("{},1\n{},2\nName,ID\n{},3\n{},4".format(*NAMES), "--keep-rows 1,2", {"keep_rows": "1,2"}),
        ("{}\n{}\nGuests\n{}\n{}".format(*NAMES), "--keep-rows 1,2", {"keep_rows": "1,2"}),
        ("Name,Name\n{},{}\n{},{}".format(*NAMES), "--name-column", {"name": "1,2"}),
        (each("{name}") + "\nAda Li, Anna Wu", "--skip-rows 5", {"skip_rows": "5"}),
        (each("{name}") + "\nAda & Bo", "--skip-rows 5", {"rows": "1-3,4"}),
        (
            "Name,Mail\n" + each("{name},{mail}") + "\nHaru Sato,sato@example.org",
            "rows 6",
            {"skip_rows": "6"},
        ),
        ("Name,ID\n{},1\n{},2\n{},3\n\nName,Room\n{},4".format(*NAMES), "--keep-rows 7", {"keep_rows": "7"}),
        ("छात्र का नाम\n" + each("{name}"), "--skip-rows 1", {"skip_rows": "1"}),
        ("Name,Join,Leave\n" + each("{name},9:00,9:50") + "\nHaru Sato,9:10,9:40", "rows 6", {"rows": "2-5"}),
        ("Name,Mail,ID,Country\n" + each("{name},{mail},{n},UK"), "--table-column 4", {"table": "none"}),
        ("Name,Current country\n" + each("{name},Germany"), "--table-column 2", {"table": "none"}),
        ("Name,Country\n" + each("{name},Peru"), "--table-column none", {"table": "none"}),
        ("{}\n{}\nSpring 2027\n{}\n{}".format(*NAMES), "--skip-rows 3", {"skip_rows": "3"}),
        ("{}\n{}\nWho is coming\n{}\n{}".format(*NAMES), "--skip-rows 3", {"skip_rows": "3"}),
        ("- {}\n- {}\nRed Kites\n- {}\n- {}".format(*NAMES), "--skip-rows 3", {"skip_rows": "3"}),
        ("Name,ID\n{},1\n{},2\nRed Kites\n{},3\n{},4".format(*NAMES), "--skip-rows 4", {"skip_rows": "4"}),
        ("Name,Quiz\n" + each("{name},4") + "\nTop mark,4", "--skip-rows 6", {"skip_rows": "6"}),
        ("Mr Patel\n" + each("{name}"), "--skip-rows 1", {"skip_rows": "1"}),
        ("{}\n{}\nRed Kites\n{}\n{}".format(*NAMES), "--skip-rows 3", {"skip_rows": "3"}),
        (each("{name:19}9B") + "\nRoberto Andersson 9B", "--skip-rows 5", {"skip_rows": "5"}),
    ],
)
def test_what_has_two_readings_names_the_flag_that_settles_it(read, text, flag, choices):
    with pytest.raises(BadInput, match=flag):
        read(text)
    assert [(person.name, person.country) for person in read(text, **choices)] == [(n, "") for n in NAMES]


@pytest.mark.parametrize(
    "text",
    [
        "Ada, Anna",
        "Tom, Red\nAmy, Green\nJack, Green\nEmma, Red",
        "Table 1: Ada\tAnna\nTable 2: Alan\tEmma",
        "Tunde, Haru",
        "Ada, Anna\nAlan, Emma",
        "Ada, Tunde\nAlan, Haru",
        "Ada Li & Tom Ko\nAmy Ng & Bo Wu",
        "Logan, Parker\nRiley, Morgan\nJames, Avery",
        "Vlurk;Qwix\nZantrik;Zorvan",
        "Maya / Liam\nTunde / Haru",
        "Ada\tPeine\nAlan\tLyon\nEmma\tUlm\nMaya\tOslo",
        "Vlurk, Carla Nursing\nQwabe, Erik Undeclared\nOkoro, Anna Nursing",
        "Ada,No\nBen,In\nClara,Au",
        "Ada Li\tZeljko Trapp\nAlan Wu\tAnvi Dada\nEmma Ng\tPahal Sarma",
        "Ada\tUlm\nAlan\tLyon\nEmma\tUlm\nMaya\tOslo",
    ],
)
def test_two_words_that_may_be_two_people_or_either_way_round_are_not_joined_unasked(read, text):
    with pytest.raises(BadInput, match="which columns"):
        read(text)


@pytest.mark.parametrize("name", ["Tunde List", "Oisín van der Klasse", "Cher", "Haru Page"])
@pytest.mark.parametrize("index", [0, 2, 4])
def test_somebody_whose_name_is_like_a_title_is_kept_or_asked_about(read, name, index):
    names = [*NAMES[:index], name, *NAMES[index:]]
    try:
        found = read("\n".join(names))
    except BadInput as question:
        found = read("\n".join(names), keep_rows=re.search(r"--keep-rows (\d)", str(question))[1])
    assert [person.name for person in found] == names


@pytest.mark.parametrize(
    "person", [("Kwame", "Guest"), ("Kwame", "Last"), ("Max", "Friday"), ("Ximena", "Ortega y Gasset")]
)
@pytest.mark.parametrize(
    ("header", "line", "between"),
    [
        ("Student,ID\n", '"{1}, {0}",7', "\n"),
        ("", "{1}, {0}", "\n"),
        ("", "{0}\t{1}", "\n"),
        ("", "{0} {1}", ", "),
    ],
)
def test_a_last_name_that_is_also_a_word_is_only_a_name(read, person, header, line, between):
    people = [*PEOPLE[:2], person, *PEOPLE[2:]]
    found = read(header + between.join(line.format(*one) for one in people))
    assert [one.name for one in found] == [" ".join(one) for one in people]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("First name,Class\nMaya,7B\nSunday,7B\nLiam,7B", "Maya,Sunday,Liam"),
        ("Name\nMaya O\nSunday O\nLiam B", "Maya O,Sunday O,Liam B"),
        ('Student,ID\nPoints Possible,\n"Okafor, Maya",1\n"Page, Sunday",2', "Maya Okafor,Sunday Page"),
        ("1. Xolani Qwabe\n2. Maya Okafor\n3. Liam Brennan", "Xolani Qwabe,Maya Okafor,Liam Brennan"),
        ('Student,ID\n"Li, Francis",1\n"Wu, Kenya",2\n"Ng, Mitali",3', "Francis Li,Kenya Wu,Mitali Ng"),
        ("Name;ID\nHans, Guneet;1" + "\nDey, Oviya;2" * 5, "Guneet Hans" + ",Oviya Dey" * 5),
        ("Name;ID\nAda Li,;1\nBo Wu;2\nTunde Okoro;3", "Ada Li,Bo Wu,Tunde Okoro"),
        ("Ali s/o Rahman\nAda Li (she/her)", "Ali s/o Rahman,Ada Li"),
        ("Maya Okafor\nTunde Qwabe (Group 2)\nLiam Brennan", "Maya Okafor,Tunde Qwabe,Liam Brennan"),
        ("Tom (tall)\nTom (small)\nAmy Li (Ann)", "Tom (tall),Tom (small),Amy Li (Ann)"),
        ("Mr Bo Wu\nMs Ada Li\nMrs Amy Ng\nDr Tom Ko", "Mr Bo Wu,Ms Ada Li,Mrs Amy Ng,Dr Tom Ko"),
        ("Ada Li\ndev malhotra\nBo Wu", "Ada Li,dev malhotra,Bo Wu"),
    ],
)
def test_a_rare_name_that_is_listed_like_the_others_needs_no_choice(read, text, names):
    assert [person.name for person in read(text)] == names.split(",")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ada, Bo, India, Francis, Cy", "Ada,Bo,India,Francis,Cy"),
        (
            "Oleksandra Bondarenko\nLena Müller\nMia Hoffmann",
            "Oleksandra Bondarenko,Lena Müller,Mia Hoffmann",
        ),
        ("Team 1\nQwix Vlurk\nAda Li\nTeam 2\nBo Wu\nTom Ko", "Qwix Vlurk,Ada Li,Bo Wu,Tom Ko"),
        ("Ada Li\nRies te Wessel\nBo Wu", "Ada Li,Ries te Wessel,Bo Wu"),
        ("Bo Wu,Staff\nQwix Vlurk,Student\nAda Li,Student", "Bo Wu,Qwix Vlurk,Ada Li"),
        ("Name,ID\nT Smith,1\nJ Marks,2\nB Jones,3", "T Smith,J Marks,B Jones"),
        ("Holland\nOkafor\nBrennan\nFrance\nMensah", "Holland,Okafor,Brennan,France,Mensah"),
        ("- Jannik\n- Merle\n- Can\n- Jule", "Jannik,Merle,Can,Jule"),
        ("Maya\nTom\nMax\nJJ", "Maya,Tom,Max,JJ"),
        ("Name\nKim Min-jun\nLee Seo-yeon\nChoi Min-seo", "Kim Min-jun,Lee Seo-yeon,Choi Min-seo"),
        ("Wei LI\nJing WU\nHao XU\nMin ZHANG", "Wei LI,Jing WU,Hao XU,Min ZHANG"),
        ("First name,Last name,Email\nAda,Li,a@x.org\nGermán,Mesa,g@x.org", "Ada Li,Germán Mesa"),
        ("Name,Email\nAda Li,a@x.org\nExchange student,e@x.org", "Ada Li,Exchange student"),
        ("Maya\nTom\nLeo\nChina", "Maya,Tom,Leo,China"),
        ("Ada Li\nMegan ap Rhys\nBo Wu", "Ada Li,Megan ap Rhys,Bo Wu"),
        ("Tom BR\nTom FR\nAmy\nJack", "Tom BR,Tom FR,Amy,Jack"),
        ("Preferred Forename,Preferred Surname\nAda,Li\nTom,Holland", "Ada Li,Tom Holland"),
        ("Nom,Prénom\nAdam,Ada\nMartin,Paul", "Ada Adam,Paul Martin"),
        ("Smith, Tom K.\nJones, Amy L.\nBrown, Jack B.", "Tom K. Smith,Amy L. Jones,Jack B. Brown"),
        ("ADA LI\nBO WU\nTOM DE", "ADA LI,BO WU,TOM DE"),
        ("王小明 李思雨 陈浩然", "王小明,李思雨,陈浩然"),
    ],
)
def test_a_name_is_not_taken_for_a_country_or_a_heading(read, text, names):
    assert [(person.name, person.country) for person in read(text)] == [(n, "") for n in names.split(",")]


@pytest.mark.parametrize(
    "text",
    [
        "Student\tAda Li\nStaff\tQwix Vlurk\nGuest\tBo Wu\nStudent\tTom Ko",
        "[9:00] Ada Li: Count me in\n[9:01] Bo Wu: Me too\n[9:02] Tom Ko: Count me in",
        "Vlurk, Anna\tStaff\nOkafor, Tom\tStudent",
        "Li, José\t\nMartin, Anna\tlate\nBerg, Jonas\t",
        "Student,ID,Section\n,1,Econ\n,2,Econ",
        "Name,Country\n,de\n,uk\n,us",
        "Name,ID,Town\n,1,Ulm\n,2,Lyon\n,3,Peine",
        "Name: Ada Li\nName: Bo Wu",
        "Zenbakia;Ikaslea\n1;Qwix\n2;Vlurk\n3;Zantrik",
        "Ikasleak\nQwix Vlurk\nZorvan Zantrik\nQwabe Wump",
        "三年二班\n王小明\n李思雨\n陈浩然",
        "RSVP\nYes\nNo\nYes\nYes",
        "Mail\nYes\nYes\nYes",
    ],
)
def test_roles_remarks_and_labels_are_not_enrolled_unasked(read, text):
    with pytest.raises(BadInput):
        read(text)


@pytest.mark.parametrize(
    ("text", "rows", "count"),
    [
        ("Name\nOkafor\nBrennan\nPage\nFrench\nMensah", "4,5", 5),
        ("Maya Okafor\nLiam Brennan\nGirls: Emma Reyes", "3", 3),
        ("Qwix Vlurk 7b\nAda Li 7b\n\nBo Wu\nTom Ko\nAmy Ng", "1,2", 5),
        ("Qwix Vlurk,Student\nBo Wu,Staff\nAda Li,Student", "1", 3),
        ("Maya\nTom\nLeo\nBen's new girlfriend", "4", 4),
        ("1. Maya\n2. Tom\n3. Leo\n4. the new boy from school", "4", 4),
        ("Maya, Tom, Leo, Ben's wife", "1", 4),
        ("Maya Patel\nTom Baker\nLeo Chen\n\nCoach Green", "5", 4),
        ("Coach Qwabe\n\nMaya Patel\n\nTom Baker\n\nLeo Chen", "1", 4),
        ("Maya Patel\nTom Baker\nLeo Chen\n\nFriday Eze", "5", 4),
        ("Maya\nTom\nLeo\nNew girl", "4", 4),
        ("M Patel\nT Baker\nL Chen\nA Row", "4", 4),
        ("Patel M\nBaker T\nChen L\nMarks A", "4", 4),
        ('Ada Li\nBo Wu\nTom Ko"\nAmy Ng', "3", 4),
        ("Smith\nMarks\nJones\nPatel", "2", 4),
        ("Name,Join time\nAlex,10:00\nGrace,10:01\nAlex,10:02", "4", 3),
        ("Maya Okafor\nTunde Qwabe Group 2\nLiam Brennan", "2", 3),
        ("Name,Email,Joined\nAlex Kim,office@x.org,2021-03-01\nAlex Kim,office@x.org,2023-05-01", "3", 2),
        ("Name,Email,Join date\nAlex Kim,o@x.org,2021-03-01 9:00\nAlex Kim,o@x.org,2023-05-01 9:30", "3", 2),
    ],
)
def test_nobody_is_dropped_unasked(read, text, rows, count):
    with pytest.raises(BadInput, match=f"--keep-rows {rows} "):
        read(text)
    assert [person.country for person in read(text, keep_rows=rows)] == [""] * count


@pytest.mark.parametrize(
    "text",
    [
        'Group,Members\nA,"Maya, Liam"\nB,"Kofi, Tariq"',
        'Group,Members\n1,"Maya Okafor\nLiam Brennan"\n2,"Kofi Mensah\nTariq Aziz"',
        "1. Maya Okafor 2. Liam Brennan 3. Kofi Mensah",
        "Maya\nLiam\nVeikko, Ladli\nEmma\nNoor",
        "Mikael\nHiltrud\nEskil, Henrik",
        "Advaith Mangat\nChameli Sathe\nOmisha Badal, Caleb Rau",
        "Emma + Liam\nMia",
        "Ana García\nMarta y Juan\nEva Ruiz",
        "Maya / Liam\nTunde\nHaru",
        "Maya\nTunde - Haru\nLiam",
        "maya\nqwix - vlurk\nliam",
        "Maya Okafor\nAda Li - with Qwix and Vlurk\nBo Wu",
        "Maya Liam Noor Kofi Tariq Emma",
    ],
)
def test_a_cell_of_several_people_is_not_made_one_unasked(read, text):
    with pytest.raises(BadInput, match="may be more than one person"):
        read(text)


@pytest.mark.parametrize(
    "lines",
    [
        *("Partecipanti Giulia Marco Luca", "Uczestnicy Wojtek Tomek Gosia", "Deltagare Astrid Nils Ebba"),
        *("नाम आरव प्रिया रोहन", "ชื่อ สมชาย สมศรี", "Ikasleak Maya Liam Noor"),
    ],
)
def test_a_foreign_heading_above_first_names_is_asked_about(read, lines):
    with pytest.raises(BadInput, match="--skip-rows 1"):
        read(lines.replace(" ", "\n"))
    assert [person.name for person in read(lines.replace(" ", "\n"), skip_rows="1")] == lines.split()[1:]


@pytest.mark.parametrize(
    "note", ["07700 900412", "+1 555-0142", "- nut allergy", "(owes £10)", "✅", "______"]
)
@pytest.mark.parametrize("noted", [1, len(NAMES)])
def test_a_note_after_a_name_is_left_out(tmp_path, note, noted):
    lines = [f"{name} {note}" for name in NAMES[:noted]] + NAMES[noted:]
    (path := tmp_path / "list").write_text("\n".join(lines), encoding="utf-8")
    said = []
    assert [person.name for person in read_roster(path, COUNTRIES, on_note=said.append)] == NAMES
    assert noted > 1 or said == [f'{path}:1: "{note}" is not taken for a name']


def test_a_heading_is_asked_about_though_every_name_has_a_number(read):
    with pytest.raises(BadInput, match="--skip-rows 1,"):
        read("Hill Secondary School\n" + each("{name} 9{n}"))


def test_the_separator_and_the_encoding_can_be_chosen(read):
    people = read("Þór/de\nÝr/us", "cp1252", encoding="windows-1252", separator="/")
    assert [(person.name, person.country) for person in people] == [("Þór", "de"), ("Ýr", "us")]
    assert [person.name for person in read("Li, Ada", separator="comma", name="1,2")] == ["Li", "Ada"]


@pytest.mark.parametrize(
    "choice",
    [
        *({"name": "3"}, {"first": "Vorname"}, {"rows": "9"}, {"skip_rows": "x"}, {"header": "0"}),
        *({"separator": "::"}, {"encoding": "klingon"}, {"encoding": "hex"}, {"sheet": "Marks"}),
    ],
    ids=str,
)
def test_a_choice_that_does_not_fit_the_list_is_named(read, choice):
    with pytest.raises(BadInput, match=f'(?i)"{next(iter(choice.values()))}"'):
        read("Name,ID\nAda,1", **choice)


def test_an_unknown_encoding_is_named_though_the_file_is_empty(read):
    with pytest.raises(BadInput, match='"klingon"'):
        read("", encoding="klingon")


def test_a_table_is_asked_for_beside_an_address_or_in_a_label(read):
    assert read("Name,City,Country,Table\nAda,Ulm,Germany,UK")[0].country == "uk"
    assert [person.country for person in read("Germany: Ada, Bo\nUSA: Cy")] == ["de", "de", "us"]


@pytest.mark.parametrize(
    ("text", "tables"),
    [
        ("Ada us\nAlan uk", ["us", "uk"]),
        ("Class 7B\nGermany\nAda Li\nUK\nBo Wu", ["de", "uk"]),
        ("Germany:\nAda Li\nNo preference:\nBo Wu", ["de", ""]),
        ("America\nZoë Müller\n\nGermany\nAlan Turing", ["us", "de"]),
        ("Team Germany\nTom\nMaya\n\nTeam UK\nLeo", ["de", "de", "uk"]),
        ("Ada,de\nMaya,de\nAlan,de", ["de", "de", "de"]),
        ("Germany: Ada, Bo\nAnywhere: Tom, Amy", ["de", "de", "", ""]),
    ],
)
def test_a_country_holds_for_its_own_line_or_section(read, text, tables):
    assert [person.country for person in read(text)] == tables


def test_a_section_that_asks_for_no_table_does_not_get_the_one_above(read):
    text = "Germany\nMaya\nTom\n\nAnywhere\nAna"
    with pytest.raises(BadInput, match="--skip-rows 5"):
        read(text)
    assert [person.country for person in read(text, skip_rows="5")] == ["de", "de", ""]


def test_the_mark_that_ends_a_file_from_dos_is_left_out(read):
    assert [person.name for person in read("Ada\r\nBo\r\n\x1a")] == ["Ada", "Bo"]


def test_a_column_that_is_chosen_for_seating_leaves_the_names_as_they_are(read):
    assert [one.name for one in read("Ada,Germany\nAlan,France", table="none")] == ["Ada", "Alan"]
    assert [(one.name, one.group) for one in read("First,Last\nAda,Li", mix="2")] == [("Ada Li", "Li")]


@pytest.mark.parametrize(
    "heading",
    ["Allergy", "Medication", "SEND", "Pupil Premium", "Förderbedarf", "Geburtstag", "Santé", "Salud"],
)
def test_health_and_birthdays_are_not_kept(read, heading):
    [person] = read(f"Name,Class,{heading}\nAda Li,9C,something")
    assert [detail.heading for detail in person.details] == ["Class"]


@pytest.mark.parametrize(
    ("layout", "details"),
    [
        ("Canvas", {"ID": "1", "SIS Login ID": "Okoro", "Section": "Econ 1"}),
        ("Moodle", {"ID number": "1", "Email address": "okoro@example.org"}),
        ("Pronote list", {"Classe": "3A"}),
        ("Pronote", {}),
        ("conference", {"Company": "Firm 1", "Country": "Germany"}),
        ("residence", {"Country of residence": "Germany"}),
    ],
)
def test_other_columns_are_kept_but_not_marks_or_birthdays(read, layout, details):
    assert {detail.heading: detail.value for detail in read(EXPORTS[layout])[0].details} == details


def test_details_can_be_chosen_and_stay_within_what_the_game_stores(read):
    assert not read(EXPORTS["Canvas"], detail="none")[0].details
    assert [one.value for one in read(EXPORTS["Canvas"], detail="Final Grade")[0].details] == ["B+"]
    [person] = read("Name" + f",{'h' * 99}" * 30 + "\nAda" + f",{'v' * 300}" * 30)
    assert [(len(detail.heading), len(detail.value)) for detail in person.details] == [(60, 200)] * 20


@pytest.mark.parametrize(
    "shorts",
    [
        {"Okoro, Maya": "Maya O.", "Olsen, Tom": "Tom O.", "Ada Li": "", "King, Jr., Martin": "Martin K."},
        {"Okoro, Maya": "Maya Ok.", "Olsen, Maya": "Maya Ol.", "Reyes, Maya": "Maya R."},
        {"Li, Bo": "Bo Li", "Lin, Bo": "Bo Lin", "O, Bo": "Bo O"},
        {"van der Berg, Jan": "Jan B.", "al-Hassan, Amir": "Amir H.", "Le, An": "An L."},
        {"van der Berg, Jan": "Jan van der Berg", "Berg, Jan": "Jan Berg"},
        {"O'Neil, Sam": "Sam O'N.", "O'Hara, Sam": "Sam O'H."},
        {"王, 小明": "王小明", "李, 小明": "李小明", "陈, 浩然": "浩然", "सिंह, राम": "राम सिं."},
    ],
)
def test_a_short_name_has_no_more_of_the_last_name_than_tells_two_apart(read, shorts):
    people = read("Name;ID\n" + "\n".join(f"{name};1" for name in shorts))
    assert [person.short_name for person in people] == list(shorts.values())


def test_a_host_asks_by_exit_status_and_enrols_short_names_and_details_once_it_is_told(tmp_path):
    (path := tmp_path / "list.csv").write_text("Sukunimi;Etunimi;Luokka\nOkoro;Tunde;9B\n", encoding="utf-8")
    refused = imonopoly("host", tmp_path / "game", "--roster", path)
    assert refused.returncode == 2
    assert re.search(r"list.csv:1: .* looks like headings.*--first-name-column", refused.stderr)
    flags = "--first-name-column", "Etunimi", "--last-name-column", "A"
    with Host(tmp_path / "game", "--roster", path, *flags) as host, api_of(host) as api:
        [player] = api.picture(api.facilitator).world.players
        assert (player.name, player.short_name) == ("Tunde Okoro", "Tunde O.")
        asked = ShowPassportRequest(key=api.facilitator, player=player.id)
        [detail] = api.stub.ShowPassport(asked, timeout=TIMEOUT).details
        assert (detail.heading, detail.value) == ("Luokka", "9B")
