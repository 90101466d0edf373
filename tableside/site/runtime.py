"""The files of Pyodide, PyScript and morphdom that the page loads, and no others."""

from tableside.site import vendor
from tableside.site.cache import digest

PYODIDE = ("pyodide.mjs", "pyodide.asm.js", "pyodide.asm.wasm")
# PyScript loads its error plugin even when that is turned off, in order to turn it off.
PYSCRIPT = ("core.js", "core-*.js", "toml-V4Savzlc.js", "error-*.js")


def runtime() -> tuple[str, dict[str, bytes]]:
    """The runtime's directory in the site, which changes only when it does, and its files."""
    paths = [vendor.npm_package("pyodide") / name for name in PYODIDE]
    paths += [next((vendor.npm_package("@pyscript/core") / "dist").glob(p)) for p in PYSCRIPT]
    paths += [vendor.npm_package("morphdom") / "dist/morphdom-umd.min.js"]
    paths += [vendor.wheel(name) for name in vendor.SERVED_WHEELS]
    # Some hosts have no type for .mjs, and a browser then refuses to run it.
    files = {path.name.replace(".mjs", ".js"): path.read_bytes() for path in paths}
    directory = f"runtime/{digest(files)}/"
    return directory, {directory + name: content for name, content in files.items()}
