/** Headings in lower case and with letters only, the surest first: English, German, French, Spanish, Portuguese, Dutch. */
// prettier-ignore
const HEADINGS = {
  name: [
    "fullname", "studentname", "name", "student", "displayname",
    "vollständigername", "nomcomplet", "nombrecompleto", "nomecompleto", "volledigenaam", "naam",
  ],
  firstName: [
    "firstname", "givenname", "givennames", "forename", "first",
    "vorname", "prénom", "nombre", "nome", "voornaam",
  ],
  lastName: [
    "lastname", "surname", "familyname", "last",
    "nachname", "nomdefamille", "nom", "apellidos", "apellido", "sobrenome", "achternaam",
  ],
  email: [
    "emailaddress", "email", "studentemail", "mail", "emailid",
    "emailadresse", "adressedecourriel", "courriel", "direccióndecorreo", "endereçodeemail", "emailadres",
  ],
  login: [
    "sisloginid", "loginid", "login", "loginname", "username", "netid",
    "anmeldename", "benutzername", "nomdutilisateur", "nombredeusuario", "nomedousuário", "gebruikersnaam",
  ],
  studentNumber: [
    "sisuserid", "studentid", "idnumber", "studentnumber", "studentno",
    "idnummer", "matrikelnummer", "numérodidentification", "númerodeid", "iddeestudiante", "númerodeidentificação",
    "studentnummer",
  ],
  canvasId: ["id"],
  section: ["section"],
};

export type Column = keyof typeof HEADINGS;

/** Where the columns that describe a person are, from 0. */
export type Columns = Partial<Record<Column, number>>;

export const plainHeading = (heading: string): string =>
  heading
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll(/[^\p{L}\d]/gu, "");

export function columnsAmong(row: string[]): Columns {
  const headings = row.map(plainHeading);
  const columns: Columns = {};
  for (const [column, known] of Object.entries(HEADINGS)) {
    columns[column as Column] = known.map((heading) => headings.indexOf(heading)).find((index) => index >= 0);
  }
  // In any other list, "ID" may just number the rows.
  const isCanvas =
    headings.some((heading) => /^sis(user|login)id$/.test(heading)) ||
    /^(student|lastname,firstname),id,(.*,)?section(,|$)/.test(headings.slice(0, 8).join());
  if (!isCanvas) delete columns.canvasId;
  return columns;
}

/** Undefined unless the row has headings for a name, and for something that tells namesakes apart. */
export function columnsIn(row: string[]): Columns | undefined {
  const columns = columnsAmong(row);
  const has = (...any: Column[]): boolean => any.some((column) => columns[column] !== undefined);
  return has("name", "firstName", "lastName") && has("email", "login", "canvasId") ? columns : undefined;
}
