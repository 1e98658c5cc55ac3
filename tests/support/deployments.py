"""The containers that deploy/ describes, run as processes on loopback.

Commands, environment, secrets and probes are read from the files. Only names, ports and paths are changed.
"""

import json
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import psycopg
import yaml

from tests.support.hosts import ROOT, TIMEOUT, Program
from tests.support.monitors import eventually, get
from tests.support.ports import free_ports

DEPLOY = ROOT / "deploy"
_IMAGE = (DEPLOY / "Dockerfile").read_text().replace("\\\n", "").rpartition("\nFROM ")[2]
_IMAGE_ENV = dict(re.findall(r"(IMONOPOLY_\w+)=(\S+)", _IMAGE))
_ENTRYPOINT = json.loads(re.search(r"^ENTRYPOINT (.*)", _IMAGE, re.MULTILINE)[1])
_HEALTHCHECK = json.loads(re.search(r"^HEALTHCHECK .*? CMD (.*)", _IMAGE, re.MULTILINE)[1])
_PROGRAMS = {"imonopoly": [sys.executable, "-m", "imonopoly"], "python": [sys.executable]}


@dataclass
class Container:
    name: str
    image: str
    arguments: list[str]
    env: dict[str, str]
    files: dict[str, Path]  # by their paths in the container
    reached_as: dict[str, int]  # HOST:PORT, and the container's port behind it
    probes: list[tuple[int, str]] = field(default_factory=list)  # with none, the image's own check


def in_compose(file, credentials, **variables):
    def filled(match):
        name, _, default = re.sub(r":\?.*", "", match[1]).partition(":-")
        return variables.get(name, default) if default else variables[name]

    project = yaml.safe_load(re.sub(r"\$\{(.*?)\}", filled, (DEPLOY / file).read_text()))
    for name, service in project["services"].items():
        env = _env_file(credentials, service["env_file"]) if "env_file" in service else {}
        env |= {name: str(value) for name, value in service["environment"].items()}
        files = {
            f"/run/secrets/{secret}": _made(credentials, project["secrets"][secret]["file"])
            for secret in service.get("secrets", ())
        }
        port = int(env.get("IMONOPOLY_PORT", 5432 if service["image"].startswith("postgres") else 0))
        assert env.get("IMONOPOLY_KNOWN_AS", name) == name
        yield Container(name, service["image"], service.get("command"), env, files, {f"{name}:{port}": port})


def in_kubernetes(credentials):
    folder = DEPLOY / "kubernetes"
    whole = yaml.safe_load((folder / "kustomization.yaml").read_text())
    objects = [
        each for name in whole["resources"] for each in yaml.safe_load_all((folder / name).read_text())
    ]
    sources = _generated(whole, credentials)
    for workload in (each for each in objects if each["kind"] in ("Deployment", "StatefulSet")):
        pod = workload["spec"]["template"]
        [container] = pod["spec"]["containers"]
        ports = {port["name"]: port["containerPort"] for port in container["ports"]}
        reached_as = {
            f"{each['metadata']['name']}:{port['port']}": ports[port["targetPort"]]
            for each in objects
            if each["kind"] == "Service" and each["spec"]["selector"] == pod["metadata"]["labels"]
            for port in each["spec"]["ports"]
        }
        probes = [container.get(kind, {}).get("httpGet") for kind in ("livenessProbe", "readinessProbe")]
        for index in range(workload["spec"].get("replicas", 1)):
            yield Container(
                f"{workload['metadata']['name']}-{index}",
                container["image"],
                container.get("args"),
                _pod_env(container, sources, index),
                _mounted(pod["spec"], sources),
                reached_as,
                [(ports[probe["port"]], probe["path"]) for probe in filter(None, probes)],
            )


def _generated(kustomization, credentials):
    sources = {
        each["name"]: dict(line.split("=", 1) for line in each["literals"])
        for each in kustomization["configMapGenerator"]
    }
    for each in kustomization["secretGenerator"]:
        sources[each["name"]] = {Path(name).name: _made(credentials, name) for name in each.get("files", ())}
        for name in each.get("envs", ()):
            sources[each["name"]] |= _env_file(credentials, name)
    return sources


def _pod_env(container, sources, index):
    fields = {"status.podIP": "127.0.0.1", "metadata.labels['apps.kubernetes.io/pod-index']": str(index)}
    env = {}
    for entry in container["env"]:
        if "value" in entry:
            env[entry["name"]] = re.sub(r"\$\((\w+)\)", lambda match: env[match[1]], entry["value"])
        else:
            [(kind, at)] = entry["valueFrom"].items()
            env[entry["name"]] = (
                fields[at["fieldPath"]] if kind == "fieldRef" else sources[at["name"]][at["key"]]
            )
    return env


def _mounted(pod, sources):
    secrets = {
        each["name"]: each["secret"]["secretName"] for each in pod.get("volumes", ()) if "secret" in each
    }
    return {
        f"{mount['mountPath']}/{name}": path
        for mount in pod["containers"][0]["volumeMounts"]
        if mount["name"] in secrets
        for name, path in sources[secrets[mount["name"]]].items()
    }


