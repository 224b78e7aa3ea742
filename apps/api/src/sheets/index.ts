export { plainHeading } from "./columns.ts";
export { tidy } from "./people.ts";
export { readSheetText } from "./sheet-text.ts";
