// The entry of the child process in which rounds are played.
import { gameById } from "@clanmelee/registry";
import { serveJobs } from "@clanmelee/sandbox/child";
import type { Task } from "./tasks.ts";

void serveJobs((task, seats) => {
  const { method, game: id, plan, settings } = task as Task;
  const game = gameById(id);
  switch (method) {
    case "introduce":
      return game.introduce(plan, seats[0]!, settings);
    case "inspect":
      return game.examiner.inspect(plan, seats[0]!, settings);
    case "play":
      return game.play(plan, seats, settings);
  }
});
