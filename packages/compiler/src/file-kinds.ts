export const isCode = (path: string): boolean => /\.[cm]?[jt]s$/i.test(path);
export const isJson = (path: string): boolean => /\.json$/i.test(path);
export const isTypeScript = (path: string): boolean => /\.[cm]?ts$/i.test(path);
export const isDeclaration = (path: string): boolean => /\.d\.[cm]?ts$/i.test(path);

export const isTestOrConfig = (path: string): boolean =>
  /(^|\/)(tests?|specs?|__tests__|__mocks__)\/|(^|[/._-])(test|spec|bench)\.\w+$|\.(config|conf|setup|workspace)\.\w+$/i.test(
    path,
  );

export const BUILD_FOLDERS = ["dist", "build", "out", "coverage", "vendor"];

/** The folder of build output that a file lies in. Tools write no TypeScript source, so that is never output. */
export function buildFolderOf(path: string): string | undefined {
  if (!/\.([cm]?js|d\.[cm]?ts|map|json)$/i.test(path)) return undefined;
  const folders = path.toLowerCase().split("/").slice(0, -1);
  return folders.find((folder) => BUILD_FOLDERS.includes(folder));
}

export const withLowerCaseExtension = (path: string): string => path.replace(/\.\w+$/, (end) => end.toLowerCase());

/** Returns the file that a JavaScript file of this name would be compiled from. */
export const typeScriptSourceOf = (path: string): string =>
  withLowerCaseExtension(path).replace(/\.([cm]?)js$/, ".$1ts");
