import { describe, expect, test } from "vitest";
import { play } from "./test-scenes.ts";

const holding = (kind: "sword" | "arrow" | "bomb", count = 1) => ({ hand: { kind, count } });

describe("the inventory", () => {
  test("takes in whatever is stepped on", () => {
    expect(play("@$$ksabhi", "right×8")).toMatchObject({
      drawing: "........@",
      hand: null,
      inventory: { treasure: 2, key: 1, sword: 1, arrow: 1, bomb: 1, hover: 1, invisible: 1 },
    });
  });

  test("lets the hand hold one thing, and takes back what it held", () => {
    const me = { inventory: { sword: 1, arrow: 3 } };
    expect(play("@", "equip arrows 2, equip sword", me)).toMatchObject({
      ...holding("sword"),
      inventory: { sword: 0, arrow: 3 },
    });
    expect(play("@", "equip arrows 2, unequip", me)).toMatchObject({ hand: null, ...me });
  });

  test("gives from one arrow up to all that are owned", () => {
    expect(
      play("@", "equip arrows 2, equip arrows 3, equip arrows 4, equip arrows 0", { inventory: { arrow: 3 } }),
    ).toMatchObject({
      ...holding("arrow", 3),
      inventory: { arrow: 0 },
      complaints: Array(2).fill("You have 3 arrows, so equip a whole number from 1 to 3."),
    });
  });

  test.each([
    "equip sword",
    "equip bomb",
    "equip key",
    "equip arrows 1",
    "drink hover",
    "drink invisible",
    "use",
    "drop",
    "light",
  ])("refuses %s when it is empty, at the cost of the tick", (action) => {
    const { tick, hero, complaints } = play("@", action);
    expect([tick, hero, complaints.length]).toEqual([1, play("@", "wait").hero, 1]);
  });
});

describe.each(["sword", "arrow"] as const)("an equipped %s", (kind) => {
  test.each(["H", "S", "U", "C"])("destroys %s next to the player by itself", (mark) => {
    expect(play(`@${mark}`, "wait", holding(kind))).toMatchObject({ drawing: "@.", ending: undefined });
  });

  test("strikes before a step into an enemy, or after a step up to one", () => {
    expect(play("@H", "right", holding(kind))).toMatchObject({ drawing: ".@", ending: undefined });
    expect(play("@.H", "right", holding(kind)).drawing).toBe(".@.");
  });

  test("strikes only once a tick", () => {
    expect(play("H@H", "use", holding(kind, kind === "arrow" ? 2 : 1))).toMatchObject({
      ending: "hunter",
      enemies: [{}],
    });
  });

  test("is of no use in the inventory", () => {
    expect(play("@H", "wait", { inventory: { [kind]: 1 } }).ending).toBe("hunter");
  });
});

test("a sword is gone after five hits, and a spare takes its place", () => {
  expect(play("@HHHHHH", "wait×4", holding("sword"))).toMatchObject({ ...holding("sword"), swordHits: 1 });
  expect(play("@HHHHHH", "wait×6", holding("sword"))).toMatchObject({ hand: null, ending: "hunter", enemies: [{}] });
  expect(play("@HHHHHH", "wait×6", { ...holding("sword"), inventory: { sword: 1 } })).toMatchObject({
    enemies: [],
    swordHits: 4,
    inventory: { sword: 0 },
  });
});

test("putting a sword away does not mend it", () => {
  expect(play("@H", "wait, unequip, equip sword", holding("sword")).swordHits).toBe(4);
});

test("an arrow is gone after one hit", () => {
  expect(play("@HH", "wait", holding("arrow", 2))).toMatchObject(holding("arrow", 1));
  expect(play("@HH", "wait×2", { ...holding("arrow"), inventory: { arrow: 1 } }).ending).toBe("hunter");
});

test.each([
  ["sword", "@OH", "@O."],
  ["sword", "@OOH", "@OOH"],
  ["arrow", "@OO....H", "@OO....."],
  ["arrow", "HOO@OH", "HOO@O."],
  ["arrow", "@BH", "@BH"],
  ["arrow", "@DH", "@DH"],
  ["arrow", "@# #H", "@# #H"],
] as const)("use sends the %s at the nearest enemy in a clear line, or spends nothing: %s", (kind, before, after) => {
  const { drawing, hand, swordHits, complaints } = play(before, "use", holding(kind));
  const isSpent = hand === null || swordHits < 5;
  expect([drawing, isSpent, complaints.length]).toEqual([after, before !== after, Number(before === after)]);
});

