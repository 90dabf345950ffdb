// Start the app under Node from a library of bytecode. Prints the main thread's CPU time, in ms,
// and Python's own report of each import's time.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [modules, library] = process.argv.slice(2);
const used = () => readFileSync("/proc/thread-self/schedstat", "utf8").split(" ")[0] / 1e6;
const { loadPyodide } = await import(pathToFileURL(join(modules, "pyodide/pyodide.mjs")));
const before = used();
const python = await loadPyodide({ stdLibURL: library, env: { PYTHONPROFILEIMPORTTIME: "1" } });
python.runPython(`
import salle_boot
with salle_boot._importing():
    import cattrs
    from web.app import App
App().handle("page.go", {"route": "matrix"})`);
console.log(used() - before);
