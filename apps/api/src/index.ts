export { recoverAccount } from "./accounts/recover.ts";
export type { AccountView, SessionView } from "./accounts/routes.ts";
export { openSetup, type SetupDone, type SetupState } from "./accounts/setup.ts";
export { buildApi } from "./app.ts";
export type { Headcount, MemberView, OneTimeLink } from "./courses/member-routes.ts";
export type { CourseView } from "./courses/routes.ts";
export type {
  EvaluationEvent,
  EvaluationView,
  LeaderboardView,
  ListedEvaluation,
  RoundView,
  StartedEvaluation,
} from "./evaluations/schemas.ts";
export type { FillPreview } from "./gradebook/schemas.ts";
export type { GameView } from "./games/routes.ts";
export type { DealtRun, HighScoreRows, RunVerdict } from "./high-scores/schemas.ts";
export type { Grade, GradeList, GradeSheet, OwnGrade } from "./grades/schemas.ts";
export type { WorkFile } from "./grades/work-routes.ts";
export type { Api } from "./http/api.ts";
export type { LiveRanking, LiveStatus } from "./live/schemas.ts";
export type { PublicTournament } from "./public-link/routes.ts";
export type { ImportSummary, InvitationView, InvitedView, LinkSuggestion } from "./roster/schemas.ts";
export type {
  Checks,
  ListedSubmission,
  Receipt,
  SourceView,
  StudentStatus,
  SubmissionView,
} from "./submissions/schemas.ts";
export type { Supplies } from "./supplies.ts";
export type { TournamentView } from "./tournaments/schemas.ts";
export type { AuditPage } from "./audit/routes.ts";
export type { ExtensionView } from "./deadlines/schemas.ts";
export type { LateWork } from "./late-work/routes.ts";
export type { LuckView } from "./luck/chances.ts";
export type { RehearsalView } from "./rehearsal/schemas.ts";
