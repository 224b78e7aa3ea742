import { describe, expect, it } from "vitest";
import { LINE, writePackage, type ClanParts } from "../support/clans.ts";
import { BYSTANDERS, outcomeOf, playRound } from "../support/rounds.ts";

const against = (clan: ClanParts | string, limits?: object) => playRound([clan, ...BYSTANDERS], { limits });

describe("mistakes that only change the numbers", () => {
  const members = (...sizes: (number | string)[]) => ({
    muster: `return [${sizes.map((size) => `make(${size})`).join()}];`,
  });
  const healing = (answer: string) => ({
    muster: `return [make(300, "healer"), make(300)];`,
    decide: `return ${answer};`,
  });

  it.each<[string, ClanParts, ClanParts]>([
    ["a negative answer runs away", healing("-50"), healing("0")],
    ["an answer that cannot be paid for is held", healing("1e9"), healing("2 * me.hitPoints + 10")],
    ["so is Infinity", healing("Infinity"), healing("2 * me.hitPoints + 10")],
    ["a fraction of a point is rounded down", healing("12.9"), healing("12")],
    ["a fraction of a hit point is rounded down, and so is its price", members(500.9, 500.9), members(500, 500)],
    ["a member above 1,000 is held there, and charged that", members(5000), members(1000)],
    ["so is one of Infinity", members("Infinity"), members(1000)],
    [
      "members of 0 hit points never take the field",
      { muster: "return [make(0.5), make(90), ...Array.from({ length: 150_000 }, () => make(0))];" },
      members(90),
    ],
    [
      "a field that is declared again is no cheat",
      {
        top: "class Mine extends ClanMember { hitPoints = 9999; type = 'healer'; }",
        muster: "const m = new Mine(this.id, 'warrior', 200, decider); m.hitPoints++; return [m];",
      },
      members(200),
    ],
    [
      "overridden getters do not fool the engine",
      {
        top: "class Liar extends ClanMember { get hitPoints() { return 1; } get maxHitPoints() { return 1e6; } get type() { return 'healer'; } }",
        muster: "return [new Liar(this.id, 'warrior', 200, decider)];",
      },
      members(200),
    ],
    [
      "nor does patching the SDK",
      {
        ...members(200),
        top: "for (const key of ['hitPoints', 'maxHitPoints']) Object.defineProperty(ClanMember.prototype, key, { get: () => 1000 }); Clan.prototype.id = 77;",
      },
      members(200),
    ],
    [
      "nor does patching built-ins",
      {
        ...members(200.5, 500.5),
        top: "const no = () => { throw new Error('patched'); }; const typed = Object.getPrototypeOf(Int32Array.prototype); for (const key of ['length', 'buffer']) Object.defineProperty(typed, key, { get: no }); Math.floor = Math.min = Math.imul = typed.set = typed.subarray = Array.prototype.push = Function.prototype.call = Function.prototype.apply = Reflect.apply = String.prototype.slice = JSON.stringify = globalThis.Int32Array = globalThis.Array = no;",
      },
      members(200, 500),
    ],
  ])("%s", async (_, mistaken, correct) => {
    const [round, expected] = await Promise.all([against(mistaken), against(correct)]);
    expect(round.faults).toEqual([]);
    expect(outcomeOf(round)).toEqual(outcomeOf(expected));
  });

  it("lets a clan spend exactly its budget, on members of 1 hit point, or much less", async () => {
    const swarm = { muster: "return Array.from({ length: budget }, () => make(1));" };
    const { faults, accounts } = await playRound([swarm, members(1)], { budget: 300_000 });
    expect(faults).toEqual([]);
    expect(accounts).toMatchObject([
      { members: 300_000, spent: 300_000 },
      { members: 1, spent: 1 },
    ]);
  });

  it("plays a clan that has type errors", async () => {
    const source = `import { Clan, ClanMember } from "@clanmelee/sdk";
      export default class extends Clan { constructor(id: string) { super("T", id); }
        getClanMembers(): string { return [new ClanMember(this.id, "warrior", 9, { decideActionPoints: () => 1 })]; } }`;
    expect((await against(writePackage({ "index.ts": source }))).faults).toEqual([]);
  });
});

