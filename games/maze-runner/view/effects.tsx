import type { Position } from "@clanmelee/grid";
import { TILE } from "@clanmelee/grid/view";
import { MONSTERS, RULES } from "@clanmelee/sdk/maze-runner";
import type { ReactNode } from "react";
import type { Effect, Run } from "../src/rules/run.ts";

const CAPTIONS: Partial<Record<Effect["kind"], string>> = {
  coin: `+${RULES.giftPoints}`,
  hit: `+${RULES.hitPoints}`,
  health: "Health",
  bullets: "Bullets",
  armour: "Armour",
  death: "Ouch!",
};
const BURST = "M0-15l4 9 10-4-5 9 7 7-10 1-1 9-6-8-9 6 2-10-8-5 10-2z";
const BURST_SCALES: Partial<Record<Effect["kind"], number>> = {
  "small-bomb": 1,
  "big-bomb": 2,
  hit: 0.6,
  bite: 0.7,
  bolt: 0.7,
};

const centreOf = ({ x, y }: Position): Position => ({ x: (x + 0.5) * TILE, y: (y + 0.5) * TILE });

function Line({ from, to, className }: { from: Position; to: Position; className: string }): ReactNode {
  const [start, end] = [centreOf(from), centreOf(to)];
  return <line className={className} x1={start.x} y1={start.y} x2={end.x} y2={end.y} />;
}

function Flash({ kind, at, from }: Effect): ReactNode {
  const { x, y } = centreOf(at);
  const scale = BURST_SCALES[kind];
  const angle = from ? (Math.atan2(at.y - from.y, at.x - from.x) * 180) / Math.PI : 0;
  return (
    <g className="flash">
      {from && (kind === "bullet" || kind === "bolt") && <Line from={from} to={at} className={kind} />}
      <g transform={`translate(${x} ${y})`}>
        {kind === "slash" && (
          <path className="slash" d="M-14-14q26 14 0 28 12-14 0-28z" transform={`rotate(${angle})`} />
        )}
        {scale && <path className="burst" d={BURST} transform={`scale(${scale})`} />}
        {CAPTIONS[kind] && <text y={-TILE / 2}>{CAPTIONS[kind]}</text>}
      </g>
    </g>
  );
}

/** What has just happened, the monsters' wounds, and who is about to attack. */
export function Effects({ run }: { run: Run }): ReactNode {
  return (
    <>
      {run.monsters.map((monster) => {
        const { id, kind, health, windUp, x, y } = monster;
        const share = health / MONSTERS[kind].health;
        return (
          <g key={id}>
            {windUp > 0 && kind === "shooter" && <Line from={monster} to={run.me} className="aim" />}
            {share < 1 && <rect className="wound" x={x * TILE} y={y * TILE - 3} width={TILE * share} height="4" />}
          </g>
        );
      })}
      {run.effects.map((effect, index) => (
        <Flash key={`${run.ticks} ${index}`} {...effect} />
      ))}
    </>
  );
}
