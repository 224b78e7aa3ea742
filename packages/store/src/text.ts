/** For a text column: PostgreSQL refuses NUL. */
export const storable = (text: string): string => text.toWellFormed().replaceAll("\0", "\uFFFD");
