// Runs inside the isolate. Once the clan has loaded, every built-in may be the clan's own, so nothing here calls one.
import * as sdk from "@clanmelee/sdk";
import { onViolation, packState, records, snapshotOf, startingHitPoints, wholePoints } from "@clanmelee/sdk/internal";
import type { Driver, DriverHost } from "../seat.ts";
import { boardIn, type Board } from "./board.ts";
import { survey } from "./check/survey.ts";
import { recruit, type Roster } from "./recruit.ts";

/** Short batches get the loop optimised once, as a whole function, instead of again in mid-run. */
const BATCH = 128;

/** For looking at a method without calling it. */
type Methods = { getClanMembers?: unknown; decideActionPoints?: unknown };
const askDecider = (sdk.ClanMember.prototype as Methods).decideActionPoints;

export default function createDriver(host: DriverHost): Driver {
  let clan: sdk.Clan;
  let clanId: number;
  let roster: Roster;
  let board: Board;

  onViolation((message) => host.forfeit("cheat", message));

  function load(id: number): string | undefined {
    const exported = host.loadBot({ "@clanmelee/sdk": { ...sdk } });
    if (typeof exported !== "function" || !(exported.prototype instanceof sdk.Clan)) {
      host.forfeit(
        "compile",
        "The entry file exports no clan. Write `export default class MyClan extends Clan { ... }` in it.",
      );
    }
    clanId = id;
    clan = new (exported as new (id: number) => sdk.Clan)(id);
    const name: unknown = clan.name;
    return typeof name === "string" ? name : undefined;
  }

  function muster(budget: number, maxMembers: number): number {
    const factory: unknown = (clan as Methods).getClanMembers;
    const blamingFactory: DriverHost = { ...host, forfeit: (kind, message) => host.forfeit(kind, message, factory) };
    roster = recruit(blamingFactory, clan.getClanMembers(budget), { clanId, budget, maxMembers });
    return roster.size;
  }

  function attach(memory: SharedArrayBuffer): void {
    const { members, size } = roster;
    board = boardIn(memory, size);
    const { states } = board;
    for (let slot = 0; slot < size; slot++) {
      const member = members[slot]!;
      const hitPoints = startingHitPoints(records.requestOf(member) as number);
      states[slot] = packState(clanId, records.typeOf(member) === "healer", hitPoints, hitPoints);
    }
    records.useTable(states);
  }

  function refuseAnswer(member: sdk.ClanMember, answer: unknown): never {
    const own = (member as Methods).decideActionPoints;
    return host.forfeit(
      "invalid",
      `decideActionPoints answered ${host.describe(answer)}. Make every path through it return a number.`,
      own === askDecider ? (records.deciderOf(member) as Methods).decideActionPoints : own,
    );
  }

  function decideBatch(from: number, to: number): void {
    const { members } = roster;
    const { living, exchange } = board;
    for (let position = from; position < to; position++) {
      const partner = exchange[position]!;
      if (partner === 0) continue;
      const member = members[living[position]!]!;
      const answer: unknown = member.decideActionPoints(snapshotOf(partner));
      if (typeof answer !== "number" || answer !== answer) refuseAnswer(member, answer);
      exchange[position] = wholePoints(answer);
    }
  }

  function decide(count: number): undefined {
    for (let from = 0; from < count; from += BATCH) decideBatch(from, from + BATCH < count ? from + BATCH : count);
  }

  return {
    attach,
    methods: { load, muster, decide, survey: () => JSON.stringify(survey(roster, board.states, clanId)) },
  };
}
