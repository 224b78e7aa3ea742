import type { TournamentView } from "@clanmelee/client";
import { Card, Checkbox, Field } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { api } from "../api/client.ts";
import { useGame } from "../api/reads.ts";
import { viewsOf } from "../games/index.ts";
import { EditForm } from "../ui/edit-form.tsx";
import { Action } from "../ui/form.tsx";
import { ShareLink } from "../ui/share-link.tsx";
import { isFinalPlayed } from "./stages.ts";

export default function SettingsTab({ tournament }: { tournament: TournamentView }): ReactNode {
  const { name, game, settings, opponents, publicToken } = tournament;
  const path = { id: tournament.id };
  const { SettingsFields, readSettings } = viewsOf(game);
  const { noun, labels, examples } = useGame(game);
  return (
    <div className="columns">
      <Card title="Rules of play" aside="Past evaluations keep theirs">
        {isFinalPlayed(tournament) && (
          <p className="notice">
            The final has been played, so the rules of play and the opponents are fixed
            {tournament.stage === "review" && ", unless an instructor reopens the tournament on the Evaluations tab"}.
          </p>
        )}
        <EditForm
          name={`settings/${path.id}`}
          submit="Save settings"
          stored={{ name, settings }}
          read={(values) => ({ name: values.name!, settings: readSettings(values) })}
          save={({ changes, seen }) => api.patch("/api/tournaments/{id}", { path, body: { ...changes, seen } })}
        >
          <Field label="Tournament name" name="name" maxLength={200} defaultValue={name} />
          <SettingsFields settings={settings} labelOf={(setting) => labels[setting] ?? setting} />
        </EditForm>
      </Card>
      <div className="stack">
        <Card title="Opponents" aside="They are ranked, but take no bonus">
          <EditForm
            name={`opponents/${path.id}`}
            submit="Save opponents"
            stored={{ examples: opponents }}
            read={(_, form) => ({ examples: form.getAll("examples") as string[] })}
            save={({ changes, seen }) =>
              api.put("/api/tournaments/{id}/opponents", { path, body: { examples: changes.examples!, seen } })
            }
          >
            <fieldset>
              <legend>Example {noun}s that play along</legend>
              {examples.map((example) => (
                <Checkbox
                  key={example}
                  label={example}
                  name="examples"
                  value={example}
                  defaultChecked={opponents.includes(example)}
                />
              ))}
            </fieldset>
          </EditForm>
        </Card>
        <Card title="Public link">
          <p>
            Anyone who has it can see results and replays with the {noun}s' names, but no owners, source or console
            output.
          </p>
          {publicToken && <ShareLink label="Link" hint="It is read-only" path={`/public/${publicToken}`} />}
          <div className="row">
            <Action
              question={publicToken ? "Withdraw the link? It will never work again." : undefined}
              run={() =>
                publicToken
                  ? api.delete("/api/tournaments/{id}/public-link", { path })
                  : api.put("/api/tournaments/{id}/public-link", { path })
              }
            >
              {publicToken ? "Withdraw" : "Make a link"}
            </Action>
          </div>
        </Card>
      </div>
    </div>
  );
}
