import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PASSWORD, startServer, temporaryFolder } from "../../test/server/index.ts";
import { Terminal } from "../../test/support/terminal.ts";
import { generateClass } from "../generate-class.ts";
import { timeCommand } from "../support/commands.ts";
import { inSeconds, medianOf, timed } from "../support/figures.ts";
import { COURSE_SIZES, openFilledCourse } from "../support/filled-course.ts";
import { headingFor, report, tabulate, tabulateOne } from "../support/tables.ts";

const RUNS = 3;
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

const oneRound = (seed: string): string[] => ["--hit-points", "100", "--repeat", "1", "--seed", seed];

async function measureAlone(seed: string): Promise<void> {
  await using folder = await temporaryFolder();
  const inFolder = (name: string): string => join(folder.path, name);
  const clans = await generateClass(inFolder("clans"), seed, 2);

  await reportCommand("`--help`", RUNS, ["--help"]);
  await reportCommand("`new`", 1, ["new", inFolder("project")]);
  await reportCommand("`check`", RUNS, ["check", clans[0]!]);
  await reportCommand("`evaluate`, a 100-point round of two", RUNS, ["evaluate", ...clans, ...oneRound(seed)]);
  report("`play`, until its first question", inSeconds(await medianOf(RUNS, timeFirstQuestion)));
  report("`serve`, first start", inSeconds(await timeStart(inFolder("data"))));
  report("`serve`, later starts", inSeconds(await medianOf(RUNS, () => timeStart(inFolder("data")))));
}

async function measureWithClass(seed: string, size: number): Promise<void> {
  await using folder = await temporaryFolder();
  const clans = await generateClass(folder.path, seed, size);
  const evaluate = ["evaluate", ...clans, ...oneRound(seed)];
  const reports = ["--explain", "--report", join(folder.path, "report.html")];
  const compare = ["compare", clans[0]!, clans[1]!, "--against", ...clans.slice(-size / 8), "--seed", seed];

  await reportCommand("`evaluate`, a 100-point round", size === CLASS_SIZES[0] ? RUNS : 1, evaluate);
  await reportCommand("The same with `--explain` and `--report`", 1, [...evaluate, ...reports]);
  await reportCommand("`compare` at 1,000 points, against an eighth", 1, [...compare, "--hit-points", "1000"]);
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

  await reportCommand("`login`", 1, logIn(students[0]!.email), student, PASSWORD);
  await reportCommand("`leaderboard`", RUNS, ["leaderboard"], student);
  await reportCommand("`submit`, until the report", 1, ["submit", clans[1]!], student);
  await reportCommand("`recover`", 1, ["recover", students[1]!.email, "--data", dataFolder]);
  await timeCommand(logIn((await instructor.get<{ email: string }>("/me")).email), staff, PASSWORD);
  const collect = ["collect", list, "--local", "--tournament", tournamentId];
  await reportCommand("`collect`, a tenth of them", 1, collect, staff);
}

export async function commands(seed: string): Promise<void> {
  await tabulateOne("Command", () => measureAlone(seed));
  await tabulate("Command", CLASS_SIZES, headingFor("clan"), (size) => measureWithClass(seed, size));
  await tabulate("Command", COURSE_SIZES, headingFor("student"), (size) => measureWithServer(seed, size));
}
