import { expect, it } from "vitest";
import { DOWN, ENTER, INTERRUPT, Terminal, UP } from "../support/terminal.ts";
import { writeTrainer } from "./trainers.ts";

async function takeFirstChoices(terminal: Terminal) {
  const choice = /\w+, (what will|who comes out)/;
  while (await terminal.asks(choice)) await terminal.answer(choice);
  expect(terminal.status).toBe(0);
}

it("lets a person choose an example bot and battle it to the end, with health bars", async () => {
  using terminal = new Terminal(["play", "pokemon", "--seed", "test"]);
  await terminal.answer(/Who do you want to battle/);
  await terminal.answer(/Which bot/);
  await terminal.answer(/Your name/, `Ash${ENTER}`);
  for (let ball = 1; ball <= 6; ball++) await terminal.answer(new RegExp(`Ash, catch Pokemon ${ball} of 6`));
  await takeFirstChoices(terminal);

  expect(terminal.text).toMatch(/Charmander \(fire\) +█{20} 44\/44 +●{6} +Ash/);
  expect(terminal.text).toContain("Turn 1, Ash: Charmander used ember.");
  expect(terminal.text).toMatch(/Turn 2, Champion: Squirtle used hydro pump\. .*super effective/);
  expect(terminal.text).toMatch(/Champion wins the battle!\s+Charmander \(fire\) +░{20} +0\/44 +○{6} +Ash/);
});

it("lets two people switch, go back and battle to the end", async () => {
  using terminal = new Terminal(["play", "pokemon", "--seed", "test"]);
  await terminal.answer(/Who do you want to battle/, DOWN + ENTER);
  await terminal.answer(/The first trainer's name/);
  await terminal.answer(/The second trainer's name/);
  await terminal.answer(/Red, catch Pokemon 1/);
  await terminal.answer(/Red, catch Pokemon 2/, DOWN + ENTER);
  await terminal.answer(/Red, catch Pokemon 3/, UP + ENTER);
  await terminal.answer(/Blue, catch Pokemon 1/);
  await terminal.answer(/Blue, catch Pokemon 2/, UP + ENTER);
  for (const keys of [UP + ENTER, ENTER]) {
    await terminal.answer(/Red, what will Charmander do/, UP + ENTER);
    await terminal.answer(/Red, who comes out/, keys);
  }
  await terminal.answer(/Blue, what will Charmander do/, DOWN + ENTER);
  await takeFirstChoices(terminal);

  expect(terminal.text).toContain("Turn 1, Red: GO Squirtle!!");
  expect(terminal.text).toMatch(/Turn 2, Blue: Charmander used flamethrower\. .*not very effective/);
  expect(terminal.text).toContain("Charmander fainted! Red wins the battle!");
});

it("runs a named bot in the sandbox, shows its output once, and wins when it faults", async () => {
  const bot = writeTrainer({ act: `console.log("turn", turn, typeof process); if (turn === 4) for (;;);` });
  using terminal = new Terminal(["play", "pokemon", bot, "--seed", "test"]);
  await terminal.answer(/Your name/);
  await terminal.answer(/Player, catch Pokemon 1/, DOWN + ENTER);
  await terminal.answer(/Player, catch Pokemon 2/, UP + ENTER);
  await takeFirstChoices(terminal);

  expect(terminal.text.match(/turn \d \w+/g)).toEqual(["turn 2 undefined", "turn 4 undefined"]);
  expect(terminal.text).toMatch(/Subject ran out of time[^]*Subject forfeits\. Player wins the battle!/);
});

it("leaves quietly on Ctrl+C", async () => {
  using terminal = new Terminal(["play", "pokemon"]);
  await terminal.answer(/Who do you want to battle/, INTERRUPT);
  await takeFirstChoices(terminal);
  expect(terminal.text).not.toContain("clanmelee:");
});

it("refuses a bot that does not compile before it asks anything", async () => {
  using terminal = new Terminal(["play", "pokemon", writeTrainer({ act: "let let;" })]);
  expect(await terminal.asks(/Your name/)).toBe(false);
  expect([terminal.status, terminal.text]).toEqual([2, expect.stringContaining("could not be loaded at index.js:7")]);
});
