import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PASSWORD, startServer, temporaryFolder } from "../../test/server/index.ts";
import { Terminal } from "../../test/support/terminal.ts";
import { generateClass } from "../generate-class.ts";
import { timeCommand } from "../support/commands.ts";
import { inSeconds, medianOf, report, section, timed } from "../support/figures.ts";
import { COURSE_SIZES, openFilledCourse } from "../support/filled-course.ts";

const RUNS = 5;
const CLASS_SIZES = [24, 240];

async function reportCommand(label: string, runs: number, ...command: Parameters<typeof timeCommand>): Promise<void> {
  report(label, inSeconds(await medianOf(runs, async () => (await timeCommand(...command)).ms)));
}

async function timeStart(dataFolder: string): Promise<number> {
  const [ms, server] = await timed(() => startServer({ dataFolder }));
  await server.stop();
  return ms;
}

async function timeFirstQuestion(): Promise<number> {
  using terminal = new Terminal(["play", "pokemon"]);
  return (await timed(() => terminal.answer(/Who do you want to battle/)))[0];
}

async function measureAlone(seed: string): Promise<void> {
  await using folder = await temporaryFolder();
  const inFolder = (name: string): string => join(folder.path, name);
  const clans = await generateClass(inFolder("clans"), seed, Math.max(...CLASS_SIZES));
  const oneRound = ["--hit-points", "100", "--repeat", "1", "--seed", seed];

  await reportCommand("--help", RUNS, ["--help"]);
  await reportCommand("new", 1, ["new", inFolder("project")]);
  await reportCommand("check", 3, ["check", clans[0]!]);
  await reportCommand("evaluate, a 100-point round, 2 clans", RUNS, ["evaluate", ...clans.slice(0, 2), ...oneRound]);
  for (const size of CLASS_SIZES) {
    const args = ["evaluate", ...clans.slice(0, size), ...oneRound];
    await reportCommand(`evaluate, a 100-point round, ${size} clans`, size === CLASS_SIZES[0] ? RUNS : 1, args);
    await reportCommand("  with --explain and --report", 1, [
      ...args,
      "--explain",
      "--report",
      inFolder("report.html"),
    ]);
  }
  for (const size of [3, 30]) {
    const args = ["compare", clans[0]!, clans[1]!, "--against", ...clans.slice(2, 2 + size), "--seed", seed];
    await reportCommand(`compare, at 1,000 points, against ${size} clans`, 1, [...args, "--hit-points", "1000"]);
  }
  report("play, until its first question", inSeconds(await medianOf(3, timeFirstQuestion)));
  report("serve, first start", inSeconds(await timeStart(inFolder("data"))));
  report("serve, later starts", inSeconds(await medianOf(3, () => timeStart(inFolder("data")))));
}

async function measureWithServer(seed: string, size: number): Promise<void> {
  await using filled = await openFilledCourse(seed, size, { hitPoints: [100, 1000, 10_000] });
  const { folder, dataFolder, students, classroom } = filled;
  const { instructor, tournamentId } = classroom;
  await filled.playOneRound();
  const [staff, student] = ["staff", "student"].map((name) => ({ CLANMELEE_CONFIG: join(folder, name) }));
  const logIn = (email: string): string[] => ["login", instructor.url, "--email", email];
  const clans = await generateClass(join(folder, "clans"), seed, size / 10);
  const list = join(folder, "list.csv");
  await writeFile(list, clans.map((clan, index) => `${students[index]!.email},${clan}`).join("\n"));

  await reportCommand("login", 1, logIn(students[0]!.email), student, PASSWORD);
  await reportCommand("leaderboard", 3, ["leaderboard"], student);
  await reportCommand("submit, until the report", 1, ["submit", clans[1]!], student);
  await reportCommand("recover", 1, ["recover", students[1]!.email, "--data", dataFolder]);
  await timeCommand(logIn((await instructor.get<{ email: string }>("/me")).email), staff, PASSWORD);
  const collect = ["collect", list, "--local", "--tournament", tournamentId];
  await reportCommand(`collect, ${clans.length} folders`, 1, collect, staff);
}

export async function commands(seed: string): Promise<void> {
  await section("commands, without a course", () => measureAlone(seed));
  for (const size of COURSE_SIZES) await section(`commands, ${size} students`, () => measureWithServer(seed, size));
}
