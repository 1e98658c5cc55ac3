"""Regenerates the Python code in protos/ from the .proto files beside it."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SERVED_BY_GRPC = ("cluster", "gateway", "parts")  # the other services are called over HTTP
# The fields of these names have these types of protos/value_types.py, where they are strings or integers.
TYPED_FIELDS = {
    "PlayerId": """player players owner old_owner holder old_holder holders debtor proposer partner winner
        winners leader bidders outbid citizens heirs spared singer singers giver taker mover trader yes
        remote_guests present hearers""",
    "Party": "payer payee creditor older_creditors",
    "CountryId": """country countries from_country to_country for_country of_country currency_of home boards
        owes_in citizenships cash_country deeds_country pot_country heirs_country listed_country
        full_tables bank""",
    "Money": """amount amount2 bid bought paid cash price mortgage house_cost rents tax salary jail_fine
        journey_rent start_cash rest means bank_gain worth_gain worth_given fee borrowed repaid""",
}


def generate(files: list[Path], *outputs: str) -> None:
    # protoc finds the mypy plug-ins on PATH, where an environment that is not activated is missing.
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])
    names = [file.relative_to(ROOT).as_posix() for file in files]
    command = [sys.executable, "-m", "grpc_tools.protoc", "-I.", *outputs, *names]
    subprocess.run(command, cwd=ROOT, env={**os.environ, "PATH": path}, check=True)


def type_fields(stub: Path) -> None:
    text = stub.read_text(encoding="utf-8")
    for kind, names in TYPED_FIELDS.items():
        name, plain = "|".join(names.split()), "int" if kind == "Money" else "str"
        field = rf"^(    (?:{name}): |    def (?:{name})\(self\) -> _containers\.RepeatedScalar\w+\[)"
        text = re.sub(rf"{field}_builtins\.{plain}", rf"\1_types.{kind}", text, flags=re.MULTILINE)
    text = text.replace("import builtins", "from protos import value_types as _types\nimport builtins", 1)
    stub.write_text(text, encoding="utf-8", newline="\n")


def main() -> None:
    files = sorted((ROOT / "protos").glob("*.proto"))
    generate(files, "--python_out=.", "--mypy_out=quiet:.")
    for stub in (ROOT / "protos").glob("*_pb2.pyi"):
        type_fields(stub)
    served = [file for file in files if file.stem in SERVED_BY_GRPC]
    generate(served, "--grpc_python_out=.", "--mypy_grpc_out=quiet:.")


if __name__ == "__main__":
    main()
