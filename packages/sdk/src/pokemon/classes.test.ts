import { beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import * as sdk from "./index.ts";
import {
  Bulbasaur,
  Charmander,
  FirePokemon,
  GrassPokemon,
  Pokeball,
  Pokemon,
  Rattata,
  Squirtle,
  Trainer,
  WaterPokemon,
} from "./index.ts";

let printed: string[];
beforeEach(() => {
  printed = [];
  const log = vi.spyOn(console, "log").mockImplementation((line) => printed.push(line));
  onTestFinished(() => log.mockRestore());
});

describe("a Pokemon", () => {
  it("has a name, health and attack, and is normal with tackle unless told otherwise", () => {
    expect(new Pokemon("Pip", 30, 7)).toMatchObject({
      name: "Pip",
      hitPoints: 30,
      attackDamage: 7,
      type: "normal",
      move: "tackle",
    });
    expect(new Pokemon("Pip", 30, 7, "peck").move).toBe("peck");
  });

  it("takes damage down to 0, where it faints", () => {
    const pip = new Pokemon("Pip", 30, 7);
    pip.takeDamage(29);
    expect([pip.hitPoints, pip.hasFainted()]).toEqual([1, false]);
    pip.takeDamage(5);
    expect([pip.hitPoints, pip.hasFainted()]).toEqual([0, true]);
  });

  it("refuses figures that make no sense", () => {
    expect(() => new Pokemon("Pip", NaN, 7)).toThrow("Pip needs hit points");
    expect(() => new Pokemon("Pip", 30, 7, [])).toThrow("at least one move");
    expect(() => new Rattata().takeDamage(-1)).toThrow("cannot take -1 damage");
    expect(() => sdk.createPokemon("Pikachu")).toThrow('"Pikachu" is no species. Choose from: Charmander,');
    expect(() => sdk.damageOf(new Rattata(), "tackle", new Rattata())).toThrow('attacker.moves[0], and not "tackle"');
  });

  it("returns its attack damage from useMove, and says so", () => {
    expect(new Pokemon("Pip", 30, 7).useMove()).toBe(7);
    expect(printed).toEqual(["Pip used tackle."]);
  });

  it("has moves that modify its attack and spend power points of its own", () => {
    const squirtle = new Squirtle();
    expect(squirtle.useMove("hydro pump")).toBe(22);
    expect(squirtle.moves.map(({ pp }) => pp)).toEqual([4, 0, 4]);
    expect(() => squirtle.useMove("hydro pump")).toThrow("power points left: water gun, bubble.");
    expect(new Squirtle().useMove("hydro pump")).toBe(22);
  });

  it("struggles once no move is left", () => {
    const pip = new Pokemon("Pip", 30, 7, [{ name: "peck", modifier: 2, pp: 1 }]);
    expect([pip.useMove(), pip.hitPoints, pip.useMove(), pip.hitPoints]).toEqual([14, 30, 0, 23]);
    expect(printed[1]).toBe("Pip has no moves left. It struggles, and hurts itself for 7.");
  });
});

it.each([
  [Pokemon, "normal", [], []],
  [FirePokemon, "fire", ["grass"], ["water"]],
  [GrassPokemon, "grass", ["water"], ["fire"]],
  [WaterPokemon, "water", ["fire"], ["grass"]],
])("type %$ has its strength and its weakness", (Class, type, strengths, weaknesses) => {
  const pokemon = new Class("Pip", 30, 7);
  const others = sdk.SPECIES.map(sdk.createPokemon);
  expect(pokemon).toBeInstanceOf(Pokemon);
  expect(pokemon).toMatchObject({ type, move: "tackle" });
  expect(others.filter((other) => pokemon.isEffectiveAgainst(other)).map((other) => other.type)).toEqual(strengths);
  expect(others.filter((other) => pokemon.isWeakTo(other)).map((other) => other.type)).toEqual(weaknesses);
});

it.each([
  [Charmander, FirePokemon, "ember"],
  [Squirtle, WaterPokemon, "water gun"],
  [Bulbasaur, GrassPokemon, "vine whip"],
  [Rattata, Pokemon, "tackle"],
])("species %$ extends its type, and has its signature move", (Species, Parent, move) => {
  expect(Object.getPrototypeOf(Species)).toBe(Parent);
  expect(new Species()).toMatchObject({ name: Species.name, move });
  expect(new Species("Nick", 9, 4)).toMatchObject({ name: "Nick", hitPoints: 9 });
  expect(new Species("Nick", 9, 4).useMove()).toBe(4);
});

describe("a Pokeball", () => {
  it("starts empty, and says so when thrown", () => {
    const ball = new Pokeball();
    expect([ball.isEmpty(), ball.contains(), ball.throw()]).toEqual([true, "empty ...", undefined]);
    expect(printed).toEqual(["This Pokeball is empty."]);
  });

  it("catches one Pokemon only, and keeps it when it is sent out", () => {
    const [ball, first] = [new Pokeball(), new Squirtle()];
    expect([ball.throw(first), ball.throw(new Rattata())]).toEqual([true, false]);
    expect(ball.throw()).toBe(first);
    expect([ball.isEmpty(), ball.contains()]).toEqual([false, "Squirtle"]);
    expect(printed).toEqual(["You caught Squirtle!", "This Pokeball already holds Squirtle.", "GO Squirtle!!"]);
  });
});

describe("a Trainer", () => {
  it("catches with its six Pokeballs, and then refuses", () => {
    const ash = new Trainer("Ash");
    const throws = ash.belt.map((ball) => vi.spyOn(ball, "throw"));
    expect("ABCDEFG".split("").map((name) => ash.catch(new Rattata(name)))).toEqual([...Array(6).fill(true), false]);
    expect(ash.belt.map((ball) => ball.contains())).toEqual("ABCDEF".split(""));
    for (const thrown of throws) expect(thrown).toHaveBeenCalledOnce();
    expect(printed.at(-1)).toBe("Ash has no empty Pokeball, so G got away.");
  });

  it("sends out a Pokemon by its name, and of two the one that can fight", () => {
    const ash = new Trainer("Ash");
    const team = [new Rattata(), new Squirtle(), new Squirtle()];
    sdk.quietly(() => team.forEach((pokemon) => ash.catch(pokemon)));
    expect(ash.getPokemon("Squirtle")).toBe(team[1]);
    team[1]!.takeDamage(100);
    expect(ash.getPokemon("Squirtle")).toBe(team[2]);
    expect(ash.getPokemon("Pip")).toBeUndefined();
    expect(printed).toEqual(["GO Squirtle!!", "GO Squirtle!!", "Ash has no Pokemon called Pip."]);
  });
});

it("gives events to a listener in place of the console, until its action ends or throws", () => {
  const listener = vi.fn();
  expect(() => sdk.withListener(listener, () => [new Rattata().useMove(), new Rattata().useMove("fly")])).toThrow(
    "fly",
  );
  expect(listener.mock.calls).toEqual([[{ kind: "used move", pokemon: "Rattata", move: "tackle" }]]);
  new Squirtle().useMove();
  expect(printed).toEqual(["Squirtle used water gun."]);
});
