import { counted } from "@clanmelee/engine/wording";
import { Card } from "@clanmelee/view-kit";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { api } from "../api/client.ts";
import { useCourse, useMembers } from "../api/reads.ts";
import { LocalAddressNotice } from "../courses/local-address-notice.tsx";
import { Heading } from "../ui/heading.tsx";
import { ImportCard } from "./import-card.tsx";
import { MembersCard } from "./members-card.tsx";
import { RemovedCard } from "./removed-card.tsx";

export default function RosterPage({ id }: { id: string }): ReactNode {
  const course = useCourse(id);
  const members = useMembers(id);
  const unclaimed = members.filter(({ account }) => !account).length;
  return (
    <>
      <Heading title="Roster" above={<Link href={`/courses/${id}`}>{course.name}</Link>} />
      <div className="columns">
        <div className="stack">
          <ImportCard course={course} />
          {unclaimed > 0 && (
            <Card title="Invitations" aside={`${counted(unclaimed, "student")} yet to accept`}>
              <p>
                Each student has a personal link, with which they choose a password. This server sends no mail, so send
                the links with a mail merge. Whoever has a link can take that student's place.
              </p>
              <LocalAddressNotice />
              <div className="row">
                <a className="button" href={api.url("/api/courses/{id}/invitations.csv", { path: { id } })} download>
                  Download invitations.csv
                </a>
              </div>
            </Card>
          )}
          {course.role === "instructor" && <RemovedCard id={id} />}
        </div>
        <MembersCard course={course} members={members} />
      </div>
    </>
  );
}
