/** The faces that are pictures, by their codes in the protos. A sentence's fact `dice` has their names. */
export const PICTURES: Partial<Record<number, "bus" | "tycoon" | "or">> = {
  11: "bus",
  12: "tycoon",
  13: "or",
};

const BETWEEN = " + ";

/** "3 + 4 + bus" */
export function spelled(faces: number[]): string {
  return faces.map((face) => PICTURES[face] ?? face).join(BETWEEN);
}

export function facesIn(dice: string): number[] {
  const codeOf = (name: string) => Object.keys(PICTURES).find((code) => PICTURES[Number(code)] === name);
  return dice.split(BETWEEN).map((face) => Number(codeOf(face) ?? face));
}
