// Runs inside the isolate.
import type { DriverFactory } from "@clanmelee/engine";
import { BotHandle } from "@clanmelee/engine/bots/driver";
import * as sdk from "@clanmelee/sdk/pokemon";
import { readRandomState, readView } from "./shared-buffer.ts";
import { encodeTeam } from "./rules/record.ts";

const TEAM = `an array of one to six of ${sdk.SPECIES.map((species) => `"${species}"`).join(", ")}`;
const ACTION = `either { move: "its name" } or { switchTo: a place in your team, from 0 }`;
const MAX_MOVE_NAME = 60;

const createDriver: DriverFactory = (host) => {
  const modules = { "@clanmelee/sdk/pokemon": sdk };
  const bot = new BotHandle(host, { modules, base: sdk.TrainerBot, baseName: "TrainerBot" });
  let buffer: Int32Array;

  /** A bot that simulates battles would otherwise fill its log with their messages. */
  const ask = (method: string, ...args: unknown[]): unknown => sdk.quietly(() => bot.ask(method, ...args));

  function begin(): string {
    // Each battle has its own random state, so a trainer plays the same whether or not another has forfeited.
    host.restartRandom(readRandomState(buffer));
    bot.renew();
    const team = ask("chooseTeam");
    const isTeam =
      Array.isArray(team) && team.length > 0 && Array.from(team).every((name) => sdk.SPECIES.includes(name));
    return isTeam ? encodeTeam(team.slice(0, sdk.BELT_SIZE + 1)) : bot.refuse("chooseTeam", team, TEAM);
  }

  /** Returns a move's name, or the place to switch to. */
  function act(): string | number {
    const action = ask("chooseAction", readView(buffer));
    const { move, switchTo } = (action ?? {}) as { move?: unknown; switchTo?: unknown };
    if (typeof move === "string" && switchTo === undefined) return move.slice(0, MAX_MOVE_NAME);
    if (typeof switchTo === "number" && move === undefined) return switchTo;
    return bot.refuse("chooseAction", action, ACTION);
  }

  function replace(): number {
    const place = ask("chooseReplacement", readView(buffer));
    if (typeof place === "number") return place;
    return bot.refuse("chooseReplacement", place, "a place in your team, from 0");
  }

  return bot.driver({ begin, act, replace }, (memory) => void (buffer = new Int32Array(memory)));
};

export default createDriver;
