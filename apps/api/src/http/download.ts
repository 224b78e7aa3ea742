import { create as attachment } from "content-disposition";
import type { FastifyReply } from "fastify";

/** Makes a browser save the answer, and not show it. */
export const asDownload = (
  reply: FastifyReply,
  fileName: string,
  type: string = "application/octet-stream",
): FastifyReply => reply.type(type).header("content-disposition", attachment(fileName.toWellFormed()));
