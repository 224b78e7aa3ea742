// Runs inside the isolate.
import type { DriverFactory } from "@clanmelee/engine";
import { BotHandle } from "@clanmelee/engine/bots/driver";
import * as sdk from "@clanmelee/sdk/pokemon";
import { readRandomState, readView } from "./board.ts";
import { encodeTeam } from "./rules/record.ts";

const TEAM = `an array of one to six of ${sdk.SPECIES.map((species) => `"${species}"`).join(", ")}`;
const ACTION = `either { move: "its name" } or { switchTo: a place in your team, from 0 }`;
const MAX_MOVE_NAME = 60;

const createDriver: DriverFactory = (host) => {
  const modules = { "@clanmelee/sdk/pokemon": sdk };
  const bot = new BotHandle(host, { modules, base: sdk.TrainerBot, baseName: "TrainerBot" });
  let board: Int32Array;

  /** A bot that tries battles out in its head would fill its log with their messages. */
  const ask = (method: string, ...args: unknown[]): unknown => sdk.quietly(() => bot.ask(method, ...args));

  function begin(): string {
    // With luck of its own for each battle, a trainer plays the same whether or not another has forfeited.
    host.restartRandom(readRandomState(board));
    bot.renew();
    const team = ask("chooseTeam");
    const isTeam =
      Array.isArray(team) && team.length > 0 && Array.from(team).every((name) => sdk.SPECIES.includes(name));
    return isTeam ? encodeTeam(team.slice(0, sdk.BELT_SIZE + 1)) : bot.refuse("chooseTeam", team, TEAM);
  }

  /** A move's name, or the place to switch to. */
  function act(): string | number {
    const action = ask("chooseAction", readView(board));
    const { move, switchTo } = (action ?? {}) as { move?: unknown; switchTo?: unknown };
    if (typeof move === "string" && switchTo === undefined) return move.slice(0, MAX_MOVE_NAME);
    if (typeof switchTo === "number" && move === undefined) return switchTo;
    return bot.refuse("chooseAction", action, ACTION);
  }

  function replace(): number {
    const place = ask("chooseReplacement", readView(board));
    if (typeof place === "number") return place;
    return bot.refuse("chooseReplacement", place, "a place in your team, from 0");
  }

  return bot.driver({ begin, act, replace }, (memory) => void (board = new Int32Array(memory)));
};

export default createDriver;
