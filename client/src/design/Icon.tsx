/** As large as the text around it. `path` is imported from `icon:NAME-fill` or `icon:NAME-bold`. */
export function Icon({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 256 256" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