describe("a bomb", () => {
  const bomb = holding("bomb");

  test("lies harmless when dropped, and can be picked up again", () => {
    expect(play("@.", "drop, right, wait×20", bomb)).toMatchObject({ drawing: "b@", hand: null, ending: undefined });
    expect(play("@.", "drop, right, left", bomb).inventory.bomb).toBe(1);
  });

  test("is lit from its square or the next, by light or by use", () => {
    expect(play("@..", "drop, right, light", bomb).drawing).toBe("*@.");
    expect(play("@..", "use×2, right", bomb).drawing).toBe("*@.");
    expect(play("@..", "drop, right×2, light", bomb).drawing).toBe("b.@");
  });

  test("explodes eight ticks after it was lit", () => {
    expect(play("B@..", "drop, light, right×2, wait×5", bomb)).toMatchObject({
      drawing: "B*.@",
      litBombs: [{ fuse: 1 }],
    });
    expect(play("B@..", "drop, light, right×2, wait×6", bomb).drawing).toBe("...@");
  });

  test("destroys the boulders on its four sides, and no others", () => {
    const me = { ...bomb, invisibleTicks: 99 };
    expect(play("BBBB BB@B BBBB", "drop, light, wait×8", me).drawing).toBe("BB.B B.@. BB.B");
  });

  test.each(["H", "S", "U", "C"])("destroys %s beside it", (mark) => {
    // It stands on the bomb or next to it, as near as it can get to a player who has flown over two pits.
    expect(play(`${mark}......@OO.`, "drop, light, right×3, wait×5", { ...bomb, isHovering: true })).toMatchObject({
      enemies: [],
      ending: undefined,
    });
  });

  test.each([
    ["wait", "bomb"],
    ["right", "bomb"],
    ["right, down", undefined],
  ])("kills a player on it or beside it, and not diagonally: %s", (flight, ending) => {
    expect(play("@. ..", `drop, light, ${flight}, wait×${8 - flight.split(",").length}`, bomb).ending).toBe(ending);
  });

  test("cannot be dropped on another, or over a pit", () => {
    const me = { ...bomb, isHovering: true, inventory: { bomb: 1 } };
    expect(play("@O", "drop, equip bomb, drop, right, drop", me)).toMatchObject({ ...bomb, complaints: { length: 2 } });
  });
});

describe("the hover potion", () => {
  const me = { inventory: { hover: 1 } };

  test("carries the player over pits, boulders and closed doors, and does not wear off", () => {
    expect(play("@OBD.", "drink hover, wait×2000, right×4", me)).toMatchObject({
      drawing: ".OBD@",
      ending: undefined,
      inventory: { hover: 0 },
    });
  });

  test("is no safety from enemies, even over a pit, nor from bombs", () => {
    expect(play("@O..H", "drink hover, right, wait", me).ending).toBe("hunter");
    expect(play("@", "drink hover, drop, light, wait×8", { ...me, ...holding("bomb") }).ending).toBe("bomb");
  });

  test("is not wasted on a player who hovers already", () => {
    expect(play("@", "drink hover", { ...me, isHovering: true }).inventory.hover).toBe(1);
  });
});

describe("the invisible potion", () => {
  const me = { inventory: { invisible: 1 } };

  test.each(["H", "S", "U", "C"])("makes %s flee, and destroys it at a touch", (mark) => {
    expect(play(`@....${mark}..`, "drink invisible, wait", me).drawing).toBe(`@......${mark}`);
    expect(play(`@${mark}`, "drink invisible, right", me)).toMatchObject({ enemies: [], ending: undefined });
  });

  test("saves from bombs, and not from pits", () => {
    expect(play("@", "drink invisible, drop, light, wait×8", { ...me, ...holding("bomb") }).ending).toBeUndefined();
    expect(play("@O", "drink invisible, right", me).ending).toBe("pit");
  });

  test("lasts 240 ticks", () => {
    expect(play("@H", "drink invisible, wait×239", me).ending).toBeUndefined();
    expect(play("@H", "drink invisible, wait×240", me).ending).toBe("hunter");
  });
});
