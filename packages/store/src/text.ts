/** For a text column: PostgreSQL refuses NUL. */
export const storable = (text: string): string => text.toWellFormed().replaceAll("\0", "\uFFFD");

/** Reads a `…Json` column. `JSON.stringify` wrote it, which escapes whatever PostgreSQL would refuse. */
export const fromJson = <T>(column: string): T => JSON.parse(column) as T;
