// Uses the released version for a term, and stops it in the middle of an evaluation.
import { cp } from "node:fs/promises";
import { join } from "node:path";
import type { Exchange } from "./answers.ts";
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
  async function logInWithStarter() {
    const starter = await downloadStarter(url, folder);
    await starter.on("laptop").run(["login", url, "--email", "bmueller"], passwordOf("bob"));
    return starter;
  }
  const [published, open, starter] = await Promise.all([
    playPublished(courses),
    leaveOpen(courses),
    logInWithStarter(),
    playInReview(courses),
    setHighScores(courses),
    playLiveRounds(courses),
  ]);
  // He leaves a place in a published final, marks, live points and a high score.
  await grace.call("DELETE", `/courses/${courses.first.id}/members/${courses.people.idOf("ivan")}`);
  const interrupted = await startPractice(grace, open);
  await server.stop();
  const stoppedAt = Date.now();

  const [dataFolder, backup] = [join(folder, "data"), join(folder, "backup.gz")];
  await cp(original, dataFolder, { recursive: true });
  await release.run(["backup", backup]);
  return { release, url, courses, starter, published, open, interrupted, stoppedAt, dataFolder, backup };
}

export type ReleasedData = Awaited<ReturnType<typeof makeReleasedData>>;

/** The release goes on with the original folder, and so shows what would have been without an upgrade. */
export async function readReleasedAnswers({
  release,
  courses,
  published,
  interrupted,
}: ReleasedData): Promise<Exchange[]> {
  await using server = await release.serve();
  await courses.people.as("grace", server.url).settled(`/evaluations/${interrupted}`);
  return await survey(server.url, courses, published.publicToken);
}
