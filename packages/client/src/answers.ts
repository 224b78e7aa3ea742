import type { AnswerOf, Path } from "./routes.ts";

// Names for the answers that callers pass around. `AnswerOf` gives any other.

type Get<P extends Path<"get">> = AnswerOf<"get", P>;

export type AccountView = Get<"/api/me">;
export type InvitedView = AnswerOf<"post", "/api/invitation/preview">;

export type CourseView = Get<"/api/courses">[number];
export type MemberView = Get<"/api/courses/{id}/members">[number];
export type ImportSummary = AnswerOf<"post", "/api/courses/{id}/roster">;

export type GameView = Get<"/api/games">[number];
export type TournamentView = Get<"/api/tournaments/{id}">;
export type StudentStatus = Get<"/api/tournaments/{id}/students">[number];
export type RehearsalView = Get<"/api/tournaments/{id}/rehearsal">;

export type Receipt = AnswerOf<"post", "/api/tournaments/{id}/submissions">;
export type ListedSubmission = Get<"/api/tournaments/{id}/submissions">[number];
export type SubmissionView = Get<"/api/submissions/{id}">;
export type WorkFile = Get<"/api/submissions/{id}/work">[number];

export type ListedSparring = Get<"/api/tournaments/{id}/sparrings">[number];
export type ListedEvaluation = Get<"/api/tournaments/{id}/evaluations">[number];
export type EvaluationView = Get<"/api/evaluations/{id}">;
export type EvaluationEvent = Get<"/api/evaluations/{id}/events">;
export type LeaderboardView = Get<"/api/tournaments/{id}/leaderboard">;

export type GradeList = Get<"/api/tournaments/{id}/grades">;
export type GradeSheet = Get<"/api/tournaments/{id}/grades/{userId}">;
export type OwnGrade = Get<"/api/tournaments/{id}/my-grade">;
export type Grade = NonNullable<OwnGrade["grade"]>;
export type FillPreview = AnswerOf<"post", "/api/tournaments/{id}/gradebook/preview">;

export type LiveStatus = Get<"/api/tournaments/{id}/live">;
export type LiveRanking = Get<"/api/tournaments/{id}/live/ranking">;

export type StartedRun = AnswerOf<"post", "/api/games/{id}/runs">;
export type RunVerdict = AnswerOf<"post", "/api/games/{id}/high-scores">;
export type HighScoreRows = Get<"/api/games/{id}/high-scores">;
