import type { RoundResult } from "@clanmelee/engine";
import { absencesIn, WHY_SAT_OUT } from "@clanmelee/messages";
import type { ReactNode } from "react";

/** Only staff can give a worker more memory, so only they are told how much. */
export function SatOutNotice({ rounds, isStaff = false }: { rounds: RoundResult[]; isStaff?: boolean }): ReactNode {
  const { absences, neededMb } = absencesIn(rounds);
  if (absences.length === 0) return null;
  return (
    <div className="notice stack">
      <p>
        {absences.map(({ name, text }) => (
          <span key={name}>
            <b>
              <bdi>{name}</bdi>
            </b>{" "}
            {text}.{" "}
          </span>
        ))}
        {WHY_SAT_OUT} It costs no marks, but a round that is sat out cannot be won.
      </p>
      {isStaff && (
        <p>
          To let everyone play, start the server or a worker with <code>--memory {neededMb}</code> on a machine that has
          it, and play the evaluation again.
        </p>
      )}
    </div>
  );
}
