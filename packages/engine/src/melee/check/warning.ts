import type { Finding } from "../../examiner.ts";

export function warning(kind: string, message: string, offset: number | null | undefined): Finding {
  return { kind, severity: "warning", message, offset: offset ?? undefined };
}
