/** What to type for this command. A starter's copy is run through npm, and is not on the PATH. */
export const CLANMELEE = /^["']?clanmelee\b/.test(process.env.npm_lifecycle_script ?? "")
  ? "npx clanmelee"
  : "clanmelee";
