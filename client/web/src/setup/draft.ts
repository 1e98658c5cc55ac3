import { SettingsSchema, type Settings } from "../gen/protos/game_pb";
import type { ListChoicesResponse, Preset, SettingChoice } from "../gen/protos/gateway_pb";
import { spellRate } from "../room/rates";
import type { Room } from "../room/room";

export const MOST_PLAYERS = 1000;
const MOST_TABLES = 64;
const SEATS_AT_A_TABLE = 6;

/** A set-up as it stands in the form. Values are spelled as after `--set`. */
export interface Draft {
  preset: string;
  tables: DraftTable[];
  settings: Record<string, string>;
  bots: string;
}

export interface DraftTable {
  edition: string;
  rules: string;
  /** Empty for the rate that makes salaries equal. */
  rate: string;
}

/** The set-up in force, so that changing one thing keeps whatever else the host was started with. */
export function draftOfRoom(room: Room, choices: ListChoicesResponse): Draft {
  const firstScale = room.edition(room.firstCountry).scale;
  return {
    preset: room.settings.preset,
    tables: room.countries.map(({ id, rules }) => {
      const { code, scale } = room.edition(id);
      const { rate } = room.nation(id);
      const special = rate && rate.numerator * firstScale !== rate.denominator * scale;
      return { edition: code, rules, rate: special ? spellRate(rate) : "" };
    }),
    settings: Object.fromEntries(
      choices.settings.map((choice) => [choice.key, spell(room.settings, choice)]),
    ),
    bots: String(room.world.players.filter(({ bot }) => bot).length),
  };
}

function spell(settings: Settings, { key, words }: SettingChoice): string {
  const field = SettingsSchema.fields.find(({ name }) => name === key);
  const value: unknown = field && settings[field.localName as keyof Settings];
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "string" || typeof value === "number" ? String(value) : (words[0] ?? "");
}

/** Countries that were chosen by hand are kept; the old preset's own give way to the new one's. */
export function withPreset(draft: Draft, preset: Preset, before: Preset | undefined): Draft {
  const editions = draft.tables.map(({ edition }) => edition);
  const untouched = editions.join() === before?.countries.join();
  const tables =
    untouched || preset.countries.length === 1
      ? preset.countries.map((edition) => ({ edition, rate: "" }))
      : draft.tables;
  return {
    ...draft,
    preset: preset.name,
    settings: preset.settings,
    tables: tables.map((table) => ({ ...table, rules: preset.rules })),
  };
}

/** At least two, or nobody could travel. */
export function tablesFor(headCount: number): number {
  return Math.min(Math.max(Math.ceil(headCount / SEATS_AT_A_TABLE), 2), MOST_TABLES);
}

/** Drops tables from the end, or adds the editions that are used least. */
export function resized(tables: DraftTable[], count: number, editions: string[]): DraftTable[] {
  const kept = tables.slice(0, count);
  const uses = (code: string) => kept.filter(({ edition }) => edition === code).length;
  while (kept.length < count) {
    const [edition = ""] = [...editions].sort((one, other) => uses(one) - uses(other));
    kept.push({ edition, rules: tables[0]?.rules ?? "", rate: "" });
  }
  return kept;
}

export function setUpOf({ preset, tables, settings, bots }: Draft) {
  const rates = tables
    .map(({ rate }, index) => [`rate.${countryId(tables, index)}`, rate.trim()] as const)
    .slice(1);
  return {
    preset,
    countries: tables.map(({ edition, rules }) => `${edition}:${rules}`),
    settings: Object.fromEntries([...Object.entries(settings), ...rates].filter(([, value]) => value !== "")),
    bots: Number(bots),
  };
}

/** The second table with the edition "us" is "us-2". */
function countryId(tables: DraftTable[], index: number): string {
  const edition = tables[index]?.edition ?? "";
  const nth = tables.slice(0, index + 1).filter((table) => table.edition === edition).length;
  return nth === 1 ? edition : `${edition}-${nth}`;
}
