import type { PlayerView } from "../gen/protos/views_pb";
import { byName } from "../i18n/byName";
import { useTranslator } from "../i18n/translator";
import { useRoom } from "../room/context";
import { SelectField, type FieldProps, type Option, type ValueProps } from "./fields";

interface PickerProps extends FieldProps<string> {
  /** What choosing nothing means. Without it, something must be chosen. */
  none?: string;
}

export function Picker({ none, options, ...field }: PickerProps & { options: Option[] }) {
  const { tell } = useTranslator();
  const chosen = options.some(([value]) => value === field.value);
  const blank: Option[] = none !== undefined || !chosen ? [["", none ?? tell("ui.choose")]] : [];
  return (
    <SelectField
      {...field}
      value={chosen ? field.value : ""}
      required={none === undefined}
      options={[...blank, ...options]}
    />
  );
}

export function PlayerPicker({ among, ...picker }: PickerProps & { among?: PlayerView[] }) {
  const room = useRoom();
  const options = byName(among ?? room.playing, ({ name }) => name).map((player): Option => [
    player.id,
    player.name,
  ]);
  return <Picker {...picker} options={options} />;
}

export function CountryPicker({ among, ...picker }: PickerProps & { among?: string[] }) {
  const room = useRoom();
  const { table } = useTranslator();
  return <Picker {...picker} options={(among ?? room.countryIds).map((id) => [id, table(id)])} />;
}

export function SquarePicker({
  country,
  among,
  ...picker
}: PickerProps & { country: string; among?: number[] }) {
  const { squares } = useRoom().edition(country);
  const { square } = useTranslator();
  const numbers = among ?? [...squares.keys()];
  return <Picker {...picker} options={numbers.map((n) => [String(n), `${n} · ${square(n, country)}`])} />;
}

/** Where somebody is to sit, which may be left to the game. */
export function TablePicker(picker: ValueProps<string>) {
  const { tell } = useTranslator();
  return <CountryPicker label={tell("ui.table")} none={tell("ui.anyTable")} {...picker} />;
}
