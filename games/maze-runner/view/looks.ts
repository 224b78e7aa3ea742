import { MEGABYTE } from "@clanmelee/engine/units";
import { useSavedState } from "@clanmelee/view-kit";
import type { Avatar } from "./art/avatars.tsx";
import type { SpriteName } from "./art/index.tsx";

const STORAGE_KEY = "maze-runner:looks";
const MAX_IMAGE_MB = 20;
/** Twice the largest square on the screen, and small enough that a picture for each sprite fits in the storage. */
const IMAGE_SIDE = 96;

/** It stays in this browser. */
export interface Looks {
  avatar: Avatar;
  images: Partial<Record<SpriteName, string>>;
}

const DEFAULT_LOOKS: Looks = { avatar: "explorer", images: {} };

export function useLooks(): [Looks, (change: Partial<Looks>) => void] {
  const [looks = DEFAULT_LOOKS, setLooks] = useSavedState<Looks>(STORAGE_KEY);
  return [looks, (change) => setLooks({ ...looks, ...change })];
}

/** The middle square of a picture, as a data address. */
export async function readImage(file: File): Promise<string> {
  if (file.size > MAX_IMAGE_MB * MEGABYTE)
    throw new Error(`${file.name} is too large. Choose one of up to ${MAX_IMAGE_MB} MB.`);
  const bitmap = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} cannot be read as a picture. Choose a PNG, JPEG, GIF or WebP file.`);
  });
  const { width, height } = bitmap;
  const side = Math.min(width, height);
  const canvas = Object.assign(document.createElement("canvas"), { width: IMAGE_SIDE, height: IMAGE_SIDE });
  const context = Object.assign(canvas.getContext("2d")!, { imageSmoothingQuality: "high" });
  context.drawImage(bitmap, (width - side) / 2, (height - side) / 2, side, side, 0, 0, IMAGE_SIDE, IMAGE_SIDE);
  bitmap.close();
  return canvas.toDataURL();
}
