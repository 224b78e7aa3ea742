import type { ReportedFault } from "@clanmelee/engine";
import type { ClanAccount } from "@clanmelee/engine/melee";
import { counted, formatCount, labelOf } from "@clanmelee/engine/wording";
import { Card, EntrantName, type Entrant } from "@clanmelee/view-kit";
import type { ReactNode } from "react";

const LOSSES = [
  ["lostToEnemies", "Enemies", "Its largest loss was to enemy warriors."],
  ["lostToFriends", "Friendly fire", "Its largest loss was to its own warriors. Compare clan ids before attacking."],
  [
    "lostToPenalties",
    "Penalties",
    "Its largest loss was to penalties. Only the first 10 points of an action are free.",
  ],
  ["lostToAgeing", "Ageing", "Its largest loss was to ageing. Every meeting lowers a member's maximum by 1."],
] as const;

interface Props {
  clan: Entrant;
  account: ClanAccount;
  fault: ReportedFault | undefined;
}

export function Ledger({ clan, account, fault }: Props): ReactNode {
  const hasWon = account.outInTurn === null;
  const hasPlayed = account.members > 0;
  const ending = hasWon ? "was the last one standing" : `went out in turn ${account.outInTurn}`;
  const [, , lesson] = LOSSES.reduce((worst, loss) => (account[loss[0]] > account[worst[0]] ? loss : worst));
  const lines: [label: string, sign: string, hitPoints: number][] = [
    ["Started with", "", account.spent],
    ["Healing", "+", account.gainedByHealing],
    ...LOSSES.map(([key, label]): [string, string, number] => [label, "−", account[key]]),
    ["Left", "", account.hitPoints],
  ];
  const most = Math.max(1, ...lines.map(([, , hitPoints]) => hitPoints));
  return (
    <Card
      title={clan.mine ? `Why did I ${hasWon ? "win" : "lose"}?` : "Where the hit points went"}
      aside={<EntrantName name={clan.name} />}
    >
      <p>
        {hasPlayed ? `It mustered ${counted(account.members, "member")} and ${ending}.` : "It did not play."}{" "}
        {fault ? `It ${labelOf(fault.kind)}, which forfeits the round.` : hasPlayed && lesson}
      </p>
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
    </Card>
  );
}
