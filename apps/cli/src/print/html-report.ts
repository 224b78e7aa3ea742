import { hash } from "node:crypto";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { ReportData } from "@clanmelee/web/report-data";

// The command runs from its bundle, three folders below the root.
const BUILT = join(import.meta.dirname, "../../../apps/web/dist/report");

const allowing = (text: string): string => `'sha256-${hash("sha256", text, "base64")}'`;

/** One file that needs no server and no network. */
export async function writeHtmlReport(file: string, data: ReportData): Promise<void> {
  const script = (await readFile(join(BUILT, "report.js"), "utf8")).replaceAll(/<(?=\/?script|!--)/gi, "\\x3C");
  const styles = await readFile(join(BUILT, "report.css"), "utf8");
  const policy = `default-src 'none'; script-src ${allowing(script)}; style-src ${allowing(styles)}; font-src data:; img-src data:`;
  const html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="content-security-policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>${styles}</style>
</head>
<body>
<div id="root"></div>
<script id="data" type="application/json">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
</body>
</html>
`;
  await writeFile(file, html).catch((error: Error) => {
    throw new Error(`Cannot write the report (${error.message}). Give --report a file in a folder that exists.`);
  });
}
