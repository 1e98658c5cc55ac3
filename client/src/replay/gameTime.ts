import { minutesAndSeconds } from "../room/time";

/** 754.2 is "12:34", and 3,661 is "1:01:01". */
export function gameTime(seconds: number): string {
  const hours = Math.floor(seconds / 3600);
  const rest = minutesAndSeconds(Math.floor(seconds % 3600));
  return hours ? `${hours}:${rest.padStart(5, "0")}` : rest;
}
