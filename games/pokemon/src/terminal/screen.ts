import { styleText } from "node:util";
import type { Battle, Pokemon, Side } from "@clanmelee/sdk/pokemon";
import type { Commentary } from "../rules/record.ts";

const BAR_WIDTH = 20;

export function healthBar({ hitPoints, maxHitPoints }: Pokemon): string {
  const share = hitPoints / maxHitPoints;
  const filled = Math.ceil(share * BAR_WIDTH);
  const colour = share > 0.5 ? "green" : share > 0.2 ? "yellow" : "red";
  const bar = styleText(colour, "█".repeat(filled)) + styleText("dim", "░".repeat(BAR_WIDTH - filled));
  return `${bar} ${String(hitPoints).padStart(2)}/${maxHitPoints}`;
}

export const labelOf = ({ name, type }: Pokemon): string => `${name} (${type})`.padEnd(18);

function formatSide({ trainer, team, active }: Side): string {
  const belt = team.map((pokemon) => (pokemon.hasFainted() ? "○" : "●")).join("");
  return `  ${labelOf(active)} ${healthBar(active)}  ${belt.padEnd(6)}  ${styleText("bold", trainer.name)}`;
}

export const formatBattle = ({ sides }: Battle): string => `\n${sides.map(formatSide).join("\n")}\n`;

export const formatCommentary = ({ heading, text }: Commentary): string => `${styleText("dim", `${heading}:`)} ${text}`;
