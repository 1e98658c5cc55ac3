import { useEffect } from "preact/hooks";
import { useSize } from "../widgets/useSize";

/** Notices that pass lie on the foot of the panel, whose height depends on the question beneath it. */
export function PanelMeasure() {
  const [area, { height }] = useSize<HTMLDivElement>();
  useEffect(() => {
    const foot = area.current?.getBoundingClientRect().bottom ?? 0;
    document.documentElement.style.setProperty("--panel-foot", `${foot}px`);
  }, [area, height]);
  return <div ref={area} class="panel-measure" />;
}