def _made(credentials, path):
    return credentials / Path(path).relative_to("credentials")


def _env_file(credentials, path):
    return dict(line.split("=", 1) for line in _made(credentials, path).read_text().split())


class Process(Program):
    """One container of our image, with a folder for its file system."""

    def __init__(self, container, root):
        self.container, self._root = container, root
        (root / "data").mkdir(parents=True)
        for path, source in container.files.items():
            (target := root / path.lstrip("/")).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, target)
        env = _IMAGE_ENV | container.env
        inner = [int(value) for name, value in env.items() if name.endswith("_PORT")]
        self.ports = dict(zip(inner, free_ports(len(inner)), strict=True))
        self.monitor = self.ports[int(env["IMONOPOLY_MONITOR_PORT"])]
        super().__init__(*container.arguments, program=_local(_ENTRYPOINT), cwd=root / "data", env=env)

    def move_to_loopback(self, addresses):
        for name, value in self.env.items():
            if name.endswith("_PORT"):
                self.env[name] = str(self.ports[int(value)])
            elif name.endswith(("_BIND", "_KNOWN_AS")):
                self.env[name] = "127.0.0.1"
            elif value.startswith("/"):
                self.env[name] = f"{self._root}{value}"
            elif name in ("IMONOPOLY_COORDINATOR", "IMONOPOLY_STORE"):
                self.env[name] = _readdressed(value, addresses)
        self.env["PYTHONPATH"] = str(ROOT)

    def wait_until_ready(self):
        eventually(lambda: get(self.monitor, "/readyz")[0] == 200, self)
        for port, path in self.container.probes:
            assert get(self.ports[port], path)[0] == 200
        if not self.container.probes:
            assert self.is_healthy()

    def is_healthy(self):
        command = [word.replace(":9464", f":{self.monitor}") for word in _local(_HEALTHCHECK)]
        return subprocess.run(command, timeout=TIMEOUT).returncode == 0

    def execute(self, *command):
        """As `docker compose exec` or `kubectl exec` would."""
        with Program(program=_local(command), cwd=self._root / "data", env=self.env) as program:
            assert program.process.wait(TIMEOUT) == 0, program.lines
        return program.lines


class Proxy(Program):
    """Caddy with deploy/Caddyfile. For a loopback address it signs a certificate of its own."""

    def __init__(self, container, root, addresses):
        root.mkdir()
        env = {"XDG_DATA_HOME": str(root), "XDG_CONFIG_HOME": str(root), **container.env}
        env["UPSTREAMS"] = _readdressed(env["UPSTREAMS"], addresses)
        adapt = [shutil.which("caddy"), "adapt", "--config", DEPLOY / "Caddyfile"]
        config = json.loads(subprocess.run(adapt, env=env, capture_output=True, check=True).stdout)
        for server in config["apps"]["http"]["servers"].values():
            server |= {"listen": [env["DOMAIN"]], "automatic_https": {"disable_redirects": True}}
        (root / "caddy.json").write_text(json.dumps(config))
        self.authority = root / "caddy/pki/authorities/local/root.crt"
        super().__init__("run", "--config", "caddy.json", program=["caddy"], cwd=root, env=env)

    def wait_until_ready(self):
        eventually(lambda: any("certificate obtained" in line for line in self.lines), self)


def _local(command):
    return [*_PROGRAMS[command[0]], *command[1:]]


def _readdressed(text, addresses):
    return re.sub(r"[\w-]+:[0-9]+", lambda match: addresses[match[0]], text)


@contextmanager
def running(containers, folder, postgres=None):
    """By name. All are launched at once; the tests' own server stands in for the database's container."""
    containers, every, addresses = list(containers), {}, {}
    for container in containers:
        if container.image.startswith("imonopoly"):
            every[container.name] = process = Process(container, folder / container.name)
            ports = process.ports
        elif container.image.startswith("postgres"):
            ports = {5432: postgres.port}
            _make_database(postgres, container.env["POSTGRES_USER"])
        else:
            continue
        addresses |= {name: f"127.0.0.1:{ports[port]}" for name, port in container.reached_as.items() if port}
    for process in every.values():
        process.move_to_loopback(addresses)
    every |= {c.name: Proxy(c, folder / c.name, addresses) for c in containers if c.image.startswith("caddy")}
    with ExitStack() as stack:
        for program in every.values():
            if isinstance(program, Process):
                program.launch()
                stack.callback(program.stop)
        for program in every.values():
            # The proxy last, or it would find its upstreams down, and look again only after a while.
            program.wait_until_ready() if isinstance(program, Process) else stack.enter_context(program)
        yield every


def _make_database(postgres, name):
    """The image makes one that is named after its user."""
    with psycopg.connect(postgres.server, autocommit=True) as connection:
        connection.execute(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")
        connection.execute(f"CREATE DATABASE {name}")
