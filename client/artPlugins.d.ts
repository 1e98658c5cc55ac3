import type { Plugin } from "vite";

export const icons: Plugin;
export const flags: Plugin;
