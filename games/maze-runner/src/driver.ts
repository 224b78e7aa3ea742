// Runs inside the isolate. It keeps its own copy of the run, so that a call for a move needs no arguments.
import type { DriverFactory } from "@clanmelee/engine";
import { BotHandle } from "@clanmelee/engine/bots/driver";
import * as sdk from "@clanmelee/sdk/maze-runner";
import { Run } from "./rules/run.ts";
import { advance, MOVES } from "./rules/tick.ts";

const WANTED = `a move: "up", "right", "down" or "left", one of those after "fire ", "toggle" or "wait"`;

const createDriver: DriverFactory = (host) => {
  const modules = { "@clanmelee/sdk/maze-runner": sdk };
  const bot = new BotHandle(host, { modules, base: sdk.Runner, baseName: "Runner" });
  let run: Run;
  return bot.driver({
    enter: (maze: string) => void (run = new Run(JSON.parse(maze) as sdk.MazeData)),
    move: () => {
      const answer = bot.ask("nextMove", run.view());
      const index = MOVES.indexOf(answer as sdk.Move);
      if (index < 0) bot.refuse("nextMove", answer, WANTED);
      advance(run, MOVES[index]!);
      return index;
    },
  });
};

export default createDriver;
