import { LongList, Table } from "@clanmelee/view-kit";
import { Fragment, useState, type ReactNode } from "react";
import { WhenLoaded } from "../ui/when-loaded.tsx";
import { NameCell } from "./person.tsx";

export interface PersonRow {
  id: string;
  name: string;
  details: string;
  tags: { text: string; tone: string }[];
  /** What opens below the row, if anything does. */
  manage: ReactNode;
}

/** A list of people to search, in which one row at a time opens. */
export function PeopleTable({ label, rows }: { label: string; rows: PersonRow[] }): ReactNode {
  const [openId, setOpenId] = useState<string>();
  const textOf = ({ name, details, tags }: PersonRow): string =>
    [name, details, ...tags.map(({ text }) => text)].join(" ");
  return (
    <LongList items={rows} label="Find a person" textOf={textOf}>
      {(shown) => (
        <Table label={label} className="people" columns={["Name", "Status"]}>
          {shown.map(({ id, name, details, tags, manage }) => (
            <Fragment key={id}>
              <tr>
                <NameCell details={details}>{name}</NameCell>
                <td>
                  <div className="row">
                    <div>
                      {tags.map(({ text, tone }) => (
                        <span key={text} className={`tag ${tone}`}>
                          {text}
                        </span>
                      ))}
                    </div>
                    {manage && (
                      <button
                        aria-label={`Manage ${name}`}
                        aria-expanded={id === openId}
                        onClick={() => setOpenId(id === openId ? undefined : id)}
                      >
                        Manage
                      </button>
                    )}
                  </div>
                </td>
              </tr>
              {id === openId && (
                <tr className="opened">
                  <td colSpan={2}>
                    <WhenLoaded>{manage}</WhenLoaded>
                  </td>
                </tr>
              )}
            </Fragment>
          ))}
        </Table>
      )}
    </LongList>
  );
}
