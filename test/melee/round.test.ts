import { describe, expect, it } from "vitest";
import { writeClan } from "../support/clans.ts";
import { BYSTANDERS, playRound } from "../support/rounds.ts";

const lone = (hitPoints: number, answer: number, type = "warrior") => ({
  muster: `return [make(${hitPoints}, "${type}")];`,
  decide: `return ${answer};`,
});
const logOf = (round: Awaited<ReturnType<typeof playRound>>, entrant = 0) =>
  round.logs
    .find((log) => log.entrant === entrant)
    ?.text.trimEnd()
    .split("\n");

describe("a turn", () => {
  it("follows the worked example", async () => {
    const healer = { muster: `return [make(8, "healer")];`, decide: "return 4;" };
    const { winner, facts, places, accounts } = await playRound([lone(50, 13), healer]);
    expect({ winner, places, ...facts }).toEqual({
      winner: 0,
      places: [1, 2],
      hitPoints: 1000,
      turns: 1,
      decisions: 2,
    });
    expect(accounts).toMatchObject([
      { hitPoints: 49, lostToPenalties: 2, gainedByHealing: 1, outInTurn: null },
      { hitPoints: 0, lostToEnemies: 8, outInTurn: 1 },
    ]);
  });

  it("counts the action of a member that falls, so that nobody may win", async () => {
    expect(await playRound([lone(10, 10), lone(10, 10)])).toMatchObject({ winner: null, places: [1, 1] });
  });

  it("ages members that do nothing until the oldest is left", async () => {
    const { winner, facts, accounts } = await playRound([lone(30, 0), lone(31, 0)]);
    expect([winner, facts.turns, accounts[1]!.hitPoints, accounts[1]!.lostToAgeing]).toEqual([1, 30, 1, 30]);
  });

  it("does not change or ask the member that sits out", async () => {
    const counting = {
      ...lone(40, 0),
      top: "let asked = 0;",
      decide: "console.log(me.maxHitPoints + asked++); return 0;",
    };
    const round = await playRound([counting, lone(500, 0), lone(500, 0)]);
    expect(round.accounts[0]!.outInTurn).toBeGreaterThan(40);
    expect(logOf(round)).toEqual(Array(40).fill("40"));
  });

  it("catches a runner about half of the time", async () => {
    const { accounts } = await playRound([lone(1000, 0), lone(1000, 2)]);
    const caught = accounts[0]!.lostToEnemies / 2 / accounts[0]!.decisions;
    expect(Math.abs(caught - 0.5)).toBeLessThan(0.06);
  });
});

describe("a forfeit", () => {
  it("ends the round before its first turn if one clan is left, or none", async () => {
    const empty = { muster: "return [];" };
    expect(await playRound([empty, lone(5, 0)])).toMatchObject({ winner: 1, places: [2, 1], facts: { turns: 0 } });
    expect(await playRound([empty, empty])).toMatchObject({ winner: null, places: [2, 2] });
  });

  it("takes the clan's members out before the turn is settled, and their partners sit it out", async () => {
    const lateCrash = { ...lone(100, 0), decide: "if (me.maxHitPoints < 99) throw new Error(); return 5;" };
    const { winner, faults, facts, accounts } = await playRound([lateCrash, lone(100, 1)]);
    expect({ winner, faults, ...facts }).toMatchObject({
      winner: 1,
      faults: [{ kind: "crash", turn: 3 }],
      turns: 3,
      decisions: 4,
    });
    expect(accounts[1]!.hitPoints).toBe(90);
  });

  it("is placed last, behind a clan that fell earlier", async () => {
    const lateCrash = { ...lone(100, 0), decide: "if (me.maxHitPoints < 50) throw new Error(); return 0;" };
    expect((await playRound([lateCrash, lone(1, 0), lone(900, 0)])).places).toEqual([3, 2, 1]);
  });
});

