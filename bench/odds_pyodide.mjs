// Calls main(clock) of each module inside Pyodide. Usage: odds_pyodide.mjs PROJECT ICEPOOL MODULE...
import { cpus } from "node:os";
import { loadPyodide } from "pyodide";

// Python's own clocks in Pyodide all give elapsed time, which a busy machine inflates.
function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const [project, icepool, ...modules] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONPATH: "/project:/peers" } });
pyodide.mountNodeFS("/project", project);
pyodide.mountNodeFS("/peers/icepool", icepool);
pyodide.runPython(`
import importlib, sys
sys.dont_write_bytecode = True
importlib.invalidate_caches()  # the folders were mounted after Python started
`);

console.log(`Pyodide ${pyodide.version}, Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}`);
try {
  const met = modules.map((name) => pyodide.pyimport(name).main(cpuSeconds));
  process.exitCode = met.every(Boolean) ? 0 : 1;
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
