export { columnsAmong, plainHeading } from "./columns.ts";
export { tidy } from "./people.ts";
export { readSheetText } from "./sheet-text.ts";
export { STRAY_QUOTE } from "./sheet.ts";
