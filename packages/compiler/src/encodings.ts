/** Text is never decoded by a guess, which could be wrong in silence. A guess only goes into a message. */

/** What the decoder puts in place of bytes that are not UTF-8. */
export const REPLACEMENT_CHARACTER = "\ufffd";

/** Editors and zip tools on Windows write these. A few words are too little to choose among all known encodings. */
const CODE_PAGES = `gb18030 big5hkscs cp932 cp949 cp874 cp850 cp852 cp866
  cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257`.split(/\s+/);
const MAX_SAMPLE_BYTES = 10_000;
/** The names by which editors list them. */
const USUAL_NAMES: Record<string, string> = { GB18030: "GBK (GB18030)", CP932: "Shift JIS", CP949: "EUC-KR" };

export const isAscii = (text: string): boolean => /^\p{ASCII}*$/u.test(text);

/** Only the words that are not ASCII count, since the code around them would pass for a Western language. */
export async function guessCodePage(bytes: Uint8Array): Promise<string | undefined> {
  const words = Buffer.from(bytes)
    .toString("latin1")
    .split(/[^a-z\x80-\xff]+/i)
    .filter((word) => !isAscii(word));
  if (words.length === 0) return undefined;
  const { chardet } = await import("jschardet");
  const options = { includeEncodings: CODE_PAGES, maxBytes: MAX_SAMPLE_BYTES, emptyInputEncoding: "cp1252" };
  const { encoding } = chardet.detect(Buffer.from(words.join(" "), "latin1"), options);
  return encoding ? (USUAL_NAMES[encoding] ?? encoding) : undefined;
}

/** Bytes with zeros among them may be UTF-16 without a byte-order mark, or UTF-32. */
export async function guessWideEncoding(bytes: Uint8Array): Promise<string | undefined> {
  const { chardet } = await import("jschardet");
  const { encoding } = chardet.detect(bytes, { maxBytes: MAX_SAMPLE_BYTES });
  return /^utf-(16|32)/i.exec(encoding ?? "")?.[0].toUpperCase();
}

/** Without an encoding, the file is UTF-8 now, and its letters were lost before it was saved. */
export const explainTextEncoding = (file: string, encoding: string | undefined): string =>
  encoding === undefined
    ? `${file} has letters that were lost when it was opened in the wrong encoding. Type them again, and save it as UTF-8.`
    : `${file} seems to be in the encoding ${encoding}, so some of its letters cannot be read. ` +
      "Open it in your editor with the encoding in which it looks right, and save it as UTF-8.";

export const explainNameEncoding = (encoding: string | undefined): string =>
  `The package's file names ${encoding ? `seem to be in the encoding ${encoding}` : "are in an old encoding"}, so ` +
  "some of their letters cannot be read. Use only the letters a to z in them, or save the names as UTF-8. To do that " +
  'with a zip\'s, hand in the folder itself, on the page or with "clanmelee submit".';
