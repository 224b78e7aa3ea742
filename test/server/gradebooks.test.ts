import Papa from "papaparse";
import { afterAll, describe, expect, test } from "vitest";
import { Classroom, setUpInstructor } from "./index.ts";
import { openPlatform } from "./support/platform.ts";
import { sheetOf } from "./support/sheets.ts";

// What each platform's import accepts, and whose mark each row gets.
const platform = await openPlatform();
afterAll(platform.close);
const grace = await setUpInstructor(platform);

/** Each student's overall mark and bonus, in the order of their names. */
async function openCourse(roster: string, marks: [overall: number, bonus: number][]) {
  const room = await Classroom.open(grace);
  const course = `/courses/${room.course.id}`;
  await grace.post(`${course}/roster`, sheetOf(roster));
  const entries = await grace.get(`${course}/roster`);
  for (const [index, [overall, bonus]] of marks.entries()) {
    await grace.call("PATCH", `${room.path}/grades/${entries[index].id}`, { overall, bonus, reason: "By hand" });
  }
  const preview = (book: string, query = "") => grace.post(`${room.path}/gradebook/preview?${query}`, sheetOf(book));
  const fill = async (book: string, query = "") =>
    (await grace.send("POST", `${room.path}/gradebook?${query}`, sheetOf(book))).text();
  const offered = async (book: string) => (await preview(book)).columns.map(({ heading }) => heading);
  return { room, course, entries, preview, fill, offered };
}

const { preview, fill, offered } = await openCourse(
  "Name,Email,Login,Student ID\nIda Bell,ida@example.edu,ida,31\nOle Dahl,ole@example.edu,ole,32",
  [
    [99.5, 3],
    [70.5, 0],
  ],
);

describe("Moodle", () => {
  const moodle = (ida: string, ole: string) =>
    'First name,Last name,ID number,Email address,"Assignment: Clans (Real)","Course total (Real)"\n' +
    `Ida,Bell,31,ida@example.edu,${ida},-\nOle,Dahl,32,ole@example.edu,${ole},-\nUna,Eck,33,una@example.edu,-,-\n`;
  const exported = moodle("-", "-");

  test("marks are held at the maximum, and the preview says whose", async () => {
    expect(await fill(exported)).toBe(moodle("100", "70.5"));
    expect(await preview(exported)).toMatchObject({
      platform: "Moodle",
      rows: [{ name: "Ida Bell", after: "100", heldFrom: "102.5" }, { heldFrom: null }, { heldFrom: null }],
    });
    expect(await fill(exported, "outOf=20")).toBe(moodle("20", "14.1"));
    expect(await fill(exported, "hold=false")).toBe(moodle("102.5", "70.5"));
  });

  test("the bonus can go into a new column, and is then not in the mark as well", async () => {
    const [headings, ...rows] = Papa.parse<string[]>((await fill(exported, "addBonusColumn=true")).trim()).data;
    expect(headings.slice(4)).toEqual(["Assignment: Clans (Real)", "Course total (Real)", "ClanMelee bonus"]);
    expect(rows.map((row) => row.slice(4).join())).toEqual(["99.5,-,3", "70.5,-,0", "-,-,-"]);
  });

  test("or into one that the course has", async () => {
    const book = (cells: string) =>
      `First name,Last name,Email address,Extra (Real),Clans (Real)\nIda,Bell,ida@example.edu,${cells}\n`;
    expect(await fill(book("-,-"), "bonusColumn=Extra (Real)&outOf=50")).toBe(book("1.5,49.75"));
    for (const [query, message] of [
      ["bonusColumn=Extra (Real)&column=Extra (Real)", "the same column"],
      ["bonusColumn=Extra (Real)&part=correctness", "only when the total"],
      ["bonusColumn=Extra (Real)&addBonusColumn=true", "not both"],
    ]) {
      await expect(preview(book("-,-"), query)).rejects.toThrow(message);
    }
  });

  // prettier-ignore
  test.each([
    ["First name;Last name;ID number;Phone;Email address", "Assignment: Clans total", "Real", "Percentage;Letter;Feedback", "Unit 1: Basics total;Course total"],
    ["Vorname;Nachname;ID-Nummer;Abteilung;E-Mail-Adresse", "Aufgabe:\u00A0Clans", "Punkte", "Prozentsatz;Note;Feedback", "Summe für Übungen;Kurs gesamt"],
    ["Prénom;Nom de famille;Numéro d’identification;Département;Adresse de courriel", "Devoir\u00A0: Clans", "Brut", "Pourcentage;Lettre;Feedback", "Total de TP;Total du cours"],
    ["Nombre;Apellido(s);Número de ID;Institución;Dirección de correo", "Tarea:Clans", "Real", "Porcentaje;Letra;Retroalimentación", "Total UT1;Total del curso"],
    ["Nome;Sobrenome;Número de identificação;Instituição;Endereço de e-mail", "Clans", "Real", "Porcentagem;Letra;Feedback", "Total da categoria;Total do curso"],
    ["Voornaam;Achternaam;ID-nummer;Afdeling;E-mailadres", "Opdracht: Clans", "Echt", "Percentage;Letter;Feedback", "Week 1 totaal;Cursustotaal"],
  ])("only an item's points are offered, and get a decimal point: %s", async (person, item, real, others, totals) => {
    const displays = [real, ...others.split(";")].map((display) => `${item} (${display})`);
    const headings = [person, ...displays, ...totals.split(";").map((total) => `${total} (${real})`), "Downloaded"];
    const book = (ida: string, ole: string) =>
      `${headings.join(";")}\nIda;Bell;31;;ida@example.edu;${ida};-;-;;-;-;1\nOle;Dahl;32;;ole@example.edu;${ole};-;-;;-;-;1\n`;
    expect(await offered(book("-", "-"))).toEqual([displays[0]]);
    expect(await fill(book("-", "4,50"), `column=${displays[0].replace("\u00A0", " ")}`)).toBe(book("100", "70.5"));
  });

  test("full-width brackets are brackets", async () => {
    expect(await offered(exported.replaceAll(" (Real)", "（Real）"))).toEqual(["Assignment: Clans（Real）"]);
  });

  test("an export without points is refused with the remedy", async () => {
    await expect(preview(exported.replaceAll("Real", "Percentage"))).rejects.toThrow('display type "Real"');
    await expect(preview(exported, "column=Course total (Real)")).rejects.toThrow("never into totals");
  });
});

