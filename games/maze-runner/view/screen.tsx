import { formatCount } from "@clanmelee/engine/wording";
import { Board, Icon, type Actor, type Sprites } from "@clanmelee/grid/view";
import { RULES } from "@clanmelee/sdk/maze-runner";
import type { ReactNode } from "react";
import type { Run } from "../src/rules/run.ts";
import { tally } from "../src/rules/score.ts";
import { Effects } from "./effects.tsx";
import "./style.css";
import type { SpriteName } from "./art/index.tsx";
import { Viewport } from "./viewport.tsx";

const HURRY_SECONDS = 10;
const secondsIn = (ticks: number): number => Math.ceil(ticks / RULES.ticksPerSecond);

interface Props {
  run: Run;
  sprites: Sprites<SpriteName>;
  /** It takes the place of the score that the run's own ticks give. */
  score?: number;
}

function Gauges({ run, sprites, score = tally(run).score }: Props): ReactNode {
  const { health, lives, weapon, bullets, armourTicks } = run.me;
  const seconds = secondsIn(run.ticksLeft);
  const gauges: Record<string, ReactNode> = {
    Time: <span className={seconds <= HURRY_SECONDS ? "tag bad" : undefined}>{seconds} s</span>,
    Score: formatCount(score),
    Lives: lives,
    Health: (
      <>
        {health} <meter aria-hidden value={health} max={RULES.health} low={30} high={60} optimum={RULES.health} />
      </>
    ),
    Weapon: (
      <>
        <Icon sprite={sprites[weapon]} ground={sprites.floor} /> {sprites[weapon].title}
      </>
    ),
    Bullets: bullets,
    Armour: armourTicks > 0 ? `${secondsIn(armourTicks)} s` : "None",
  };
  return (
    <dl className="maze-gauges">
      {Object.entries(gauges).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Overview({ run: { width, height, tiles, me, exit } }: { run: Run }): ReactNode {
  const paths = tiles.map((tile, cell) =>
    tile === "wall" ? "" : `M${cell % width} ${Math.floor(cell / width)}h1v1h-1z`,
  );
  return (
    <svg className="maze-overview" viewBox={`0 0 ${width} ${height}`} aria-hidden>
      <path d={paths.join("")} />
      <rect x={exit.x - 0.4} y={exit.y - 0.4} width="1.8" height="1.8" />
      <circle cx={me.x + 0.5} cy={me.y + 0.5} r="1" />
    </svg>
  );
}

function actorsOf({ monsters, me }: Run): Actor<SpriteName>[] {
  const { x, y, lives, weapon, armourTicks } = me;
  return [
    ...monsters.map(({ id, kind, x, y, windUp }) => ({ id, sprite: kind, x, y, className: windUp ? "angry" : "" })),
    // A new life has a new id, so that it does not glide back through the walls.
    { id: `player ${lives}`, sprite: "player", x, y, className: armourTicks > 0 ? "armoured" : "" },
    { id: `weapon ${lives}`, sprite: weapon, x, y, className: "held" },
  ];
}

/** `banner` lies over the maze, and the children stand beside it. */
export function Screen({
  run,
  sprites,
  score,
  banner,
  children,
}: Props & { banner?: ReactNode; children?: ReactNode }): ReactNode {
  const { me, exit, start, tiles, width } = run;
  const startCell = start.y * width + start.x;
  const tilesAt = (cell: number): SpriteName[] => {
    const tile = cell === startCell ? "start" : tiles[cell]!;
    return tile === "wall" || tile === "floor" ? [tile] : ["floor", tile];
  };
  const label = `The runner is at ${me.x}, ${me.y}. The exit is at ${exit.x}, ${exit.y}.`;
  return (
    <div className="maze-screen">
      <Gauges run={run} sprites={sprites} score={score} />
      <Viewport size={run} focus={me}>
        <Board size={run} sprites={sprites} tilesAt={tilesAt} actors={actorsOf(run)} label={label}>
          <Effects run={run} />
        </Board>
      </Viewport>
      <div className="maze-banner" role="status">
        {banner}
      </div>
      <div className="maze-side">
        <Overview run={run} />
        {children}
      </div>
    </div>
  );
}
