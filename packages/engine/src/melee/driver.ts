// Runs inside the isolate. Once the clan has loaded, any built-in may be the clan's own, so none is relied on.
import * as sdk from "@clanmelee/sdk";
import { onViolation, records } from "@clanmelee/sdk/internal";
import type { Driver, DriverHost } from "../seat.ts";
import { viewBuffer, firstUnanswered, LIVING_COUNT, type SharedBuffer } from "./shared-buffer.ts";
import { chooseSample } from "./check/samples.ts";
import { survey } from "./check/survey.ts";
import { createDecide, decidingMethodOf } from "./decide.ts";
import { collectMembers, type MemberList } from "./members.ts";

/** The check's own code may fail on built-ins that a clan has replaced. That must not count as the clan's fault. */
function report(look: () => unknown): string | undefined {
  try {
    return JSON.stringify(look());
  } catch {
    return undefined;
  }
}

export default function createDriver(host: DriverHost): Driver {
  let clan: sdk.Clan;
  let clanId: number;
  /** This is the clan's class while it is being constructed, and then its `getClanMembers`. */
  let factory: unknown;
  let memberList: MemberList;
  let buffer: SharedBuffer | undefined;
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
    factory = exported;
    clan = new (exported as new (id: number) => sdk.Clan)(id);
    const name: unknown = clan.name;
    return typeof name === "string" ? name : undefined;
  }

  function muster(budget: number, maxMembers: number, allowed: number): number {
    factory = (clan as { getClanMembers: unknown }).getClanMembers;
    if (typeof factory !== "function") {
      host.forfeit("invalid", "The clan has no method getClanMembers. Check its spelling.", clan.constructor);
    }
    const blamingFactory: DriverHost = { ...host, forfeit: (kind, message) => host.forfeit(kind, message, factory) };
    memberList = collectMembers(blamingFactory, clan.getClanMembers(budget), { clanId, budget: allowed, maxMembers });
    return memberList.size;
  }

  function attach(memory: SharedArrayBuffer): void {
    buffer = viewBuffer(memory, memberList.size);
    memberList.states.moveTo(buffer.states);
    records.useTable(buffer.states);
    decide = createDecide(host, memberList.members, buffer);
  }

  function onlyDecidingMethod(): unknown {
    const method = decidingMethodOf(memberList.members[0]!);
    for (let slot = 1; slot < memberList.size; slot++) {
      if (decidingMethodOf(memberList.members[slot]!) !== method) return undefined;
    }
    return method;
  }

  function findCulprit(): unknown {
    const position = buffer ? firstUnanswered(buffer) : -1;
    if (position < 0) return buffer?.header[LIVING_COUNT] ? onlyDecidingMethod() : factory;
    const member = memberList.members[buffer!.living[position]!]!;
    const method = decidingMethodOf(member);
    if (typeof method === "function") return method;
    return host.forfeit(
      "crash",
      `A member's strategy is ${host.describe(records.deciderOf(member))}, which has no method decideActionPoints. ` +
        "The fourth argument of new ClanMember must be an object with that method, such as new MyStrategy().",
      factory,
    );
  }

  return {
    attach,
    findCulprit,
    methods: {
      load,
      muster,
      decide: () => decide(),
      survey: () => report(() => survey(host, factory, memberList, buffer!.states, clanId)),
      sample: () => report(() => chooseSample(host, memberList, buffer!.states)),
    },
  };
}
