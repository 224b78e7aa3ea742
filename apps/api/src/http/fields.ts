import { games } from "@clanmelee/registry";
import * as z from "zod";

/** One line of a user's text. PostgreSQL refuses NUL, and terminals obey other control characters. */
export const line = (maxLength: number): z.ZodString =>
  z
    .string()
    .min(1)
    .max(maxLength)
    .refine((text) => text.isWellFormed() && !/\p{Cc}/u.test(text), "Use one line of text, without control characters");

export const name = z.string().trim().pipe(line(200));
export const id = z.guid();
export const byId = z.object({ id });
export const byToken = z.object({ token: z.string() });
export const gameId = z.enum(games.map((game) => game.id));
export const named = z.object({ id, name: z.string() });
export const versionLabel = z.string().describe('The number, with a letter if the owner has it twice: "2" or "2b"');
export const byStudent = byId.extend({ userId: id.toLowerCase() });
export const settings = z.record(z.string(), z.unknown());
export const noContent = { 204: z.undefined().describe("Done") };

export const instant = z.codec(z.iso.datetime({ offset: true }), z.date(), {
  decode: (text) => new Date(text),
  encode: (date) => date.toISOString(),
});
