import * as fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { damaged } from "../../../../test/support/damage.ts";
import { HttpError } from "../http/problems.ts";
import { toCsv } from "./csv.ts";
import { fillCells } from "./fill.ts";
import { peopleIn } from "./people.ts";
import { readSheet } from "./sheet.ts";

const peopleOf = async (file: string | Uint8Array) =>
  peopleIn(await readSheet(Buffer.from(file))).map(({ person }) =>
    Object.fromEntries(Object.entries(person).filter(([, value]) => value !== null)),
  );

function workbookOf(sheetData: string, sharedText = ""): Uint8Array {
  const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  return zipSync({
    "xl/workbook.xml": strToU8(
      `<workbook xmlns:r="${relations}"><sheets><sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>`,
    ),
    "xl/_rels/workbook.xml.rels": strToU8(
      `<Relationships><Relationship Id="a" Type="${relations}/worksheet" Target="worksheets/sheet1.xml"/>
      <Relationship Id="b" Type="${relations}/sharedStrings" Target="sharedStrings.xml"/></Relationships>`,
    ),
    "xl/sharedStrings.xml": strToU8(`<sst><si><t>${sharedText}</t></si></sst>`),
    "xl/worksheets/sheet1.xml": strToU8(
      `<worksheet xmlns:r="${relations}"><sheetData>${sheetData}</sheetData></worksheet>`,
    ),
  });
}

function rowOf(number: number, ...cells: (string | number)[]): string {
  const xml = cells.map((cell, index) => {
    const address = `r="${"ABC"[index]}${number}"`;
    return typeof cell === "number"
      ? `<c ${address}><v>${cell}</v></c>`
      : `<c ${address} t="inlineStr"><is><t>${cell}</t></is></c>`;
  });
  return `<row r="${number}">${xml.join("")}</row>`;
}

