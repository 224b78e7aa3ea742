import * as fc from "fast-check";
import { aroundEach, expect, it, vi } from "vitest";
import {
  Battle,
  Bulbasaur,
  Charmander,
  createPokemon,
  damageOf,
  FirePokemon,
  Pokemon,
  Rattata,
  SPECIES,
  Squirtle,
  Trainer,
} from "./index.ts";

let printed: string[];
aroundEach(async (run) => {
  printed = [];
  using _log = vi.spyOn(console, "log").mockImplementation((line) => printed.push(line));
  await run();
});

function trainer(name: string, team: Pokemon[]) {
  const made = new Trainer(name);
  for (const pokemon of team) made.catch(pokemon);
  return made;
}

function battleOf(red: Pokemon[], blue: Pokemon[], roll = 0.5) {
  const battle = new Battle(trainer("Red", red), trainer("Blue", blue), red[0]!.name, blue[0]!.name, () => roll);
  printed.length = 0;
  return battle;
}

it("starts with the two named Pokemon, which must be able to fight", () => {
  const [red, blue] = [trainer("Red", [new Rattata(), new Squirtle()]), trainer("Blue", [new Bulbasaur()])];
  const { sides } = new Battle(red, blue, "Squirtle", "Bulbasaur");
  expect(sides.map(({ active }) => active.name)).toEqual(["Squirtle", "Bulbasaur"]);
  expect(printed.slice(-2)).toEqual(["GO Squirtle!!", "GO Bulbasaur!!"]);
  expect(() => new Battle(red, blue, "Squirtle", "Pip")).toThrow("Blue has no Pip that can fight.");
  expect(() => new Battle(red, red, "Squirtle", "Rattata")).toThrow("another trainer");
});

it("takes the attacker's damage from the defender, and passes the turn", () => {
  const [a, b] = [new Pokemon("A", 30, 7), new Pokemon("B", 30, 4)];
  const battle = battleOf([a], [b]);
  battle.fight();
  expect([a.hitPoints, b.hitPoints, battle.turn, battle.current.active]).toEqual([30, 23, 2, b]);
  battle.fight();
  expect([a.hitPoints, b.hitPoints, battle.turn, battle.current.active]).toEqual([26, 23, 3, a]);
});

it.each([
  [Bulbasaur, "It's super effective! Bulbasaur takes 25 damage.", 25],
  [Squirtle, "It's not very effective. Squirtle takes 15 damage.", 15],
  [Charmander, "Charmander takes 20 damage.", 20],
  [Rattata, "Rattata takes 20 damage.", 20],
])("weighs types, and says so: case %$", (Defender, message, damage) => {
  const [attacker, defender] = [new Charmander("Ash", 10, 20), new Defender()];
  expect(damageOf(attacker, attacker.moves[0]!, defender)).toBe(damage);
  battleOf([attacker], [defender]).fight();
  expect(defender.maxHitPoints - defender.hitPoints).toBe(damage);
  expect(printed).toEqual(["Ash used ember.", message]);
});

it("deals triple damage one time in 16, rounds once, and deals at least 1", () => {
  const damageAt = (roll: number, attack: number) => {
    const defender = new Squirtle();
    battleOf([new Charmander("Ash", 10, attack)], [defender], roll).fight("scratch");
    return defender.maxHitPoints - defender.hitPoints;
  };
  // 10 × 0.75 × 0.75 is 5.625, and three times that is 16.875.
  expect([damageAt(0.0625, 10), damageAt(0.5, 0.1), damageAt(0.0624, 10)]).toEqual([6, 1, 17]);
  expect(printed[1]).toMatch(/^A critical hit! /);
});

it("is won by the attacker when the last defender faints", () => {
  const battle = battleOf([new Rattata()], [new Pokemon("B", 5, 4)]);
  battle.fight();
  expect([battle.isOver, battle.winner?.name]).toEqual([true, "Red"]);
  expect(printed.slice(-2)).toEqual(["B fainted!", "Red wins the battle!"]);
  expect(() => battle.fight()).toThrow("The battle is over.");
});

