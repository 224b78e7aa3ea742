/** Matches may overlap, since a stray quote in a comment would otherwise hide the import after it. */
const RELATIVE_PATH = /(?=(["'`])(\.\.?(?:\/.{0,1024}?)??)\1)/g;

/**
 * Finds whatever looks like the path in a relative import. It may find too many, so it only decides what is worth
 * reading. The bundler decides what is used.
 */
export const pathsMentionedIn = (text: string): Set<string> =>
  new Set(text.matchAll(RELATIVE_PATH).map(([, , path]) => path!));
