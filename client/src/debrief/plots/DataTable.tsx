/** The headings, and then the rows. Each row begins with its own heading. */
export type Cells = string[][];

export function DataTable({ title, cells }: { title: string; cells: () => Cells }) {
  const [headings = [], ...rows] = cells();
  return (
    <div class="figure-table" role="group" aria-label={title} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th key={column} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([heading, ...values], row) => (
            <tr key={row}>
              <th scope="row">
                <bdi>{heading}</bdi>
              </th>
              {values.map((value, column) => (
                <td key={column}>{value}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
