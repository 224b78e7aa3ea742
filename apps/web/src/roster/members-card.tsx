import type { CourseView, MemberView } from "@clanmelee/client";
import { Card, LongList, Table } from "@clanmelee/view-kit";
import { Fragment, useState, type ReactNode } from "react";
import { useAccount } from "../api/reads.ts";
import { WhenLoaded } from "../ui/when-loaded.tsx";
import { MemberActions } from "./member-actions.tsx";
import { detailsOf, PersonCell } from "./person.tsx";

/** In the order in which they are listed, with the tone of each tag. */
const STANDINGS = { "not on the roster": "bad", instructor: "gold", assistant: "gold", invited: "", joined: "good" };

function standingOf({ role, account, onRoster }: MemberView, hasRoster: boolean): keyof typeof STANDINGS {
  if (role !== "student") return role;
  if (!account) return "invited";
  return hasRoster && !onRoster ? "not on the roster" : "joined";
}

export function MembersCard({ course, members }: { course: CourseView; members: MemberView[] }): ReactNode {
  const ownId = useAccount()?.id;
  const [openId, setOpenId] = useState<string>();
  const hasRoster = members.some(({ onRoster }) => onRoster);
  const unclaimed = members.filter(({ account }) => !account);
  const order = Object.keys(STANDINGS);
  const rows = members
    .map((member) => ({ member, standing: standingOf(member, hasRoster) }))
    .sort((a, b) => order.indexOf(a.standing) - order.indexOf(b.standing));
  return (
    <Card title="People">
      <LongList
        items={rows}
        label="Find a person"
        textOf={({ member, standing }) => `${member.name} ${detailsOf(member)} ${standing}`}
      >
        {(shown) => (
          <Table label="People" className="people" columns={["Name", "Standing"]}>
            {shown.map(({ member, standing }) => (
              <Fragment key={member.id}>
                <tr>
                  <PersonCell person={member} />
                  <td>
                    <div className="row">
                      <span className={`tag ${STANDINGS[standing]}`}>{standing}</span>
                      {member.id !== ownId && (
                        <button
                          aria-label={`Manage ${member.name}`}
                          aria-expanded={member.id === openId}
                          onClick={() => setOpenId(member.id === openId ? undefined : member.id)}
                        >
                          Manage
                        </button>
                      )}
                    </div>
                  </td>
                </tr>
                {member.id === openId && (
                  <tr className="opened">
                    <td colSpan={2}>
                      {member.account && <p className="muted">Logs in as {member.account}</p>}
                      <WhenLoaded>
                        <MemberActions course={course} member={member} unclaimed={unclaimed} />
                      </WhenLoaded>
                    </td>
                  </tr>
                )}
              </Fragment>
            ))}
          </Table>
        )}
      </LongList>
    </Card>
  );
}
