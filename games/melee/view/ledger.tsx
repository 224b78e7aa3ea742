import type { ReportedFault } from "@clanmelee/engine";
import type { ClanAccount } from "@clanmelee/engine/melee";
import { balanceOf } from "@clanmelee/engine/melee/balance";
import { counted, formatCount, labelOf } from "@clanmelee/engine/wording";
import { Card, EntrantName, type Entrant } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { lessonOf, LOSSES } from "./lesson.ts";

type Line = [label: string, sign: string, hitPoints: number];

interface Props {
  clan: Entrant;
  account: ClanAccount;
  budget: number;
  fault: ReportedFault | undefined;
}

export function Ledger({ clan, account, budget, fault }: Props): ReactNode {
  const hasWon = account.outInTurn === null;
  const hasPlayed = account.members > 0;
  const ending = hasWon ? "was the last one standing" : `went out in turn ${account.outInTurn}`;
  const balance = balanceOf(account, budget);
  const lines: Line[] = [
    ["Budget", "", budget],
    ["Not spent", "−", balance.unspent],
    ["Healing", "+", balance.gainedByHealing],
    ...LOSSES.map(([key, label]): Line => [label, "−", balance[key]]),
    ...(fault ? [["Forfeited", "−", balance.lostToForfeit] satisfies Line] : []),
    ["Left", "", balance.hitPoints],
  ];
  const most = Math.max(1, ...lines.map(([, , hitPoints]) => hitPoints));
  return (
    <Card
      title={clan.mine ? `Why did I ${hasWon ? "win" : "lose"}?` : "Where the hit points went"}
      aside={<EntrantName name={clan.name} />}
    >
      <p>
        {hasPlayed ? `It mustered ${counted(account.members, "member")} and ${ending}.` : "It did not play."}{" "}
        {fault ? `It ${labelOf(fault.kind)}, which forfeits the round.` : hasPlayed && lessonOf(balance)}
      </p>
      {hasPlayed && (
        <ul className="bars ledger">
          {lines.map(([label, sign, hitPoints]) => (
            <li key={label} data-sign={sign}>
              <span>{label}</span>
              <progress value={hitPoints} max={most} aria-hidden />
              <b>
                {hitPoints > 0 && sign}
                {formatCount(hitPoints)}
              </b>
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
