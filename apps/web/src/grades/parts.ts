import type { GradeList, OwnGrade } from "@clanmelee/api";
import { useAnswer } from "../api/cache.ts";

export const CRITERIA = [
  ["design", "Design"],
  ["style", "Style"],
  ["tests", "Unit tests"],
  ["git", "Use of git"],
] as const;

/** For a field that takes points. */
export const POINTS = { type: "number", min: 0, step: 0.01, inputMode: "decimal" } as const;

export const useGrades = (tournament: string): GradeList => useAnswer(`/tournaments/${tournament}/grades`);
export const useOwnGrade = (tournament: string): OwnGrade => useAnswer(`/tournaments/${tournament}/my-grade`);
