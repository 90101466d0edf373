// Runs archiver.py inside Pyodide. Usage: compile.mjs VENDOR_DIRECTORY JOB_DIRECTORY
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const [vendor, directory] = process.argv.slice(2);
const { loadPyodide } = createRequire(join(vendor, "package.json"))("pyodide");
const { lock } = JSON.parse(readFileSync(join(directory, "job.json"), "utf8"));
const wheels = join(vendor, "wheels/");

const pyodide = await loadPyodide({
  env: {
    PYTHONHASHSEED: "0", // the same bytes from every build
    PYTHONNODEBUGRANGES: "1", // tracebacks keep their lines; columns would only add download
  },
  ...(lock && { lockFileContents: lock, packageBaseUrl: wheels, packageCacheDir: wheels }),
});
pyodide.mountNodeFS("/job", directory);
try {
  pyodide.runPython(readFileSync(new URL("archiver.py", import.meta.url), "utf8"));
  await pyodide.runPythonAsync("import pyodide_js; await main(pyodide_js)");
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
