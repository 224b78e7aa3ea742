import type { FastifyReply } from "fastify";

/** It does not wait, because one slow reader must not hold up the others. */
export function send({ sse }: FastifyReply, event: object): void {
  sse.send(JSON.stringify(event)).catch(() => sse.close());
}
