// How long a roster's import and the grade exports take, on the embedded database.
import { Classroom, freshLocation, setUpInstructor, startServer } from "../test/server/index.ts";
import { sheetOf } from "../test/server/support/sheets.ts";

await using location = await freshLocation();
await using server = await startServer(location);
const instructor = await setUpInstructor(server);

async function report(label: string, method: string, path: string, body?: FormData): Promise<void> {
  const start = performance.now();
  const response = await instructor.send(method, path, body);
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  console.log(`${label}: ${((performance.now() - start) / 1000).toFixed(2)} s`);
}

for (const size of [500, 5000]) {
  const { course, path } = await Classroom.open(instructor);
  const listOf = (name: string): FormData => {
    const rows = Array.from({ length: size }, (_, index) => `${name} ${index},s${index}@example.edu,${index + 1},`);
    return sheetOf(["Name,Email,Student ID,Project", ...rows].join("\n"));
  };
  await report(`${size} students, first import`, "POST", `/courses/${course.id}/roster`, listOf("Student"));
  await report(`${size} students, all renamed`, "POST", `/courses/${course.id}/roster`, listOf("Renamed"));
  await report(`${size} students, grades.csv`, "GET", `${path}/grades.csv`);
  await report(`${size} students, gradebook`, "POST", `${path}/gradebook`, listOf("Renamed"));
}
