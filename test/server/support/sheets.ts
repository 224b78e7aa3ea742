import Papa from "papaparse";
import { Caller, formOf } from "./caller.ts";
import { PASSWORD } from "./classroom.ts";

export const sheetOf = (text: string): FormData => formOf({ fileName: "list.csv", bytes: Buffer.from(text) });

export async function rowsOf(answer: Promise<Response>): Promise<Record<string, string>[]> {
  return Papa.parse<Record<string, string>>(await (await answer).text(), { header: true, skipEmptyLines: true }).data;
}

export const tokenIn = (link: string): string => new URL(link).searchParams.get("token")!;

/** Someone who has no account yet follows an invitation. */
export async function accept(link: string, changes: object = {}): Promise<Caller> {
  const { origin } = new URL(link);
  const { token } = await new Caller(origin).post("/invitation", {
    token: tokenIn(link),
    password: PASSWORD,
    ...changes,
  });
  return new Caller(origin, token);
}
