// An answer leaves the isolate in pages, since a reply is cut at 20,000 characters.
export const WORDS_A_PAGE = 1000;
/** Words after these are not read. So many wrong ones cost more than a table is worth, so the score is 0 either way. */
export const MOST_WORDS_READ = 100_000;
