import type { Metafile } from "esbuild";
import { packagePathOf } from "./esbuild-options.ts";

/** For each file, the package's files that it imports, in their order, each with the name that it is imported by. */
export type ImportGraph = Map<string, Map<string, string>>;

export function importGraphOf({ inputs }: Metafile): ImportGraph {
  return new Map(
    Object.entries(inputs).map(([file, { imports }]) => [
      packagePathOf(file),
      new Map(
        imports.filter(({ external }) => !external).map(({ path, original }) => [packagePathOf(path), original ?? ""]),
      ),
    ]),
  );
}

/**
 * The chain of imports that first leads from a file to one of the targets, both ends included. It goes depth first, as
 * loading does, so from the entry it gives the files that are still waiting while the target runs.
 */
export function chainOfImports(graph: ImportGraph, from: string, targets: readonly string[]): string[] | undefined {
  const seen = new Set<string>();
  function visit(file: string): string[] | undefined {
    if (targets.includes(file)) return [file];
    seen.add(file);
    for (const next of graph.get(file)?.keys() ?? []) {
      const rest = seen.has(next) ? undefined : visit(next);
      if (rest) return [file, ...rest];
    }
    return undefined;
  }
  return visit(from);
}
