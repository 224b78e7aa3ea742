import { Board, TILE } from "@clanmelee/grid/view";
import type { ReactNode } from "react";
import type { Dungeon } from "../src/rules/dungeon.ts";
import type { Run } from "../src/rules/run.ts";
import { SPRITES } from "./art/index.ts";
import "./style.css";
import { actorsOf, tilesAt } from "./scene.ts";
import { Status } from "./status.tsx";

function Blow({ dungeon: { grid, flashes } }: { dungeon: Dungeon }): ReactNode {
  const blow = flashes.find(({ from }) => from !== undefined);
  if (!blow) return null;
  const ends = [blow.from!, blow.cell].map((cell) => grid.positionOf(cell));
  return <polyline className="blow" points={ends.flatMap(({ x, y }) => [(x + 0.5) * TILE, (y + 0.5) * TILE]).join()} />;
}

interface Props {
  run: Run;
  /** Lies over the half of the board that the hero is not in, or on a phone under it. */
  banner?: ReactNode;
  /** Goes between the board and the status on a phone, and under the status elsewhere. */
  children: ReactNode;
}

/** What a person plays on, and what a replay shows. */
export function Screen({ run, banner, children }: Props): ReactNode {
  const { dungeon, level } = run;
  const { x, y } = dungeon.grid.positionOf(dungeon.hero.cell);
  return (
    <div className="dungeon">
      <div className="stage">
        <Board
          key={level}
          size={dungeon.grid}
          sprites={SPRITES}
          tilesAt={(cell) => tilesAt(dungeon, cell)}
          actors={actorsOf(dungeon)}
          label={`The dungeon. The adventurer is at x ${x}, y ${y}.`}
        >
          <Blow dungeon={dungeon} />
          {dungeon.tick === 0 && <circle className="here" cx={(x + 0.5) * TILE} cy={(y + 0.5) * TILE} r={TILE} />}
        </Board>
        {banner && <div className={y < dungeon.grid.height / 2 ? "banner" : "banner high"}>{banner}</div>}
      </div>
      <div className="card controls">{children}</div>
      <div className="card status">
        <Status run={run} />
      </div>
    </div>
  );
}