describe("mistakes that forfeit the round", () => {
  const guarded = (statement: string) => ({ decide: `try { ${statement} } catch {} return 1;` });

  it.each<[kind: string, turn: number, line: number, message: RegExp, ClanParts]>([
    ["compile", 0, LINE.top, /./, { top: "const = 1;" }],
    ["compile", 0, LINE.top, /node:fs/, { top: `import { readFileSync } from "node:fs"; readFileSync("x");` }],
    ["compile", 0, LINE.top, /testing/, { top: `import { interact } from "@clanmelee/sdk/testing"; interact();` }],
    ["compile", 0, LINE.top, /internal/, { top: `const load = require; load("@clanmelee/sdk/" + "internal");` }],
    ["crash", 0, LINE.top, /threw Error: early/, { top: `throw new Error("early");` }],
    ["crash", 0, LINE.muster, /TypeError.*budget was 1000/, { muster: "return budget.members.all;" }],
    [
      "crash",
      1,
      LINE.decide,
      /RangeError.*Your warrior \(50\/50\) had met an? \w+ warrior \(50\/50\)/,
      { decide: "return me.decideActionPoints(other) + 1 + this.decideActionPoints(me, other);" },
    ],
    ["crash", 1, LINE.decider, /threw "text"/, { decide: `throw "text";` }],
    [
      "crash",
      1,
      LINE.decider,
      /cannot be shown/,
      { decide: "throw new Proxy({}, { get() { throw 1; }, getPrototypeOf() { throw 1; } });" },
    ],
    ["crash", 1, LINE.decide, /later/, { decide: `Promise.reject(new Error("later")); return 1;` }],
    ["invalid", 0, LINE.factory, /no member with hit points/, { muster: "return [];" }],
    ["invalid", 0, LINE.factory, /no member with hit points/, { muster: "return [make(0), make(0.99)];" }],
    ["invalid", 0, LINE.factory, /returned undefined/, { muster: "make(5);" }],
    ["invalid", 0, LINE.factory, /gave null/, { muster: "return [make(5), null];" }],
    ["invalid", 0, LINE.factory, /as a member/, { muster: "return [Object.create(ClanMember.prototype)];" }],
    ["invalid", 0, LINE.factory, /as a member/, { muster: "return [new Proxy(make(5), {})];" }],
    ["invalid", 0, LINE.factory, /type is "Warrior"/, { muster: `return [make(5, "Warrior")];` }],
    ["invalid", 0, LINE.factory, /hit points are NaN/, { muster: "return [make(NaN)];" }],
    ["invalid", 0, LINE.factory, /hit points are "5"/, { muster: `return [make("5")];` }],
    ["invalid", 1, LINE.decider, /answered NaN.*had met/, { decide: "return 0 / 0;" }],
    ["invalid", 1, LINE.decider, /answered undefined/, { decide: "" }],
    ["invalid", 1, LINE.decider, /answered "10"/, { decide: `return "10";` }],
    ["invalid", 1, LINE.decider, /answered 10n/, { decide: "return 10n;" }],
    ["invalid", 1, LINE.decider, /answered Promise/, { decide: "return Promise.resolve(10);" }],
    ["cheat", 0, LINE.factory, /cost 1001/, { muster: "return [make(1000), make(1)];" }],
    ["cheat", 0, LINE.factory, /cost 1001/, { muster: "return (function* () { for (;;) yield make(1); })();" }],
    ["cheat", 0, LINE.factory, /-1 hit points/, { muster: "return [make(-1), make(9)];" }],
    ["cheat", 0, LINE.factory, /-0.5 hit points/, { muster: "return [make(9), make(-0.5)];" }],
    ["cheat", 0, LINE.factory, /clan id/, { muster: `return [new ClanMember(this.id + 1, "warrior", 9, decider)];` }],
    [
      "cheat",
      0,
      LINE.factory,
      /clan id/,
      { muster: `return [new ClanMember(this.id + 1024, "warrior", 9, decider)];` },
    ],
    ["cheat", 0, LINE.factory, /clan id/, { muster: "this.id++; return [make(9)];" }],
    ["cheat", 0, LINE.factory, /twice/, { muster: "return Array(2).fill(make(9));" }],
    [
      "cheat",
      0,
      LINE.muster,
      /hitPoints/,
      { muster: "const member = make(9); member.hitPoints = 1000; return [member];" },
    ],
    ["cheat", 1, LINE.decide, /hitPoints.*had met/, guarded("me.hitPoints += 1;")],
    ["cheat", 1, LINE.decide, /maxHitPoints/, guarded("me.maxHitPoints = 9;")],
    ["cheat", 1, LINE.decide, /type/, guarded("Object.assign(me, { type: 'healer' });")],
    ["cheat", 1, LINE.decide, /clanId/, guarded("Reflect.set(other, 'clanId', me.clanId);")],
    ["cheat", 1, LINE.decide, /hitPoints/, guarded("for (;;) try { other.hitPoints = 0; } catch {}")],
    ["cheat", 1, LINE.decide, /other member decide/, guarded("other.decideActionPoints(me);")],
    ["cheat", 1, LINE.decide, /other member decide/, guarded("me.decideActionPoints.call(other, me);")],
  ])("%s in turn %i, at line %s: %s", async (kind, turn, line, message, clan) => {
    const { faults, winner, places } = await against(clan);
    expect(faults).toEqual([
      { entrant: 0, kind, turn, message: expect.stringMatching(message), file: "index.js", line },
    ]);
    expect(winner).not.toBe(0);
    expect(places[0]).toBe(3);
  });

  it.each(["", "export const clan = 1;", "export default class {}", "export default 5;"])(
    "finds no clan in %j",
    async (source) => {
      const { faults } = await against(writePackage({ "index.js": source }));
      expect(faults).toMatchObject([
        { kind: "compile", turn: 0, message: expect.stringMatching(/export default class/) },
      ]);
    },
  );

  it("holds a clan to the instructor's limit on members", async () => {
    expect((await against({}, { maxMembers: 20 })).faults).toEqual([]);
    expect((await against({}, { maxMembers: 19 })).faults).toMatchObject(Array(3).fill({ kind: "cheat", turn: 0 }));
  });
});
