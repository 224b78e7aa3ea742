import { Card, Empty, Field, type Values } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { navigate } from "wouter/use-browser-location";
import { cache } from "../api/cache.ts";
import { api } from "../api/client.ts";
import { useAccount, useCourses } from "../api/reads.ts";
import { useDraft } from "../ui/drafts.ts";
import { Form } from "../ui/form.tsx";
import { Heading } from "../ui/heading.tsx";
import { TournamentList } from "./tournament-list.tsx";

async function createCourse(values: Values<"name">): Promise<void> {
  const { id } = await api.post("/api/courses", { body: values });
  // The course's page looks it up in this list.
  await cache.invalidateQueries({ queryKey: [api.url("/api/courses")] });
  navigate(`/courses/${id}`);
}

export function HomePage(): ReactNode {
  const courses = useCourses();
  const draft = useDraft("new-course");
  const mayCreate = useAccount()?.mayCreateCourses;
  return (
    <>
      <Heading title="Your courses">
        <Link className="button" href="/join">
          Join a course
        </Link>
      </Heading>
      {courses.length === 0 && (
        <Empty title="No courses yet">
          {mayCreate ? "Create one below." : "Join one with the code from your instructor."}
        </Empty>
      )}
      <div className="columns">
        {courses.map((course) => (
          <Card
            key={course.id}
            title={course.name}
            aside={course.role !== "student" && <Link href={`/courses/${course.id}`}>Manage the course</Link>}
          >
            <TournamentList course={course} />
          </Card>
        ))}
        {mayCreate && (
          <Card title="New course">
            <Form submit="Create course" draft={draft} onSubmit={createCourse}>
              <Field label="Course name" name="name" maxLength={200} />
            </Form>
          </Card>
        )}
      </div>
    </>
  );
}
