import type { TournamentView } from "@clanmelee/client";
import { Card, Checkbox, Field } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { api } from "../api/client.ts";
import { useGame } from "../api/reads.ts";
import { viewsOf } from "../games/index.ts";
import { Action, Form } from "../ui/form.tsx";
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
        <Form
          submit="Save settings"
          done="Saved."
          onSubmit={(values) =>
            api.patch("/api/tournaments/{id}", { path, body: { name: values.name, settings: readSettings(values) } })
          }
        >
          <Field label="Tournament name" name="name" maxLength={200} defaultValue={name} />
          <SettingsFields settings={settings} labelOf={(setting) => labels[setting] ?? setting} />
        </Form>
      </Card>
      <div className="stack">
        <Card title="Opponents" aside="They are ranked, but take no bonus">
          <Form
            submit="Save opponents"
            done="Saved."
            onSubmit={(_, form) =>
              api.put("/api/tournaments/{id}/opponents", {
                path,
                body: { examples: form.getAll("example") as string[] },
              })
            }
          >
            <fieldset>
              <legend>Example {noun}s that play along</legend>
              {examples.map((example) => (
                <Checkbox
                  key={example}
                  label={example}
                  name="example"
                  value={example}
                  defaultChecked={opponents.includes(example)}
                />
              ))}
            </fieldset>
          </Form>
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
