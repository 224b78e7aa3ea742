import { argon2, randomBytes, timingSafeEqual } from "node:crypto";
import { promisify } from "node:util";

interface Cost {
  /** In KiB. */
  memory: number;
  passes: number;
  parallelism: number;
}

const COST: Cost = { memory: 19 * 1024, passes: 2, parallelism: 1 };
const PHC_STRING = /^\$argon2id\$v=19\$m=(\d+),t=(\d+),p=(\d+)\$([^$]+)\$([^$]+)$/;

// Keyboards differ in how they compose accents, so the password is normalised.
const derive = (password: string, nonce: Buffer, cost: Cost): Promise<Buffer> =>
  promisify(argon2)("argon2id", { message: password.normalize("NFKC"), nonce, tagLength: 32, ...cost });

const base64 = (bytes: Buffer): string => bytes.toString("base64").replaceAll("=", "");

/** In the PHC string format, which carries the cost, so that the cost can be raised later. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, COST);
  return `$argon2id$v=19$m=${COST.memory},t=${COST.passes},p=${COST.parallelism}$${base64(salt)}$${base64(key)}`;
}

/** Without a hash it takes just as long, so that timing does not tell which accounts exist. */
export async function passwordMatches(password: string, hash: string | null | undefined): Promise<boolean> {
  const [, memory, passes, parallelism, salt, key] = PHC_STRING.exec(hash ?? "") ?? [];
  if (!salt || !key) {
    await hashPassword(password);
    return false;
  }
  const cost = { memory: Number(memory), passes: Number(passes), parallelism: Number(parallelism) };
  return timingSafeEqual(await derive(password, Buffer.from(salt, "base64"), cost), Buffer.from(key, "base64"));
}
