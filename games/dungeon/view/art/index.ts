import { CREATURES } from "./creatures.tsx";
import { GROUND } from "./ground.tsx";
import { FIRE, ITEMS } from "./items.tsx";

export const SPRITES = { ...CREATURES, ...GROUND, ...ITEMS, ...FIRE };

export type SpriteName = keyof typeof SPRITES;
