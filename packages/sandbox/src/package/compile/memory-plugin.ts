import type { Loader, Plugin } from "esbuild";
import { isJson, isTypeScript } from "../file-kinds.ts";
import type { SourcePackage } from "../source-package.ts";
import { importResolver } from "./imports.ts";

const NAMESPACE = "package";
export const REFUSAL = "refusal";

/** The path in the package, from the way that esbuild prints it. */
export const packagePathOf = (printed: string): string => printed.replace(`${NAMESPACE}:`, "");

const loaderOf = (path: string): Loader => (isJson(path) ? "json" : isTypeScript(path) ? "ts" : "js");

/**
 * A "#!" line is legal only at the very start of a script, and the bundle gets wrapped.
 * The last source map comment is the one that counts, so ours disarms any that the file brings.
 */
const prepared = (code: string): string => `${code.replace(/^#!/, "//")}\n//# sourceMappingURL=none`;

/**
 * Serves every import from memory, and adds what it loads to `used`.
 * Never give esbuild a `resolveDir`: it would search the disk for imports such as require(`./${name}`).
 */
export function memoryPlugin(source: SourcePackage, importable: readonly string[], used: Set<string>): Plugin {
  const resolve = importResolver([...source.files.keys()], importable);
  return {
    name: NAMESPACE,
    setup(build) {
      build.onResolve({ filter: /^/ }, ({ kind, path, importer }) => {
        const resolution = kind === "entry-point" ? { file: source.entry } : resolve(path, importer);
        if ("file" in resolution) return { path: resolution.file, namespace: NAMESPACE };
        if ("external" in resolution) return { path: resolution.external, external: true };
        return { errors: [{ text: resolution.refusal, detail: REFUSAL }] };
      });
      build.onLoad({ filter: /^/ }, ({ path }) => {
        used.add(path);
        const text = source.files.get(path)!;
        return { contents: isJson(path) ? text : prepared(text), loader: loaderOf(path) };
      });
    },
  };
}
