import type { MeleeDetails } from "@clanmelee/engine/melee";
import { formatTier } from "@clanmelee/engine/wording";
import { Card, useWidth } from "@clanmelee/view-kit";
import { line } from "d3-shape";
import { useMemo, type ReactNode } from "react";
import { strengthAxis, turnAxis } from "./axes.ts";
import { strengthAt, type Measure } from "./frames.ts";

const HEIGHT = 270;
const [LEFT, RIGHT, TOP, BOTTOM] = [42, 14, 10, HEIGHT - 24];
const [CROSS, TRIANGLE] = ["m-4-4l8 8m0-8l-8 8", "m0-7l7 12h-14z"];

interface Props {
  title: string;
  measure: Measure;
  details: MeleeDetails;
  turn: number;
  /** The class names of the clans that are drawn in colour, the topmost last. The others are grey. */
  strokes: Map<number, string>;
  faulted: Set<number>;
}

export function StrengthChart({ title, measure, details, turn, strokes, faulted }: Props): ReactNode {
  const [ref, width] = useWidth();
  const { timeline, accounts } = details;
  const { x, y, paths } = useMemo(() => {
    const x = turnAxis(timeline.turns.at(-1)!, [LEFT, width - RIGHT]);
    const y = strengthAxis(Math.max(0, ...timeline.clans.flatMap((clan) => clan[measure])), [BOTTOM, TOP]);
    const draw = line()
      .x(([at]) => x.place(at))
      .y(([, value]) => y.place(value))
      .digits(1);
    const paths = accounts.map(({ outInTurn }, entrant) => {
      const points = timeline.clans[entrant]![measure].map((value, sample): [number, number] => [
        timeline.turns[sample]!,
        value,
      ]);
      return draw(outInTurn === null ? points : [...points, [outInTurn, 0]]) ?? "";
    });
    return { x, y, paths };
  }, [timeline, accounts, measure, width]);
  const crowd = [...accounts.keys()].filter((entrant) => !strokes.has(entrant));
  const now = x.place(turn);

  /** One path for all of them, since a class may have a thousand. */
  function drawClans(entrants: number[]): ReactNode {
    const marks = (shape: string, areFaults: boolean): string =>
      entrants
        .filter((entrant) => accounts[entrant]!.outInTurn !== null && faulted.has(entrant) === areFaults)
        .map((entrant) => `M${x.place(accounts[entrant]!.outInTurn!)} ${BOTTOM}${shape}`)
        .join("");
    const faults = marks(TRIANGLE, true);
    return (
      <>
        <path className="series" d={entrants.map((entrant) => paths[entrant]).join("")} />
        <path className="out" d={marks(CROSS, false)} />
        {faults && <path className="fault" d={faults} />}
      </>
    );
  }

  return (
    <Card title={title} aside={y.isLogarithmic ? "By turn, on a logarithmic scale" : "By turn"}>
      <div ref={ref}>
        <svg
          className="chart"
          viewBox={`0 0 ${width} ${HEIGHT}`}
          role="img"
          aria-label={`${title} of each clan by turn. The table of clans has the figures.`}
        >
          {y.ticks.map((tick) => (
            <g key={tick} transform={`translate(0 ${y.place(tick)})`}>
              <line className="rule" x1={LEFT} x2={width - RIGHT} />
              <text x={LEFT - 8} dy={4} textAnchor="end">
                {formatTier(String(tick))}
              </text>
            </g>
          ))}
          {x.ticks.map((tick) => (
            <text key={tick} x={x.place(tick)} y={HEIGHT - 2} textAnchor="middle">
              {tick}
            </text>
          ))}
          <g className="crowd">{drawClans(crowd)}</g>
          {[...strokes].map(([entrant, stroke]) => {
            const strength = strengthAt(details, entrant, measure, turn);
            return (
              <g key={entrant} className={stroke}>
                {drawClans([entrant])}
                {strength > 0 && <circle cx={now} cy={y.place(strength)} r={4} />}
              </g>
            );
          })}
          {turn < timeline.turns.at(-1)! && (
            <rect className="future" x={now + 4} width={Math.max(0, width - now)} height={BOTTOM + 7} />
          )}
          <line className="playhead" x1={now} x2={now} y1={TOP} y2={BOTTOM} />
        </svg>
      </div>
    </Card>
  );
}
