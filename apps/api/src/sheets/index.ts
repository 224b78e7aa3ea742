export { columnsAmong, plainHeading } from "./columns.ts";
export { describeDoubt, Directory } from "./directory.ts";
export type { Identifiers } from "./identifiers.ts";
export { asIdentifier, tidy } from "./people.ts";
export { readSheetText } from "./sheet-text.ts";
export { STRAY_QUOTE } from "./sheet.ts";
