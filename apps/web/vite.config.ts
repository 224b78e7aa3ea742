import { games } from "@clanmelee/registry";
import { marked } from "marked";
import { defineConfig, type Plugin } from "vite";

/** Makes a page of the manual importable as HTML. */
const manualPages: Plugin = {
  name: "manual-pages",
  transform: {
    filter: { id: /\.md$/ },
    handler(markdown) {
      // A table may scroll sideways, which a keyboard can do only to what it can focus.
      const html = marked(markdown, { async: false }).replaceAll("<table>", '<table tabindex="0">');
      return { code: `export default ${JSON.stringify(html)};`, map: null };
    },
  },
};

export default defineConfig(({ mode }) => ({
  root: import.meta.dirname,
  logLevel: "warn",
  plugins: [manualPages],
  server: { proxy: { "/api/": { target: "http://127.0.0.1:3000", changeOrigin: false } } },
  define: {
    RULES_VERSIONS: JSON.stringify(Object.fromEntries(games.map(({ id, rulesVersion }) => [id, rulesVersion]))),
    ...(mode === "report" && { "process.env.NODE_ENV": '"production"' }),
  },
  build: {
    reportCompressedSize: false,
    license: { fileName: "licenses.txt" },
    rolldownOptions: { checks: { moduleLevelDirective: false, pluginTimings: false } },
    ...(mode === "report"
      ? {
          outDir: "dist/report",
          lib: {
            entry: "src/report/main.tsx",
            formats: ["iife"],
            name: "report",
            fileName: () => "report.js",
            cssFileName: "report",
          },
        }
      : // The content security policy allows no data: addresses.
        { assetsInlineLimit: 0 }),
  },
}));
