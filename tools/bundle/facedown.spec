"""Tells PyInstaller what the app is made of on each system."""

import sys
import sysconfig
from importlib.metadata import version
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

from net.lan.advert import SERVICE

ROOT = Path(SPECPATH).parents[1]
ICON = None if sys.platform == "linux" else str(ROOT / "assets" / "icon.png")
MACOS_KEYS = {
    "NSBluetoothAlwaysUsageDescription": "Facedown uses Bluetooth to play with friends nearby.",
    "NSLocalNetworkUsageDescription": "Facedown finds and hosts tables on your network.",
    "NSBonjourServices": [SERVICE.removesuffix(".local.")],
    "NSHighResolutionCapable": True,
    "LSApplicationCategoryType": "public.app-category.board-games",
}

# Games and the phones' program are imported by name, and compiled modules hide what they import.
packages = ["game", "net", "charset_normalizer", "openskill", "zeroconf"]
packages += ["dbus_fast"] if sys.platform == "linux" else []
modules = [module for package in packages for module in collect_submodules(package)]
# mypyc keeps a library's code in a module whose name changes with each release.
installed = Path(sysconfig.get_path("platlib"))
modules += [library.name.partition(".")[0] for library in installed.glob("*__mypyc.*")]

data = [
    (str(path), str(path.parent.relative_to(ROOT)))
    for package in ("assets", "game", "net")
    for path in (ROOT / package).rglob("*.*")
    if path.is_file() and path.suffix not in (".py", ".pyc")
]
data += copy_metadata("facedown", recursive=True)  # Our version, and the libraries' licences.

analysis = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=data,
    hiddenimports=modules,
    excludes=["PIL", "setuptools", "tkinter"],
)
code = PYZ(analysis.pure)


def program(name, console):
    return EXE(code, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=ICON)


if sys.platform == "win32":  # There, a program either always opens a console or never has one.
    programs = [program("Facedown", console=False), program("facedown-console", console=True)]
else:
    programs = [program("facedown", console=sys.platform == "linux")]
folder = COLLECT(*programs, analysis.binaries, analysis.datas, name="Facedown")

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Facedown.app",
        icon=ICON,
        bundle_identifier="app.facedown",
        version=version("facedown"),
        info_plist=MACOS_KEYS,
    )
