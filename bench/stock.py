"""The peer: a PyScript hello-world as it comes, with the app's versions, on the same host."""

from tableside.site import vendor

PAGE = b"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>Hello</title>
<link rel="stylesheet" href="pyscript/core.css">
<script type="module" src="pyscript/core.js"></script>
</head>
<body>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import display, document
display("Hello, world")
document.documentElement.setAttribute("data-ready", "")
</script>
</body>
</html>
"""


def stock_site() -> dict[str, bytes]:
    folders = {
        "pyscript": vendor.npm_package("@pyscript/core") / "dist",
        "pyodide": vendor.npm_package("pyodide"),
    }
    return {"index.html": PAGE} | {
        f"{name}/{path.name}": path.read_bytes()
        for name, folder in folders.items()
        for path in folder.iterdir()
        if path.is_file() and path.suffix != ".map"
    }
