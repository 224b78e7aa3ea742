import * as z from "zod";

export const person = z.object({
  name: z.string(),
  email: z.string().nullable(),
  login: z.string().nullable(),
  studentNumber: z.string().nullable(),
  section: z.string().nullable(),
});
