import { Icon, type Sprites } from "@clanmelee/grid/view";
import { Failure } from "@clanmelee/view-kit";
import { useState, type ReactNode } from "react";
import { AVATARS, type Avatar } from "./art/avatars.tsx";
import { readImage, type Looks } from "./looks.ts";
import type { SpriteName } from "./art/index.tsx";

interface Props {
  looks: Looks;
  sprites: Sprites<SpriteName>;
  onChange: (change: Partial<Looks>) => void;
}

const without = (images: Looks["images"], name: SpriteName): Looks["images"] =>
  Object.fromEntries(Object.entries(images).filter(([other]) => other !== name));

export function AvatarChoice({ looks, sprites, onChange }: Props): ReactNode {
  return (
    <fieldset className="maze-avatars">
      <legend>Avatar</legend>
      {(Object.keys(AVATARS) as Avatar[]).map((avatar) => (
        <label key={avatar} className="check">
          <input
            type="radio"
            name="avatar"
            checked={avatar === looks.avatar && !looks.images.player}
            onChange={() => onChange({ avatar, images: without(looks.images, "player") })}
          />
          <Icon sprite={AVATARS[avatar]} ground={sprites.floor} />
          {AVATARS[avatar].title}
        </label>
      ))}
    </fieldset>
  );
}

export function OwnImages({ looks: { images }, sprites, onChange }: Props): ReactNode {
  const [error, setError] = useState<Error | null>(null);

  function choose(name: SpriteName, input: HTMLInputElement): void {
    const [file] = input.files!;
    // Otherwise the same file could not be chosen twice running.
    input.value = "";
    setError(null);
    if (file)
      readImage(file)
        .then((image) => onChange({ images: { ...images, [name]: image } }))
        .catch(setError);
  }

  return (
    <details>
      <summary>Your own images</summary>
      <p className="muted">They stay in this browser, and are never sent to the server.</p>
      <ul className="sprite-legend maze-images">
        {(Object.keys(sprites) as SpriteName[]).map((name) => (
          <li key={name}>
            <Icon sprite={sprites[name]} ground={sprites.floor} />
            <label className="button">
              <span className="visually-hidden">Image for </span>
              {sprites[name].title}…
              <input
                type="file"
                className="visually-hidden"
                accept="image/*"
                onChange={({ target }) => choose(name, target)}
              />
            </label>
            {images[name] && (
              <button className="link" onClick={() => onChange({ images: without(images, name) })}>
                Reset<span className="visually-hidden"> {sprites[name].title}</span>
              </button>
            )}
          </li>
        ))}
      </ul>
      <Failure error={error} />
    </details>
  );
}
