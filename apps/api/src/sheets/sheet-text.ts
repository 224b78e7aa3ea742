import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { windows1252fromString } from "@exodus/bytes/single-byte.js";
import { HttpError } from "../http/problems.ts";
import { BYTE_ORDER_MARK, toCsv } from "./csv.ts";
import { readWorkbook } from "./workbook.ts";

const [ZIP_SIGNATURE, OLD_EXCEL_SIGNATURE] = ["504b0304", "d0cf11e0"];
/** Excel's plain CSV. Names are too short to tell other code pages from this one. */
const WESTERN = "Windows-1252";

/** A spreadsheet's file as text. A workbook is turned into CSV. */
export interface SheetText {
  text: string;
  /** What the file's byte-order mark says, if it has one. */
  marked: ReturnType<typeof getBOMEncoding>;
  isWestern: boolean;
  isWorkbook: boolean;
}

export async function readSheetText(bytes: Uint8Array): Promise<SheetText> {
  const signature = Buffer.from(bytes.subarray(0, 4)).toString("hex");
  if (signature === OLD_EXCEL_SIGNATURE) {
    throw new HttpError(400, "This workbook has a password, or Excel's old format. Save it as .xlsx or as CSV UTF-8.");
  }
  if (signature === ZIP_SIGNATURE) {
    return { text: toCsv(await readWorkbook(bytes)), marked: "utf-8", isWestern: false, isWorkbook: true };
  }
  const { chardet } = await import("jschardet");
  const options = { includeEncodings: ["utf-8", WESTERN], noMatchEncoding: "utf-8", maxBytes: bytes.length + 1 };
  const isWestern = chardet.detect(bytes, options).encoding === WESTERN;
  const text = legacyHookDecode(bytes, isWestern ? WESTERN : "utf-8");
  return { text, marked: getBOMEncoding(bytes), isWestern, isWorkbook: false };
}

/** In the encoding that it was read from. */
export function bytesOf({ text, marked, isWestern }: SheetText): Buffer {
  if (!marked) return isWestern ? Buffer.from(windows1252fromString(text)) : Buffer.from(text);
  const bytes = Buffer.from(BYTE_ORDER_MARK + text, marked === "utf-8" ? "utf8" : "utf16le");
  return marked === "utf-16be" ? bytes.swap16() : bytes;
}
