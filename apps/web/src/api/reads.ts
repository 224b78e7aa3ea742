import type * as Api from "@clanmelee/client";
import { useSearchParams } from "wouter";
import { useAnswer } from "./cache.ts";
import { routeOf, type EvaluationAddress } from "./evaluation-address.ts";

/** For something that is about to end. */
const FAST_POLL_MS = 1000;
/** For something that may start at any time. */
const SLOW_POLL_MS = 10_000;

export const isUnderWay = ({ status }: Pick<Api.ListedEvaluation, "status">): boolean =>
  status === "queued" || status === "running";
/** On deadline night a whole class waits for its checks, and those at the back of the queue poll less often. */
const BACK_OF_QUEUE = { place: 10, waitedMs: 15_000, pollMs: 5000 };
const checkPollMs = (isAtBackOfQueue: boolean): number => (isAtBackOfQueue ? BACK_OF_QUEUE.pollMs : FAST_POLL_MS);
const hasWaitedLong = ({ createdAt }: Api.ListedSubmission): boolean =>
  Date.now() - Date.parse(createdAt) > BACK_OF_QUEUE.waitedMs;
const isChecking = ({ status }: Api.ListedSubmission): boolean => status === "checking";

/** A list has this many evaluations, until the page's address asks for older ones. */
export const NEWEST_LISTED = 50;
const useListLimit = (): number => (useSearchParams()[0].has("older") ? 1000 : NEWEST_LISTED);

type Get<P extends Api.Path<"get">> = Api.AnswerOf<"get", P>;

const POLL_SLOWLY = { pollMs: () => SLOW_POLL_MS };

export const useAccount = (): Api.AccountView | null => useAnswer("/api/session").account;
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
  useAnswer("/api/courses/{id}/members", { path: { id: course } }, POLL_SLOWLY);

export const useHeadcount = (course: string): Get<"/api/courses/{id}/headcount"> =>
  useAnswer("/api/courses/{id}/headcount", { path: { id: course } }, POLL_SLOWLY);

export const useTournaments = (course: string): Api.TournamentView[] =>
  useAnswer("/api/courses/{id}/tournaments", { path: { id: course } });

export const useTournament = (id: string): Api.TournamentView =>
  useAnswer("/api/tournaments/{id}", { path: { id } }, POLL_SLOWLY);

export const usePublicTournament = (token: string): Get<"/api/public/{token}"> =>
  useAnswer("/api/public/{token}", { path: { token }, query: { limit: useListLimit() } }, POLL_SLOWLY);

export const useStudents = (tournament: string): Api.StudentStatus[] =>
  useAnswer("/api/tournaments/{id}/students", { path: { id: tournament } }, POLL_SLOWLY);

export const useChecks = (tournament: string): Get<"/api/tournaments/{id}/checks"> =>
  useAnswer("/api/tournaments/{id}/checks", { path: { id: tournament } }, POLL_SLOWLY);

export const useExtensions = (tournament: string): Get<"/api/tournaments/{id}/extensions"> =>
  useAnswer("/api/tournaments/{id}/extensions", { path: { id: tournament } });

export const useSubmissions = (tournament: string, ownerId?: string): Api.ListedSubmission[] =>
  useAnswer(
    "/api/tournaments/{id}/submissions",
    { path: { id: tournament }, query: { ownerId } },
    { pollMs: (all) => all.some(isChecking) && checkPollMs(all.every(hasWaitedLong)) },
  );

export const useSubmission = (id: string): Api.SubmissionView =>
  useAnswer(
    "/api/submissions/{id}",
    { path: { id } },
    { pollMs: (one) => isChecking(one) && checkPollMs((one.placeInQueue ?? Infinity) > BACK_OF_QUEUE.place) },
  );

export const useSource = (submission: string): Get<"/api/submissions/{id}/source"> =>
  useAnswer("/api/submissions/{id}/source", { path: { id: submission } });

export const useEvaluations = (tournament: string, kind: "evaluations" | "sparrings"): Api.ListedEvaluation[] =>
  useAnswer(
    `/api/tournaments/{id}/${kind}`,
    { path: { id: tournament }, query: { limit: useListLimit() } },
    { pollMs: (all) => (all.some(isUnderWay) ? FAST_POLL_MS : SLOW_POLL_MS) },
  );

export const useEvaluation = (address: EvaluationAddress): Api.EvaluationView =>
  useAnswer(routeOf(address), { path: address });

export const useRound = (address: EvaluationAddress, round: string): Get<"/api/evaluations/{id}/rounds/{round}"> =>
  useAnswer(`${routeOf(address)}/rounds/{round}`, { path: { ...address, round } });

export const useLeaderboard = (tournament: string): Api.LeaderboardView =>
  useAnswer("/api/tournaments/{id}/leaderboard", { path: { id: tournament } }, POLL_SLOWLY);

export const usePublicLeaderboard = (token: string): Api.LeaderboardView =>
  useAnswer("/api/public/{token}/leaderboard", { path: { token } }, POLL_SLOWLY);

export const useRehearsal = (tournament: string): Api.RehearsalView =>
  useAnswer(
    "/api/tournaments/{id}/rehearsal",
    { path: { id: tournament } },
    { pollMs: ({ run }) => run !== null && isUnderWay(run) && 2 * FAST_POLL_MS },
  );

export const useLateWork = (tournament: string): Get<"/api/tournaments/{id}/late-work"> =>
  useAnswer(
    "/api/tournaments/{id}/late-work",
    { path: { id: tournament } },
    { pollMs: (all) => (all.some(({ run }) => !run || isUnderWay(run)) ? 2 * FAST_POLL_MS : SLOW_POLL_MS) },
  );

export const useLuck = (tournament: string): Get<"/api/tournaments/{id}/luck"> =>
  useAnswer(
    "/api/tournaments/{id}/luck",
    { path: { id: tournament } },
    { pollMs: ({ seedsLeft }) => seedsLeft > 0 && 2 * FAST_POLL_MS },
  );

export const useGrades = (tournament: string): Api.GradeList =>
  useAnswer("/api/tournaments/{id}/grades", { path: { id: tournament } });

export const useOwnGrade = (tournament: string): Api.OwnGrade =>
  useAnswer("/api/tournaments/{id}/my-grade", { path: { id: tournament } });
