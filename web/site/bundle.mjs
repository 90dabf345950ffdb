// Bundle the named files of web/static. Prints {name: {text, inputs}} as JSON.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { join } from "node:path";

const [modules, folder, ...names] = process.argv.slice(2);
const esbuild = createRequire(join(modules, "/"))("esbuild");

// As docs/hosting.md states them. Newer syntax is lowered for these, or stops the build.
const OLDEST_BROWSERS = ["ios16.4", "safari16.4", "chrome98", "firefox113"];

// Every change to PyScript and Pyodide, as [file, text that must occur exactly once, replacement].
const REWRITES = [
  // Chromium can crash while Python runs on a switched stack (JSPI), which Salle has no use for.
  // See https://github.com/pyodide/pyodide/issues/6106.
  ["pyodide/pyodide.asm.mjs", "var canConstructWasm=true", "var canConstructWasm=false"],
  // iOS 18 accepts wasm-gc and then crashes, so there Pyodide must do as where it is refused.
  // See https://github.com/pyodide/pyodide/issues/5428. These are its only two wasm-gc modules.
  ["pyodide/pyodide.asm.mjs", "function getPyEMTrampolinePtr(){", "function getPyEMTrampolinePtr(){if(ON_IOS)return 0;"],
  ["pyodide/pyodide.mjs", "try{let e=await WebAssembly.compile(", "if(!ON_IOS)try{let e=await WebAssembly.compile("],
  // The worker that makes a snapshot is a classic one, which Pyodide refuses only for want of import().
  ["pyodide/pyodide.mjs", 'if(r&&ae())throw new Error("Classic web workers are not supported");', ""],
  // Pyodide asks for room for a snapshot with INITIAL_MEMORY, which its own WebAssembly ignores.
  ["pyodide/pyodide.asm.mjs", "Module.HEAP8.set(t),l}", "Module.growMemory(t.length),Module.HEAP8.set(t),l}"],
  // Pyodide is in this bundle, and not at a URL.
  [
    "polyscript/esm/interpreters.js",
    "import(/* webpackIgnore: true */url)",
    `import(${JSON.stringify(join(folder, "loader/pyodide.js"))})`,
  ],
  // Watching the document for new Python would slow each redraw, and let markup run code.
  ["polyscript/esm/index.js", "addAllListeners(observe(document))", "addAllListeners(document)"],
  // No editors, terminals or error overlays.
  ["@pyscript/core/src/config.js", 'import allPlugins from "./plugins.js"', "const allPlugins = {}"],
  // PyScript's Python package is shipped as bytecode, so it need not be written out as source.
  ["@pyscript/core/src/stdlib.js", 'import pyscript from "./stdlib/pyscript.js"', "const pyscript = {}"],
];

function rewrite(source, [file, before, after]) {
  const pieces = source.split(before);
  if (pieces.length !== 2) throw new Error(`${file} has ${pieces.length - 1} matches for ${before}`);
  return pieces.join(after);
}

/** Emscripten binds a variable to each export of the WebAssembly. Few of them are ever read. */
async function withoutUnreadExports(source) {
  const loader = await readFile(join(modules, "pyodide/pyodide.mjs"), "utf8");
  const uses = new Map();
  for (const [word] of `${source} ${loader}`.matchAll(/\w+/g)) uses.set(word, (uses.get(word) ?? 0) + 1);
  const unread = new Set();
  const binding = /(?<=[;{])(\w+)=Module\["\1"\]=wasmExports\["\w+"\](?:\.value>>>0)?(?:;|(?=}))/g;
  return source
    .replace(binding, (statement, name) => {
      // Its declaration, and twice in this statement.
      if (uses.get(name) > 3) return statement;
      unread.add(name);
      return "";
    })
    .replace(/(?<=var )[\w,]+(?=;function assignWasmExports)/, (names) =>
      names.split(",").filter((name) => !unread.has(name)).join(),
    );
}

const pyscriptInOneFile = {
  name: "pyscript-in-one-file",
  setup(build) {
    const pending = new Set(REWRITES.map(([file]) => join(modules, file)));
    build.onLoad({ filter: /\.m?js$/ }, async ({ path }) => {
      if (!pending.delete(path)) return;
      const changes = REWRITES.filter(([file]) => join(modules, file) === path);
      const source = changes.reduce(rewrite, await readFile(path, "utf8"));
      return { contents: path.endsWith("pyodide.asm.mjs") ? await withoutUnreadExports(source) : source };
    });
    build.onEnd(() => ({
      errors: [...pending].map((path) => ({ text: `${path} was not rewritten` })),
    }));
    // What the vendors load on demand (editors, TOML, Node's own modules) is never asked for.
    build.onResolve({ filter: /./ }, ({ kind, importer, path }) => {
      const onDemand = kind === "dynamic-import" || kind === "require-call";
      if (onDemand && importer.startsWith(modules) && !path.startsWith(folder)) {
        return { path, external: true };
      }
    });
    build.onResolve({ filter: /^@webreflection\/idb-map/ }, () => ({
      path: join(folder, "loader/memory-store.js"),
    }));
  },
};

const RUNTIME = {
  format: "esm",
  plugins: [pyscriptInOneFile],
  inject: [join(folder, "loader/downloads.js"), join(folder, "loader/device.js")],
};

async function bundle(name) {
  const { outputFiles, metafile } = await esbuild.build({
    entryPoints: [join(folder, name)],
    absWorkingDir: modules,
    nodePaths: [modules],
    target: OLDEST_BROWSERS,
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    legalComments: "none", // the page carries whole licences instead
    logLevel: "silent",
    loader: { ".woff2": "dataurl", ".svg": "dataurl" },
    ...(name === "loader/runtime.js" ? RUNTIME : {}),
  });
  return [name, { text: outputFiles[0].text, inputs: Object.keys(metafile.inputs) }];
}

try {
  console.log(JSON.stringify(Object.fromEntries(await Promise.all(names.map(bundle)))));
} catch (error) {
  if (!error.errors) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
