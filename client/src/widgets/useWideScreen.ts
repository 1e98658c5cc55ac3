import { useEffect, useState } from "preact/hooks";

/** Room for the board beside everything else. `styles/seat.css` and `styles/screens.css` have the same width. */
const WIDE = "(min-width: 56rem)";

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
