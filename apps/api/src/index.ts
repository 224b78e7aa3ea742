export { openSetup } from "./accounts/setup.ts";
export { buildApi } from "./app.ts";
export type { CourseView } from "./courses/routes.ts";
export type { LeaderboardView } from "./evaluations/schemas.ts";
export type { Receipt, SubmissionView } from "./submissions/schemas.ts";
export type { TournamentView } from "./tournaments/routes.ts";
