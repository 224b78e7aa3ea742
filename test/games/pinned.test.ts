// Viewers play stored moves again by today's rules. Whoever moves a digest here must raise that game's `rulesVersion`.
// The play is haphazard on purpose: it meets the rules that the example bots keep clear of.
import { hash } from "node:crypto";
import { deriveRandom, deriveState } from "@clanmelee/engine";
import type { Random } from "@clanmelee/engine/random";
import { gameById } from "@clanmelee/registry";
import { fire, step } from "@clanmelee/sdk/maze-runner";
import { SPECIES, type Battle } from "@clanmelee/sdk/pokemon";
import { pointsFor } from "@clanmelee/sdk/wwwordz";
import { expect, test } from "vitest";
import { FIRST_DESIGN, GOALS } from "../../games/dungeon/src/levels/design.ts";
import { makeLevels } from "../../games/dungeon/src/levels/index.ts";
import { ACTIONS } from "../../games/dungeon/src/rules/actions.ts";
import * as dungeon from "../../games/dungeon/src/rules/run.ts";
import { situationOf } from "../../games/dungeon/src/situation.ts";
import { DIFFICULTIES } from "../../games/maze-runner/src/levels/difficulty.ts";
import { layOut } from "../../games/maze-runner/src/levels/index.ts";
import { Run } from "../../games/maze-runner/src/rules/run.ts";
import { tally } from "../../games/maze-runner/src/rules/score.ts";
import { advance, MOVES } from "../../games/maze-runner/src/rules/tick.ts";
import { attackStep, encodeTeam, SKIP } from "../../games/pokemon/src/rules/record.ts";
import { referee } from "../../games/pokemon/src/rules/referee.ts";
import { pose } from "../../games/wwwordz/src/levels/index.ts";

const pick = <Item>(random: Random, items: readonly Item[]) => items[random.below(items.length)];

function pinOf(id: string, runs: number, play: (random: Random, note: (state: unknown) => void) => void) {
  let digest = "";
  const note = (state: unknown) => void (digest = hash("sha1", digest + JSON.stringify(state)));
  for (let run = 0; run < runs; run++) play(deriveRandom("pinned", run), note);
  return `version ${gameById(id).rulesVersion}: ${digest}`;
}

test("pokemon", () => {
  const pin = pinOf("pokemon", 60, (random, note) => {
    const isListless = random.below(4) === 0;
    const choose = (battle: Battle) => {
      const { team, active } = battle.current;
      note(team);
      if (isListless && !active.hasFainted() && random.below(4) > 0) return SKIP;
      const switches = [...team.keys()].filter((place) => battle.canSwitchTo(place)).map(String);
      const attacks = active.moves.flatMap(({ pp }, move) => (pp > 0 ? attackStep(move) : []));
      const others = active.hasFainted() ? [] : [SKIP, ...(attacks.length > 0 ? attacks : [attackStep(0)])];
      return pick(random, [...switches, ...others]);
    };
    const player = () => ({ choose, team: encodeTeam(random.permutation(6).map(() => pick(random, SPECIES))) });
    note(referee([player(), player()], random));
  });
  expect(pin).toMatchInlineSnapshot(`"version 2: 1006e2f99b2443d07246222ce131d82fd2573c5b"`);
});

test("dungeon", () => {
  const levels = [null, { ...FIRST_DESIGN, goals: [...GOALS] }].flatMap((design) =>
    makeLevels(deriveState("pinned"), design),
  );
  const actions = [...ACTIONS.slice(0, 17), ...ACTIONS.slice(0, 4)];
  const pin = pinOf("dungeon", 8, (random, note) => {
    for (const level of levels) {
      const run = dungeon.startRun([level.dungeon], 300);

      Object.assign(run.dungeon.hero.inventory, {
        arrow: 2,
        bomb: 3,
        hover: random.below(2),
        invisible: random.below(2),
      });
      const opening = level.solution.slice(0, random.below(level.solution.length + 20));
      while (!dungeon.isOver(run)) {
        dungeon.advance(run, opening[run.dungeon.tick] ?? pick(random, actions));
        note(situationOf(run));
      }
      note([ACTIONS, run.dungeon.ending, run.spareTicks]);
    }
  });
  expect(pin).toMatchInlineSnapshot(`"version 1: 683941cc8bab3546627cba61a82d10c57fb72b6c"`);
});

test("maze-runner", () => {
  const pin = pinOf("maze-runner", 4, (random, note) => {
    for (const difficulty of DIFFICULTIES) {
      const run = new Run(layOut(difficulty, deriveState("pinned", random.bits())));
      note([MOVES, run.tiles]);
      const waypoints = (["armour", "big-bomb", "bullets", "exit"] as const).map((tile) => run.squaresWith(tile)[0]);
      while (!run.ending) {
        const direction = run.pathTo(waypoints[0])![0];
        if (!direction) waypoints.shift();
        const purposeful = direction && (run.monsterAt(step(run.me, direction)) ? fire(direction) : direction);
        advance(run, purposeful && random.below(8) > 0 ? purposeful : pick(random, MOVES));
        note([run.me, run.monsters]);
      }
      note([run.ending, tally(run)]);
    }
  });
  expect(pin).toMatchInlineSnapshot(`"version 1: 7204f88cee1a040211abf95c5f8774a30a11c33a"`);
});

test("wwwordz", () => {
  const pin = pinOf("wwwordz", 5, (random, note) => {
    const { puzzle, solution } = pose(String(random.bits()));
    note([puzzle, solution, solution.map(pointsFor)]);
  });
  expect(pin).toMatchInlineSnapshot(`"version 2: 3036b329e1a7538f6412fc3732b23392165f8b13"`);
});
