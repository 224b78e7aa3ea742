import type * as Api from "@clanmelee/client";
import { use } from "react";
import { useSearchParams } from "wouter";
import { useAnswer } from "./cache.ts";
import { routeOf, type EvaluationAddress } from "./evaluation-address.ts";
import { PageAccount } from "./page-account.ts";

export const isUnderWay = ({ status }: Pick<Api.ListedEvaluation, "status">): boolean =>
  status === "queued" || status === "running";

/** A list has this many evaluations, until the page's address asks for older ones. */
export const NEWEST_LISTED = 50;
const useListLimit = (): number => (useSearchParams()[0].has("older") ? 1000 : NEWEST_LISTED);

type Get<P extends Api.Path<"get">> = Api.AnswerOf<"get", P>;

export function useAccount(): Api.AccountView | null {
  const { account } = useAnswer("/api/session");
  return use(PageAccount) ?? account;
}

export const useSetupState = (): Get<"/api/setup"> => useAnswer("/api/setup");
export const useGames = (): Api.GameView[] => useAnswer("/api/games");
export const useGame = (id: string): Api.GameView => useGames().find((game) => game.id === id)!;

export const useCourses = (): Api.CourseView[] => useAnswer("/api/courses");

export function useCourse(id: string): Api.CourseView {
  const course = useCourses().find((known) => known.id === id);
  if (!course) throw new Error("There is no such course, or you have not joined it.");
  return course;
}

export const useRole = (course: string): Api.CourseView["role"] => useCourse(course).role;
export const useIsStaff = (course: string): boolean => useRole(course) !== "student";

export const useMembers = (course: string): Api.MemberView[] =>
  useAnswer("/api/courses/{id}/members", { path: { id: course } });

export const useHeadcount = (course: string): Get<"/api/courses/{id}/headcount"> =>
  useAnswer("/api/courses/{id}/headcount", { path: { id: course } });

export const useTournaments = (course: string): Api.TournamentView[] =>
  useAnswer("/api/courses/{id}/tournaments", { path: { id: course } });

export const useTournament = (id: string): Api.TournamentView => useAnswer("/api/tournaments/{id}", { path: { id } });

export const usePublicTournament = (token: string): Get<"/api/public/{token}"> =>
  useAnswer("/api/public/{token}", { path: { token }, query: { limit: useListLimit() } });

export const useStudents = (tournament: string): Api.StudentStatus[] =>
  useAnswer("/api/tournaments/{id}/students", { path: { id: tournament } });

export const useChecks = (tournament: string): Get<"/api/tournaments/{id}/checks"> =>
  useAnswer("/api/tournaments/{id}/checks", { path: { id: tournament } });

export const useExtensions = (tournament: string): Get<"/api/tournaments/{id}/extensions"> =>
  useAnswer("/api/tournaments/{id}/extensions", { path: { id: tournament } });

export const useSubmissions = (tournament: string, ownerId?: string): Api.ListedSubmission[] =>
  useAnswer("/api/tournaments/{id}/submissions", { path: { id: tournament }, query: { ownerId } });

export const useSubmission = (id: string): Api.SubmissionView => useAnswer("/api/submissions/{id}", { path: { id } });

export const useSource = (submission: string): Get<"/api/submissions/{id}/source"> =>
  useAnswer("/api/submissions/{id}/source", { path: { id: submission } });

export const useEvaluations = (tournament: string): Api.ListedEvaluation[] =>
  useAnswer("/api/tournaments/{id}/evaluations", { path: { id: tournament }, query: { limit: useListLimit() } });

export const useSparrings = (tournament: string): Api.ListedSparring[] =>
  useAnswer("/api/tournaments/{id}/sparrings", { path: { id: tournament }, query: { limit: useListLimit() } });

export const useEvaluation = (address: EvaluationAddress): Api.EvaluationView =>
  useAnswer(routeOf(address), { path: address });

export const useRound = (address: EvaluationAddress, round: string): Get<"/api/evaluations/{id}/rounds/{round}"> =>
  useAnswer(`${routeOf(address)}/rounds/{round}`, { path: { ...address, round } }, { isFixed: true });

export const useLeaderboard = (tournament: string): Api.LeaderboardView =>
  useAnswer("/api/tournaments/{id}/leaderboard", { path: { id: tournament } });

export const usePublicLeaderboard = (token: string): Api.LeaderboardView =>
  useAnswer("/api/public/{token}/leaderboard", { path: { token } });

export const useRehearsal = (tournament: string): Api.RehearsalView =>
  useAnswer("/api/tournaments/{id}/rehearsal", { path: { id: tournament } });

export const useLateWork = (tournament: string): Get<"/api/tournaments/{id}/late-work"> =>
  useAnswer("/api/tournaments/{id}/late-work", { path: { id: tournament } });

export const useLuck = (tournament: string): Get<"/api/tournaments/{id}/luck"> =>
  useAnswer("/api/tournaments/{id}/luck", { path: { id: tournament } });

export const useGrades = (tournament: string): Api.GradeList =>
  useAnswer("/api/tournaments/{id}/grades", { path: { id: tournament } });

export const useOwnGrade = (tournament: string): Api.OwnGrade =>
  useAnswer("/api/tournaments/{id}/my-grade", { path: { id: tournament } });
