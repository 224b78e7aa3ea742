/** The number of bytes in a megabyte. */
export const MEGABYTE = 2 ** 20;
