import * as z from "zod";
import { id } from "../http/fields.ts";

export const person = z.object({
  name: z.string(),
  email: z.string().nullable(),
  login: z.string().nullable(),
  studentNumber: z.string().nullable(),
  section: z.string().nullable(),
});

/** Staff lists give more than a name, because two people can share one. */
export const listedPerson = person.extend({ id, onRoster: z.boolean() });
