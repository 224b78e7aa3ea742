import { MEGABYTE } from "@clanmelee/engine/units";

export const MAX_UPLOAD_BYTES = 10 * MEGABYTE;
export const MAX_SOURCE_BYTES = 2 * MEGABYTE;
export const MAX_SOURCE_FILES = 500;
/** A tarball can only be read whole, so its node_modules count here. */
export const MAX_EXPANDED_BYTES = 100 * MEGABYTE;
export const MAX_LISTED_FILES = 20_000;
export const MAX_PATH_LENGTH = 1024;
export const MAX_BUNDLE_BYTES = 16 * MEGABYTE;

export const inMegabytes = (bytes: number): string => `${Math.ceil((bytes / MEGABYTE) * 10) / 10} MB`;