describe("reading", () => {
  const ZOE = { name: "Zoë Ng", email: "zoe@example.edu" };

  test.each([
    ["a title and empty rows", "Class list, autumn\n\nNAME;E-Mail\n;\nZoë Ng;Zoe@Example.edu\n\n", ZOE],
    ["mixed line ends", 'Email,Name\r\n\n"mailto:zoe@example.edu", Zoe\u0308\u00A0Ng \r\n', ZOE],
    [
      "Excel's plain CSV",
      Buffer.from("Name,Email\r\nZoë O\x92Ng,zoe@example.edu\r\n", "latin1"),
      { ...ZOE, name: "Zoë O’Ng" },
    ],
    [
      "Excel's plain CSV, with its only accent far down and last",
      Buffer.from(`Email,Name${`\n${",".repeat(100)}`.repeat(3000)}\nzoe@example.edu,Zoë`, "latin1"),
      { ...ZOE, name: "Zoë" },
    ],
    ["half a line end last", 'Email,Name\r\nzoe@example.edu,"Zoë Ng"\r', ZOE],
    ["old Mac line ends", "Name,Email\rZoë Ng,zoe@example.edu\r", ZOE],
    ["a surname beside a name", "Name,Surname,Email\nZoë,Ng,zoe@example.edu", ZOE],
    ["a first name beside a full name", "Full name,First name,Email\nZoë Ng,Zoë,zoe@example.edu", ZOE],
    [
      "a surname that starts as the first name does",
      "Name,First name,Login\nJohnson,John,jj",
      { name: "John Johnson", login: "jj" },
    ],
    ["headings that come again", "Name,Email\nZoë Ng,zoe@example.edu\n\nNAME,E-mail,\n", ZOE],
    ["what stands for no identifier", "Name,Email,Login,Student ID\nZoë Ng,zoe@example.edu,-,#N/A", ZOE],
    ["what a formula that failed leaves", "Name,Email,Login,Student ID\nZoë Ng,zoe@example.edu,NaN,#REF!", ZOE],
    ["an ID that numbers the rows", "ID,Name,Email\n1,Zoë Ng,zoe@example.edu", ZOE],
    [
      "Moodle",
      '"First name",Surname,"ID number","Email address",Quiz\nZoë,Ng,07,zoe@example.edu,-',
      { ...ZOE, studentNumber: "07" },
    ],
    [
      "Blackboard in UTF-16",
      Buffer.from('\uFEFF"Last Name"\t"First Name"\t"Username"\r\n"Ng"\t"Zoë"\t"ZNg"\r\n', "utf16le"),
      { name: "Zoë Ng", login: "zng" },
    ],
    [
      "Canvas without its SIS columns",
      'Student,ID,Section,Quiz (7)\n,,,Manual Posting\n    Points Possible,,,5.00\n"Ng, Zoë, Jr.",41,B,\n"Student, Test",50,B,\n',
      { name: "Zoë Ng, Jr.", canvasId: "41", section: "B" },
    ],
    [
      "Canvas, rearranged and with IDs taken for numbers",
      "SIS Login ID,ID,FirstName,LastName,SIS User ID\n,,,Points Possible,\nzng,41.0,Zoë,Ng,7.0\nf00d,50,Test,Student,",
      { name: "Zoë Ng", login: "zng", canvasId: "41", studentNumber: "7" },
    ],
    [
      "xlsx",
      workbookOf(rowOf(2, "Name", "Login", "Student ID") + rowOf(4, "Zoë Ng", "zng", 20270001)),
      { name: "Zoë Ng", login: "zng", studentNumber: "20270001" },
    ],
    [
      "xlsx with an ID in scientific notation",
      workbookOf(rowOf(1, "Name", "Login", "Student ID") + rowOf(2, "Al", "al", 7).replace(">7<", ">2.027001E7<")),
      { name: "Al", login: "al", studentNumber: "20270010" },
    ],
  ])("%s", async (_, file, person) => {
    expect(await peopleOf(file)).toEqual([person]);
  });

  test.each([
    ["Name,Email\nAl,al@example.edu\n\nBo,bo.example.edu", /^Row 4: "bo.example.edu" is no email/],
    ["Name,Email\nAl,al@example.edu\nBo,", /^Row 3: "Bo" has neither/],
    ["Name,Email\n,al@example.edu", /^Row 2: The name is missing/],
    ["Name,Login\nNg, Zoe,zng", /^Row 2: It has more cells/],
    ["Name,Login,Mark\nAl,al,,\nNg, Zoe,zng,", /^Row 3: It has more cells/],
    ['Name,Login\nAl,al\n"Bo,bo\nCy,cy', /^Row 3: A quotation mark/],
    ['Name,Login,"Note\nAl,al,\nBo,bo,"x"\nCy,cy,', /^Row 1: A quotation mark/],
    ["Name,Login\nAl,al\nLogin,Name\nbo,Bo", /^Row 3: It has other headings/],
    ["Name,Login\nAl,n/a", /^Row 2: "Al" has neither/],
    ["Name,Login,Student ID\nAl,al,2.02701E+11", /^Row 2: "2.02701E\+11" .* rounded/],
    ["Name;Login\nAl;2,02701E+11", /^Row 2: "2,02701E\+11" .* rounded/],
    ['Name,Login\n"Al,al\nBo",bo', /^Row 2: "Name" .* line break/],
    [Buffer.from("Name,Login\nFran\x8Dois,fm", "latin1"), /^Row 2: .* "CSV UTF-8"/],
    [workbookOf(rowOf(1, "Name", "Email") + rowOf(7, "Bo", "bo")), /^Row 7: "bo" is no email/],
    [workbookOf('<row r="90000"><c r="XFD90000"><v>1</v></c></row>'), /too large/],
    [workbookOf(" ".repeat(2 ** 26)), /too large/],
    [
      workbookOf(
        Array.from({ length: 999 }, (_, i) => `<row r="${i + 1}"><c r="A${i + 1}" t="s"><v>0</v></c></row>`).join(""),
        "a".repeat(1e6),
      ),
      /too large/,
    ],
    [workbookOf("").subarray(0, 60), /damaged/],
    ["Al,al@example.edu", /No row of headings/],
    [`Name,Login\n${"a,b\n".repeat(20_001)}`, /at most 20,000 rows/],
    [`Name,Login${",x".repeat(40_000)}\na,b`, /^Row 1 has more than 2,000 columns/],
  ])("refusal %#", async (file, message) => {
    await expect(peopleOf(file)).rejects.toThrow(message);
  });
});

const GRADEBOOK = 'Name,Login,Mark,Note\r\n"Ng, Zoë",zng,"7",x\r\nAl,al,,"a ""b"""\r\nBo,bo\r\n';

