// Runs inside the isolate. Once the clan has loaded, any built-in may be the clan's own, so none is relied on.
import * as sdk from "@clanmelee/sdk";
import { onViolation, records } from "@clanmelee/sdk/internal";
import type { Driver, DriverHost } from "../seat.ts";
import { boardIn, type Board } from "./board.ts";
import { survey } from "./check/survey.ts";
import { createDecide } from "./decide.ts";
import { recruit, type Roster } from "./recruit.ts";

export default function createDriver(host: DriverHost): Driver {
  let clan: sdk.Clan;
  let clanId: number;
  let roster: Roster;
  let board: Board;
  let decide: () => undefined;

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
    const factory = (clan as { getClanMembers: unknown }).getClanMembers;
    const blamingFactory: DriverHost = { ...host, forfeit: (kind, message) => host.forfeit(kind, message, factory) };
    roster = recruit(blamingFactory, clan.getClanMembers(budget), { clanId, budget, maxMembers });
    return roster.size;
  }

  function attach(memory: SharedArrayBuffer): void {
    board = boardIn(memory, roster.size);
    roster.states.moveTo(board.states);
    records.useTable(board.states);
    decide = createDecide(host, roster.members, board);
  }

  return {
    attach,
    methods: {
      load,
      muster,
      decide: () => decide(),
      survey: () => JSON.stringify(survey(host, roster, board.states, clanId)),
    },
  };
}
