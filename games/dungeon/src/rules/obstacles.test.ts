import { describe, expect, test } from "vitest";
import { leftToDo } from "./goals.ts";
import { play } from "./test-scenes.ts";

describe("moving", () => {
  test.each([
    ["up", ".@. ... ..."],
    ["down", "... ... .@."],
    ["left", "... @.. ..."],
    ["right", "... ..@ ..."],
    ["wait", "... .@. ..."],
  ])("%s leads to the square next to the player, or nowhere", (action, drawing) => {
    expect(play("... .@. ...", action)).toMatchObject({ drawing, complaints: [] });
  });

  test.each([".#. #@# .#.", ".D. D@D .D.", ".B. B@B .B.", "@"])("obstacles stop every step in %s", (drawing) => {
    const after = play(drawing, "up, down, left, right");
    expect([after.drawing, after.complaints.length, after.tick]).toEqual([drawing, 4, 4]);
  });

  test("no potion, weapon or blast gets through a wall", () => {
    const me = { isHovering: true, invisibleTicks: 99, inventory: { bomb: 1, key: 1 } };
    expect(play("@#.", "equip bomb, drop, light, wait×8, equip key, right", me).drawing).toBe("@#.");
  });
});

describe("a boulder", () => {
  test.each([
    ["@B.", ".@B"],
    ["@B_", ".@B"],
    ["@BO", ".@."],
  ])("is pushed onto floor, a switch or a pit: %s", (before, drawing) => {
    expect(play(before, "right")).toMatchObject({ drawing, ending: undefined });
  });

  test.each(["@BB.", "@B#", "@BD", "@B/", "@BX", "@B$", "@BH"])("stays where it has no room: %s", (drawing) => {
    expect(play(drawing, "right")).toMatchObject({ drawing, complaints: [expect.stringContaining("will not move")] });
  });

  test("is stopped by a lit bomb", () => {
    expect(
      play(".B@ ...", "equip bomb, drop, light, down, left×2, up, right", { inventory: { bomb: 1 } }),
    ).toMatchObject({
      drawing: "@B* ...",
    });
  });
});

describe("a pit", () => {
  test("kills at once", () => {
    expect(play("@O.", "right").ending).toBe("pit");
  });

  test("is floor once it has been filled", () => {
    expect(play("@BO.", "right×3")).toMatchObject({ drawing: "...@", ending: undefined });
  });
});

describe("a door", () => {
  test("stays closed to a key that is only in the inventory", () => {
    expect(play("@kD.", "right×2")).toMatchObject({
      drawing: ".@D.",
      inventory: { key: 1 },
      complaints: ["The door is locked. Find a key, and equip it."],
    });
  });

  test("opens to an equipped key, uses it up, and stays open", () => {
    const after = play("@kD.D", "right, equip key, right×2, left×2, right×3");
    expect(after).toMatchObject({ drawing: "../@D", hand: null, inventory: { key: 0 } });
    expect(after.complaints).toHaveLength(1);
  });
});

test("a switch can be walked over, and is triggered only while a boulder is on it", () => {
  const untriggered = (drawing: string, actions: string) => leftToDo(play(drawing, actions), "switches");
  expect(play("@_.", "right×2").drawing).toBe("._@");
  expect([untriggered("@_", "right"), untriggered("@B_.", "right"), untriggered("@B_.", "right×2")]).toEqual([1, 0, 1]);
});
