import { ARROW_KEYS, Icon, useKeys } from "@clanmelee/grid/view";
import type { Action, Direction, ItemKind } from "@clanmelee/sdk/dungeon";
import { NumberField } from "@clanmelee/view-kit";
import { useEffect, useRef, useState, type ReactNode, type SubmitEvent } from "react";
import type { Hero } from "../src/rules/dungeon.ts";
import { owned } from "../src/rules/inventory.ts";
import { SPRITES } from "./art/index.ts";

/** The last box is always empty. */
const BOXES = ["sword", "arrow", "bomb", "key", "hover", "invisible", "treasure", undefined] as const;
const COLUMNS = 4;
const OFFSETS: Record<Direction, number> = { up: -COLUMNS, right: 1, down: COLUMNS, left: -1 };

interface Props {
  hero: Hero;
  /** Without an action if nothing was chosen. */
  onClose: (action?: Action) => void;
}

function ArrowCount({ most, onClose }: { most: number } & Pick<Props, "onClose">): ReactNode {
  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    onClose(`equip arrows ${Number(new FormData(event.currentTarget).get("count"))}`);
  }

  return (
    <form onSubmit={submit}>
      <NumberField
        label="How many arrows?"
        hint={`From 1 to ${most}`}
        name="count"
        min={1}
        max={most}
        defaultValue={most}
        autoFocus
        onFocus={({ target }) => target.select()}
      />
      <button className="primary">Equip</button>
    </form>
  );
}

export function Inventory({ hero, onClose }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isCounting, setCounting] = useState(false);
  const [remark, setRemark] = useState("Choose with the arrow keys and Enter. An empty box empties your hand.");
  useEffect(() => dialog.current!.showModal(), []);

  function moveFocus(direction: Direction): void {
    const boxes = [...dialog.current!.querySelectorAll<HTMLElement>(".boxes button")];
    const focused = boxes.indexOf(document.activeElement as HTMLElement);
    boxes.at((focused + OFFSETS[direction]) % boxes.length)!.focus();
  }
  useKeys({
    ...Object.fromEntries(Object.entries(ARROW_KEYS).map(([key, direction]) => [key, () => moveFocus(direction)])),
    e: () => onClose(),
  });

  function choose(kind: ItemKind | undefined): void {
    if (!kind) onClose("unequip");
    else if (kind === "arrow") setCounting(true);
    else if (kind === "treasure") setRemark("Treasure cannot be carried in your hand. It is safe where it is.");
    else onClose(kind === "hover" || kind === "invisible" ? `drink ${kind}` : `equip ${kind}`);
  }

  return (
    <dialog ref={dialog} className="card dungeon-inventory" aria-label="Inventory" onClose={() => onClose()}>
      <h2>Inventory</h2>
      <div className="boxes">
        {BOXES.map((box, index) => {
          const kind = box && owned(hero, box) > 0 ? box : undefined;
          return (
            <button key={index} type="button" onClick={() => choose(kind)}>
              <Icon sprite={SPRITES[kind ?? "floor"]} ground={SPRITES.floor} />
              {kind ? `${SPRITES[kind].title} × ${owned(hero, kind)}` : <span className="muted">Empty</span>}
            </button>
          );
        })}
      </div>
      {isCounting ? <ArrowCount most={owned(hero, "arrow")} onClose={onClose} /> : <p role="status">{remark}</p>}
      <button type="button" onClick={() => onClose()}>
        Close (E)
      </button>
    </dialog>
  );
}
