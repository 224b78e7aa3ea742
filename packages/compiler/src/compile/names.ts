const ESBUILD_HELPER = /^(var __name\d* = \(target, value\) => )(__defProp\d*\(.*\));$/m;

/**
 * Bundling renames some classes, and code may go by `constructor.name`, so esbuild is told to put names back. But it
 * would then also rename each closure as it is made, which is slow and makes it several times larger. This has it stop
 * naming closures after the first thousand. It keeps to its line, so the source map holds.
 */
export function limitClosureNaming(code: string): string {
  return code.replace(
    ESBUILD_HELPER,
    "$1target.prototype || __closuresNamed++ < 1000 ? $2 : target, __closuresNamed = 0;",
  );
}