it("goes on while a trainer has a Pokemon left, whose replacement is free", () => {
  const battle = battleOf([new Rattata()], [new Pokemon("B", 5, 4), new Squirtle()]);
  battle.fight();
  expect([battle.isOver, battle.winner]).toEqual([false, undefined]);
  expect(() => battle.fight()).toThrow("Blue must first replace B.");
  battle.switchTo("Squirtle");
  expect([battle.turn, battle.current.active.name]).toEqual([2, "Squirtle"]);
});

it("ends the turn with a switch, which must be to another Pokemon that can fight", () => {
  const team = [new Rattata(), new Squirtle(), new Bulbasaur()];
  const battle = battleOf(team, [new Rattata()]);
  team[2]!.takeDamage(100);
  for (const choice of [0, 2, 3, -1, "Rattata", "Pip"])
    expect(() => battle.switchTo(choice)).toThrow("cannot send out");
  battle.switchTo(1);
  expect([battle.current.trainer.name, battle.waiting.active, printed]).toEqual(["Blue", team[1], ["GO Squirtle!!"]]);
});

it("lets a struggle hurt the attacker alone, with no multiplier, and lose the battle", () => {
  const spent = () => new FirePokemon("A", 10, 7, [{ name: "ember", modifier: 2, pp: 0 }]);
  const [attacker, defender] = [spent(), new Bulbasaur()];
  const battle = battleOf([attacker, spent()], [defender], 0);
  battle.fight();
  expect([attacker.hitPoints, defender.hitPoints]).toEqual([3, defender.maxHitPoints]);
  battle.skipTurn();
  battle.fight();
  battle.switchTo("A");
  expect(battle.current.trainer.name).toBe("Blue");
  for (const _ of [1, 2]) {
    battle.skipTurn();
    battle.fight();
  }
  expect(battle.winner?.name).toBe("Blue");
});

it.each([
  [60, "Red"],
  [50, undefined],
  [40, "Blue"],
])("is judged after 200 turns by the share of health: 5 of 10 against 100 less %i", (damage, winner) => {
  const [a, b] = [new Pokemon("A", 10, 1), new Pokemon("B", 100, 1)];
  a.takeDamage(5);
  b.takeDamage(damage);
  const battle = battleOf([a], [b]);
  for (let turn = 1; turn <= 200; turn++) battle.skipTurn();
  expect([battle.isOver, battle.winner?.name]).toEqual([true, winner]);
});

it("always ends, with whole health and power points in their ranges", async () => {
  const team = fc.array(fc.constantFrom(...SPECIES), { minLength: 1, maxLength: 6 });
  const choices = fc.array(fc.nat(11), { minLength: 1 });
  await fc.assert(
    fc.property(team, team, choices, (red, blue, script) => {
      const battle = battleOf(red.map(createPokemon), blue.map(createPokemon));
      for (let step = 0; step < 210 && !battle.isOver; step++) {
        const choice = script[step % script.length]!;
        const { active, team } = battle.current;
        if (battle.canSwitchTo(choice)) battle.switchTo(choice);
        else if (active.hasFainted()) battle.switchTo(team.findIndex((pokemon) => !pokemon.hasFainted()));
        else battle.fight(active.usableMoves()[choice % 3]?.name);
      }
      expect(battle.isOver).toBe(true);
      const figures = battle.sides
        .flatMap(({ team }) => team)
        .flatMap((it) => [it.hitPoints, ...it.moves.map(({ pp }) => pp)]);
      expect(figures.filter((figure) => !Number.isInteger(figure) || figure < 0)).toEqual([]);
      const standing = battle.sides.filter(({ team }) => team.some((pokemon) => !pokemon.hasFainted()));
      if (battle.turn < 200) expect(standing.map(({ trainer }) => trainer)).toEqual([battle.winner]);
    }),
  );
});