describe("what a strategy sees", () => {
  it("is its own object, and a snapshot that stays as it was", async () => {
    const watcher = {
      top: "let mine, first;",
      muster: "return [(mine = make(100))];",
      decide:
        "first ??= other; if (me.maxHitPoints === 97) console.log(me === mine, me.hitPoints, other instanceof ClanMember, first.type, first.hitPoints, other.hitPoints, other.maxHitPoints); return 10;",
    };
    expect(logOf(await playRound([watcher, lone(60, 1, "healer")]))).toEqual(["true 97 true healer 60 30 57"]);
  });

  it("includes the present state of its clan's other members, fallen ones too", async () => {
    const family = {
      top: "let all;",
      muster: "return (all = [make(3), make(0), make(200), make(200)]);",
      decide:
        "if (me === all[2] && me.maxHitPoints === 190) console.log(all.map((member) => member.hitPoints).join()); return 0;",
    };
    expect(logOf(await playRound([family, lone(500, 0)]))).toEqual([expect.stringMatching(/^0,0,190,1[89]\d$/)]);
  });

  it("has an id and random numbers of its own for each round, and no memory of the last", async () => {
    const teller = {
      muster:
        "globalThis.rounds = (globalThis.rounds ?? 0) + 1; console.log(rounds, this.id, Math.random()); return [make(1)];",
    };
    const told = async (seed: string) =>
      (await playRound([teller, teller, ...BYSTANDERS], { seed })).logs.map(({ text }) => text.trim().split(" "));
    const rounds = await Promise.all(["a", "b", "c", "d", "e", "a"].map(told));
    expect(rounds[5]).toEqual(rounds[0]);
    expect(new Set(rounds.flat().map(([count]) => count))).toEqual(new Set(["1"]));
    expect(new Set(rounds.map(([first]) => first![1])).size).toBeGreaterThan(1);
    expect(new Set(rounds.flat().map(([, , random]) => random)).size).toBe(10);
  });
});

it("traces a round without changing it", async () => {
  const [plain, traced] = await Promise.all([
    playRound(BYSTANDERS, { budget: 10_000 }),
    playRound(BYSTANDERS, { budget: 10_000, traced: true }),
  ]);
  expect(plain.details.trace).toEqual({ interactions: [], isComplete: false });
  expect(traced.accounts).toEqual(plain.accounts);
  expect(traced.details.trace.interactions).toHaveLength(plain.facts.decisions! / 2);
});

describe("the record", () => {
  it("has each clan's strength at every turn of a short round, and every interaction of a small one", async () => {
    const { timeline, trace } = (await playRound([lone(25, 10), lone(90, 10)])).details;
    expect(timeline).toEqual({
      turns: [0, 1, 2, 3],
      clans: [
        { members: [1, 1, 1], hitPoints: [25, 15, 5] },
        { members: [1, 1, 1, 1], hitPoints: [90, 80, 70, 60] },
      ],
    });
    expect(trace).toMatchObject({
      isComplete: true,
      interactions: { length: 3, 2: [3, [0, 1, "warrior", 5, 23, 10, 0], [1, 1, "warrior", 70, 88, 10, 60]] },
    });
  });

  it.each([120, 24])("stays under 200 KB when %i clans all last a thousand turns", async (clans) => {
    const { details, facts } = await playRound(Array(clans).fill(writeClan(lone(1000, 0))));
    expect([details.timeline.turns[0], details.timeline.turns.at(-1)]).toEqual([0, facts.turns]);
    // A round too large to be traced has up to ten more digits in each sample instead.
    const samples = details.timeline.turns.length * clans;
    expect(JSON.stringify({ ...details, trace: null }).length + 10 * samples).toBeLessThan(200_000);
    expect(JSON.stringify(details).length).toBeLessThan(200_000);
  });
});

it("keeps the names that a clan's classes and functions have in its source", async () => {
  const top = "class Tank { static made = 0; constructor() { Tank.made++; } } const charge = () => 1;";
  const muster =
    "console.log(new Tank().constructor.name, charge.name, Array.from({ length: 2000 }, () => ({ act: () => 1 })).at(-1).act.name === ''); return [make(1)];";
  expect(logOf(await playRound([{ top, muster }, ...BYSTANDERS]))).toEqual(["Tank charge true"]);
});
