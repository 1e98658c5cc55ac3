import { useRoom } from "../room/context";
import { EveryTable } from "../tables/EveryTable";
import { Table } from "../tables/Table";
import { TableBar } from "../tables/TableBar";

/** The screen that lies on a table, and acts for anyone seated there. */
export function TableScreen() {
  const { country } = useRoom().viewer;
  if (!country) return <EveryTable />;
  return (
    <div class="table-shell">
      <TableBar country={country} />
      <Table country={country} />
    </div>
  );
}
