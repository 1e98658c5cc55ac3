import { useEffect, useState } from "preact/hooks";

/** Room for the board beside everything else, which no phone on its side has. `styles/seat.css` asks the same. */
const WIDE = "(min-width: 56rem) and (min-height: 30rem)";

export function useWideScreen(): boolean {
  const [wide, setWide] = useState(matchMedia(WIDE).matches);
  useEffect(() => {
    const query = matchMedia(WIDE);
    const follow = () => setWide(query.matches);
    query.addEventListener("change", follow);
    return () => query.removeEventListener("change", follow);
  }, []);
  return wide;
}
