// Uses the released version for a term, and stops it in the middle of an evaluation.
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { playLiveRounds, setHighScores } from "./human-play.ts";
import { Installation } from "./installation.ts";
import { openCourses, passwordOf } from "./people.ts";
import { RELEASED_LAUNCHER } from "./release.ts";
import { downloadStarter } from "./starter.ts";
import { survey } from "./survey.ts";
import { leaveOpen, playInReview, playPublished, startPractice } from "./tournaments.ts";

export async function makeReleasedData(folder: string) {
  const original = join(folder, "original");
  const release = new Installation(RELEASED_LAUNCHER, { CLANMELEE_DATA: original });
  await using server = await release.serve();
  const { url } = server;
  const courses = await openCourses(url, server.setupToken!);
  const grace = courses.people.as("grace");
  const starter = await downloadStarter(url, folder);
  await setHighScores(courses);
  const [published, open] = await Promise.all([
    playPublished(courses),
    leaveOpen(courses),
    playInReview(courses),
    playLiveRounds(courses),
    starter.on("laptop").run(["login", url, "--email", "bmueller"], passwordOf("bob")),
  ]);
  // He leaves a place in a published final, marks, live points and a high score.
  await grace.call("DELETE", `/courses/${courses.first.id}/members/${courses.people.idOf("ivan")}`);
  const interrupted = await startPractice(grace, open);
  await server.stop();
  const stoppedAt = Date.now();

  const [dataFolder, backup] = [join(folder, "data"), join(folder, "backup.gz")];
  await cp(original, dataFolder, { recursive: true });
  await release.run(["backup", backup]);

  // The release goes on with the original, and so shows what would have been without an upgrade.
  await using resumed = await release.serve(new URL(url).port);
  await grace.settled(`/evaluations/${interrupted}`);
  const exchanges = await survey(resumed.url, courses, published.publicToken);
  return { exchanges, url, courses, starter, published, open, interrupted, stoppedAt, dataFolder, backup };
}
