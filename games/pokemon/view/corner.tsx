import type { Pokemon, Side } from "@clanmelee/sdk/pokemon";
import { EntrantName } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Creature } from "./creature.tsx";

function HealthBar({ pokemon: { name, hitPoints, maxHitPoints } }: { pokemon: Pokemon }): ReactNode {
  const className = hitPoints > maxHitPoints / 3 ? "health" : "health low";
  return <progress className={className} value={hitPoints} max={maxHitPoints} aria-label={`${name}'s health`} />;
}

/** One trainer's half of the battle viewer. */
export function Corner({ side: { trainer, team, active }, hasWon }: { side: Side; hasWon: boolean }): ReactNode {
  return (
    <section className="card corner" aria-label={trainer.name}>
      <p className="row">
        <EntrantName name={trainer.name} /> {hasWon && <span className="tag gold">winner</span>}
      </p>
      <div className="in-play">
        <Creature pokemon={active} />
        <div>
          <p className="row">
            <b>{active.name}</b> <span className="tag">{active.type}</span>
            <span className="figure">
              {active.hitPoints}/{active.maxHitPoints}
            </span>
          </p>
          <HealthBar pokemon={active} />
          <p className="muted">{active.moves.map(({ name, pp }) => `${name} ${pp} PP`).join(" · ")}</p>
        </div>
      </div>
      <ol className="belt" aria-label="Team">
        {team.map((pokemon, place) => (
          <li key={place} title={pokemon.name} aria-current={pokemon === active}>
            <Creature pokemon={pokemon} />
            <HealthBar pokemon={pokemon} />
          </li>
        ))}
      </ol>
    </section>
  );
}
