"""The class list, the seating and what is printed, on the console before the start."""

from playwright.sync_api import expect

from imonopoly.setup.settings import PRESETS
from client.messages import catalogue, languages
from protos.gateway_pb2 import SetUpRequest
from tests.browser import rosters
from tests.browser.axe import assert_accessible
from tests.browser.devices import LAPTOP
from tests.browser.printing import page_count, printed
from tests.browser.screens import choose, press
from tests.hosts import Host
from tests.rooms import door_to

CLASS = "Klasse 9b\nName;Vorname;Land\nMüller;Zoë;Deutschland\nLi;Bo;Spanien\nMüller;Zoë;USA\n"
