import type { TournamentView } from "@clanmelee/api";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { useCourses, useGames } from "../api/reads.ts";
import { request } from "../api/request.ts";
import { Card } from "../ui/card.tsx";
import { Field, type Values } from "../ui/field.tsx";
import { Form } from "../ui/form.tsx";
import { Heading } from "../ui/heading.tsx";
import { ShareLink } from "../ui/share-link.tsx";
import { Members } from "./members.tsx";
import { TournamentList } from "./tournament-list.tsx";

function NewTournament({ course }: { course: string }): ReactNode {
  async function create(values: Values): Promise<void> {
    const { id } = await request<TournamentView>("POST", `/courses/${course}/tournaments`, values);
    navigate(`/tournaments/${id}/settings`);
  }

  return (
    <Card title="New tournament" aside="Its settings come next">
      <Form submit="Create tournament" onSubmit={create}>
        <Field label="Tournament name" name="name" maxLength={200} />
        <label className="field">
          <b>Game</b>
          <select name="game">
            {useGames().map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
        </label>
      </Form>
    </Card>
  );
}

export function CoursePage({ id }: { id: string }): ReactNode {
  const course = useCourses().find((known) => known.id === id);
  if (!course) throw new Error("There is no such course, or you have not joined it.");
  const tournaments = (
    <Card title="Tournaments">
      <TournamentList course={course} />
    </Card>
  );
  return (
    <>
      <Heading title={course.name} above={<Link href="/">Your courses</Link>} />
      {course.joinCode === undefined ? (
        tournaments
      ) : (
        <div className="columns">
          <div className="stack">
            {tournaments}
            <NewTournament course={id} />
          </div>
          <div className="stack">
            <Card title="Invite students">
              <p className="join-code">{course.joinCode}</p>
              <ShareLink label="Join link" hint="It fills in the code" path={`/join?code=${course.joinCode}`} />
            </Card>
            <Members course={id} />
          </div>
        </div>
      )}
    </>
  );
}
