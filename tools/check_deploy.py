"""Has the files in deploy/ judged by their own tools, with no container engine.

It needs docker-compose, caddy, kubectl, kube-apiserver and etcd on PATH (see docs/server/deploying.md).
The Kubernetes API server runs on loopback for a few seconds, with no machine to start a pod on.
"""

import os
import re
import secrets
import shlex
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from imonopoly.server.parts.new_credentials import write_credentials

ROOT = Path(__file__).resolve().parent.parent
TOOLS = ("docker-compose", "caddy", "kubectl", "kube-apiserver", "etcd")
SETTINGS = {"DOMAIN": "game.example.org", "UPSTREAMS": "gateway-0:8080 gateway-1:8080"}
TIMEOUT_SECONDS = 180

Word = str | Path


def run(*command: Word, cwd: Path) -> None:
    print("+", shlex.join(map(str, command)), flush=True)
    subprocess.run(command, cwd=cwd, env=os.environ | SETTINGS, check=True)


def check_compose(deploy: Path) -> None:
    for file in ("compose.yaml", "compose.parts.yaml"):
        run("docker-compose", "--file", file, "config", "--quiet", cwd=deploy)


def check_caddy(deploy: Path) -> None:
    """Not `caddy validate`, which calls the upstreams. `test_deploy.py` runs the file in earnest."""
    run("caddy", "adapt", "--config", "Caddyfile", cwd=deploy)


def check_image(scratch: Path) -> None:
    """The Dockerfile's first stage, step by step, with a scratch folder for the image."""
    stage = (ROOT / "deploy/Dockerfile").read_text().replace("\\\n", "").split("\nFROM ")[1]
    (source := scratch / "src").mkdir()
    for *names, target in map(str.split, re.findall(r"^COPY (.*)", stage, re.MULTILINE)):
        for name in names:
            if (ROOT / name).is_dir():
                shutil.copytree(ROOT / name, source / target)
            else:
                shutil.copy(ROOT / name, source / target)
    for step in re.findall(r"^RUN (.*)", stage, re.MULTILINE):
        run("env", "-u", "PYTHONPATH", "sh", "-c", step.replace("/opt/", f"{scratch}/"), cwd=source)
    installed = ("env", "-u", "PYTHONPATH", scratch / "imonopoly/bin/imonopoly")
    run(*installed, "credentials", "credentials", cwd=scratch)


def check_kubernetes(deploy: Path) -> None:
    """A warning fails too: that is how the server says that a pod would break the namespace's policy."""
    with api_server(deploy) as kubectl:
        run(*kubectl, "apply", "--validate=strict", "--warnings-as-errors", "-k", "kubernetes", cwd=deploy)


@contextmanager
def api_server(deploy: Path) -> Iterator[list[Word]]:
    """Gives the start of a kubectl command for it."""
    clients, peers, api = (f"127.0.0.1:{port}" for port in free_ports(3))
    (home := deploy / "server").mkdir()
    (home / "tokens.csv").write_text(f"{(token := secrets.token_hex(16))},admin,1,system:masters\n")
    (home / "config").write_text("")
    pair = deploy / "credentials/tls"
    etcd = [
        *("etcd", "--data-dir=etcd", f"--initial-cluster=default=http://{peers}"),
        *(f"--listen-client-urls=http://{clients}", f"--advertise-client-urls=http://{clients}"),
        *(f"--listen-peer-urls=http://{peers}", f"--initial-advertise-peer-urls=http://{peers}"),
    ]
    server = [
        *("kube-apiserver", f"--etcd-servers=http://{clients}"),
        *("--cert-dir=.", "--token-auth-file=tokens.csv"),
        *("--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", f"--secure-port={api.split(':')[1]}"),
        *(f"--service-account-key-file={pair}.crt", f"--service-account-signing-key-file={pair}.key"),
        *("--service-account-issuer=check", "--service-cluster-ip-range=10.0.0.0/24"),
        "--endpoint-reconciler-type=none",
    ]
    kubectl: list[Word] = [
        *("kubectl", f"--kubeconfig={home}/config", f"--cache-dir={home}/cache", f"--server=https://{api}"),
        *(f"--token={token}", f"--certificate-authority={home}/apiserver.crt"),
    ]
    with ExitStack() as stack, (home / "log").open("w") as log:
        for command in (etcd, server):
            process = stack.enter_context(subprocess.Popen(command, cwd=home, stdout=log, stderr=log))
            stack.callback(process.kill)
        until = time.monotonic() + TIMEOUT_SECONDS
        while subprocess.run([*kubectl, "get", "--raw=/readyz"], capture_output=True).returncode:
            if process.poll() is not None or time.monotonic() > until:
                sys.exit(f"The API server does not come up:\n{(home / 'log').read_text()[-3000:]}")
            time.sleep(1)
        yield kubectl


def free_ports(count: int) -> list[int]:
    with ExitStack() as stack:
        listeners = [stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [listener.getsockname()[1] for listener in listeners]


def main() -> None:
    if missing := [tool for tool in TOOLS if not shutil.which(tool)]:
        sys.exit(f"Not on PATH: {', '.join(missing)}. See docs/server/deploying.md.")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        os.environ["XDG_DATA_HOME"] = os.environ["XDG_CONFIG_HOME"] = name  # where Caddy keeps its files
        deploy = scratch / "deploy"
        shutil.copytree(ROOT / "deploy", deploy, ignore=shutil.ignore_patterns("credentials", ".env"))
        for folder in (deploy, deploy / "kubernetes"):
            write_credentials(folder / "credentials", days=1)
        try:
            check_compose(deploy)
            check_caddy(deploy)
            check_kubernetes(deploy)
            check_image(scratch)
        except subprocess.CalledProcessError:
            sys.exit("That failed.")
    print("All of deploy/ passed.")


if __name__ == "__main__":
    main()