describe("Canvas", () => {
  const canvas = (ida: string, ole: string, [heading, posting, possible, ...added] = ["", "", "", "", "", ""]) =>
    [
      `Student;ID;SIS User ID;SIS Login ID;Section;Notizen;Clans (8);Quiz Current Points;Unposted Current Score (2027);Final Score Quiz (9);Override Score${heading}`,
      `;;;;;;Manual Posting;;;;${posting}`,
      `    Points Possible;;;;;(nur lesen);100,00;(nur lesen);(nur lesen);5,00;${possible}`,
      `Bell, Ida;71;31;ida;A;;${ida};;;;${added[0]}`,
      `Dahl, Ole;72;32;ole;A;;${ole};;;;${added[1]}`,
      `Testperson;90;;${"5e".repeat(20)};A;;;;;;${added[2]}`,
    ].join("\r\n");

  test("only assignments are offered, extra credit is kept, and N/A stays", async () => {
    expect(await offered(canvas("", ""))).toEqual(["Clans (8)"]);
    expect(await offered(canvas("", "").replace("(nur lesen)", ""))).toEqual(["Clans (8)"]);
    expect(await fill(canvas("", "N/A"))).toBe(canvas("102,5", "N/A"));
    expect((await preview(canvas("", "N/A"))).rows).toMatchObject([{}, { name: "Ole Dahl", outcome: "unassigned" }]);
    expect(await fill(canvas("", ""), "hold=true")).toBe(canvas("100", "70,5"));
  });

  test("a new column for the bonus is worth 0 points, and is in every row", async () => {
    expect(await fill(canvas("", "EX"), "addBonusColumn=true")).toBe(
      canvas("99,5", "EX", [";ClanMelee bonus", ";", ";0", ";3", ";", ";"]),
    );
  });

  test("N/A stays in the bonus's column too", async () => {
    const book = (cells: string) => `Student,ID,SIS Login ID,Section,Clans (8),Extra (9)\nIda Bell,71,ida,A,${cells}`;
    expect(await fill(book(",N/A"), "bonusColumn=Extra (9)")).toBe(book("99.5,N/A"));
  });
});