test.each([
  ["UTF-8", Buffer.from(`\uFEFF${GRADEBOOK}`)],
  ["UTF-16", Buffer.from(`\uFEFF${GRADEBOOK}`, "utf16le")],
  ["Windows-1252", Buffer.from(GRADEBOOK, "latin1")],
  ["xlsx", workbookOf(rowOf(1, "Name", "Login", "Mark") + rowOf(2, "Al", "al", 7))],
])("a damaged gradebook in %s is refused, or else filled in the right cells", async (_, original) => {
  const cellsOf = ({ cells }) => Array.from({ length: 5 }, (_, column) => cells[column]?.trim() ?? "");
  await fc.assert(
    fc.asyncProperty(damaged(original), async (file) => {
      const read = await readSheet(file)
        .then((sheet) => ({ sheet, rows: peopleIn(sheet).map(({ row }) => row) }))
        .catch((error) => {
          if (!(error instanceof HttpError)) throw error;
        });
      if (!read) return;
      const { sheet, rows } = read;
      const filled = await readSheet(
        fillCells(
          sheet,
          rows.map((row) => ({ row, column: 2, value: "7,5" })),
        ),
      );
      expect(filled.rows.map(cellsOf)).toEqual(
        sheet.rows.map((row) => (rows.includes(row) ? cellsOf(row).with(2, "7,5") : cellsOf(row))),
      );
    }),
  );
});

test("filling changes no byte outside the chosen cells", async () => {
  const cell = fc.record({
    text: fc.string({ unit: fc.constantFrom(...Array.from('aé ,;\t"\n😀')), maxLength: 4 }),
    quoted: fc.boolean(),
  });
  const file = fc.record({
    rows: fc.array(fc.record({ cells: fc.array(cell, { maxLength: 3 }), fill: fc.boolean() }), { maxLength: 5 }),
    columns: fc.uniqueArray(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 2 }),
    delimiter: fc.constantFrom(",", ";", "\t"),
    newline: fc.constantFrom("\n", "\r\n"),
    encoding: fc.constantFrom("plain", "utf8", "utf16le"),
  });
  await fc.assert(
    fc.asyncProperty(file, async ({ rows, columns, delimiter, newline, encoding }) => {
      const written = rows.map(({ cells }) => [
        "Al",
        ...cells.map(({ text, quoted }) =>
          quoted || /[,;\t"\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text,
        ),
      ]);
      const encode = (lines: string[][]) => {
        const text = [["Name", "A", "B", "C", "Login"], ...lines]
          .map((line) => line.join(delimiter) + newline)
          .join("");
        return encoding === "plain" ? Buffer.from(text) : Buffer.from(`\uFEFF${text}`, encoding);
      };
      const sheet = await readSheet(encode(written));
      const values = sheet.rows
        .filter((_, index) => rows[index].fill)
        .flatMap((row) => columns.map((column) => ({ row, column, value: "7.5" })));
      for (const line of written.filter((_, index) => rows[index].fill)) {
        for (const column of columns) line[column] = line[column]?.startsWith('"') ? '"7.5"' : "7.5";
      }
      expect(fillCells(sheet, values).toString("latin1")).toBe(encode(written).toString("latin1"));
    }),
    { numRuns: 500 },
  );
});

test("a file in Excel's plain CSV is filled in its own encoding", async () => {
  const fileOf = (mark: string) => Buffer.from(`Name;Login;Mark\r\nZoë O\x92Ng;zng;${mark}\r\n`, "latin1");
  const sheet = await readSheet(fileOf(""));
  expect(fillCells(sheet, [{ row: sheet.rows[0], column: 2, value: "7,5" }])).toEqual(fileOf("7,5"));
});

test("a second byte-order mark does not shift the filled cell", async () => {
  const fileOf = (mark: string) => `\uFEFF\uFEFFMark,Name,Login\r\n${mark},Al,al\r\n`;
  const sheet = await readSheet(Buffer.from(fileOf("12")));
  expect(fillCells(sheet, [{ row: sheet.rows[0], column: 0, value: "7.5" }]).toString()).toBe(fileOf("7.5"));
});

test("no text is written as a formula", () => {
  const written = toCsv([["=1+1", " @A1", "+x", "-2+3", "\tx", "a;=b", "Ann-Marie", "-", 2.5, null]]);
  expect(Papa.parse(written, { delimiter: "," }).data[0]).toEqual([
    "'=1+1",
    "' @A1",
    "'+x",
    "'-2+3",
    "'\tx",
    "a;'=b",
    "Ann-Marie",
    "-",
    "2.5",
    "",
  ]);
});
