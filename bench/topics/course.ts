import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { RehearsalView } from "@clanmelee/client";
import { requireDone, timeCommand } from "../support/commands.ts";
import { inKb, inMs, inSeconds, timed } from "../support/figures.ts";
import { openFilledCourse } from "../support/filled-course.ts";
import { headingFor, report, tabulate } from "../support/tables.ts";

/** They give 24 and 240 entrants. */
const SIZES = [30, 300];
const SETTINGS = { hitPoints: [100, 1000, 10_000], repeat: 5 };

/** From the rehearsal to a verified export, with every round really played. */
async function measure(seed: string, size: number): Promise<void> {
  await using filled = await openFilledCourse(seed, size, SETTINGS);
  const { classroom } = filled;
  const { instructor, path } = classroom;

  const [rehearsalMs] = await timed(async () => {
    const { id } = await instructor.post<{ id: string }>(`${path}/rehearsal`);
    requireDone(await instructor.settled(`/evaluations/${id}`));
  });
  const { entrants, forecast } = await instructor.get<RehearsalView>(`${path}/rehearsal`);
  report("Rehearsal", `${inSeconds(rehearsalMs)} for ${entrants} entrants`);

  const [finalMs, final] = await timed(() => classroom.evaluate({ final: true }));
  requireDone(final);
  report(`Final of ${final.rounds.length} rounds`, inSeconds(finalMs), `forecast as ${forecast.seconds} s`);

  await instructor.post(`${path}/publish`);
  const [exportMs, text] = await timed(async () =>
    JSON.stringify(await instructor.get(`/evaluations/${final.id}/export`)),
  );
  report("Export", inMs(exportMs), inKb(text.length));

  const file = join(filled.folder, "final.json");
  await writeFile(file, text);
  report("`verify`", inSeconds((await timeCommand(["verify", file])).ms));
}

export const course = (seed: string): Promise<void> =>
  tabulate("From rehearsal to `verify`", SIZES, headingFor("student"), (size) => measure(seed, size));
