import { useState } from "preact/hooks";
import { Gradebook } from "../gen/protos/credit_pb";
import { recall, remember } from "../widgets/deviceStorage";
import { wholeNumber } from "../widgets/numberFields";

export const GRADEBOOKS = {
  Canvas: Gradebook.CANVAS,
  Moodle: Gradebook.MOODLE,
  Blackboard: Gradebook.BLACKBOARD,
  Brightspace: Gradebook.BRIGHTSPACE,
};

export const POINTS = ["coming", "comingLate", "lateAfterMinutes", "playing", "answering"] as const;

const USUAL = {
  coming: "4",
  comingLate: "2",
  lateAfterMinutes: "5",
  playing: "4",
  answering: "2",
  gradebook: "Canvas",
  idHeading: "",
  title: "International Monopoly",
};

type Typed = typeof USUAL;

/** What the facilitator has set, which this browser remembers for her next section. */
export function useGradeWish(games: string[]) {
  const [typed, setTyped] = useState(
    () =>
      Object.fromEntries(
        Object.entries(USUAL).map(([key, usual]) => [key, recall(`credit.${key}`) ?? usual]),
      ) as Typed,
  );

  const type = (key: keyof Typed) => (value: string) => {
    remember(`credit.${key}`, value);
    setTyped((before) => ({ ...before, [key]: value }));
  };

  const wish = {
    games,
    points: Object.fromEntries(POINTS.map((key) => [key, Number(wholeNumber(typed[key]))])),
    gradebook: new Map(Object.entries(GRADEBOOKS)).get(typed.gradebook) ?? Gradebook.CANVAS,
    idHeading: typed.idHeading,
    title: typed.title,
  };
  return { typed, type, wish };
}