describe("Blackboard", () => {
  test.each([
    ["Last Name,First Name,Username", "Total Pts:", "up to 1,200", "Score", "Percentage", "Text"],
    ["Apellidos,Nombre,Nombre de usuario", "Puntos totales:", "hasta 0", "Puntuación", "Porcentaje", "Texto"],
  ])("no total is offered, and a percentage column gets a percentage: %s", async (person, pts, upTo, ...displays) => {
    const [score, percentage, text] = displays;
    const [clans, extra, exam] = [`20 ${percentage}] |3`, `5 ${percentage}] |4`, `1,500 ${score}] |5`].map(
      (end) => `Work [${pts} ${end}`,
    );
    const book = (cells: string) =>
      `${person},"Sum [${pts} ${upTo} ${score}] |1",Say [${pts} 0 ${text}] |2,${clans},${extra},"${exam}",Feedback to Learner\n` +
      `Bell,Ida,ida,,,${cells},,\n`;
    expect((await preview(book(","))).columns).toEqual([
      { heading: clans, outOf: 20, isPercentage: true },
      { heading: extra, outOf: 5, isPercentage: true },
      { heading: exam, outOf: 1500, isPercentage: false },
    ]);
    expect(await fill(book(","), `column=${clans}&outOf=20`)).toBe(book("102.5,"));
    expect((await preview(book(","), `column=${clans}`)).warning).toBeNull();
    // A bonus of 3 on a scale of 20 is 0.6 points, of the 5 that its column is worth.
    expect(await fill(book(","), `column=${clans}&bonusColumn=${extra}&outOf=20`)).toBe(book("99.5,12"));
    await expect(preview(book(","), "addBonusColumn=true")).rejects.toThrow("Create one for the bonus");
  });
});

describe("two people with one number", () => {
  const ROSTER = "Name,Email,Student ID\nPia Marsh,marsh@example.edu,0006";
  const bookOf = (...rows: string[]) => ["Name,Email,Student ID,Mark", ...rows.map((row) => `${row},`)].join("\n");
  const NAMESAKE = "Pia Stone,stone@example.edu,6";

  test.each([
    ["an email", ROSTER],
    ["a login that is an email", ROSTER.replace("Email", "Login")],
  ])("a row gets no mark across %s that conflicts", async (_, roster) => {
    const { preview } = await openCourse(roster, [[80, 0]]);
    expect(await preview(bookOf(NAMESAKE))).toMatchObject({
      rows: [
        {
          outcome: "ambiguous",
          student: null,
          after: null,
          doubt: 'It has the student number of "Pia Marsh", but another email.',
        },
      ],
      absent: [{ name: "Pia Marsh" }],
    });
    expect((await preview(bookOf(NAMESAKE, "P. Roe,marsh@example.edu,6"))).rows).toMatchObject([
      { after: null },
      { after: "80", student: { name: "Pia Marsh" }, hasOtherName: true },
    ]);
  });

  test("where the roster cannot tell them apart, neither gets the mark", async () => {
    const { preview } = await openCourse("Name,Login,Student ID\nPia Marsh,pm,0006", [[80, 0]]);
    const { rows } = await preview(bookOf("Pia Marsh,marsh@example.edu,0006", "Pia Marsh,other@example.edu,6"));
    expect(rows.map(({ outcome }) => outcome)).toEqual(["ambiguous", "ambiguous"]);
  });

  test("an import asks, and then each has their own entry and mark", async () => {
    const { course, entries, preview } = await openCourse(ROSTER, [[80, 0]]);
    const list = sheetOf(bookOf(NAMESAKE));
    await expect(grace.post(`${course}/roster`, list)).rejects.toThrow(/Row 2: .*"Pia Marsh", but another email/);
    expect(await grace.post(`${course}/roster/preview?removeMissing=true`, list)).toMatchObject({
      changes: [],
      conflicts: [{ row: 2, name: "Pia Stone", entry: { name: "Pia Marsh" }, answer: null }],
    });
    await expect(grace.post(`${course}/roster?same=2&different=2`, list)).rejects.toThrow("Take it out of one");
    expect(await grace.post(`${course}/roster?same=all&different=2`, list)).toMatchObject({ added: 1, updated: 0 });
    expect((await grace.get(`${course}/roster`))[0]).toEqual(entries[0]);

    const both = bookOf(NAMESAKE, "Pia Marsh,marsh@example.edu,0006");
    expect(await grace.post(`${course}/roster`, sheetOf(both))).toMatchObject({ unchanged: 2, conflicts: [] });
    expect((await preview(both)).rows).toMatchObject([
      { student: { name: "Pia Stone" }, outcome: "unmarked" },
      { student: { name: "Pia Marsh" }, after: "80" },
    ]);
  });

  test("no entry is suggested for an account across a conflicting identifier", async () => {
    const { room, course, entries } = await openCourse("Name,Email,Login\nA student,first@example.edu,first", []);
    const suggestionFor = async (email: string) => {
      const { id } = await (await room.join(email)).get("/me");
      return async () => (await grace.get(`${course}/members/${id}/link`)).entryId;
    };
    const [owner, namesake] = [await suggestionFor("first@example.edu"), await suggestionFor("second@example.edu")];
    expect([await owner(), await namesake()]).toEqual([entries[0].id, null]);

    const other = await openCourse("Name,Login\nA student,third", []);
    const { id } = await (await other.room.join()).get("/me");
    expect(await grace.get(`${other.course}/members/${id}/link`)).toEqual({ entryId: other.entries[0].id });
  });
});
