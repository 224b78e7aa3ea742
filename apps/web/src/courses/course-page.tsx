import type { RequestOf } from "@clanmelee/client";
import { Card, Field, type Values } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { api } from "../api/client.ts";
import { useCourse, useGames } from "../api/reads.ts";
import { useDraft } from "../ui/drafts.ts";
import { Form } from "../ui/form.tsx";
import { Heading } from "../ui/heading.tsx";
import { Select } from "../ui/select.tsx";
import { JoinCodeCard, RosterCard } from "./students-cards.tsx";
import { TournamentList } from "./tournament-list.tsx";

type GameId = RequestOf<"post", "/api/courses/{id}/tournaments">["body"]["game"];

function NewTournament({ course }: { course: string }): ReactNode {
  const draft = useDraft(`new-tournament/${course}`);

  async function create({ name, game }: Values<"name" | "game">): Promise<void> {
    const { id } = await api.post("/api/courses/{id}/tournaments", {
      path: { id: course },
      body: { name, game: game as GameId },
    });
    navigate(`/tournaments/${id}/settings`);
  }

  return (
    <Card title="New tournament" aside="Its settings come next">
      <Form submit="Create tournament" draft={draft} onSubmit={create}>
        <Field label="Tournament name" name="name" maxLength={200} />
        <Select label="Game" name="game" options={useGames().map(({ id, title }) => [id, title])} />
      </Form>
    </Card>
  );
}

export function CoursePage({ id }: { id: string }): ReactNode {
  const course = useCourse(id);
  const tournaments = (
    <Card title="Tournaments">
      <TournamentList course={course} />
    </Card>
  );
  return (
    <>
      <Heading title={course.name} above={<Link href="/">Your courses</Link>}>
        {course.role !== "student" && (
          <Link className="button" href={`/courses/${id}/audit`}>
            Audit log
          </Link>
        )}
      </Heading>
      {course.role === "student" ? (
        tournaments
      ) : (
        <div className="columns">
          <div className="stack">
            {tournaments}
            <NewTournament course={id} />
          </div>
          <div className="stack">
            <RosterCard course={course} />
            <JoinCodeCard course={course} />
          </div>
        </div>
      )}
    </>
  );
}
