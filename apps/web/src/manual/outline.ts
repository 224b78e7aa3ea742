/** The part of JSON Schema that the API's description uses. */
export interface Schema {
  type?: string | string[];
  format?: string;
  description?: string;
  enum?: unknown[];
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

/** A schema written much as a TypeScript type would be. */
export function outline(schema: Schema): string {
  if (schema.anyOf) return schema.anyOf.map(outline).join(" | ");
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ");
  if (schema.items) return `${outline(schema.items)}[]`;
  if (!schema.properties) return schema.format ?? [schema.type ?? "unknown"].flat().join(" | ");
  const fields = Object.entries(schema.properties).map(([name, field]) => {
    const note = field.description ? `// ${field.description}\n` : "";
    return `${note}${name}${schema.required?.includes(name) ? "" : "?"}: ${outline(field)}`;
  });
  return `{\n${fields.join("\n").replaceAll(/^/gm, "  ")}\n}`;
}
