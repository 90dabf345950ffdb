// Start the app under Node from a library of bytecode. Prints how many bytes of it were loaded.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [modules, library] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(modules, "pyodide/pyodide.mjs")));
const python = await loadPyodide({ stdLibURL: library });
const loaded = python.runPython(`
import salle_boot, sys
with salle_boot._starting():
    import cattrs
    from web.app import App
App().handle("page.go", {"route": "matrix"})
files = (getattr(sys.modules[name], "__file__", "") for name in list(sys.modules))
files = [file for file in files if isinstance(file, str) and file.endswith(".pyc")]
sum(len(salle_boot.__spec__.loader.get_data(file)) for file in files if "importlib/_boot" not in file)`);
console.log(loaded);
