import { setTimeout as sleep } from "node:timers/promises";
import type { Upload } from "@clanmelee/runner";

const POLL_EVERY_MS = 50;

export function formOf({ fileName, bytes }: Upload): FormData {
  const form = new FormData();
  form.set("file", new Blob([bytes]), fileName);
  return form;
}

/** Someone who calls the API over HTTP. Paths are given without `/api`. */
export class Caller {
  readonly url: string;
  readonly token: string | undefined;

  constructor(url: string, token?: string) {
    this.url = url;
    this.token = token;
  }

  send(method: string, path: string, body?: object, headers: Record<string, string> = {}): Promise<Response> {
    const isJson = body !== undefined && !(body instanceof FormData);
    return fetch(`${this.url}/api${path}`, {
      method,
      body: isJson ? JSON.stringify(body) : body,
      headers: {
        ...(isJson && { "content-type": "application/json" }),
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...headers,
      },
    });
  }

  /** The answer's JSON. A refusal is thrown as its status and detail. */
  async call<T = any>(method: string, path: string, body?: object): Promise<T> {
    const response = await this.send(method, path, body);
    const answer: any = response.status === 204 ? undefined : await response.json();
    if (!response.ok) throw new Error(`${response.status} ${answer.detail}`);
    return answer;
  }

  get<T = any>(path: string): Promise<T> {
    return this.call("GET", path);
  }

  post<T = any>(path: string, body?: object): Promise<T> {
    return this.call("POST", path, body);
  }

  /** A submission or an evaluation, once nothing more will happen to it. */
  async settled<T = any>(path: string): Promise<T> {
    for (;;) {
      const answer = await this.get(path);
      if (!["checking", "queued", "running"].includes(answer.status)) return answer;
      await sleep(POLL_EVERY_MS);
    }
  }
}
