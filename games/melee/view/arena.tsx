import type { MeleeDetails, Move } from "@clanmelee/engine/melee";
import { Card, EntrantName, colourOf, Lineup } from "@clanmelee/view-kit";
import { use, type ReactNode } from "react";
import { membersAfter, type Frame, type Member } from "./frames.ts";

const GLYPHS = {
  warrior: "M16.5 7.5l-.4 1.8-5 4.5-.9-.9 4.5-5zM8 11.5l4.5 4.5M10 14l-2.3 2.3",
  healer: "M12 8v8m-4-4h8",
};

function Token({ entrant, type, share, isActive }: Omit<Member, "member"> & { isActive?: boolean }): ReactNode {
  return (
    <svg
      className={`token ${colourOf(entrant)}`}
      data-out={share === 0}
      data-active={isActive}
      viewBox="0 0 24 24"
      aria-hidden
    >
      <circle cx={12} cy={12} r={10} className="rule" />
      <circle cx={12} cy={12} r={10} pathLength={1} strokeDasharray={`${share} 1`} transform="rotate(-90 12 12)" />
      <path d={GLYPHS[type]} />
    </svg>
  );
}

function Fighter({ move: [entrant, member, type, before, max, points, after] }: { move: Move }): ReactNode {
  const action = points === 0 ? "runs" : `${type === "healer" ? "heals" : "hits"} ${points}`;
  return (
    <div className="fighter" data-runs={points === 0}>
      <Token entrant={entrant} type={type} share={after / max} />
      <EntrantName name={use(Lineup)[entrant]!.name} />
      <b>{action}</b>
      <small className="muted">
        {type} {member}: {before} → {after === 0 ? "out" : after}
      </small>
    </div>
  );
}

export function Arena({ details: { trace, accounts }, frame }: { details: MeleeDetails; frame: Frame }): ReactNode {
  const clans = use(Lineup);
  const lastTraced = trace.interactions.at(-1)![0];
  const [, ...pair] = (frame.turn <= lastTraced && trace.interactions[frame.interactions - 1]) || [];
  const bands = Map.groupBy(membersAfter(trace, frame.interactions), ({ entrant }) => entrant);
  return (
    <Card title="Pair by pair" aside="A sword is a warrior, a cross a healer, and the ring its hit points">
      <div className="arena">
        <div className="duel" key={frame.interactions}>
          {pair.map((move, side) => (
            <Fighter key={side} move={move as Move} />
          ))}
          {pair.length === 0 && (
            <p className="muted">
              {frame.turn === 0
                ? "The clans have mustered."
                : `Pairs are recorded up to turn ${lastTraced}. Press Play to watch them.`}
            </p>
          )}
        </div>
        <ul className="bands">
          {[...bands].map(([entrant, members]) => (
            <li key={entrant}>
              <EntrantName name={clans[entrant]!.name} />
              <span>
                {members.map(({ member, type, share }) => (
                  <Token
                    key={member}
                    entrant={entrant}
                    type={type}
                    share={frame.turn > (accounts[entrant]!.outInTurn ?? Infinity) ? 0 : share}
                    isActive={pair.some((move) => move?.[0] === entrant && move[1] === member)}
                  />
                ))}
              </span>
            </li>
          ))}
        </ul>
      </div>
    </Card>
  );
}
