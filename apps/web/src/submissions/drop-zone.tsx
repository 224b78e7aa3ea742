import { Failure } from "@clanmelee/view-kit";
import { useMutation } from "@tanstack/react-query";
import { fromEvent } from "file-selector";
import { useState, type ChangeEvent, type DragEvent, type ReactNode } from "react";
import { navigate } from "wouter/use-browser-location";
import { api } from "../api/client.ts";
import { pack, type Picked } from "./pack.ts";

interface Props {
  tournament: string;
  /** Whom staff hand in for. */
  student?: string;
}

export function DropZone({ tournament: id, student }: Props): ReactNode {
  const [isOver, setOver] = useState(false);
  const upload = useMutation({
    async mutationFn(picking: Promise<unknown[]>) {
      const form = { file: await pack((await picking) as Picked[]) };
      const receipt = student
        ? await api.post("/api/tournaments/{id}/students/{userId}/submissions", { path: { id, userId: student }, form })
        : await api.post("/api/tournaments/{id}/submissions", { path: { id }, form });
      navigate(`/submissions/${receipt.id}`);
    },
  });

  function hover(event: DragEvent): void {
    event.preventDefault();
    setOver(event.type === "dragover");
  }

  function drop(event: DragEvent): void {
    hover(event);
    // What was dropped can be read only during the event.
    upload.mutate(fromEvent(event));
  }

  function choose(event: ChangeEvent<HTMLInputElement>): void {
    if (!event.target.files?.length) return;
    // Emptied, so that choosing the same file again counts as a change.
    upload.mutate(fromEvent(event).finally(() => (event.target.value = "")));
  }

  return (
    <>
      <div className="empty drop-zone" data-over={isOver} onDragOver={hover} onDragLeave={hover} onDrop={drop}>
        <strong role="status">{upload.isPending ? "Uploading…" : "Drop a folder, a zip or one file"}</strong>
        <p>Up to 10 MB. A folder's node_modules and hidden files stay on your computer.</p>
        <div className="row">
          <label className="button primary">
            Choose a folder
            <input className="visually-hidden" type="file" {...{ webkitdirectory: "" }} onChange={choose} />
          </label>
          <label className="button">
            Choose a file
            <input className="visually-hidden" type="file" multiple onChange={choose} />
          </label>
        </div>
      </div>
      <Failure error={upload.error} />
    </>
  );
}
