import type { ReactNode } from "react";
import { useIsCutOff } from "../api/follow.ts";

export function CutOffNotice(): ReactNode {
  if (!useIsCutOff()) return null;
  return (
    <p className="notice cut-off" role="alert">
      This page may be out of date. It is reconnecting to the server.
    </p>
  );
}
