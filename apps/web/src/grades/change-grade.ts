import type { RequestOf } from "@clanmelee/client";
import { api } from "../api/client.ts";

type Request = RequestOf<"patch", "/api/tournaments/{id}/grades/{userId}">;

/** The tournament and the student. */
export type GradeAddress = Request["path"];

export const changeGrade = (address: GradeAddress, changes: Request["body"]): Promise<unknown> =>
  api.patch("/api/tournaments/{id}/grades/{userId}", { path: address, body: changes });
