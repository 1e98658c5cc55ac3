import type { ComponentType } from "preact";
import { ProjectorScreen } from "../projector/ProjectorScreen";
import { ConsoleScreen } from "./ConsoleScreen";
import { TableScreen } from "./TableScreen";

/** By role. A phone never loads these. */
export const LARGE_SCREENS: Record<string, ComponentType> = {
  facilitator: ConsoleScreen,
  table: TableScreen,
  projector: ProjectorScreen,
};
