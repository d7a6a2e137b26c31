"""Gets what the laptops are made of from Debian's packages, without installing those."""

import os
import platform
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

CHECKOUT = Path(__file__).resolve().parents[2]
CACHE = Path.home() / ".cache" / "facedown-bluetooth-rig"
PARTS = CACHE / "parts"
PYBLUEZ = PARTS / "usr/lib/python3/dist-packages"

INSTALLED = ("qemu-system-x86", "kmod", "cpio", "dbus", "libglib2.0-0", "libdw1", "libasound2")
UNPACKED = ("busybox-static", "bluez", "bluez-test-tools", "libbluetooth3", "python3-bluez")
MODULES = ("virtio_pci", "virtio_console", "9pnet_virtio", "9p", "overlay", "hci_uart", "rfcomm")


class RigFailure(Exception):
    pass


def check_this_machine() -> None:
    is_root = sys.platform == "linux" and os.geteuid() == 0
    if platform.machine() != "x86_64" or not shutil.which("apt-get") or not is_root:
        raise RigFailure("The rig needs Debian 12 on x86-64, and root.")
    states = _run("dpkg-query", "--show", "--showformat=${Package} ${db:Status-Status}\n")
    if missing := [name for name in INSTALLED if f"{name} installed" not in states.splitlines()]:
        raise RigFailure(f"First run: apt-get install --no-install-recommends {' '.join(missing)}")


def fetch_parts() -> None:
    """Download and unpack the packages, unless an earlier run has."""
    if PARTS.exists():
        return
    image = re.search(
        r"Depends: (linux-image\S+)", _run("apt-cache", "depends", "linux-image-amd64")
    )
    if not image:
        raise RigFailure("apt knows no kernel. First run: apt-get update")
    with TemporaryDirectory(dir=CACHE) as scratch:
        folder = Path(scratch)
        _run("apt-get", "-o", "Acquire::Retries=5", "download", image[1], *UNPACKED, folder=folder)
        for package in folder.glob("*.deb"):
            _run("dpkg", "--extract", package, folder / "parts")
        _run("depmod", "--basedir", folder / "parts", _kernel_version(folder / "parts"))
        (folder / "parts").rename(PARTS)


def build_boot_files(folder: Path, python: Path) -> None:
    """Write `kernel` and `initrd` into the folder."""
    version, tree = _kernel_version(PARTS), folder / "tree"
    shutil.copy(PARTS / f"boot/vmlinuz-{version}", folder / "kernel")
    for name in ("bin", "modules"):
        (tree / name).mkdir(parents=True)
    shutil.copy(PARTS / "bin/busybox", tree / "bin")
    shutil.copy(Path(__file__).parent / "inside/init.sh", tree / "init")
    (tree / "init").chmod(0o755)
    for position, module in enumerate(_modules_in_order(version)):
        shutil.copy(module, tree / f"modules/{position:02}.ko")
    places = {"CHECKOUT": CHECKOUT, "PARTS": PARTS, "PYTHON": python}
    exports = (f"export {name}={shlex.quote(str(path))}\n" for name, path in places.items())
    (tree / "places").write_text("".join(exports), encoding="utf-8")
    _run("sh", "-c", "find . | cpio --create --format=newc > ../initrd", folder=tree)


def compile_ahead(python: Path) -> None:
    """Compile the bytecode now.

    The laptops can't keep it, and would be slow to make it anew for each command.
    """
    libraries = "import sysconfig; print(sysconfig.get_path('purelib'))"
    installed = Path(_run(python, "-c", libraries).strip())
    folders = [installed, PYBLUEZ, *(CHECKOUT / name for name in ("game", "net", "tools"))]
    # Its status doesn't matter: some libraries ship files that are not meant to compile.
    subprocess.run([python, "-m", "compileall", "-qq", "-j0", *folders], capture_output=True)


def _kernel_version(parts: Path) -> str:
    (modules,) = (parts / "lib/modules").iterdir()
    return modules.name


def _modules_in_order(version: str) -> list[str]:
    steps = _run("modprobe", "-d", PARTS, "-S", version, "--all", "--show-depends", *MODULES)
    return list(dict.fromkeys(re.findall(r"^insmod (.+\.ko)", steps, re.MULTILINE)))


def _run(*words: str | Path, folder: Path | None = None) -> str:
    plain = {"LC_ALL": "C", "PATH": f"{os.environ['PATH']}:/usr/sbin:/sbin"}
    done = subprocess.run(words, cwd=folder, env=os.environ | plain, capture_output=True, text=True)
    if done.returncode:
        raise RigFailure(f"{shlex.join(map(str, words))} failed:\n{done.stderr}")
    return done.stdout
