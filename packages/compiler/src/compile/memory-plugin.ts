import type { Plugin } from "esbuild";
import { isJson, isTypeScript } from "../file-kinds.ts";
import type { SourcePackage } from "../source-package.ts";
import { REFUSAL } from "./build-problem.ts";
import { computedImportErrors } from "./computed-imports.ts";
import { NAMESPACE } from "./esbuild-options.ts";
import type { ImportResolver } from "./imports.ts";

/**
 * A "#!" line is legal only at the very start of a script, and the bundle gets wrapped. The last source map comment is
 * the one that counts, so ours overrides any that the file has.
 */
const prepared = (code: string): string => `${code.replace(/^#!/, "//")}\n//# sourceMappingURL=none`;

/** Serves every import from memory, and adds what it loads to `used`. */
export function memoryPlugin(source: SourcePackage, resolve: ImportResolver, used: Set<string>): Plugin {
  return {
    name: NAMESPACE,
    setup(build) {
      build.onResolve({ filter: /^/ }, ({ kind, path, importer }) => {
        const resolution = kind === "entry-point" ? { file: source.entry } : resolve(path, importer);
        if ("file" in resolution) return { path: resolution.file, namespace: NAMESPACE };
        if ("external" in resolution) return { path: resolution.external, external: true };
        return { errors: [{ text: resolution.refusal, detail: REFUSAL }] };
      });
      build.onLoad({ filter: /^/ }, async ({ path, namespace }) => {
        if (namespace !== NAMESPACE) throw new Error("The bundler looked outside the package.");
        used.add(path);
        const text = source.files.get(path)!;
        if (isJson(path)) return { contents: text, loader: "json" };
        const file = { contents: prepared(text), loader: isTypeScript(path) ? "ts" : "js" } as const;
        const errors = await computedImportErrors(build.esbuild, { ...file, sourcefile: path });
        return errors.length > 0 ? { errors } : file;
      });
    },
  };
}
