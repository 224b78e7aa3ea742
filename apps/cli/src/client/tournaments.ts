import type { ApiClient, CourseView, TournamentView } from "@clanmelee/client";
import { printable } from "../print/text.ts";
import { choose, hasTerminal } from "./questions.ts";

export interface TournamentFlags {
  tournament?: string;
}

type Choice = TournamentView & { label: string };

async function tournamentsOf(api: ApiClient, course: CourseView): Promise<Choice[]> {
  const tournaments = await api.get("/api/courses/{id}/tournaments", { path: { id: course.id } });
  return tournaments.map((tournament) => ({ ...tournament, label: printable(`${tournament.name} (${course.name})`) }));
}

const list = (choices: Choice[]): string => choices.map(({ id, label }) => `\n  ${id}  ${label}`).join("");

/** The one that is named, or the only one, or the one that the user picks. */
export async function findTournament(api: ApiClient, wanted: string | undefined, mayAsk: boolean): Promise<Choice> {
  const courses = await api.get("/api/courses");
  const all = (await Promise.all(courses.map((course) => tournamentsOf(api, course)))).flat();
  if (all.length === 0) {
    throw new Error(
      "You are in no course with a tournament yet. An instructor creates one on the course's page, in the browser.",
    );
  }

  const key = wanted?.toLowerCase();
  const matches = all.filter(({ id, name }) => key === undefined || key === id || key === name.toLowerCase());
  if (matches.length === 1) return matches[0]!;
  if (matches.length === 0) throw new Error(`You are in no tournament "${wanted}". Choose from:${list(all)}`);
  if (!mayAsk || !hasTerminal) throw new Error(`Say which tournament with --tournament:${list(matches)}`);
  return choose(
    "Which tournament?",
    matches.map((choice) => ({ name: choice.label, value: choice })),
  );
}
