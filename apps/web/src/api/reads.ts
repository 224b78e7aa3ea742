import type * as Api from "@clanmelee/api";
import { useSearchParams } from "wouter";
import { useAnswer } from "./cache.ts";

/** For something that is about to end, and for something that may start at any time. */
const [SOON_MS, NOW_AND_THEN_MS] = [1000, 10_000];

export const isUnderWay = ({ status }: Pick<Api.ListedEvaluation, "status">): boolean =>
  status === "queued" || status === "running";
/** On deadline night a whole class waits for its checks, and those far back need not ask every second. */
const FAR_BACK = { place: 10, waitedMs: 15_000, askEveryMs: 5000 };
const paceIf = (isFarBack: boolean): number => (isFarBack ? FAR_BACK.askEveryMs : SOON_MS);
const hasWaitedLong = ({ createdAt }: Api.ListedSubmission): boolean =>
  Date.now() - Date.parse(createdAt) > FAR_BACK.waitedMs;
const isChecking = ({ status }: Api.ListedSubmission): boolean => status === "checking";

/** A list has this many evaluations, until the page's address asks for older ones. */
export const NEWEST_LISTED = 50;
const useListLimit = (): number => (useSearchParams()[0].has("older") ? 1000 : NEWEST_LISTED);

export const useAccount = (): Api.AccountView | null => useAnswer<Api.SessionView>("/session").account;
export const useSetupState = (): Api.SetupState => useAnswer("/setup");
export const useGames = (): Api.GameView[] => useAnswer("/games");
export const useGame = (id: string): Api.GameView => useGames().find((game) => game.id === id)!;
export const useCourses = (): Api.CourseView[] => useAnswer("/courses");
export const useMembers = (course: string): Api.MemberView[] =>
  useAnswer(`/courses/${course}/members`, () => NOW_AND_THEN_MS);
export const useHeadcount = (course: string): Api.Headcount =>
  useAnswer(`/courses/${course}/headcount`, () => NOW_AND_THEN_MS);
export const useTournaments = (course: string): Api.TournamentView[] => useAnswer(`/courses/${course}/tournaments`);
export const useTournament = (id: string): Api.TournamentView => useAnswer(`/tournaments/${id}`, () => NOW_AND_THEN_MS);
export const usePublished = (token: string): Api.PublicTournament =>
  useAnswer(`/public/${token}?limit=${useListLimit()}`, () => NOW_AND_THEN_MS);
export const useStudents = (tournament: string): Api.StudentStatus[] =>
  useAnswer(`/tournaments/${tournament}/students`, () => NOW_AND_THEN_MS);
export const useChecks = (tournament: string): Api.Checks =>
  useAnswer(`/tournaments/${tournament}/checks`, () => NOW_AND_THEN_MS);
export const useSource = (submission: string): Api.SourceView => useAnswer(`/submissions/${submission}/source`);
export const useEvaluation = (path: string): Api.EvaluationView => useAnswer(path);
export const useRound = (evaluationPath: string, round: string): Api.RoundView =>
  useAnswer(`${evaluationPath}/rounds/${round}`);

/** `path` is a tournament's, or a public link's. */
export const useLeaderboard = (path: string): Api.LeaderboardView =>
  useAnswer(`${path}/leaderboard`, () => NOW_AND_THEN_MS);

export const useEvaluations = (tournament: string, kind: "evaluations" | "sparrings"): Api.ListedEvaluation[] =>
  useAnswer<Api.ListedEvaluation[]>(`/tournaments/${tournament}/${kind}?limit=${useListLimit()}`, (all) =>
    all.some(isUnderWay) ? SOON_MS : NOW_AND_THEN_MS,
  );

export const useSubmissions = (tournament: string, owner?: string): Api.ListedSubmission[] =>
  useAnswer<Api.ListedSubmission[]>(
    `/tournaments/${tournament}/submissions${owner ? `?ownerId=${owner}` : ""}`,
    (all) => all.some(isChecking) && paceIf(all.every(hasWaitedLong)),
  );

export const useSubmission = (id: string): Api.SubmissionView =>
  useAnswer<Api.SubmissionView>(
    `/submissions/${id}`,
    (submission) => isChecking(submission) && paceIf((submission.placeInQueue ?? Infinity) > FAR_BACK.place),
  );

export function useCourse(id: string): Api.CourseView {
  const course = useCourses().find((known) => known.id === id);
  if (!course) throw new Error("There is no such course, or you have not joined it.");
  return course;
}

export const useExtensions = (tournament: string): Api.ExtensionView[] =>
  useAnswer(`/tournaments/${tournament}/extensions`);
export const useAuditPage = (course: string, query: string): Api.AuditPage =>
  useAnswer(`/courses/${course}/audit?${query}`);

export const useRehearsal = (tournament: string): Api.RehearsalView =>
  useAnswer<Api.RehearsalView>(
    `/tournaments/${tournament}/rehearsal`,
    ({ run }) => run !== null && isUnderWay(run) && 2 * SOON_MS,
  );

export const useLateWork = (tournament: string): Api.LateWork[] =>
  useAnswer<Api.LateWork[]>(`/tournaments/${tournament}/late-work`, (all) =>
    all.some(({ run }) => !run || isUnderWay(run)) ? 2 * SOON_MS : NOW_AND_THEN_MS,
  );

export const useLuck = (tournament: string): Api.LuckView =>
  useAnswer<Api.LuckView>(`/tournaments/${tournament}/luck`, ({ seedsLeft }) => seedsLeft > 0 && 2 * SOON_MS);

export const useRole = (course: string): Api.CourseView["role"] => useCourse(course).role;
export const useIsStaff = (course: string): boolean => useRole(course) !== "student";

export const useGrades = (tournament: string): Api.GradeList => useAnswer(`/tournaments/${tournament}/grades`);
export const useOwnGrade = (tournament: string): Api.OwnGrade => useAnswer(`/tournaments/${tournament}/my-grade`);
