import { describe, expect, test } from "vitest";
import { play } from "./test-scenes.ts";

describe("a collision", () => {
  test.each([
    ["H", "hunter"],
    ["S", "strategist"],
    ["U", "hound"],
    ["C", "coward"],
  ])("with %s kills, also where the two would swap squares", (mark, kind) => {
    expect(play(`@${mark}.`, "right").ending).toBe(kind);
  });

  test.each(["hunter", "strategist", "hound"])("kills a player who waits for a %s", (kind) => {
    const mark = kind === "hound" ? "U" : kind[0].toUpperCase();
    expect(play(`@..${mark}`, "wait×3").ending).toBe(kind);
  });

  test("on the exit comes before the goal", () => {
    expect(play("@XH", "right").ending).toBe("hunter");
  });
});

describe("the hunter", () => {
  test("takes a shortest way, even one that leads away at first", () => {
    expect(play("@#H .#. ...", "wait×3").drawing).toBe("@#. .#. .H.");
  });

  test.each(["#", "O", "B", "D"])("stops at %s when it can get no closer", (obstacle) => {
    expect(play(`@.${obstacle}...H`, "wait×9").drawing).toBe(`@.${obstacle}H...`);
  });

  test("never shares a square with another enemy", () => {
    expect(play("@#..HH", "wait×5").drawing).toBe("@#HH..");
  });
});

describe("the strategist", () => {
  test("cuts off a moving player, where a hunter follows", () => {
    const ring = (mark: string) => `.@..... .#####. ...${mark}...`;
    expect(play(ring("S"), "right").drawing).toBe("..@.... .#####. ....S..");
    expect(play(ring("H"), "right").drawing).toBe("..@.... .#####. ..H....");
  });

  test("waits on the square that the player is about to enter", () => {
    expect(play("@.S", "right")).toMatchObject({ drawing: ".@S", ending: undefined });
  });
});

describe("the hound", () => {
  test("goes round the player to the square opposite the hunter, and stays there", () => {
    expect(play("H#U@. ##...", "wait×7")).toMatchObject({ drawing: "H#.@U ##...", ending: undefined });
    expect(play("#H# ### U@. ...", "wait×4")).toMatchObject({ drawing: "#H# ### .@. .U.", ending: undefined });
  });

  test("hunts when there is no hunter, or no way round", () => {
    expect(play("U@. ...", "wait").ending).toBe("hound");
    expect(play("H#U@.", "wait").ending).toBe("hound");
  });
});

describe("the coward", () => {
  test.each([
    ["@.....C.", "@....C.."],
    ["@...C...", "@..C...."],
    ["@..C....", "@...C..."],
    ["@C......", "@.C....."],
    ["@.C", "@.C"],
  ])("hunts from afar and flees within three steps: %s", (before, after) => {
    expect(play(before, "wait").drawing).toBe(after);
  });

  test("counts steps, and not the distance through a wall", () => {
    expect(play("@#C .#. ...", "wait").drawing).toBe("@#. .#C ...");
  });
});
