// Runs inside the isolate.
import type { DriverFactory } from "@clanmelee/engine";
import { BotHandle } from "@clanmelee/engine/bots/driver";
import * as sdk from "@clanmelee/sdk/dungeon";
import { placeOfAction } from "./rules/actions.ts";

const WANTED = `an action, such as "up", "right", "down", "left", "wait", "equip key" or "equip arrows 2"`;

const { parse } = JSON;

const createDriver: DriverFactory = (host) => {
  const modules = { "@clanmelee/sdk/dungeon": sdk };
  const bot = new BotHandle(host, { modules, base: sdk.Adventurer, baseName: "Adventurer" });
  return bot.driver({
    act(situation: string) {
      const answer = bot.ask("act", parse(situation));
      const place = placeOfAction(answer);
      return place < 0 ? bot.refuse("act", answer, WANTED) : place;
    },
  });
};

export default createDriver;
