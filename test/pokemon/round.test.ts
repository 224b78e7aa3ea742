import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { rankEntrants } from "@clanmelee/engine";
import { pokemon } from "@clanmelee/pokemon";
import { createPokemon, SPECIES } from "@clanmelee/sdk/pokemon";
import { describe, expect, it } from "vitest";
import fixture from "../../games/pokemon/conformance.ts";
import { cpuMsFor } from "../../games/pokemon/src/settings.ts";
import { roundHelpersFor } from "../games/round-helpers.ts";
import { writeTrainer, type TrainerParts } from "./trainers.ts";

const { example, playRounds } = roundHelpersFor(pokemon, fixture);

function playAll(trainers: (TrainerParts | string)[], changes?: object, seed?: string) {
  return playRounds(
    trainers.map((it) => (typeof it === "string" ? example(it) : writeTrainer(it))),
    changes,
    seed,
  );
}

/** The round in which the first of two trainers starts their one battle. */
const duel = async (subject: TrainerParts, foe: TrainerParts = {}) =>
  (await playAll([subject, foe], { repeat: 1, battles: 1 }))[0]!;

describe("the tournament", () => {
  const ORDER = ["champion", "tactician", "slugger", "rookie"];

  it.each(["one", "two", "three"])("ranks the examples in their intended order: seed %s", async (seed) => {
    const rounds = await playAll(ORDER, {}, seed);
    const standings = rankEntrants(
      ORDER.map((name) => ({ name })),
      rounds,
      [],
    );
    expect(standings.map(({ rank, name }) => [rank, name])).toEqual(ORDER.map((name, index) => [index + 1, name]));
    expect(rounds.flatMap(({ faults, logs }) => [...faults, ...logs])).toEqual([]);

    const attacks = rounds.flatMap(({ details }) => details.bouts.flatMap((bout) => bout[4].match(/[a-c]/gi)!));
    expect(attacks.filter((step) => /[A-C]/.test(step)).length / attacks.length).toBeCloseTo(1 / 16, 2);
  });

  it("plays each pair in both orders, and lets each trainer start half of a round's battles", async () => {
    const rounds = await playAll([{}, {}, {}, {}, {}], { repeat: 1, battles: 1 });
    const fixtures = rounds.flatMap(({ details }) => details.bouts.map(([first, second]) => `${first}-${second}`));
    expect([fixtures.length, new Set(fixtures).size]).toEqual([20, 20]);
    expect(rounds[0]!.details.bouts.map(([first]) => first).sort((a, b) => a - b)).toEqual([
      0, 0, 1, 1, 2, 2, 3, 3, 4, 4,
    ]);
    expect(rounds[0]!.wins!.reduce((sum, wins) => sum + wins)).toBe(10);
  });

  it("makes a new trainer object for each battle, in one isolate for the round", async () => {
    const counting = {
      top: "let all = 0;",
      team: `console.log(++all, (this.own = (this.own ?? 0) + 1)); return ["Rattata"];`,
    };
    for (const { logs } of await playAll([counting, {}], { repeat: 1, battles: 3 })) {
      expect(logs).toEqual([{ entrant: 0, text: "1 1\n2 1\n3 1\n" }]);
    }
  });

  it("gives all of a round's battles away for a fault, however late, and leaves the others' as they were", async () => {
    const failingIn = (battle: number) => ({
      top: "let battles = 0;",
      team: `if (++battles === ${battle}) throw 1; return ["Rattata"];`,
    });
    const [honest, early, late] = await Promise.all(
      [0, 1, 6].map(
        async (battle) => (await playAll([failingIn(battle), "rookie", "rookie"], { repeat: 1, battles: 6 }))[0]!,
      ),
    );
    expect(late!.details).toEqual(early!.details);
    expect(late!.details).toMatchObject({
      walkovers: 3,
      bouts: honest!.details.bouts.filter(([a, b]) => a > 0 && b > 0),
    });
    expect([late!.wins![0], late!.wins![1]! + late!.wins![2]!]).toEqual([0, 9]);
    expect(pokemon.explain(late!).rows.map(({ walkovers }) => walkovers)).toEqual([0, 3, 3]);
  });

  it("leaves no trace in what others remember of when a trainer passed a limit, which depends on the machine", async () => {
    const remembering = { top: "let battles = 0;", team: "return [sdk.SPECIES[battles++ % 4]];" };
    const stoppedIn = async (battle: number, act: string) => {
      const slow = { top: "let battles = 0;", team: `if (++battles === ${battle}) ${act}; return ["Rattata"];` };
      const changes = { repeat: 1, battles: 8, battleCpuMs: 0, limits: { playCpuMs: 300 } };
      return (await playAll([slow, remembering, "rookie"], changes))[0]!;
    };
    for (const act of ["for (;;)", "new Uint8Array(2e9)"]) {
      const [early, late] = await Promise.all([stoppedIn(2, act), stoppedIn(3, act)]);
      expect(late.faults).toMatchObject([{ entrant: 0, kind: expect.stringMatching(/timeout|memory/) }]);
      expect(late).toEqual(early);
    }
  });

  it("counts a draw for nobody", async () => {
    const restless = { act: "return { switchTo: me.team[0] === me.active ? 1 : 0 };" };
    const round = await duel(restless, restless);
    expect([round.wins, round.details.bouts[0]![4].length]).toEqual([[0, 0], 200]);
    expect(pokemon.explain(round).rows[0]).toMatchObject({ won: 0, drawn: 1, lost: 0 });
  });

  it("keeps a seed's results until rulesVersion is raised", async () => {
    const rounds = await playAll(["rookie", {}], { repeat: 1 });
    expect([pokemon.rulesVersion, hash("sha1", JSON.stringify(rounds.map(({ details }) => details)))]).toEqual([
      2,
      "c59d6667753ca7ffa5877d60ecef60ba3403b5b7",
    ]);
  });
});

