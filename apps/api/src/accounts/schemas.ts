import * as z from "zod";
import { seen } from "../http/conflicts.ts";
import { id, line, name } from "../http/fields.ts";

const MAX_PASSWORD_LENGTH = 1024;

const lowerCase = z.string().trim().toLowerCase();

export const email = lowerCase.pipe(line(254).regex(/^[^\s@]+@[^\s@]+$/, "Give an address like ada@example.edu"));
export const password = z.string().max(MAX_PASSWORD_LENGTH);
export const newPassword = password.min(8, "Use at least 8 characters");

export const credentials = z.object({ email: lowerCase.pipe(line(254)), password });
export const newAccount = z.object({ name, email, password: newPassword });
export const accountDetails = z.strictObject({ name: name.optional(), email: email.optional(), seen });
export const oneTimeLink = z.object({ link: z.string() });
export const account = z.object({
  id,
  name: z.string(),
  email: z.string().nullable(),
  login: z.string().nullable(),
  mayCreateCourses: z.boolean(),
  isAdministrator: z.boolean(),
});
export const linkToken = z.object({ token: line(200) });
export const session = z.object({ token: z.string() });
export const joined = z.object({ courseId: id, token: z.string().optional() });

export type Credentials = z.infer<typeof credentials>;
export type NewAccount = z.infer<typeof newAccount>;
