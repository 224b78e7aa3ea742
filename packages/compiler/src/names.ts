import { resolve } from "node:path";

const EXTENSION = /\.(tar\.\w+|[cm]?[jt]s(\.txt)?|zip|tgz|tar|gz|git|rar|7z|jar|java|txt|pdf)$/i;
const GENERIC_NAME = /^(index\.[cm]?[jt]s|src|\.git|)$/i;

/** Names a package whose code gives no name. */
export function packageNameOf(locationOrFileName: string): string {
  const isRelative = /^(\.\.?|src)([/\\]|$)|(^|[/\\])\.\.?[/\\]?$/.test(locationOrFileName);
  const segments = (isRelative ? resolve(locationOrFileName) : locationOrFileName).split(/[/\\:]/);
  const telling = segments.findLast((segment) => !GENERIC_NAME.test(segment)) ?? segments.at(-1) ?? "";
  return telling.replace(EXTENSION, "") || "package";
}