describe("a trainer", () => {
  it("sees the foe's Pokemon only once they have been out, and their true state", async () => {
    const { logs } = await duel(
      {
        act: "if (turn < 6) console.log(foe.revealed.map((it) => `${it.name} ${it.hitPoints === it.maxHitPoints} ${it.moves[0].pp}`).join(), foe.active.name, foe.hidden); return { switchTo: turn % 4 === 1 ? 1 : 0 };",
      },
      { team: `return ["Charmander", "Squirtle", "Bulbasaur"];`, act: "if (turn === 4) return { switchTo: 2 };" },
    );
    expect(logs[0]!.text.split("\n").slice(0, 3)).toEqual([
      "Charmander true 3 Charmander 2",
      "Charmander true 2 Charmander 2",
      "Charmander true 2,Bulbasaur true 3 Bulbasaur 1",
    ]);
  });

  it("can try moves on its copies, without a word in its log", async () => {
    const round = await duel({
      act: "const move = me.active.usableMoves()[0]?.name ?? ''; foe.active.takeDamage(me.active.useMove()); return { move };",
    });
    expect(round).toEqual(await duel({}));
  });

  it("can reorder the SDK's tables, and still gets the team and the power points that are its own", async () => {
    const top = "sdk.SPECIES.reverse(); sdk.STATS.Rattata.moves.reverse();";
    expect(await duel({ top })).toEqual(await duel({}));
  });

  it("has as much CPU time for a battle in a class of any size as in the check", () => {
    const settings = pokemon.settings.parse({});
    expect([119, 399].map((battles) => cpuMsFor(battles, settings) / battles)).toEqual(
      Array(2).fill(cpuMsFor(settings.battles, settings) / settings.battles),
    );
  });

  it.each([
    [
      `if (turn === 1) return { move: "fly" };`,
      /^-/,
      `In turn 1, with your Rattata (39 hit points) facing Rattata (39 hit points): "fly" is not one of its moves, so the turn was lost. Choose from usableMoves(): "tackle", "hyper fang", "quick attack".`,
    ],
    [`if (turn < 4) return { move: "hyper fang" };`, /^b.-/i, `"hyper fang" has no power points left`],
    [
      "if (turn === 1) return { switchTo: 0 };",
      /^-/,
      "place 0 has no other Pokemon that can fight, so the turn was lost",
    ],
    ["if (turn === 1) return { switchTo: 1e20 };", /^-/, "has no other Pokemon"],
    ["if (turn === 1) return { switchTo: 1.5 };", /^-/, "place 1.5 has no other Pokemon"],
    ["if (turn === 1) return { switchTo: NaN };", /^-/, "place NaN has no other Pokemon"],
  ])("loses only the turn for: %s", async (act, steps, told) => {
    const round = await duel({ act });
    expect(round).toMatchObject({ faults: [], logs: [{ entrant: 0, text: expect.stringContaining(told) }] });
    expect(round.details.bouts[0]![4]).toMatch(steps);
    expect(pokemon.explain(round).rows.map(({ skipped }) => skipped)).toEqual([1, 0]);
  });

  it("is told of its first illegal moves, and then their number", async () => {
    const { logs } = await duel(
      { act: `if (turn < 16) return { move: "fly" };` },
      { act: "return { switchTo: turn % 4 ? 1 : 0 };" },
    );
    expect(logs[0]!.text.match(/"fly"/g)).toHaveLength(5);
    expect(logs[0]!.text).toContain("In all there were 8 illegal moves.");
  });

  it("loses a seventh Pokemon, and gets the first that can fight for an illegal replacement", async () => {
    const { faults, logs, details } = await duel(
      { team: `return Array(9).fill("Rattata");`, replace: "return battle.turn < 9 ? 6 : 0.5;" },
      { team: `return Array(6).fill("Squirtle");` },
    );
    expect(faults).toEqual([]);
    expect(details.bouts[0]![2]).toBe("333333");
    expect(logs[0]!.text).toMatch(/^chooseTeam gave more than six.*\n.*the first that can fight went instead/);
  });

  it("struggles with any move once its power points are spent", async () => {
    const round = await duel({}, { team: `return Array(6).fill("Squirtle");`, act: `return { move: "wait" };` });
    expect(pokemon.narrate(round, ["A", "B"]).join("\n")).toMatch(
      /A: Rattata has no moves left\. It struggles[^]*B wins the battle!$/,
    );
    expect(round.logs.map(({ entrant }) => entrant)).toEqual([1]);
  });

  it.each<[TrainerParts, string]>([
    [
      { team: "return [];" },
      `chooseTeam returned []. It must return an array of one to six of "Charmander", "Squirtle"`,
    ],
    [{ team: `return ["Pikachu"];` }, `chooseTeam returned ["Pikachu"].`],
    [{ team: "return new Array(3);" }, "chooseTeam returned [undefined"],
    [{ act: `return "tackle";` }, `or { switchTo: a place in your team, from 0 }. It was turn 1, with your Rattata`],
    [{ act: "return;" }, "chooseAction returned undefined."],
    [{ act: `return { move: "tackle", switchTo: 1 };` }, "It must return either"],
    [{ act: `return { switchTo: "1" };` }, "It must return either"],
    [{ act: `return { move: "wait" };`, replace: `return "Squirtle";` }, `chooseReplacement returned "Squirtle".`],
    [{ top: `Array.prototype.join = () => "999";` }, "Do not replace JavaScript's own functions"],
  ])("forfeits for an answer of the wrong shape: %j", async (parts, message) => {
    const { faults, wins } = await duel(parts);
    expect(faults).toMatchObject([{ entrant: 0, kind: "invalid", message: expect.stringContaining(message) }]);
    expect(wins).toEqual([0, 1]);
  });

  it("is told the line and the situation of its crash", async () => {
    expect((await duel({ act: "if (turn === 3) me.team[5].name;" })).faults).toMatchObject([
      {
        kind: "crash",
        turn: 3,
        file: "index.js",
        line: 7,
        message: expect.stringContaining("It was turn 3, with your"),
      },
    ]);
  });
});

it("gives the true figures in its rules", () => {
  const rules = readFileSync(new URL("../../games/pokemon/README.md", import.meta.url), "utf8").replaceAll(/ +/g, " ");
  for (const { name, type, hitPoints, attackDamage, moves } of SPECIES.map(createPokemon)) {
    const listed = moves.map((move) => `${move.name} ×${move.modifier} (${move.pp})`).join(", ");
    expect(rules).toContain(`| ${name} | ${type} | ${hitPoints} | ${attackDamage} | ${listed} |`);
  }
});
